import { describeAt } from './describe';
import { parsePath, valueAt } from './field-path';
import { fitsRange, numberTypeAt } from './formula/apply';
import { message, PlumbError } from './message';
import { type Owner, ownerType } from './references';
import { type FieldValue, isSettable } from './settable';

function fits(owner: Owner, field: string, value: FieldValue): boolean {
  const path = parsePath(field);
  const number = numberTypeAt(owner, path);
  if (number) return typeof value === 'number' && fitsRange(value, number);
  const type = describeAt(ownerType(owner), owner, path)?.type;
  if (typeof valueAt(owner, path.slice(0, -1)) !== 'object') return false;
  if (type?.type === 'choice') return type.options.includes(value);
  if (type?.type !== 'string' || typeof value !== 'string') return type?.type === 'boolean' && value === Boolean(value);
  return (
    value.length >= (type.min ?? 0) && value.length <= (type.max ?? Infinity) && (type.pattern?.test(value) ?? true)
  );
}

/** Throws a `PlumbError` unless a run can give the field this value. */
export function requireSettable(owner: Owner, field: string, value: FieldValue): void {
  if (isSettable(owner, field) && fits(owner, field, value)) return;
  const id = 'id' in owner ? owner.id : 'world';
  const problem = message('{{id}}.{{field}} cannot be set to {{value}} during a run.', {
    id,
    field,
    value: typeof value === 'number' ? value : String(value),
  });
  throw new PlumbError({ ...problem, objectId: id });
}
