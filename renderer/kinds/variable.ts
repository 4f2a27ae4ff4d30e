import { Variable } from 'lucide-react';
import type { ObjectOf } from '../../src/scene/kinds';
import { type EditorKind, offCanvas } from './kind';

export const variableEditing: EditorKind<ObjectOf<'variable'>> = {
  ...offCanvas,
  icon: () => Variable,
};
