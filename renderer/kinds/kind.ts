import { createLucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Vec2 } from '../../src/math/vec2';
import type { Message } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import type { World } from '../../src/scene/world';
import type { FrameView } from '../../src/sim/frame';
import type { Command } from '../commands/command';
import type { Edge, Outline } from '../editor/outline';
import type { Inspected, InspectedKind } from '../fields/subject';
import type { SelectionFrame } from '../tools/selection-frame';
import type { Gesture, Handle, HandleContext, Mark, Pointer, Tool, Widget } from '../tools/tool';
import type { Icon } from '../ui/icon';

/** A command of the Object menu. Its group gives its place there. */
export interface KindCommand extends Command {
  menu: 'object';
  group: 'place' | 'groups' | 'shape' | 'games' | 'measure';
}

/** Where an object that is dragged alone would be put down. */
export interface Drop {
  scene: Scene;
  position: Vec2;
  /** Whether it has snapped to a point of another object. */
  onPoint: boolean;
  /** Metres per pixel. */
  pixel: number;
  ignore: ReadonlySet<string>;
}

export interface Rest {
  position: Vec2;
  /** About its position. */
  turn: number;
  /** What it lies on. */
  edge: Edge;
}

/**
 * Writes into the object's draft where a run has got it to. `frame` has the object selected. It answers `gone` if the
 * run has removed it, or else with a sentence on whatever of its state a design cannot hold.
 */
export type StartFrom<Object> = (draft: Object, frame: FrameView, design: Scene) => 'gone' | Message | undefined;

/** What a kind, or the world, adds to the window. */
export interface Contributions {
  /** Each gets a button in the tool strip, a command and a line in the shortcut sheet. */
  tools: readonly Tool[];
  commands?: readonly KindCommand[];
  /** Laid over the canvas, in a positioned parent of its size. */
  overlay?: ComponentType;
}

export interface WorldEditing extends Contributions, Inspected<World> {}

/** All that the editor asks of a kind. A member that must be given is null for a kind that has no use for it. */
export interface EditorKind<Object> extends Contributions, InspectedKind<Object> {
  /** While it is selected alone. Where two coincide, the earlier is picked. */
  handles: ((object: Object, context: HandleContext) => Handle[]) | null;
  /** The box that it is resized and turned by. */
  frame: ((object: Object) => SelectionFrame | undefined) | null;
  /** What the pointer and other objects snap to. */
  outline: ((object: Object) => Outline) | null;
  /** For “Use this moment as the start”. Null if a run changes nothing of it. */
  startFrom: StartFrom<Object> | null;

  /** Drawn on it while it is selected in the design. `pixel` is metres per pixel. */
  marks?(object: Object, scene: Scene, pixel: number): Mark[];
  /** A click picks it before the connectors that end on it. */
  coversEnds?: true;
  /** A marquee takes it only if it lies wholly inside. */
  isScenery?(object: Object): boolean;
  /** Whether a double click puts it in the view's `pointsOf`, for `handles` to show its points. */
  opensPoints?(object: Object): boolean;
  /** What a double click on it does instead, in the design and in a run. */
  open?(object: Object): void;
  /** What of it is worked and not edited. It is offered presses while the object is the topmost under the pointer. */
  widget?(object: Object): Widget;
  /** How it would lie flush on a surface near there. */
  restNearby?(object: Object, drop: Drop): Rest | undefined;
  /** The gesture that moves it in a paused run, if it is free to be moved. */
  carry?(object: Object): ((start: Pointer) => Gesture) | undefined;
  /** Of a mixed selection, the inspector starts with this kind. */
  isInspectedFirst?: true;
  /** Replaces the words that it shows, besides its name, as when an example is translated. */
  reword?(draft: Object, reword: (text: string) => string): void;
}

/** For a kind that has no place on the canvas. */
export const offCanvas = { tools: [], handles: null, frame: null, outline: null, startFrom: null };

const icons = new WeakMap<Tool, Icon>();

export function toolIcon(tool: Tool): Icon {
  if (!icons.has(tool)) icons.set(tool, createLucideIcon(tool.id, [['path', { d: tool.icon, key: tool.id }]]));
  return icons.get(tool)!;
}
