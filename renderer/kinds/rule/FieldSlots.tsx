// The slots of an action on a field: which field, and a value that is no formula.
import type { ReactNode } from 'react';
import { describeAt } from '../../../src/scene/describe';
import { parsePath, valueAt } from '../../../src/scene/field-path';
import type { Rule } from '../../../src/scene/kinds/rule';
import { type Owner, ownerType } from '../../../src/scene/references';
import type { FieldValue } from '../../../src/scene/settable';
import { ChoiceControl } from '../../fields/controls/basic';
import { ColorControl } from '../../fields/controls/ColorControl';
import { LayersControl } from '../../fields/controls/LayersControl';
import { setValue } from '../../fields/write';
import { t } from '../../ui/i18n';
import { type Choice, Picker } from '../../ui/Picker';
import { Select } from '../../ui/Select';
import { TextInput } from '../../ui/TextInput';
import { fieldsOffered } from './ruleEdits';
import { type Clause, fieldWords, ownerIn } from './sentences';
import { clauseOf, type SlotProps, write } from './slotProps';

const FIRST_COLOR = '#ff5252';

const ownerOf = ({ subject }: SlotProps, clause: Clause): Owner =>
  ownerIn(subject.scene, subject.owners[0] as Rule, clause);

const offered = ({ subject }: SlotProps, clause: Clause): Map<string, Owner> =>
  fieldsOffered(subject.scene, subject.owners[0] as Rule, clause);

/** Where it can, a value that differs from the design's. Undefined for a field that a formula sets. */
function firstFixed(owner: Owner, field: string): FieldValue | undefined {
  const path = parsePath(field);
  const found = describeAt(ownerType(owner), owner, path);
  const now = valueAt(owner, path) as FieldValue | undefined;
  if (found?.field.control === 'layers') return now ?? 1;
  if (found?.field.control === 'color') return FIRST_COLOR;
  if (found?.type.type === 'boolean') return !now;
  if (found?.type.type === 'choice') return (found.type.options.find((option) => option !== now) ?? now) as FieldValue;
  return found?.type.type === 'string' ? (now ?? '') : undefined;
}

const choosing = (clause: Clause, owner: Owner, field: string): Record<string, unknown> => ({
  field,
  to: clause.type === 'set-field' ? firstFixed(owner, field) : undefined,
});

/** The values that give an action another object, and another field too if that object lacks this one. */
export function withField(props: SlotProps, values: Record<string, unknown>): Record<string, unknown> {
  const clause = { ...clauseOf(props), ...values };
  const fields = offered(props, clause);
  if (fields.size === 0 || fields.has(String(clauseOf(props).field))) return values;
  const [[field, owner]] = fields;
  return { ...values, ...choosing(clause, owner, field) };
}

export function FieldSlot(props: SlotProps): ReactNode {
  const clause = clauseOf(props);
  const choices = (): Choice[] =>
    Array.from(offered(props, clause), ([id, owner]) => ({ id, label: fieldWords(owner, id), keywords: id }));
  const choose = (field: string): void =>
    write(props, () => choosing(clause, offered(props, clause).get(field)!, field));
  const shown = fieldWords(ownerOf(props, clause), String(clause.field));
  return <Picker label={t('Field')} shown={shown} choices={choices} onChoose={choose} />;
}

/** The control that the field itself has in the inspector. */
export function FixedSlot(props: SlotProps): ReactNode {
  const clause = clauseOf(props);
  const owner = ownerOf(props, clause);
  const found = describeAt(ownerType(owner), owner, parsePath(String(clause.field)));
  if (!found) return null;
  const label = t('Value');
  const field = { ...found.field, optional: false, help: undefined };
  const binding = { subject: props.subject, path: [...props.path, 'to'], type: found.type, field, label };
  if (field.control === 'color') return <ColorControl binding={binding} />;
  if (field.control === 'layers') return <LayersControl binding={binding} />;
  if (found.type.type === 'choice') return <ChoiceControl binding={binding} />;
  if (found.type.type === 'boolean') {
    const options = [
      { value: 'true', label: t('yes') },
      { value: 'false', label: t('no') },
    ];
    const choose = (text: string): void => write(props, () => ({ to: text === 'true' }));
    return <Select label={label} value={String(clause.to)} options={options} onChange={choose} />;
  }
  const store = (text: string): string | undefined =>
    setValue(binding, found.type.type === 'number' ? Number(text) : text);
  return <TextInput label={label} value={String(clause.to)} onCommit={store} />;
}
