import { FileSpreadsheet } from 'lucide-react';
import type { DataSet } from '../../src/scene/kinds/data-set';
import { type EditorKind, offCanvas } from './kind';

export const dataSetEditing: EditorKind<DataSet> = {
  ...offCanvas,
  icon: () => FileSpreadsheet,
};
