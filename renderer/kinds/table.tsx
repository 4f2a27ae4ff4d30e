import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Table } from '../../src/scene/kinds/table';
import { renameColumn } from '../../src/sim/measure/trials';
import { Button } from '../ui/Button';
import { t } from '../ui/i18n';
import { showDockTab } from '../ui/tabs';
import { type EditorKind, offCanvas } from './kind';

function TableSection(): ReactNode {
  return (
    <div className="inspector-block preset-buttons">
      <Button icon={Table2} onClick={() => showDockTab('table')}>
        {t('Show the table')}
      </Button>
    </div>
  );
}

export const tableEditing: EditorKind<Table> = {
  ...offCanvas,
  icon: () => Table2,
  sections: { top: [TableSection] },
  reword: (table, reword) => table.columns.forEach(({ name }, index) => renameColumn(table, index, reword(name))),
};
