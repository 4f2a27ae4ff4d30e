import { ClipboardPaste, Ellipsis, FileImage, FileSpreadsheet, Import, SlidersHorizontal, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pictureOf } from '../../../src/draw/plot/model';
import { plotRows } from '../../../src/draw/plot/rows';
import { deleteObjects } from '../../../src/scene/edit';
import type { Plot } from '../../../src/scene/kinds/plot';
import { importData, pasteData } from '../../desktop/import/measured';
import type { PlotGrid } from '../../dom/plot/grid';
import { edit } from '../../editor/document';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Menu, type MenuEntry } from '../../ui/Menu';
import { Popover } from '../../ui/Popover';
import { usePresenting } from '../../ui/tabs';
import { showError } from '../../ui/toast';
import { exportCsv, exportPlotPng } from './export';
import { PlotSettings } from './PlotSettings';

const DELETE = { label: 'Delete a plot' };

/** The buttons that only the editor has, in a plot's head. */
export function PlotActions({ plot, grid }: { plot: Plot; grid: PlotGrid }): ReactNode {
  const entries = (): MenuEntry[] => {
    const { model } = grid.views.get(plot.id)!;
    const name = plot.name ?? plot.id;
    const disabled = model.lines.every(({ trace }) => trace.length === 0);
    const editing = { disabled: usePresenting.getState() };
    return [
      { label: t('Add measured data…'), icon: Import, ...editing, run: () => importData(plot.id).catch(showError) },
      {
        label: t('Paste measured data'),
        icon: ClipboardPaste,
        ...editing,
        run: () => pasteData(plot.id).catch(showError),
      },
      'separator',
      {
        label: t('Export CSV…'),
        icon: FileSpreadsheet,
        disabled,
        run: () => exportCsv(name, () => plotRows(model, t)),
      },
      { label: t('Export PNG…'), icon: FileImage, disabled, run: () => exportPlotPng(name, pictureOf(plot, model)) },
      'separator',
      {
        label: t('Delete the plot'),
        icon: Trash2,
        run: () => edit(DELETE.label, (draft) => void deleteObjects(draft, [plot.id])),
      },
    ];
  };
  return (
    <>
      <Popover
        label={t('Plot settings')}
        className="plot-settings"
        side="top"
        trigger={<IconButton small icon={SlidersHorizontal} label={t('Plot settings')} />}
      >
        <PlotSettings plot={plot} />
      </Popover>
      <Menu entries={entries} align="end">
        <IconButton small icon={Ellipsis} label={t('Export or delete the plot')} />
      </Menu>
    </>
  );
}
