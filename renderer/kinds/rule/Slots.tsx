// The controls that stand in a rule's sentence.
import { Plus, Tag } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { type FieldPath, valueAt } from '../../../src/scene/field-path';
import type { Rule } from '../../../src/scene/kinds/rule';
import { rolesAt } from '../../../src/scene/kinds/rule/roles';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { settableFields } from '../../../src/scene/settable';
import { objectName } from '../../editor/naming';
import { fieldBinding } from '../../fields/binding';
import { ColorControl } from '../../fields/controls/ColorControl';
import { FormulaInput } from '../../fields/controls/FormulaControl';
import { KeyButton } from '../../fields/controls/KeyControl';
import { numberProps } from '../../fields/controls/NumberControl';
import { ObjectPicker } from '../../fields/controls/ReferenceControl';
import { type Binding, iconIn, type Subject } from '../../fields/subject';
import { changeOwners, setValue, showRefusal, writeValue } from '../../fields/write';
import { t } from '../../ui/i18n';
import { NumberInput } from '../../ui/NumberField';
import { type Choice, Picker } from '../../ui/Picker';
import { Select } from '../../ui/Select';
import { TextInput } from '../../ui/TextInput';
import { SoundPicker } from '../sound/SoundPicker';
import { LevelSlot } from './LevelSlot';
import { addGameVariable, needsRigid } from './ruleEdits';
import {
  BODY_SLOTS,
  bodyWords,
  choiceWords,
  type Clause,
  fieldWords,
  leftOutWords,
  nameIn,
  ownerIn,
  roleWords,
} from './sentences';

interface SlotProps {
  /** One rule. */
  subject: Subject;
  /** Of the trigger or the action. */
  path: FieldPath;
  slot: string;
}

const clauseOf = ({ subject, path }: SlotProps): Clause => valueAt(subject.owners[0], path) as Clause;

function write({ subject, path }: SlotProps, values: (draft: Scene) => Record<string, unknown>): void {
  const refusal = changeOwners(subject, 'Edit a rule', (rule, draft) => {
    for (const [key, value] of Object.entries(values(draft))) writeValue(rule, [...path, key], value, subject);
  });
  showRefusal(refusal);
}

/** A body, the bodies with a tag, or in an action one of the event's or the new copy. Each choice is `field:value`. */
function BodySlot(props: SlotProps): ReactNode {
  const { subject, slot } = props;
  const { scene } = subject;
  const clause = clauseOf(props);
  const rule = subject.owners[0] as Rule;
  const { when } = rule;
  const { body, tag, role, none } = BODY_SLOTS[slot]!;
  const choices = (): Choice[] => {
    const bodies = [
      ...objectsOfKind(scene, 'body'),
      ...(needsRigid(clause.type) ? [] : objectsOfKind(scene, 'softBody')),
    ];
    const roles = (role ? rolesAt(rule, Number(props.path[1])) : []).map((each) => ({
      id: `${role}:${each}`,
      label: roleWords(scene, when, each),
    }));
    return [
      ...(none ? [{ id: ':', label: bodyWords(scene, when, { type: clause.type }, slot) }] : []),
      ...roles,
      ...[...new Set(bodies.flatMap((each) => each.tag ?? []))].map((name) => ({
        id: `${tag}:${name}`,
        label: bodyWords(scene, when, { type: clause.type, [tag]: name }, slot),
        icon: Tag,
      })),
      ...bodies.map((each) => ({
        id: `${body}:${each.id}`,
        label: objectName(each),
        keywords: each.id,
        icon: iconIn(subject, each),
      })),
    ];
  };
  const choose = (choice: string): void => {
    const [key] = choice.split(':');
    const chosen = key && { [key]: choice.slice(key.length + 1) };
    write(props, () => ({ [body]: undefined, [tag]: undefined, ...(role && { [role]: undefined }), ...chosen }));
  };
  const label = slot === 'whom' ? t('Other body') : t('Body');
  return <Picker label={label} shown={bodyWords(scene, when, clause, slot)} choices={choices} onChoose={choose} />;
}

const NEW_VARIABLE = '+';

function VariableSlot(props: SlotProps): ReactNode {
  const { scene } = props.subject;
  const choices = (): Choice[] => [
    ...objectsOfKind(scene, 'variable').map((each) => ({ id: each.id, label: objectName(each), keywords: each.id })),
    { id: NEW_VARIABLE, label: t('New variable'), icon: Plus },
  ];
  const choose = (id: string): void =>
    write(props, (draft) => ({ variable: id === NEW_VARIABLE ? addGameVariable(draft) : id }));
  return (
    <Picker
      label={t('Variable')}
      shown={nameIn(scene, String(clauseOf(props).variable))}
      choices={choices}
      onChoose={choose}
    />
  );
}

function SoundSlot(props: SlotProps): ReactNode {
  return (
    <SoundPicker
      scene={props.subject.scene}
      id={clauseOf(props).sound as string | undefined}
      onChoose={(idIn) => write(props, (draft) => ({ sound: idIn(draft) }))}
    />
  );
}

function FieldSlot(props: SlotProps): ReactNode {
  const clause = clauseOf(props);
  const owner = ownerIn(props.subject.scene, clause);
  const choices = (): Choice[] =>
    settableFields(owner).map((id) => ({ id, label: fieldWords(owner, id), keywords: id }));
  const shown = fieldWords(owner, String(clause.field));
  return (
    <Picker label={t('Field')} shown={shown} choices={choices} onChoose={(field) => write(props, () => ({ field }))} />
  );
}

function ObjectSlot({ binding, ...props }: SlotProps & { binding: Binding }): ReactNode {
  const { scene } = props.subject;
  const clause = clauseOf(props);
  const choose = (id: string | undefined): void => {
    // Another object has other fields.
    const fields = props.slot === 'object' ? settableFields(ownerIn(scene, { ...clause, object: id })) : [];
    const keepsField = fields.length === 0 || fields.includes(String(clause.field));
    write(props, () => ({ [props.slot]: id, ...(!keepsField && { field: fields[0] }) }));
  };
  return (
    <ObjectPicker
      subject={props.subject}
      label={binding.label}
      kinds={binding.field.reference?.kinds ?? []}
      value={clause[props.slot] as string | undefined}
      none={binding.field.optional ? (props.slot === 'connector' ? t('any connector') : t('the world')) : undefined}
      onChange={choose}
    />
  );
}

function ChoiceSlot({ binding, ...props }: SlotProps & { binding: Binding }): ReactNode {
  const words = choiceWords(props.slot) ?? [];
  const choose = (text: string): void =>
    showRefusal(setValue(binding, words.find(({ value }) => String(value) === text)?.value));
  const options = words.map((choice) => ({ value: String(choice.value), label: choice.words }));
  return (
    <Select label={binding.label} value={String(clauseOf(props)[props.slot])} options={options} onChange={choose} />
  );
}

function SlotControl(props: SlotProps): ReactNode {
  const { subject, path, slot } = props;
  if (BODY_SLOTS[slot]) return <BodySlot {...props} />;
  if (slot === 'variable') return <VariableSlot {...props} />;
  if (slot === 'sound') return <SoundSlot {...props} />;
  if (slot === 'field') return <FieldSlot {...props} />;
  const binding = fieldBinding(subject, [...path, slot]);
  if (!binding) return null;
  if (slot === 'level') return <LevelSlot binding={binding} level={clauseOf(props).level} />;
  const { control, reference, optional } = binding.field;
  if (reference) return <ObjectSlot {...props} binding={binding} />;
  if (choiceWords(slot)) return <ChoiceSlot {...props} binding={binding} />;
  if (control === 'key') return <KeyButton binding={binding} allowAny />;
  if (control === 'color') return <ColorControl binding={binding} />;
  if (control) return <FormulaInput binding={binding} placeholder={optional ? leftOutWords(slot) : undefined} />;
  if (binding.type.type === 'number') return <NumberInput {...numberProps(binding)} />;
  return (
    <TextInput
      label={binding.label}
      value={String(clauseOf(props)[slot])}
      onCommit={(text) => setValue(binding, text)}
    />
  );
}

export function Slot(props: SlotProps): ReactNode {
  const clause = clauseOf(props);
  const letters = String(clause[props.slot] ?? leftOutWords(props.slot)).length;
  return (
    <span className="rule-slot" data-slot={props.slot} style={{ '--letters': letters } as CSSProperties}>
      <SlotControl {...props} />
    </span>
  );
}
