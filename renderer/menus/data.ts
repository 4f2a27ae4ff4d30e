import { FileSpreadsheet, ListPlus } from 'lucide-react';
import type { Command } from '../commands/command';
import { importData } from '../desktop/import/measured';
import { currentScene } from '../editor/document';
import { currentTable, recordTrial } from '../panels/table/tables';
import { showDockTab } from '../ui/tabs';

export const dataCommands: Command[] = [
  { id: 'panel.table', title: 'Table of trials', menu: 'run', group: 'instruments', run: () => showDockTab('table') },
  {
    id: 'table.record',
    title: 'Record a row',
    icon: ListPlus,
    menu: 'run',
    group: 'keep',
    keys: ['Mod+Enter'],
    whileTyping: true,
    enabled: () => Boolean(currentTable(currentScene())?.columns.length),
    run: recordTrial,
  },
  {
    id: 'file.importData',
    title: 'Add measured data…',
    icon: FileSpreadsheet,
    menu: 'file',
    group: 'export',
    editingOnly: true,
    run: () => importData(),
  },
];
