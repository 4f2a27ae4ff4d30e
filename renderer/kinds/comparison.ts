import { GitCompareArrows } from 'lucide-react';
import type { ObjectOf } from '../../src/scene/kinds';
import { type EditorKind, offCanvas } from './kind';

export const comparisonEditing: EditorKind<ObjectOf<'comparison'>> = {
  ...offCanvas,
  icon: () => GitCompareArrows,
};
