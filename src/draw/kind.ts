import type { Bounds } from '../math/bounds';
import type { Vec2 } from '../math/vec2';
import type { Message } from '../scene/message';
import type { Scene } from '../scene/scene';
import type { FrameView } from '../sim/frame';
import type { Readings } from '../sim/measure/readings';
import type { Camera } from './camera';
import type { Figure } from './figure';
import type { Hud } from './hud/hud';
import type { Painter } from './painter';
import type { Theme } from './theme';

export type Translate = (sentence: Message) => string;

/** The design, or with a frame, an instant of its run. */
export interface Moment {
  scene: Scene;
  frame: FrameView | null;
  /** What meters and force diagrams show. Without it, meters are blank and there are no arrows. */
  readings?: Readings | null;
  /** What it is seen through. Without it, the cards that stay on the screen are nowhere. */
  camera?: Camera;
  /** Enlarges labels, arrows and the cards on the screen, as for a presentation. */
  textScale?: number;
  /** Stands in for `textScale` for those cards. At 0 they are left out. */
  cardScale?: number;
}

export interface PaintContext extends Moment {
  painter: Painter;
  camera: Camera;
  theme: Theme;
  /** For a surface too coarse for pictures: bodies show their shapes, filled, and the background its colour. */
  withoutImages?: boolean;
  /** In pixels: what the cards on the screen will cover, once they are painted over the rest. */
  covered?: readonly Bounds[];
  /** Left out, words are in English. */
  translate?(sentence: Message): string;
}

/** From the back. Within a layer, objects are painted in the scene's order. */
export const LAYERS = ['backdrop', 'matter', 'connectors', 'labels', 'screen'] as const;

/** In pixels: the greatest `margin`, which joint glyphs and coils need. */
export const GLYPH_MARGIN = 32;

export interface DrawKind<Object> {
  layer: (typeof LAYERS)[number];
  paint(object: Object, context: PaintContext): void;
  /** What is to be read, and so goes over the objects that are painted with it. */
  paintLegend?(object: Object, context: PaintContext): void;
  /** Where it is, in the world. Bounds, picking and highlights all come from these. */
  figures(object: Object, moment: Moment): Figure[];
  /**
   * How many pixels beyond its bounds it may be painted. The editor can then index it and keep a picture of it, which
   * matters for a kind that comes in thousands. Left out, it may reach anywhere, as a label or a field does.
   */
  margin?: number;
  /** This one is painted beyond the kind's `margin`. */
  overreaches?(object: Object): boolean;
  /** A circle that holds it and is far cheaper to find than its figures. Null while it is not there. */
  circleAround?(object: Object, moment: Moment): { center: Vec2; radius: number } | null;
  /** Whether it is an area of at least this radius, so that a pointer beside it means something else first. */
  isSolid?(object: Object, radius: number): boolean;
  /** It never moves, so if it is long and flat a picture of the whole scene may crop it as a floor. */
  isFixed?(object: Object): boolean;
  /** For a card: its width and height, in text sizes. */
  cardSize?(object: Object, moment: Moment): Vec2;
  /** What it says on the canvas, line by line, for a screen reader. */
  spoken?(object: Object, moment: Moment, translate: Translate): string[];
  /** Adds what it tells a game's player. */
  addToHud?(object: Object, hud: Hud, moment: Moment, translate: Translate): void;
}

/** For a kind that has no place on the canvas. */
export const unseen: DrawKind<unknown> = { layer: 'backdrop', paint: () => {}, figures: () => [], margin: 0 };
