import { Table2 } from 'lucide-react';
import type { Table } from '../../src/scene/kinds/table';
import { type EditorKind, offCanvas } from './kind';

export const tableEditing: EditorKind<Table> = {
  ...offCanvas,
  icon: () => Table2,
};
