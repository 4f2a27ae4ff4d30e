import {
  ASPECT_UNITS,
  type ForceQuantity,
  forceQuantityLabel,
  forceQuantityName,
  inEnglish,
  parseForceQuantity,
  type Words,
} from '../../scene/force-quantities';
import { parseFormula } from '../../scene/formula/parse';
import { nameOf } from '../../scene/kind';
import { kindOf, KINDS } from '../../scene/kinds';
import { PlumbError } from '../../scene/message';
import { momentQuantityLabel, parseMomentQuantity } from '../../scene/moment-quantities';
import { type Quantity, WORLD_QUANTITIES } from '../../scene/quantity';
import { findObject, hasObject, type Scene } from '../../scene/scene';
import { unitOfExpression } from './units';

export interface NamedQuantity extends Quantity {
  name: string;
}

const listed = (quantities: Record<string, Quantity<never>>): NamedQuantity[] =>
  Object.entries(quantities).map(([name, { label, unit }]) => ({ name, label, unit }));

/** Each name once. */
export const ALL_QUANTITIES = listed(
  Object.assign({}, ...Object.values(KINDS).map(({ quantities }) => quantities), WORLD_QUANTITIES),
);

/** What the editor offers to plot and measure. `id` is an object's, or `world`. */
export function quantitiesOf(scene: Scene, id: string): NamedQuantity[] {
  if (id === 'world') return listed(WORLD_QUANTITIES);
  if (!hasObject(scene, id)) return [];
  const object = scene.objects[id];
  const { quantities } = kindOf(object);
  const own = Object.keys((object.kind === 'body' && object.variables) || {}).map((name) => ({ name, label: name }));
  return [...listed(quantities).filter(({ name }) => quantities[name].when?.(object) ?? true), ...own];
}

export function findForceQuantity(scene: Scene, formula: string): ForceQuantity | undefined {
  const [id, ...rest] = formula.trim().split('.');
  return findObject(scene, id, 'body') && parseForceQuantity(rest.join('.'), (source) => hasObject(scene, source));
}

const forceLabel = (scene: Scene, force: ForceQuantity, t: Words): string =>
  forceQuantityLabel(force, force.source && nameOf(scene.objects[force.source]), t);

/** The moment of one of the forces about a pivot. Its label is in the reader's language. */
function findMoment(scene: Scene, formula: string, t: Words): NamedQuantity | undefined {
  const [id, ...rest] = formula.trim().split('.');
  const name = rest.join('.');
  const moment = findObject(scene, id, 'pivot') && parseMomentQuantity(name, (source) => hasObject(scene, source));
  if (!moment) return undefined;
  return {
    name,
    label: momentQuantityLabel(moment, moment.source && nameOf(scene.objects[moment.source]), t),
    unit: 'N·m',
  };
}

/** Of a formula that is just one name, such as `ball.x`. Show its label through `quantityLabel`. */
export function findQuantity(scene: Scene, formula: string): NamedQuantity | undefined {
  const force = findForceQuantity(scene, formula);
  if (force)
    return {
      name: forceQuantityName(force),
      label: forceLabel(scene, force, inEnglish),
      unit: ASPECT_UNITS[force.aspect],
    };
  const [id, name, ...more] = formula.trim().split('.');
  const own = more.length > 0 ? undefined : quantitiesOf(scene, id).find((quantity) => quantity.name === name);
  return own ?? findMoment(scene, formula, inEnglish);
}

/** In the reader's language, without the object that it is of. */
export function quantityLabel(scene: Scene, formula: string, t: Words): string | undefined {
  const force = findForceQuantity(scene, formula);
  if (force) return forceLabel(scene, force, t);
  const moment = findMoment(scene, formula, t);
  if (moment) return moment.label;
  const quantity = findQuantity(scene, formula);
  return quantity && t(quantity.label);
}

/** Undefined for a pure number, and where it cannot be worked out. */
export function unitOf(formula: string, scene: Scene): string | undefined {
  const unitOfName = (name: string): string | undefined =>
    name === 't' ? 's' : (findQuantity(scene, name) ?? findObject(scene, name, 'variable'))?.unit;
  try {
    const expression = parseFormula(formula, (id) => hasObject(scene, id));
    return unitOfExpression(expression, unitOfName) || undefined;
  } catch (error) {
    if (error instanceof PlumbError) return undefined;
    throw error;
  }
}
