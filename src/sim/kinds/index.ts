import type { Kind, ObjectOf, SceneObject } from '../../scene/kinds';
import type { SimObject } from '../object';
import type { Run } from '../run';
import { SimBody } from './body';
import { SimCloth } from './cloth';
import { SimEmitter } from './emitter';
import { SimField } from './field';
import { SimJoint } from './joint';
import { SimPair } from './pair';
import { SimRope } from './rope';
import { SimRule } from './rule';
import { SimSpring } from './spring';
import { SimVariable } from './variable';

type SimKind<K extends Kind> = new (object: ObjectOf<K>, run: Run) => SimObject;

/** Null for a kind that does nothing in a run: others only refer to it, or it only shows what they do. */
const simKinds: { [K in Kind]: SimKind<K> | null } = {
  body: SimBody,
  spring: SimSpring,
  joint: SimJoint,
  rope: SimRope,
  cloth: SimCloth,
  pair: SimPair,
  emitter: SimEmitter,
  field: SimField,
  variable: SimVariable,
  rule: SimRule,
  path: null,
  image: null,
  plot: null,
  comparison: null,
  meter: null,
  note: null,
  energyBars: null,
  variableSlider: null,
  ruler: null,
  protractor: null,
  group: null,
};

export function createObject(object: SceneObject, run: Run): SimObject | null {
  const OfKind = simKinds[object.kind] as (new (object: SceneObject, run: Run) => SimObject) | null;
  return OfKind && new OfKind(object, run);
}
