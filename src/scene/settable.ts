import { describeAt, fieldsOf, type ValueType } from './describe';
import { type FieldPath, formatPath, parsePath, valueAt } from './field-path';
import { type Owner, ownerType } from './references';

/** The innermost field on the way that has a say decides. */
export function isSettable(owner: Owner, field: string): boolean {
  const path = parsePath(field);
  for (let depth = path.length; depth > 0; depth--) {
    const settable = describeAt(ownerType(owner), owner, path.slice(0, depth))?.field.settable;
    if (settable !== undefined) return typeof settable === 'boolean' ? settable : settable(owner as never);
  }
  return false;
}

function numberPaths(type: ValueType, owner: Owner, path: FieldPath): FieldPath[] {
  if (type.type === 'number') return [path];
  const value = valueAt(owner, path);
  if (value === undefined) return [];
  if (type.type === 'tuple') return type.items.flatMap((item, index) => numberPaths(item, owner, [...path, index]));
  if (type.type === 'list' && (type.item.type === 'variants' || type.item.type === 'block'))
    return (value as unknown[]).flatMap((_, index) => numberPaths(type.item, owner, [...path, index]));
  return fieldsOf(type, value).flatMap((field) => numberPaths(field.value, owner, [...path, field.key]));
}

export function settableFields(owner: Owner): string[] {
  return numberPaths(ownerType(owner), owner, [])
    .map(formatPath)
    .filter((field) => isSettable(owner, field));
}

/** These say where an object starts and how it moves then. In mid-run, setting one is an event and changes no setting. */
export const isStateField = (field: string): boolean => /^(position|angle|velocity|angularVelocity)\b/.test(field);

export const isPoseField = (field: string): boolean => /^(position|angle)\b/.test(field);

/** The numbers of a body's state, each by the name of the quantity that it starts. */
export const STATE_FIELDS = {
  x: 'position.0',
  y: 'position.1',
  angle: 'angle',
  vx: 'velocity.0',
  vy: 'velocity.1',
  omega: 'angularVelocity',
} as const;

export type StateName = keyof typeof STATE_FIELDS;
export const STATE_NAMES = Object.keys(STATE_FIELDS) as StateName[];
