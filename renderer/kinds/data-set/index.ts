import { FileSpreadsheet } from 'lucide-react';
import type { DataSet } from '../../../src/scene/kinds/data-set';
import { type EditorKind, offCanvas } from '../kind';
import { SeriesSection, UnitsSection } from './sections';

export const dataSetEditing: EditorKind<DataSet> = {
  ...offCanvas,
  icon: () => FileSpreadsheet,
  sections: { top: [SeriesSection], middle: [UnitsSection] },
};
