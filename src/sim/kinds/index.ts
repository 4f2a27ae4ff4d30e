import type { Kind, ObjectOf, QuantityName, SceneObject } from '../../scene/kinds';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { SimBody } from './body';
import { SimCloth } from './cloth';
import { SimEmitter } from './emitter';
import { SimField } from './field';
import { SimJoint } from './joint';
import { SimPair } from './pair';
import { SimPhotogate } from './photogate';
import { SimRanking } from './ranking';
import { SimRope } from './rope';
import { SimRule } from './rule';
import { SimScale } from './scale';
import { SimSoftBody } from './soft-body';
import { SimSpring } from './spring';
import { SimStopwatch } from './stopwatch';
import { SimVariable } from './variable';
import { SimCenterOfMass } from './center-of-mass';
import { SimPivot } from './pivot';
import { SimSweptArea } from './swept-area';

type Builder<K extends Kind, Built> = new (object: ObjectOf<K>, run: RunServices) => SimObject & Built;

/** A kind that declares quantities must read them all. */
type SimKind<K extends Kind> = [QuantityName<K>] extends [never]
  ? Builder<K, unknown> | null
  : Builder<K, { quantities(): QuantitiesOf<K> }>;

/** Null for a kind that does nothing in a run: others only refer to it, or it only shows what they do. */
const simKinds: { [K in Kind]: SimKind<K> } = {
  body: SimBody,
  spring: SimSpring,
  joint: SimJoint,
  rope: SimRope,
  cloth: SimCloth,
  softBody: SimSoftBody,
  pair: SimPair,
  emitter: SimEmitter,
  field: SimField,
  variable: SimVariable,
  rule: SimRule,
  centerOfMass: SimCenterOfMass,
  pivot: SimPivot,
  sweptArea: SimSweptArea,
  path: null,
  image: null,
  sound: null,
  plot: null,
  comparison: null,
  sweep: null,
  keptRun: null,
  dataSet: null,
  table: null,
  meter: null,
  note: null,
  energyBars: null,
  variableSlider: null,
  ruler: null,
  protractor: null,
  stopwatch: SimStopwatch,
  ranking: SimRanking,
  photogate: SimPhotogate,
  scale: SimScale,
  group: null,
};

export function createObject(object: SceneObject, run: RunServices): SimObject | null {
  const OfKind = simKinds[object.kind] as (new (object: SceneObject, run: RunServices) => SimObject) | null;
  return OfKind && new OfKind(object, run);
}
