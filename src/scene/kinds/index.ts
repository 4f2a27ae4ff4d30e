import type { z } from 'zod';
import type { Behaviour } from '../kind';
import { bodyKind } from './body';
import { energyBarsKind, meterKind, noteKind, rankingKind, stopwatchKind, variableSliderKind } from './cards';
import { clothKind } from './cloth';
import { comparisonKind } from './comparison';
import { dataSetKind } from './data-set';
import { emitterKind } from './emitter';
import { fieldKind } from './field';
import { groupKind } from './group';
import { imageKind } from './image';
import { jointKind } from './joint';
import { keptRunKind } from './kept-run';
import { pairKind } from './pair';
import { pathKind } from './path';
import { photogateKind } from './photogate';
import { plotKind } from './plot';
import { ropeKind } from './rope';
import { ruleKind } from './rule';
import { protractorKind, rulerKind } from './rulers';
import { scaleKind } from './scale';
import { softBodyKind } from './soft';
import { soundKind } from './sound';
import { springKind } from './spring';
import { sweepKind } from './sweep';
import { tableKind } from './table';
import { variableKind } from './variable';
import { centerOfMassKind } from './center-of-mass';
import { pivotKind } from './pivot';
import { sweptAreaKind } from './swept-area';

/** Every kind, under the name in its `kind` field. */
export const KINDS = {
  body: bodyKind,
  spring: springKind,
  joint: jointKind,
  rope: ropeKind,
  cloth: clothKind,
  softBody: softBodyKind,
  path: pathKind,
  pair: pairKind,
  emitter: emitterKind,
  field: fieldKind,
  variable: variableKind,
  rule: ruleKind,
  image: imageKind,
  sound: soundKind,
  plot: plotKind,
  comparison: comparisonKind,
  sweep: sweepKind,
  keptRun: keptRunKind,
  dataSet: dataSetKind,
  table: tableKind,
  meter: meterKind,
  note: noteKind,
  energyBars: energyBarsKind,
  variableSlider: variableSliderKind,
  ruler: rulerKind,
  protractor: protractorKind,
  stopwatch: stopwatchKind,
  ranking: rankingKind,
  photogate: photogateKind,
  scale: scaleKind,
  centerOfMass: centerOfMassKind,
  pivot: pivotKind,
  sweptArea: sweptAreaKind,
  group: groupKind,
};

export type Kind = keyof typeof KINDS;
export type ObjectOf<K extends Kind> = z.output<(typeof KINDS)[K]['schema']>;
export type SceneObject = ObjectOf<Kind>;

/** An object as it may be typed, with defaults left out. */
export type InputOf<K extends Kind> = z.input<(typeof KINDS)[K]['schema']>;
export type ObjectInput = InputOf<Kind>;

/** The quantities that a kind declares, such as `'force' | 'length'` for a rope. */
export type QuantityName<K extends Kind> = keyof (typeof KINDS)[K]['quantities'];

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export const kindOf = (object: SceneObject): Behaviour<SceneObject> => KINDS[object.kind] as Behaviour<SceneObject>;
