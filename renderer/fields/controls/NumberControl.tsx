import type { ReactNode } from 'react';
import type { ValueType } from '../../../src/scene/describe';
import { formatPath } from '../../../src/scene/field-path';
import { optionTitle } from '../../../src/scene/option-titles';
import { inSavedUnit, inShownUnit, shownUnitOf } from '../../editor/shown-units';
import { t } from '../../ui/i18n';
import { openContextMenu } from '../../ui/Menu';
import { NumberField, NumberInput, type NumberProps } from '../../ui/NumberField';
import { shownUnit } from '../../ui/numbers';
import { Row } from '../../ui/Row';
import { helpOf, itemBinding, MIXED, shared, valueOf } from '../binding';
import { absenceTitle, fallbackAt } from '../fallbacks';
import { numberFieldEntries } from '../sliders';
import type { Binding, ControlProps } from '../subject';
import { editGesture, setValue } from '../write';
import { formulaProps } from './formulas';

function savedProps(binding: Binding): NumberProps {
  const { subject, path, field, label } = binding;
  const options: ValueType[] = binding.type.type === 'either' ? binding.type.options : [binding.type];
  const range = options.find((option) => option.type === 'number');
  const word = options.find((option) => option.type === 'choice')?.options[0];
  const value = valueOf(binding);
  const fallback = value === undefined ? shared(subject, (owner) => fallbackAt(owner, path, subject)) : undefined;
  const unset = typeof word === 'string' ? t(optionTitle(word)) : t(absenceTitle(field.key));
  const formula = shared(subject, (owner) => owner.formulas?.[formatPath(path)]);
  return {
    label,
    unit: field.unit,
    value: typeof value === 'number' ? value : undefined,
    fallback: typeof fallback === 'number' ? fallback : undefined,
    placeholder: value === MIXED || fallback === MIXED ? t('Mixed') : unset,
    mixed: value === MIXED || fallback === MIXED,
    integer: range?.integer,
    [range?.aboveMin ? 'above' : 'min']: range?.min,
    [range?.belowMax ? 'below' : 'max']: range?.max,
    gesture: editGesture(field.label),
    onChange: (next) => setValue(binding, next),
    onClear: field.optional || word !== undefined ? () => setValue(binding, word) : undefined,
    ...formulaProps(binding, formula === MIXED ? undefined : formula),
  };
}

/** Connects a number box to a numeric field, or to one that is either a number or a word such as `auto`. */
export function numberProps(binding: Binding): NumberProps {
  const props = savedProps(binding);
  const shown = shownUnitOf(binding.field, binding.subject.scene.world);
  if (!shown) return props;
  const converted = { ...props, unit: shown.unit };
  for (const key of ['value', 'fallback', 'min', 'max', 'above', 'below'] as const)
    converted[key] &&= inShownUnit(converted[key], shown);
  return { ...converted, onChange: (next) => props.onChange(inSavedUnit(next, shown)) };
}

/** `children` lie beside the box. */
export function NumberControl({ binding, children }: ControlProps & { children?: ReactNode }): ReactNode {
  const props = numberProps(binding);
  return (
    <div onContextMenu={(event) => openContextMenu(event, numberFieldEntries(binding, props))}>
      <NumberField {...props} help={helpOf(binding)}>
        {children}
      </NumberField>
    </div>
  );
}

export function isVector(type: ValueType): boolean {
  return type.type === 'tuple' && type.items.length === 2 && type.items.every((item) => item.type === 'number');
}

/** The two boxes of a vector. Whole numbers are no coordinates, and get no x and y. */
export function VectorInputs({ binding }: ControlProps): ReactNode {
  if (binding.type.type !== 'tuple') return null;
  return binding.type.items.map((type, index) => {
    const axis = type.type === 'number' && type.integer ? undefined : 'xy'[index];
    const item = itemBinding(binding, index, type, `${binding.label} ${axis ?? index + 1}`);
    const onClear = binding.field.optional ? (): string | undefined => setValue(binding, undefined) : undefined;
    const props = numberProps(item);
    return (
      <NumberInput
        key={index}
        {...props}
        prefix={axis}
        hideUnit
        onClear={onClear}
        onContextMenu={(event) => openContextMenu(event, numberFieldEntries(item, props))}
      />
    );
  });
}

export function VectorControl({ binding }: ControlProps): ReactNode {
  return (
    <Row label={binding.label} unit={shownUnit(binding.field.unit)} help={helpOf(binding)}>
      <VectorInputs binding={binding} />
    </Row>
  );
}
