import { fieldsOf, type ValueType } from './describe';
import { type FieldPath, formatPath, valueAt } from './field-path';
import { type Owner, ownerType } from './references';

/** The fields that a run can change as it goes, by a rule or by a formula of a variable. Others shape the run itself. */
const SETTABLE: Record<string, RegExp> = {
  world: /^(gravity|air\.wind|attraction\.G)\b/,
  body: /^(position|angle|velocity|angularVelocity|mass|friction|restitution|gravityScale|force|torque|control|speedLimit|follow\.(speed|duration)|drive\.(?!target)\w+)\b/,
  spring: /^(stiffness|damping|length)$/,
  joint: /^motor\.speed$/,
  emitter: /^(position|rate|velocity|spread|inherit|gravityScale|mass)\b/,
  field: /^(position|vector|strength|linear|quadratic|flow|density|damping)\b/,
};

export function isSettable(owner: Owner, field: string): boolean {
  return SETTABLE['kind' in owner ? owner.kind : 'world']?.test(field) ?? false;
}

function numberPaths(type: ValueType, owner: Owner, path: FieldPath): FieldPath[] {
  if (type.type === 'number') return [path];
  const value = valueAt(owner, path);
  if (value === undefined) return [];
  if (type.type === 'tuple') return type.items.flatMap((item, index) => numberPaths(item, owner, [...path, index]));
  return fieldsOf(type, value).flatMap((field) => numberPaths(field.value, owner, [...path, field.key]));
}

export function settableFields(owner: Owner): string[] {
  return numberPaths(ownerType(owner), owner, [])
    .map(formatPath)
    .filter((field) => isSettable(owner, field));
}
