import { type Kind, KIND_NAMES, type ObjectOf, type SceneObject } from '../../scene/kinds';
import { type DrawKind, unseen } from '../kind';
import { instancesDrawing } from './instances';
import { clothDrawing } from './cloth';
import { emitterDrawing } from './emitter';
import { energyBarsDrawing } from './energy-bars';
import { fieldDrawing } from './field';
import { jointDrawing } from './joint';
import { meterDrawing } from './meter';
import { noteDrawing } from './note';
import { pathDrawing } from './path';
import { photogateDrawing } from './photogate';
import { rankingDrawing } from './ranking';
import { ropeDrawing } from './rope';
import { ruleDrawing } from './rule';
import { protractorDrawing, rulerDrawing } from './rulers';
import { scaleDrawing } from './scale';
import { softBodyDrawing } from './soft-body';
import { springDrawing } from './spring';
import { stopwatchDrawing } from './stopwatch';
import { variableDrawing } from './variable';
import { variableSliderDrawing } from './variable-slider';
import { centerOfMassDrawing } from './center-of-mass';
import { pivotDrawing } from './pivot';
import { sweptAreaDrawing } from './swept-area';

const drawKinds: { [K in Kind]: DrawKind<ObjectOf<K>> } = {
  body: instancesDrawing,
  spring: springDrawing,
  joint: jointDrawing,
  rope: ropeDrawing,
  cloth: clothDrawing,
  softBody: softBodyDrawing,
  path: pathDrawing,
  pair: unseen,
  group: unseen,
  emitter: emitterDrawing,
  field: fieldDrawing,
  variable: variableDrawing,
  rule: ruleDrawing,
  image: unseen,
  sound: unseen,
  plot: unseen,
  comparison: unseen,
  sweep: unseen,
  keptRun: unseen,
  dataSet: unseen,
  table: unseen,
  meter: meterDrawing,
  note: noteDrawing,
  energyBars: energyBarsDrawing,
  variableSlider: variableSliderDrawing,
  ruler: rulerDrawing,
  protractor: protractorDrawing,
  stopwatch: stopwatchDrawing,
  ranking: rankingDrawing,
  photogate: photogateDrawing,
  scale: scaleDrawing,
  centerOfMass: centerOfMassDrawing,
  pivot: pivotDrawing,
  sweptArea: sweptAreaDrawing,
};

export const drawingOf = (object: SceneObject): DrawKind<SceneObject> => drawKinds[object.kind];

export const kindsWith = (member: keyof DrawKind<never>): Kind[] =>
  KIND_NAMES.filter((kind) => drawKinds[kind][member]);
