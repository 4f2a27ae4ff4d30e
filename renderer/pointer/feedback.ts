import { createStore } from 'zustand/vanilla';
import type { Vec2 } from '../../src/math/vec2';
import type { Dimension, Mark } from '../tools/tool';

export interface ShownDimension extends Dimension {
  /** What the user has typed for it so far. */
  text?: string;
  /** Typing goes to this one. */
  active: boolean;
  /** The text is no value that it can take. */
  refused: boolean;
}

/** What the tool in hand wants shown on the canvas. */
export interface Feedback {
  marks: readonly Mark[];
  dimensions: readonly ShownDimension[];
  /** The point of the world that the dimensions stand beside. */
  dimensionsAt: Vec2;
  /** The way that the gesture has gone on the screen. The dimensions stand on that side, clear of what is drawn. */
  heading: Vec2;
  cursor: string;
  /** Whether a gesture is under way. */
  busy: boolean;
  /** Where the pointer that the arrow keys move is, while it is in use. */
  keyboardPointer: Vec2 | null;
}

export const feedbackStore = createStore<Feedback>(() => ({
  marks: [],
  dimensions: [],
  dimensionsAt: [0, 0],
  heading: [0, 0],
  cursor: 'default',
  busy: false,
  keyboardPointer: null,
}));
