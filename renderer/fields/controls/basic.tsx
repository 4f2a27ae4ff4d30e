import type { ReactNode } from 'react';
import { optionTitle } from '../../../src/scene/option-titles';
import { Checkbox } from '../../ui/Checkbox';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { Select } from '../../ui/Select';
import { TextInput } from '../../ui/TextInput';
import { helpOf, MIXED, shared, valueOf } from '../binding';
import { fallbackAt } from '../fallbacks';
import type { ControlProps } from '../subject';
import { setValue, showRefusal } from '../write';

export function BooleanControl({ binding }: ControlProps): ReactNode {
  const { subject, path, field, label } = binding;
  const inherited = field.optional && shared(subject, (owner) => fallbackAt(owner, path, subject) ?? false);
  const value = valueOf<boolean>(binding) ?? inherited;
  return (
    <Row label={label} help={helpOf(binding)}>
      <Checkbox
        label={label}
        checked={value === MIXED ? 'indeterminate' : value === true}
        onChange={(next) => showRefusal(setValue(binding, field.optional && next === inherited ? undefined : next))}
      />
    </Row>
  );
}

const LEFT_OUT = 'left out';

export function ChoiceControl({ binding }: ControlProps): ReactNode {
  const { type, field, label } = binding;
  const choices = type.type === 'choice' ? type.options : [];
  const options = choices.map((choice) => ({ value: String(choice), label: t(optionTitle(String(choice))) }));
  const value = valueOf(binding);
  return (
    <Row label={label} help={helpOf(binding)}>
      <Select
        label={label}
        value={value === MIXED ? undefined : String(value ?? LEFT_OUT)}
        placeholder={t('Mixed')}
        options={field.optional ? [{ value: LEFT_OUT, label: t('Default') }, ...options] : options}
        onChange={(next) =>
          showRefusal(
            setValue(
              binding,
              choices.find((choice) => String(choice) === next),
            ),
          )
        }
      />
    </Row>
  );
}

export function TextControl({ binding }: ControlProps): ReactNode {
  const { type, field, label } = binding;
  const value = valueOf<string>(binding);
  const commit = (text: string): string | undefined => {
    if (text === '' && field.optional) return setValue(binding, undefined);
    const { min = 0, max = Infinity, pattern } = type.type === 'string' ? type : {};
    const fits = text.length >= min && text.length <= max && (pattern?.test(text) ?? true);
    return fits ? setValue(binding, text) : t('This field cannot hold that text.');
  };
  return (
    <Row label={label} help={helpOf(binding)}>
      <TextInput
        label={label}
        value={value === MIXED ? '' : (value ?? '')}
        placeholder={value === MIXED ? t('Mixed') : undefined}
        onCommit={commit}
      />
    </Row>
  );
}

/** For what cannot be edited in several objects at once, because they differ in form. */
export function MixedRow({ binding }: ControlProps): ReactNode {
  return (
    <Row label={binding.label} help={helpOf(binding)}>
      <em className="muted row-note">{t('Mixed')}</em>
    </Row>
  );
}
