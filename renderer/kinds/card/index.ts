import type { Card } from '../../../src/scene/kinds/cards';
import { boundsFrame } from '../../tools/selection-frame';
import type { EditorKind } from '../kind';
import { screenHandles } from './handles';
import { ScreenControl } from './ScreenControl';

/** What the editor does alike for every card. */
export const cardEditing = {
  handles: screenHandles,
  // Resizing a card sizes its text, which is always upright.
  frame: ({ id }) => boundsFrame([id], { free: false, upright: true }),
  outline: null,
  startFrom: null,
  controls: { screen: ScreenControl },
} satisfies Partial<EditorKind<Card>>;
