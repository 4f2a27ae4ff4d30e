import type { Message } from '../scene/message';
import type { Scene } from '../scene/scene';
import type { FrameView } from '../sim/frame';
import type { Readings } from '../sim/measure/readings';
import type { Camera } from './camera';
import type { Figure } from './figure';
import type { Painter } from './painter';
import type { Theme } from './theme';

/** The design, or with a frame, an instant of its run. */
export interface Moment {
  scene: Scene;
  frame: FrameView | null;
  /** What meters and force diagrams show. Without it, meters are blank and there are no arrows. */
  readings?: Readings | null;
}

export interface PaintContext extends Moment {
  painter: Painter;
  camera: Camera;
  theme: Theme;
  /** Enlarges labels and arrows, as for a presentation. */
  textScale?: number;
  /** For a surface too coarse for pictures: bodies show their shapes, filled, and the background its colour. */
  withoutImages?: boolean;
  /** Left out, words are in English. */
  translate?(sentence: Message): string;
}

/** From the back. Within a layer, objects are painted in the scene's order. */
export const LAYERS = ['backdrop', 'matter', 'connectors', 'labels'] as const;

export interface DrawKind<Object> {
  layer: (typeof LAYERS)[number];
  paint(object: Object, context: PaintContext): void;
  /** Where it is, in the world. Bounds, picking and highlights all come from these. */
  figures(object: Object, moment: Moment): Figure[];
}

/** For a kind that has no place on the canvas. */
export const unseen: DrawKind<unknown> = { layer: 'backdrop', paint: () => {}, figures: () => [] };
