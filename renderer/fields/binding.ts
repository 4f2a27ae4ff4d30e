import { describeAt, type Field, fieldsOf, type ValueType } from '../../src/scene/describe';
import { type FieldPath, sameData, valueAt } from '../../src/scene/field-path';
import { type Owner, ownerType } from '../../src/scene/references';
import { t } from '../ui/i18n';
import { fallbackAt } from './fallbacks';
import type { Binding, Subject } from './subject';

export const MIXED = Symbol('mixed');

export function idOf(owner: Owner): string {
  return 'id' in owner ? owner.id : 'world';
}

/** What every owner agrees on, or else `MIXED`. */
export function shared<Value>({ owners }: Subject, read: (owner: Owner) => Value): Value | typeof MIXED {
  const first = read(owners[0]);
  return owners.every((owner, index) => index === 0 || sameData(read(owner), first)) ? first : MIXED;
}

export function valueOf<Value>({ subject, path }: Binding): Value | undefined | typeof MIXED {
  return shared(subject, (owner) => valueAt(owner, path) as Value | undefined);
}

/** The value, or while it is left out the one that is in effect. */
export function valueInEffect<Value>({ subject, path }: Binding): Value | undefined | typeof MIXED {
  return shared(subject, (owner) => (valueAt(owner, path) ?? fallbackAt(owner, path, subject)) as Value | undefined);
}

export function helpOf({ field }: Binding): string | undefined {
  return field.help && t(field.help);
}

export function typeAt(owner: Owner, path: FieldPath): ValueType | undefined {
  return path.length === 0 ? ownerType(owner) : describeAt(ownerType(owner), owner, path)?.type;
}

function sameField(a: Field, b: Field): boolean {
  const isSameType = a.value === b.value || a.value.type === 'choice' || sameData(a.value, b.value);
  return a.key === b.key && a.unit === b.unit && a.label === b.label && isSameType;
}

/** A field that only tells variants apart has no label of its own. */
const labelOf = ({ key, label }: Field): string => (label === key ? label : t(label));

/** The fields that the block at this path has in every owner, in the order of the first. */
export function fieldBindings(subject: Subject, path: FieldPath = []): Binding[] {
  const fieldsIn = (owner: Owner): Field[] => {
    const type = typeAt(owner, path);
    return type ? fieldsOf(type, valueAt(owner, path)) : [];
  };
  const [first = [], ...others] = new Set(subject.owners.map(fieldsIn));
  return first.flatMap((own) => {
    const matches = others.map((fields) => fields.find((other) => sameField(own, other)));
    if (matches.includes(undefined)) return [];
    const field = own.optional && !matches.every((match) => match?.optional) ? { ...own, optional: false } : own;
    return { subject, path: [...path, field.key], type: field.value, field, label: labelOf(field) };
  });
}

export function fieldBinding(subject: Subject, path: FieldPath): Binding | undefined {
  return fieldBindings(subject, path.slice(0, -1)).find(({ field }) => field.key === path.at(-1));
}

export function itemBinding(binding: Binding, index: number, type: ValueType, label: string): Binding {
  return { ...binding, path: [...binding.path, index], type, label, field: { ...binding.field, optional: false } };
}
