import '../layout/dock.css';
import '../../dom/plot/plot.css';
import { Ellipsis, Eraser, FileSpreadsheet, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { THEMES } from '../../../src/draw/theme';
import { deleteObjects } from '../../../src/scene/edit';
import { nameOf } from '../../../src/scene/kind';
import type { Table } from '../../../src/scene/kinds/table';
import { findObject, objectsOfKind } from '../../../src/scene/scene';
import { tableCells } from '../../../src/sim/measure/trials';
import { TableView } from '../../dom/table/view';
import { currentScene, documentStore, edit } from '../../editor/document';
import { Button, IconButton } from '../../ui/Button';
import { t, translateMessage, useLanguage } from '../../ui/i18n';
import { Menu, type MenuEntry } from '../../ui/Menu';
import { usePresenting } from '../../ui/tabs';
import { useTheme } from '../../ui/theme';
import { sceneQuantityEntries } from '../measure/measuring';
import { useEnlarged } from '../plots/enlarging';
import { exportCsv } from '../plots/export';
import { addTable, columnFor, currentTable, shownTables, trialMoment, useTablePanel } from './tables';

const LABELS = { clear: { label: 'Delete all rows' }, remove: { label: 'Delete the table' } };
const PRESENTED_FONT_SIZE = 15;

function columnEntries(view: TableView): MenuEntry[] {
  // The menu gives the focus back to its button as it closes, and the column's form is to have it.
  const add: TableView['addColumn'] = (column) => void setTimeout(() => view.addColumn(column), 50);
  const measure = (formula: string): void => add(columnFor(formula));
  return [
    { label: t('Typed in, or a formula of other columns'), run: () => add({ name: 'A' }) },
    'separator',
    { label: t('Time'), shortcut: 't', run: () => measure('t') },
    ...objectsOfKind(currentScene(), 'variable').map((each) => ({ label: nameOf(each), run: () => measure(each.id) })),
    'separator',
    ...sceneQuantityEntries(measure),
  ];
}

function tableEntries(id: string): MenuEntry[] {
  const scene = currentScene();
  const [table, all] = [findObject(scene, id, 'table')!, shownTables(scene)];
  const isPresenting = usePresenting.getState();
  const others = all.map((each) => ({
    label: nameOf(each),
    checked: each === table,
    run: () => useTablePanel.setState({ id: each.id }),
  }));
  return [
    {
      label: t('Export CSV…'),
      icon: FileSpreadsheet,
      run: () => exportCsv(nameOf(table), () => tableCells(table, scene)),
    },
    {
      label: t(LABELS.clear.label),
      icon: Eraser,
      disabled: table.rows.length === 0 || isPresenting,
      run: () => edit(LABELS.clear.label, (draft) => void ((draft.objects[id] as Table).rows = [])),
    },
    {
      label: t(LABELS.remove.label),
      icon: Trash2,
      disabled: isPresenting,
      run: () => edit(LABELS.remove.label, (draft) => void deleteObjects(draft, [id])),
    },
    'separator',
    ...(all.length > 1 ? others : []),
    { label: t('New table'), icon: Plus, disabled: isPresenting, run: addTable },
  ];
}

function Trials({ id }: { id: string }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const view = useTablePanel((state) => state.view);
  const presenting = usePresenting();
  useEffect(() => {
    const made = new TableView(holder.current!, {
      t,
      translate: translateMessage,
      change: (label, recipe) => edit(label, (draft) => recipe(draft.objects[id] as Table)),
      moment: trialMoment,
      theme: () => THEMES[useTheme.getState()],
      fontSize: () => (usePresenting.getState() ? PRESENTED_FONT_SIZE : undefined),
      canDesign: true,
    });
    const show = (): void => {
      const table = findObject(currentScene(), id, 'table');
      if (table) made.show(table, currentScene());
    };
    show();
    useTablePanel.setState({ view: made });
    const ends = [
      documentStore.subscribe(({ design }, before) => design !== before.design && show()),
      useTheme.subscribe(show),
      usePresenting.subscribe(show),
    ];
    return () => {
      for (const end of ends) end();
      useTablePanel.setState({ view: undefined });
      made.destroy();
    };
  }, [id]);
  const menus = view && (
    <>
      {!presenting && (
        <Menu entries={() => columnEntries(view)} side="top">
          <Button icon={Plus}>{t('Add a column')}</Button>
        </Menu>
      )}
      <Menu entries={() => tableEntries(id)} side="top">
        <IconButton small icon={Ellipsis} label={t('Export, delete or add a table')} />
      </Menu>
    </>
  );
  return (
    <>
      <div ref={holder} className={`dock-panel ${useEnlarged() ? 'enlarged' : ''}`} />
      {view && createPortal(menus, view.slot)}
    </>
  );
}

export function TablePanel(): ReactNode {
  useTablePanel((state) => state.id);
  const id = useStore(documentStore, ({ design }) => currentTable(design)?.id);
  const [language, presenting, isEnlarged] = [useLanguage(), usePresenting(), useEnlarged()];
  if (id !== undefined) return <Trials key={`${id} ${language}`} id={id} />;
  return (
    <div className={`dock-panel ${isEnlarged ? 'enlarged' : ''}`}>
      <div className="empty">
        <p>{t('A table records a row for each trial, and plots one column against another.')}</p>
        <Button icon={Plus} disabled={presenting} onClick={addTable}>
          {t('New table')}
        </Button>
      </div>
    </div>
  );
}
