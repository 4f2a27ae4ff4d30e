// The controls that stand in a rule's sentence.
import { Plus, Tag } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { Rule } from '../../../src/scene/kinds/rule';
import { rolesAt } from '../../../src/scene/kinds/rule/roles';
import { objectsOfKind } from '../../../src/scene/scene';
import { objectName } from '../../editor/naming';
import { fieldBinding } from '../../fields/binding';
import { ColorControl } from '../../fields/controls/ColorControl';
import { FormulaInput } from '../../fields/controls/FormulaControl';
import { KeyButton } from '../../fields/controls/KeyControl';
import { numberProps } from '../../fields/controls/NumberControl';
import { ObjectPicker } from '../../fields/controls/ReferenceControl';
import { type Binding, iconIn } from '../../fields/subject';
import { changeOwners, setValue, showRefusal } from '../../fields/write';
import { t } from '../../ui/i18n';
import { NumberInput } from '../../ui/NumberField';
import { type Choice, Picker } from '../../ui/Picker';
import { Select } from '../../ui/Select';
import { TextInput } from '../../ui/TextInput';
import { SoundPicker } from '../sound/SoundPicker';
import { LevelSlot } from './LevelSlot';
import { FieldSlot, FixedSlot, withField } from './FieldSlots';
import { addGameVariable, changeOwnVariable, ownVariables } from './ruleEdits';
import { BODY_SLOTS, bodyWords, choiceWords, leftOutWords, nameIn, roleWords } from './sentences';
import { clauseOf, type SlotProps, write } from './slotProps';

/** A body, the bodies with a tag, or in an action one of the event's or the new copy. Each choice is `field:value`. */
function BodySlot(props: SlotProps): ReactNode {
  const { subject, slot } = props;
  const { scene } = subject;
  const clause = clauseOf(props);
  const rule = subject.owners[0] as Rule;
  const { when } = rule;
  const { body, tag, role, none } = BODY_SLOTS[slot]!;
  const binding = fieldBinding(subject, [...props.path, body]);
  const choices = (): Choice[] => {
    const kinds = binding?.field.reference?.kinds ?? [];
    const bodies = scene.order.map((id) => scene.objects[id]).filter(({ kind }) => kinds.includes(kind));
    const roles = (role ? rolesAt(rule, Number(props.path[1])) : []).map((each) => ({
      id: `${role}:${each}`,
      label: roleWords(scene, when, each),
    }));
    return [
      ...(none ? [{ id: ':', label: bodyWords(scene, when, { type: clause.type }, slot) }] : []),
      ...roles,
      ...[...new Set(bodies.flatMap((each) => ('tag' in each && each.tag) || []))].map((name) => ({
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
    const values = { [body]: undefined, [tag]: undefined, ...(role && { [role]: undefined }), ...chosen };
    write(props, () => (slot === 'object' ? withField(props, values) : values));
  };
  const label = binding?.label ?? '';
  return <Picker label={label} shown={bodyWords(scene, when, clause, slot)} choices={choices} onChoose={choose} />;
}

const NEW_VARIABLE = '+';
const OWN = '.';

function VariableSlot(props: SlotProps): ReactNode {
  const { scene } = props.subject;
  const choices = (): Choice[] => [
    ...objectsOfKind(scene, 'variable').map((each) => ({ id: each.id, label: objectName(each), keywords: each.id })),
    ...ownVariables(scene).map((name) => ({ id: OWN + name, label: name, detail: t('of each body') })),
    { id: NEW_VARIABLE, label: t('New variable'), icon: Plus },
  ];
  const choose = (id: string): void => {
    if (!id.startsWith(OWN))
      return write(props, (draft) => ({ variable: id === NEW_VARIABLE ? addGameVariable(draft) : id }));
    const change = (rule: unknown): void => changeOwnVariable(scene, rule as Rule, Number(props.path[1]), id.slice(1));
    showRefusal(changeOwners(props.subject, 'Edit a rule', change));
  };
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

function ObjectSlot({ binding, ...props }: SlotProps & { binding: Binding }): ReactNode {
  const clause = clauseOf(props);
  const choose = (id: string | undefined): void => write(props, () => ({ [props.slot]: id }));
  return (
    <ObjectPicker
      subject={props.subject}
      label={binding.label}
      kinds={binding.field.reference?.kinds ?? []}
      value={clause[props.slot] as string | undefined}
      none={binding.field.optional ? t('any connector') : undefined}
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
  if (slot === 'value' && clauseOf(props).to !== undefined) return <FixedSlot {...props} />;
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
  const letters = String(
    (props.slot === 'value' ? clause.to : undefined) ?? clause[props.slot] ?? leftOutWords(props.slot),
  ).length;
  return (
    <span className="rule-slot" data-slot={props.slot} style={{ '--letters': letters } as CSSProperties}>
      <SlotControl {...props} />
    </span>
  );
}
