import type { Vec2 } from '../../src/math/vec2';
import type { Scene } from '../../src/scene/scene';

export interface Pointer {
  /** In the world, exactly where the pointer is. */
  point: Vec2;
  /** The same after snapping: use it for whatever is placed. */
  snapped: Vec2;
  /** Whether snapping is on and not suspended, and whether `snapped` lies on a point or an edge of an object. */
  snapping: boolean;
  onObject: boolean;
  screen: Vec2;
  /** Metres per pixel, which turns a tolerance on the screen into one in the world. */
  pixel: number;
  /** How near it must come to something to hit it, in pixels. */
  reach: number;
  pressed: boolean;
  /** Whether it has travelled far enough since the last press to be a drag and not a click. */
  dragged: boolean;
  /** 2 on the second press of a double click. */
  clicks: number;
  shift: boolean;
  alt: boolean;
  /** Ctrl, or Command on macOS. It suspends snapping. */
  mod: boolean;
  /** Values that the user typed for the gesture's dimensions, by key, in SI units. They override the pointer. */
  typed: Readonly<Record<string, number>>;
}

/** Feedback drawn over the scene in the accent colour. Points are in the world; line widths are fixed on screen. */
export type Mark =
  | { type: 'line'; points: readonly Vec2[]; closed?: boolean; filled?: boolean; dashed?: boolean; guide?: boolean }
  | { type: 'circle'; center: Vec2; radius: number; dashed?: boolean }
  | { type: 'dot'; point: Vec2; look?: HandleLook }
  | { type: 'arrow'; from: Vec2; to: Vec2 }
  | { type: 'outline'; id: string };

/** A size or angle that is shown beside the pointer during a gesture, and that the user can type over. */
export interface Dimension {
  key: string;
  label: string;
  /** In SI; `rad` is shown and typed in degrees. */
  unit: string;
  value: number;
  /** Whether zero and negative values may be typed. */
  signed?: boolean;
  /** A typed value must be less than this. */
  below?: number;
}

/** What the user is in the middle of. It ends on release, unless `release` answers 'continue'. */
export interface Gesture {
  /** Also called when a modifier key or a typed value changes. */
  move(pointer: Pointer): void;
  release(pointer: Pointer): 'continue' | void;
  /** Escape, loss of focus, undo or a change of tool. It must leave the document as it found it. */
  cancel(): void;
  /** A further press, in a gesture of several clicks. */
  press?(pointer: Pointer): void;
  /** Enter. Left out, Enter acts as a release. */
  finish?(pointer: Pointer): void;
  /** Backspace: takes back the last click. */
  back?(): void;
  marks?(): Mark[];
  /** A drag that has dimensions can also be typed over just after it ends: it is then undone and played again. */
  dimensions?(): Dimension[];
  /** Objects that the pointer must not snap to, besides those that the gesture is changing. */
  ignore?: ReadonlySet<string>;
  /** False for a gesture that follows the pointer freely, which then shows no snapping guides. */
  snaps?: boolean;
  hint?: string;
  cursor?: string;
}

/** What a press here would do. */
export interface Hover {
  marks?: Mark[];
  hint?: string;
  cursor?: string;
}

export const TOOL_GROUPS = ['pick', 'bodies', 'connectors', 'joints', 'soft', 'effects', 'measure'] as const;

export interface Tool {
  id: string;
  title: string;
  /** What it does and its modifiers, for the status bar. */
  hint: string;
  /** SVG path data on a 24 × 24 grid, to be stroked 2 wide with round ends. */
  icon: string;
  /** Its shortcut, such as 'C' or 'Shift+C'. */
  key?: string;
  group: (typeof TOOL_GROUPS)[number];
  /** Tools that name the same slot share one toolbar button; the first in the table is shown at first. */
  slot?: string;
  /** A CSS cursor; left out, a crosshair. */
  cursor?: string;
  /** False for a tool that never uses `Pointer.snapped`. */
  snaps?: boolean;
  press(pointer: Pointer): Gesture | undefined;
  hover?(pointer: Pointer): Hover | undefined;
  /** Whether it also works on a run. Otherwise, while a run is on screen, a press grabs whatever is under it. */
  worksInRun?: boolean;
}

export type HandleLook = 'square' | 'round' | 'solid' | 'small' | 'turn' | 'arrow' | 'snap' | 'halo' | 'unseen';

/** A point of the selection that the Select tool can drag. */
export interface Handle {
  /** Unique among the handles on screen. */
  id: string;
  point: Vec2;
  look: HandleLook;
  hint: string;
  cursor?: string;
  /** Drawn with it, such as the line that ties it to its object. */
  marks?: Mark[];
  press(pointer: Pointer): Gesture | undefined;
  /** Deletes the point that it stands for: on a double click, an Alt-click, or Delete after a click. */
  remove?(): void;
}

export interface HandleContext {
  scene: Scene;
  /** Metres per pixel. */
  pixel: number;
  /** Drags the whole object, as a press on it away from any handle does. */
  move(start: Pointer): Gesture;
}

/** Something on the canvas that is worked, not edited, such as a slider's knob. It answers undefined where it is not. */
export interface Widget {
  press(pointer: Pointer): Gesture | undefined;
  hover?(pointer: Pointer): Hover | undefined;
}
