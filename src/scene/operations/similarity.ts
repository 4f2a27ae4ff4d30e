// A machine that is made s times as large, of the same stuff and under the same gravity, moves as the original does if
// all its numbers follow. Gravity, in m/s², stays, so times grow by √s. Densities, in kg/m², stay, so masses grow by s².
// Every other unit is made of those three: a spring's N/m grows by s, a torque by s³, and a motor's rad/s shrinks by √s.
import { pow } from '../../math/portable';
import { tidy } from '../../math/tidy';
import { type Field, fieldsOf, kindType, type ValueType } from '../describe';
import { type Container, isBlock } from '../field-path';
import type { Geometry } from '../fields';
import type { SceneObject } from '../kinds';

/** The power of s that each unit grows by. The scene's depth stays, so Pa grows as N/m does. */
const POWERS: Record<string, number> = { '1': 0, rad: 0, '°': 0, m: 1, s: 0.5, kg: 2, N: 2, J: 3, W: 2.5, Pa: 1 };
const EXPONENTS: Record<string, number> = { '²': 2, '³': 3 };

function powerOfProduct(product: string): number {
  return product.split('·').reduce((sum, factor) => {
    const exponent = EXPONENTS[factor.slice(-1)];
    return sum + (exponent ? exponent * POWERS[factor.slice(0, -1)] : POWERS[factor]);
  }, 0);
}

/** Of a unit such as `N·m·s/rad`. NaN if it is not known. */
export function powerOf(unit: string): number {
  const [above, below = '1'] = unit.split('/');
  return powerOfProduct(above) - powerOfProduct(below);
}

/** What a quantity in this unit is multiplied by. */
export const growthOf = (unit: string | undefined, factor: number): number => pow(factor, powerOf(unit ?? '1'));

export function dimensionOf({ dimension, unit }: Field, block: unknown): string | undefined {
  return typeof dimension === 'function' ? dimension(block as never) : (dimension ?? unit);
}

/** These are scaled as geometry, which knows their axes and the point that stays put. */
const SIZES: readonly (Geometry | undefined)[] = ['point', 'offset', 'length', 'width', 'height', 'size'];

function times(value: unknown, growth: number): unknown {
  if (Array.isArray(value)) return value.map((item) => times(item, growth));
  return typeof value === 'number' ? tidy(value * growth) : value;
}

function scaledWithin(type: ValueType, block: Container, factor: number): Container {
  const changes: Container = {};
  for (const field of fieldsOf(type, block)) {
    const value = block[field.key];
    if (value === undefined || field.control === 'anchor' || SIZES.includes(field.geometry)) continue;
    const growth = growthOf(dimensionOf(field, block), factor);
    const inner = field.value.type === 'list' ? field.value.item : field.value;
    const scaled = (item: unknown): unknown =>
      isBlock(item) ? { ...item, ...scaledWithin(inner, item, factor) } : item;
    if (growth !== 1) changes[field.key] = times(value, growth);
    else if (inner.type === 'block' || inner.type === 'variants')
      changes[field.key] = Array.isArray(value) ? value.map(scaled) : scaled(value);
  }
  return changes;
}

/** The object's numbers, other than its sizes and places, in a machine `factor` times as large. */
export const scaledFields = (object: SceneObject, factor: number): Container =>
  scaledWithin(kindType(object.kind), object, factor);
