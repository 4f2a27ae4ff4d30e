import type { Kind, ObjectOf, SceneObject } from '../../src/scene/kinds';
import type { Scene } from '../../src/scene/scene';
import { NO_OUTLINE, type Outline } from '../editor/outline';
import { type Subject, subjectIn } from '../fields/subject';
import type { Icon } from '../ui/icon';
import { bodyEditing } from './body';
import { clothEditing } from './cloth';
import { comparisonEditing } from './comparison';
import { dataSetEditing } from './data-set';
import { emitterEditing } from './emitter';
import { energyBarsEditing } from './energy-bars';
import { fieldEditing } from './field';
import { centerOfMassEditing } from './frames/center-of-mass';
import { pivotEditing } from './frames/pivot';
import { sweptAreaEditing } from './frames/swept-area';
import { groupEditing } from './group';
import { imageEditing } from './image';
import { jointEditing } from './joint';
import { keptRunEditing } from './kept-run';
import type { Contributions, EditorKind } from './kind';
import { meterEditing } from './meter';
import { noteEditing } from './note';
import { pairEditing } from './pair';
import { pathEditing } from './path';
import { photogateEditing } from './photogate';
import { plotEditing } from './plot';
import { rankingEditing } from './ranking';
import { ropeEditing } from './rope';
import { ruleEditing } from './rule';
import { protractorEditing, rulerEditing } from './rulers';
import { scaleEditing } from './scale';
import { softBodyEditing } from './soft-body';
import { soundEditing } from './sound';
import { springEditing } from './spring';
import { stopwatchEditing } from './stopwatch';
import { sweepEditing } from './sweep';
import { tableEditing } from './table';
import { variableEditing } from './variable';
import { variableSliderEditing } from './variable-slider';
import { worldEditing } from './world';

/** Within a group of the tool strip or of a menu, the kinds' tools and commands stand in this order. */
const EDITOR_KINDS: { [K in Kind]: EditorKind<ObjectOf<K>> } = {
  body: bodyEditing,
  spring: springEditing,
  rope: ropeEditing,
  joint: jointEditing,
  cloth: clothEditing,
  softBody: softBodyEditing,
  path: pathEditing,
  pair: pairEditing,
  emitter: emitterEditing,
  field: fieldEditing,
  variable: variableEditing,
  rule: ruleEditing,
  image: imageEditing,
  sound: soundEditing,
  plot: plotEditing,
  comparison: comparisonEditing,
  sweep: sweepEditing,
  keptRun: keptRunEditing,
  dataSet: dataSetEditing,
  table: tableEditing,
  meter: meterEditing,
  energyBars: energyBarsEditing,
  ranking: rankingEditing,
  ruler: rulerEditing,
  protractor: protractorEditing,
  stopwatch: stopwatchEditing,
  photogate: photogateEditing,
  scale: scaleEditing,
  centerOfMass: centerOfMassEditing,
  pivot: pivotEditing,
  sweptArea: sweptAreaEditing,
  note: noteEditing,
  variableSlider: variableSliderEditing,
  group: groupEditing,
};

/** Each is only ever asked about objects of its own kind. */
const kinds = { ...(EDITOR_KINDS as Record<Kind, EditorKind<SceneObject>>), world: worldEditing };

export const allEditorKinds: readonly Contributions[] = Object.values(kinds);

export const editorKindOf = (object: SceneObject): EditorKind<SceneObject> => kinds[object.kind];

export const objectIcon = (object: SceneObject): Icon => editorKindOf(object).icon(object);

/** With no ids, the world. */
export const subjectOf = (scene: Scene, ids: readonly string[]): Subject => subjectIn({ scene, kinds }, ids);

const outlines = new WeakMap<SceneObject, Outline>();

export function outlineOf(object: SceneObject): Outline {
  let outline = outlines.get(object);
  if (!outline) outlines.set(object, (outline = editorKindOf(object).outline?.(object) ?? NO_OUTLINE));
  return outline;
}
