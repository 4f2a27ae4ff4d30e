// A numeric field always holds a number. Its owner's `formulas` record says where the number comes from.
import { Random } from '../../math/random';
import { describeAt, type NumberType } from '../describe';
import { type Container, type FieldPath, parsePath, setValueAt, valueAt } from '../field-path';
import { POINTER_NAMES } from '../inputs';
import { type Message, message, PlumbError, type Problem } from '../message';
import { type Owner, ownerType } from '../references';
import { hasObject, type Scene } from '../scene';
import { objectsWithFormulas } from './changing';
import { compileFormula, type FormulaScope } from './compile';
import { derivedVariables, variableScope } from './variables';

export interface FormulaChange {
  /** An object's id, or `world`. */
  ownerId: string;
  path: FieldPath;
  value: number;
}

export const ownerOf = (scene: Scene, id: string): Owner => (id === 'world' ? scene.world : scene.objects[id]);

/** A sequence that depends on the seed and the label alone, so that no object disturbs the chances of another. */
export function randomFor(scene: Scene, label: string): Random {
  // FNV-1a
  let hash = 0x811c9dc5 ^ scene.world.seed;
  for (let i = 0; i < label.length; i++) hash = Math.imul(hash ^ label.charCodeAt(i), 0x01000193);
  return new Random(hash >>> 0);
}

/** Names the object and the field that a formula's mistake is in. */
export function inField(cause: Message, objectId: string, field: string): Problem {
  const where = message('The formula for {{id}}.{{field}} is wrong.', { id: objectId, field });
  return { ...where, text: `${where.text} ${cause.text}`, cause, objectId };
}

export function fitsRange(value: number, { min = -Infinity, max = Infinity, ...type }: NumberType): boolean {
  const inside = (type.aboveMin ? value > min : value >= min) && (type.belowMax ? value < max : value <= max);
  return Number.isFinite(value) && inside && (!type.integer || Number.isInteger(value));
}

export function numberTypeAt(owner: Owner, path: FieldPath): NumberType | undefined {
  const type = describeAt(ownerType(owner), owner, path)?.type;
  const options = type?.type === 'either' ? type.options : [type];
  const isHeld = typeof valueAt(owner, path.slice(0, -1)) === 'object';
  return isHeld ? options.find((option) => option?.type === 'number') : undefined;
}

/** Only a variable may follow the time and the quantities of a run. Until there is one, it keeps its number. */
function valueOf(scene: Scene, ownerId: string, key: string, text: string, variables: FormulaScope): number {
  const owner = ownerOf(scene, ownerId);
  const path = parsePath(key);
  const type = numberTypeAt(owner, path);
  if (!type) throw new PlumbError(message('There is no such numeric field.'));
  const mayBeLive = 'kind' in owner && owner.kind === 'variable' && key === 'value';
  let needsRun = false;
  let random: Random | undefined;
  const evaluate = compileFormula(text, {
    ...variables,
    random: () => (random ??= randomFor(scene, `${ownerId}.${key}`)).next(),
    resolve(name) {
      const variable = variables.resolve?.(name);
      const [id, quantity] = name.split('.');
      const isQuantity =
        quantity !== undefined && (id === 'world' || hasObject(scene, id) || POINTER_NAMES.includes(name));
      if (variable || (name !== 't' && !isQuantity)) return variable;
      if (!mayBeLive) {
        throw new PlumbError(
          message('“{{name}}” changes during a run. Give it to a variable, and use that.', { name }),
        );
      }
      needsRun ||= isQuantity;
      return () => 0;
    },
  });
  if (needsRun) return valueAt(owner, path) as number;
  const value = type.integer ? Math.round(evaluate()) : evaluate();
  if (fitsRange(value, type)) return value;
  throw new PlumbError(message('It gives {{value}}, which this field cannot hold.', { value }));
}

/** The numbers that are out of date, and the formulas that give none. */
export function checkFormulas(scene: Scene): { changes: FormulaChange[]; problems: Problem[] } {
  const { ordered, cycles } = derivedVariables(scene);
  const values = new Map<string, number>();
  const variables = variableScope(scene, values);
  const changes: FormulaChange[] = [];
  const problems = [...cycles];
  const refresh = (ownerId: string, key: string, text: string): number | undefined => {
    try {
      const value = valueOf(scene, ownerId, key, text, variables);
      const path = parsePath(key);
      if (value !== valueAt(ownerOf(scene, ownerId), path)) changes.push({ ownerId, path, value });
      return value;
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      problems.push(inField(error.problem, ownerId, key));
      return undefined;
    }
  };
  for (const { id, formulas, value } of ordered) values.set(id, refresh(id, 'value', formulas?.value ?? '') ?? value);
  for (const ownerId of ['world', ...objectsWithFormulas(scene).map(({ id }) => id)]) {
    const owner = ownerOf(scene, ownerId);
    if (!owner.formulas) continue;
    const isVariable = 'kind' in owner && owner.kind === 'variable';
    for (const [key, text] of Object.entries(owner.formulas)) {
      if (!isVariable || key !== 'value') refresh(ownerId, key, text);
    }
  }
  return { changes, problems };
}

/** What a field would hold if it were given this formula. Throws a `PlumbError`, for a cycle too. */
export function tryFormula(scene: Scene, ownerId: string, key: string, text: string): number {
  const object = scene.objects[ownerId];
  if (ownerId !== 'world' && object.kind === 'variable' && key === 'value' && text !== object.formulas?.value) {
    const trial = { ...scene, objects: { ...scene.objects, [ownerId]: { ...object, formulas: { value: text } } } };
    const known = new Set(derivedVariables(scene).cycles.map((cycle) => cycle.text));
    const created = derivedVariables(trial).cycles.find((cycle) => !known.has(cycle.text));
    if (created) throw new PlumbError(created);
  }
  return valueOf(scene, ownerId, key, text, variableScope(scene));
}

export function writeChanges(draft: Scene, changes: readonly FormulaChange[]): void {
  for (const { ownerId, path, value } of changes) setValueAt(ownerOf(draft, ownerId), path, value);
}

/** A copy with a number at the end of the path. It shares all that is not on the way there. */
function withNumber(holder: unknown, [key, ...rest]: FieldPath, value: number): unknown {
  if (key === undefined) return value;
  const inner = withNumber((holder as Container)[key], rest, value);
  return Array.isArray(holder) ? holder.with(Number(key), inner) : { ...(holder as Container), [key]: inner };
}

/**
 * The scene with every formula's number brought up to date. A field whose formula is wrong keeps its number.
 * Not by `editScene`: the command line posts the result to workers, which a proxy cannot be.
 */
export function applyFormulas(scene: Scene): Scene {
  const changed = new Map<string, unknown>();
  for (const { ownerId, path, value } of checkFormulas(scene).changes)
    changed.set(ownerId, withNumber(changed.get(ownerId) ?? ownerOf(scene, ownerId), path, value));
  if (changed.size === 0) return scene;
  const { world = scene.world, ...objects } = Object.fromEntries(changed);
  return { ...scene, world, objects: { ...scene.objects, ...objects } } as Scene;
}
