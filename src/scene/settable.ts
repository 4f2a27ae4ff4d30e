import { describeAt, fieldsOf, type ValueType } from './describe';
import { type FieldPath, formatPath, parsePath, valueAt } from './field-path';
import { type Owner, ownerType } from './references';

/** What a rule can give a field: a number, a switch, or a colour, a choice or a text. */
export type FieldValue = number | boolean | string;

const DRAWN_KINDS = new Set(['body', 'softBody', 'spring', 'joint', 'rope', 'cloth', 'emitter', 'field', 'path']);

/** Whether only the drawing reads it. */
export const isLookField = (field: string): boolean =>
  /^(hidden$|(shapes\.\d+\.)?(color$|texture\.)|sprite\.|label\.)/.test(field);

/**
 * For a number, the innermost field on the way that has a say decides. Anything else must say so itself, or be part of
 * how the object looks.
 */
export function isSettable(owner: Owner, field: string): boolean {
  const path = parsePath(field);
  const found = describeAt(ownerType(owner), owner, path);
  const isPlain = found && ['boolean', 'string', 'choice'].includes(found.type.type);
  if (isPlain && isLookField(field)) return !found.field.reference && 'kind' in owner && DRAWN_KINDS.has(owner.kind);
  if (path[0] === 'variables' && valueAt(owner, path) === undefined) return false;
  for (let depth = path.length; depth > (isPlain ? path.length - 1 : 0); depth--) {
    const settable = describeAt(ownerType(owner), owner, path.slice(0, depth))?.field.settable;
    if (settable !== undefined) return typeof settable === 'boolean' ? settable : settable(owner as never);
  }
  return false;
}

function valuePaths(type: ValueType, owner: Owner, path: FieldPath): FieldPath[] {
  if (['number', 'boolean', 'string', 'choice'].includes(type.type)) return [path];
  const value = valueAt(owner, path);
  if (value === undefined) return [];
  if (type.type === 'tuple') return type.items.flatMap((item, index) => valuePaths(item, owner, [...path, index]));
  if (type.type === 'list' && (type.item.type === 'variants' || type.item.type === 'block'))
    return (value as unknown[]).flatMap((_, index) => valuePaths(type.item, owner, [...path, index]));
  if (type.type === 'record')
    return Object.keys(value as object).flatMap((key) => valuePaths(type.value, owner, [...path, key]));
  return fieldsOf(type, value).flatMap((field) => valuePaths(field.value, owner, [...path, field.key]));
}

export function settableFields(owner: Owner): string[] {
  return valuePaths(ownerType(owner), owner, [])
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
