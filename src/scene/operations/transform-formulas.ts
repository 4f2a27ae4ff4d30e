// What a transform does to formulas. One that a run evaluates must give the transformed answer in the transformed
// scene, so each place, velocity or time that it reads is taken back to the original, and its answer is brought forward.
import { length } from '../../math/vec2';
import { describeAt } from '../describe';
import { cloneData, type Container, type FieldPath, parsePath, setValueAt, valueAt } from '../field-path';
import type { Geometry } from '../fields';
import { combine, constant, named, type Sum } from '../formula/sums';
import { kindOf, KINDS, type SceneObject } from '../kinds';
import type { Rule } from '../kinds/rule';
import type { Action, ActionOf } from '../kinds/rule/actions';
import { type Quantity, WORLD_QUANTITIES } from '../quantity';
import { formulasOf, ownerType } from '../references';
import { findObject, hasObject } from '../scene';
import {
  mirrors,
  onlyShifts,
  resizes,
  type Transform,
  transformAngle,
  transformHeading,
  transformLength,
  transformPoint,
  transformVector,
} from '../transform';
import { readSum, remadeFormulas, remadeSums, type Remaking, writeSum } from './carry-formulas';
import { dimensionOf, growthOf } from './similarity';
import { type Movement, numbersChanged } from './transform-fields';

/** New components are `offset` plus `growth` times `axes` (orthonormal, and each the image of an old axis) times the old. */
interface Mapping {
  axes: number[][];
  growth: number;
  offset: number[];
}

function mappingOf(transform: Transform, geometry: Geometry | undefined, unit: string | undefined): Mapping {
  const growth = growthOf(unit, transformLength(transform, 1));
  if (geometry === 'point' || geometry === 'vector') {
    const axes = [transformVector(transform, [1, 0]), transformVector(transform, [0, 1])];
    return { axes, growth, offset: geometry === 'point' ? transformPoint(transform, [0, 0]) : [0, 0] };
  }
  const turns = geometry === 'angle' || geometry === 'heading';
  const turn = turns ? (geometry === 'angle' ? transformAngle : transformHeading)(transform, 0) : 0;
  const sense = (turns || geometry === 'spin') && mirrors(transform) ? -1 : 1;
  return { axes: [[sense]], growth, offset: [unit === '°' ? (turn * 180) / Math.PI : turn] };
}

function forward({ axes, growth, offset }: Mapping, old: Sum[], axis: number): Sum {
  return combine(...old.map((sum, from) => [growth * axes[from][axis], sum] as const), [1, constant(offset[axis])]);
}

function back({ axes, growth, offset }: Mapping, now: Sum[], axis: number): Sum {
  const parts = now.map((sum, to) => [axes[axis][to] / growth, combine([1, sum], [-1, constant(offset[to])])] as const);
  return combine(...parts);
}

/** The quantities that have a place, a direction or a sense of turning, with their components. */
const DIRECTED: [Geometry, ...names: string[]][] = [
  ['point', 'x', 'y'],
  ['offset', 'dx', 'dy'],
  ['vector', 'vx', 'vy'],
  ['vector', 'ax', 'ay'],
  ['vector', 'px', 'py'],
  ['angle', 'angle'],
  ['spin', 'omega'],
  ['spin', 'torque'],
  ['spin', 'angularMomentum'],
];

/** What each name of a formula stood for, in terms of the transformed scene. `locals` are its own, such as `x0`. */
function meaningIn({ scene, transform }: Movement, locals: readonly string[]): (name: string) => Sum {
  return (name) => {
    if (!locals.includes(name) && findObject(scene, name, 'variable')) return named(name);
    if (name === 't') return back(mappingOf(transform, undefined, 's'), [named(name)], 0);
    const [, before = '', own, after] = /^(.*\.)?(.*?)(0?)$/.exec(name) as string[];
    if (!before && !locals.includes(name)) return named(name);
    const id = before.slice(0, -1);
    const kind = hasObject(scene, id) && !locals.includes(name) ? kindOf(scene.objects[id]) : KINDS.body;
    const quantities: Record<string, Quantity<never>> = id === 'world' ? WORLD_QUANTITIES : kind.quantities;
    const [geometry, ...components] = DIRECTED.find(([, ...names]) => names.includes(own)) ?? [undefined, own];
    const now = components.map((component) => named(before + component + after));
    return back(mappingOf(transform, geometry, quantities[own]?.unit), now, components.indexOf(own));
  };
}

const meaningAt = (object: SceneObject, path: FieldPath, movement: Movement): ((name: string) => Sum) =>
  meaningIn(movement, kindOf(object).formulaNames?.(path) ?? []);

const remakingOf = (original: SceneObject, movement: Movement): Remaking => ({
  original,
  remake: (object) => ({ ...object, ...numbersChanged(object, movement) }),
  reach: length(movement.transform.shift) + length(movement.transform.pivot),
});

/** What an action's x or y stands for while it is left out. A turn mixes it into the other. */
function leftOut(action: Action, axis: number, { scene }: Movement): Sum {
  if (action.type === 'spawn') return constant(findObject(scene, action.body, 'body')?.position[axis] ?? 0);
  const { body, tag, role = 'it' } = action as ActionOf<'velocity'>;
  const quantity = (action.type === 'velocity' ? 'v' : '') + 'xy'[axis];
  return tag && !body ? [] : named(`${body ?? role}.${quantity}`);
}

/** The new text of the formula field at `path`, and of its partner if that was left out and no longer can be. */
function fieldTexts(object: SceneObject, path: FieldPath, movement: Movement): [FieldPath, string][] {
  const { scene, transform } = movement;
  const { field } = describeAt(ownerType(object), object, path)!;
  const parent = path.slice(0, -1);
  const block = valueAt(object, parent) as Record<string, string | undefined>;
  const mapping = mappingOf(transform, field.geometry, dimensionOf(field, block));
  const keys = mapping.axes.length === 2 ? ['x', 'y'] : [field.key];
  const meaning = meaningAt(object, path, movement);
  const old = keys.map((key, axis) =>
    block[key] === undefined
      ? readSum(scene, writeSum(scene, leftOut(block as Action, axis, movement), undefined), meaning)
      : readSum(scene, block[key], meaning),
  );
  if (!old.every((sum) => sum !== undefined)) return [];
  const mixes = keys.length === 2 && mapping.axes[0][1] !== 0;
  return keys.flatMap((key, axis): [FieldPath, string][] =>
    key === field.key || (mixes && block[key] === undefined)
      ? [[[...parent, key], writeSum(scene, forward(mapping, old, axis), block[key])]]
      : [],
  );
}

type Setting = ActionOf<'set-field'>;

/** A rule that sets a field of what is transformed sets what that field has become: for a mirror, the other limit. */
function withSettings(rule: Rule, movement: Movement): Action[] {
  const { scene, moved } = movement;
  const settings = rule.do.filter(
    (action): action is Setting => action.type === 'set-field' && action.to === undefined,
  );
  const images = new Map<Action, Setting[]>();
  for (const id of new Set(settings.flatMap(({ object = '' }) => (moved.has(object) ? object : [])))) {
    const original = scene.objects[id];
    // A mass that is left out is still scaled once it is set.
    const filled = cloneData(original);
    const own = settings.filter(({ object, field, value }) => {
      const path = field.split('.');
      const isHeld = object === id && typeof valueAt(filled, path.slice(0, -1)) === 'object';
      if (isHeld && valueAt(filled, path) === undefined) setValueAt(filled, path, 1);
      return isHeld && readSum(scene, value);
    });
    const sums = new Map(own.map(({ field, value }) => [field, readSum(scene, value) as Sum]));
    const remade = remadeSums(remakingOf(filled, movement), sums);
    const added = [...remade.keys()].filter((field) => !sums.has(field));
    for (const action of own) {
      const fields = [...(remade.has(action.field) ? [action.field] : []), ...added.splice(0)];
      const typed = (field: string): string | undefined => (field === action.field ? action.value : undefined);
      images.set(
        action,
        fields.map((field) => ({ ...action, field, value: writeSum(scene, remade.get(field) as Sum, typed(field)) })),
      );
    }
  }
  return rule.do.flatMap((action) => images.get(action) ?? action);
}

/** Sets one value among the changes, whose blocks may be the original's own. */
function change(changes: Container, original: SceneObject, path: FieldPath, value: unknown): void {
  const [key] = path;
  const block = changes[key] ?? (original as Container)[key];
  if (valueAt(block, path.slice(1)) === value) return;
  changes[key] = cloneData(block);
  setValueAt(changes, path, value);
}

function transformTexts(original: SceneObject, changes: Container, movement: Movement): void {
  for (const { path, template } of formulasOf(original)) {
    if (template || path[0] === 'formulas') continue;
    for (const [place, text] of fieldTexts(original, path, movement)) {
      change(changes, original, place, text);
    }
  }
  if (original.kind === 'rule') changes.do = withSettings({ ...original, ...changes }, movement);
}

/** The fields that the movement may have changed. A field that it leaves out is given as undefined. */
export function changesTo(original: SceneObject, movement: Movement): Container {
  const { scene, transform, moved, isAlone } = movement;
  const changes = numbersChanged(original, movement);
  const isMoved = moved.has(original.id);
  // One object's own handles overrule the formulas of what they change, as typing a number does.
  if (original.formulas && !(isAlone && isMoved)) {
    const meaning = isMoved && original.kind === 'variable' ? meaningIn(movement, []) : undefined;
    const formulas = (changes.formulas = remadeFormulas(scene, remakingOf(original, movement), meaning));
    // The same formula gives the same number, to the last digit. Another would be taken for one that was typed over it.
    for (const [key, text] of Object.entries(original.formulas)) {
      const path = parsePath(key);
      if (formulas?.[key] === text && typeof valueAt(changes, path) === 'number')
        change(changes, original, path, valueAt(original, path));
    }
  }
  const onlyReshapes = isAlone && (resizes(transform) || (!onlyShifts(transform) && movement.gesture === 'drag'));
  if (isMoved && !onlyReshapes && kindOf(original).role === 'model') transformTexts(original, changes, movement);
  return changes;
}

/** The object as the movement leaves it. */
export function imageOf(original: SceneObject, movement: Movement): SceneObject {
  const image = { ...original, ...changesTo(original, movement) };
  if (!image.formulas) delete image.formulas;
  return image;
}
