import { ChartLine } from 'lucide-react';
import type { ObjectOf } from '../../src/scene/kinds';
import { type EditorKind, offCanvas } from './kind';

export const plotEditing: EditorKind<ObjectOf<'plot'>> = {
  ...offCanvas,
  icon: () => ChartLine,
};
