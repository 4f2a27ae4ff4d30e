import type { Attachment } from '../physics';
import type { Anchor } from '../scene/anchor';
import type { ForceType } from '../scene/force-quantities';
import type { Kind, QuantityName } from '../scene/kinds';
import type { FieldValue } from '../scene/settable';
import type { Aggregate } from './frames/aggregate';
import type { System } from './system';

/** Undefined for one that this object does not have. */
export type Quantities = Record<string, (() => number) | undefined>;

/** A reader for each quantity that the kind declares. It may have others, which formulas can name but no menu offers. */
export type QuantitiesOf<K extends Kind> = Record<QuantityName<K>, Quantities[string]> & Quantities;

export type { ForceType };

/** What one object of the scene is in a run. It has a system's hooks, and these. Every member is optional. */
export interface SimObject extends System {
  /** Of the forces of its joints and fields. Left out, they are `tension` and `field`. */
  readonly forceType?: ForceType;

  /** The point of the engine that an anchor on this object holds. `by` is the id of the joint that has it. */
  attach?(anchor: Anchor, by?: string): Attachment;
  /** Lets those of its nodes that start inside a body pass through it. `tied` is the node that holds the body. */
  passThrough?(body: number, tied: number): void;

  /** For a connector: whether its end on this body, which has gone, is now held by a piece of it. */
  holdsPieceOf?(body: number): boolean;

  /** For a connector: breaks it, as a rule may. The caller has the engine finish its cuts. */
  sever?(): void;

  /** They may be asked for before `connect`, but are read only after it. */
  quantities?(): Quantities;
  /** For an object that stands for many bodies: all of them as one. The result is reused. */
  aggregate?(): Aggregate;
  /** How many values `writeFrame` puts in a frame. */
  frameSize?(): number;
  writeFrame?(values: Float64Array, at: number): void;
  /** Values whose number is known only once they are gathered. In a frame they follow those of `writeFrame`. */
  block?(): Float64Array | undefined;

  /**
   * Takes a rule's or a formula's value for a field that says where the object starts, such as its position. That is
   * an event, and changes no setting. False for any other field.
   */
  setState?(field: string, value: FieldValue): boolean;
  /** For an object with copies: sets a field of one of the engine's bodies alone. */
  setOwn?(index: number, field: string, value: FieldValue): void;
  /** Takes back all that `setOwn` has set on one that has been removed. */
  clearOwn?(index: number): void;
  /** The part of the world's energy that its settings decide, J. What setting a field does to it is booked as work. */
  potentialEnergy?(): number;
  /** A rule or a formula has changed this field of the live object. */
  fieldChanged?(field: string): void;
  /** Once all of a moment's changes are made: throws a `PlumbError` if its fields no longer fit together. */
  checkFields?(): void;
  /** The world's air drag or ground friction has changed. */
  resistanceChanged?(): void;

  /** Called in place of `carryFrom` on an object that an edit has added in mid-run. */
  joinRun?(): void;
}
