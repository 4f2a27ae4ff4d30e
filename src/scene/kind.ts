// What every kind declares. A scene's type comes from the kinds, so a kind sees the scene through a `Lookup`.
import type { z } from 'zod';
import type { Pose, Vec2 } from '../math/vec2';
import type { Anchor } from './anchor';
import type { Finding, Report } from './checks/finding';
import type { FieldPath } from './field-path';
import type { Inputs } from './inputs';
import type { Message } from './message';
import type { Quantity } from './quantity';
import type { Transform } from './transform';
import type { World } from './world';

/** What objects of all kinds have. */
export interface AnyObject {
  id: string;
  kind: string;
  name?: string;
  group?: string;
}

export type Placed = AnyObject & Pose;

/** The rest of the scene. `lookupIn(scene)` makes one. */
export interface Lookup {
  readonly world: World;
  has(id: string): boolean;
  /** The object with this id, if it is of this kind: `find<Body>(id, 'body')`. */
  find<Object extends AnyObject>(id: string | undefined, kind: Object['kind']): Object | undefined;
  /** In the scene's order. */
  all<Object extends AnyObject>(kind: Object['kind']): Object[];
  /** Where an anchor is in the design, whatever it is on. */
  anchorPoint(anchor: Anchor): Vec2;
  /** Why the anchor is not written as what it is on needs. */
  anchorMismatch(anchor: Anchor, place: AnchorPlace): Message | undefined;
  anchorCanMove(anchor: Anchor): boolean;
  groupsAround(id: string): string[];
  /** Of an object, or with no id, of the world. */
  settableFields(id: string | undefined): string[];
  /** The sum of every object's `gravitatingMass`. */
  gravitatingMass(): number;
  /** Reports mistakes in the formulas that a run evaluates as it goes. Those of numeric fields are always checked. */
  checkLiveFormulas(object: AnyObject, report: Report): void;
}

/** Names an anchor in a message: the id of the object that has it, and its field. */
export type AnchorPlace = Record<'id' | 'end', string>;

/** How the ends of springs, joints and rulers are attached to an object. */
export interface Anchors<Object> {
  /** Where the anchor is in the design. */
  point(object: Object, anchor: Anchor, lookup: Lookup): Vec2;
  /** The anchor that holds the object nearest to a world point, or none if an end cannot be dropped on it. */
  nearest(object: Object, point: Vec2, lookup: Lookup): Anchor | undefined;
  mismatch(anchor: Anchor, place: AnchorPlace): Message | undefined;
  canMove(object: Object): boolean;
  /** The mass that an end on it has to move, in kg. None if no force moves it. */
  load(object: Object): number | undefined;
  /** The anchor that holds the same spot once the object has been mirrored or scaled. `within` acts in its frame. */
  carried(object: Object, anchor: Anchor, within: Transform): Anchor;
}

/** An object is being transformed, along with others. */
export interface Transforming<Object> {
  /** What the `geometry` of its fields has made of them. */
  changes: Partial<Object>;
  transform: Transform;
  /** The scene before it. */
  lookup: Lookup;
  isMoved(id: string | undefined): boolean;
  /** What the user is doing: a drag only puts things elsewhere. Left out, Mirror or Repeat. */
  gesture?: 'drag' | 'handle';
  /** It is all that the gesture has hold of. */
  isAlone: boolean;
}

export interface Curve {
  x: string;
  y: string;
  /** Which of the comparison's runs it follows; left out, the scene's own. */
  run?: number;
}

/** One quantity of each of many bodies: those of a `source`, those with a `tag`, or else all that are free. */
export interface Population {
  quantity: 'speed' | 'vx' | 'vy' | 'x' | 'y' | 'kinetic';
  source?: string;
  tag?: string;
}

/** What an object needs to be told about a run. */
export interface Watch {
  formulas?: string[];
  curves?: Curve[];
  populations?: Population[];
  /** Its own forces, velocity and acceleration. */
  diagram?: boolean;
}

/** An edit that has just been made to the design in the editor. */
export interface Edited {
  before: Lookup;
  after: Lookup;
  /** What it finds can be changed, within the same undo step. */
  draft: Lookup;
}

/** A connector that cannot stretch and has a length of its own. */
export interface Link {
  length: number;
  /** Whether its ends may be nearer than that. */
  slackens: boolean;
  /** Its length over its span, at most, once it has been pulled longer. */
  maxSlack: number;
}

/** A member that must be given is null for a kind that has no use for it. */
export interface Behaviour<Object, QuantityName extends string = string> {
  title: string;
  /**
   * A `model` is what is simulated. An `instrument` watches a run and has no effect on it. Many objects draw on a
   * `resource`: it travels with a copy of them, and a scene that has it already does not get a second.
   */
  role: 'model' | 'instrument' | 'resource';
  /** The rules that no single field's schema can state. References are checked for it. */
  check: ((object: Object, report: Report, lookup: Lookup) => void) | null;
  /** What is allowed but would spoil a run. It is asked only of an object that passes its checks. */
  problem: ((object: Object, lookup: Lookup) => Finding | undefined) | null;
  anchors: Anchors<Object> | null;
  /** What can be plotted and measured, by the name that follows the id in a formula. */
  quantities: Record<QuantityName, Quantity<Object>>;

  /** For a kind whose types have titles of their own. */
  titleOf?(object: Object): string;
  /** The rules that hold for all the objects of the kind together. */
  checkAll?(lookup: Lookup): Finding[];
  /** True if only a change to it, or to a body that it names, can give it a problem. Others are checked after each edit. */
  isCheckedLocally?(object: Object): boolean;
  /** Only setting up a run can tell whether it is sound: whether its quantities exist, or its length can be met. */
  isCheckedByRun?(object: Object): boolean;
  /** Why the field at `path` does nothing as the object now is, if so. The inspector hides it, and a sweep refuses it. */
  idleBecause?(object: Object, path: FieldPath): Message | undefined;
  /** The names that its formula at `path` may use, besides those that any may. */
  formulaNames?(path: FieldPath): string[];
  watch?(object: Object, lookup: Lookup): Watch;
  /** It has something to `watch`. Left out, an instrument has. */
  isWatching?(object: Object): boolean;
  /** The keys and the pointer that it answers to. While the scene plays, they go to it and not to the editor. */
  inputs?(object: Object): Inputs | undefined;
  /** How many of the scene's limited number of nodes it takes. */
  nodeCount?(object: Object): number;
  /** The mass that gravity acts on, in kg. */
  gravitatingMass?(object: Object): number;
  /** It was added or changed. Keeps the design showing what Play will start from. */
  afterEdit?(object: Object, edited: Edited): void;
  /** The same, for when an object that it names was changed. */
  afterTargetEdit?(object: Object, edited: Edited): void;
  /** Edits keep its length and the distance between its ends in agreement. */
  link?(object: Object): Link | undefined;
  /** Its two ends are meant to lie at one point, and edits keep them there. */
  isPin?(object: Object): boolean;
  /** Mirror and Repeat take it along with `any` one of the objects that it cannot exist without, or only with `all`. */
  goesWith?(object: Object): 'any' | 'all';
  /** The ids of what holds it up, `undefined` for the world. If all are moved, so is it. Left out, its anchors say. */
  supports?(object: Object): (string | undefined)[];
  /** With no colour of its own, it is drawn in the one that its id gives. */
  takesPaletteColor?(object: Object): boolean;
  /** The fields that a transform changes otherwise than their `geometry` says. A plain shift of many does not ask. */
  transformed?(object: Object, transforming: Transforming<Object>): Partial<Object>;
  /** The body `from` gives way to others, as when it is cut. Changes the object to hold on to the one at each world point, for the field that names it. */
  reattach?(object: Object, from: Placed, heirAt: (point: Vec2, field: string) => Placed): void;
}

export interface KindRecord<Schema extends z.ZodType, QuantityName extends string> extends Behaviour<
  z.output<Schema>,
  QuantityName
> {
  schema: Schema;
}

export function defineKind<Schema extends z.ZodType, QuantityName extends string = never>(
  schema: Schema,
  behaviour: Behaviour<z.output<Schema>, QuantityName>,
): KindRecord<Schema, QuantityName> {
  return { schema, ...behaviour };
}

export const nameOf = (object: AnyObject): string => object.name || object.id;

export function warningAbout(object: AnyObject, text: Message): Finding {
  return { ...text, severity: 'warning', objectId: object.id };
}

/** To the digits that a message shows. */
export const rounded = (value: number): number => Number(value.toPrecision(3));
