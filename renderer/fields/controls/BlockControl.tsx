import type { ReactNode } from 'react';
import type { VariantsType } from '../../../src/scene/describe';
import { type Container, type FieldPath, formatPath, valueAt } from '../../../src/scene/field-path';
import { optionTitle } from '../../../src/scene/option-titles';
import type { Owner } from '../../../src/scene/references';
import { Checkbox } from '../../ui/Checkbox';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { Select } from '../../ui/Select';
import { fieldBindings, helpOf, MIXED, shared, typeAt, valueOf } from '../binding';
import { Fields } from '../Fields';
import { asVariant, initialValue } from '../initial';
import { type ControlProps, inspectedAs } from '../subject';
import { changeOwners, dropFormulas, showRefusal, writeValue } from '../write';

/** Replaces a block's fields in place, since the block may be the object itself. Formulas of fields that stay, stay. */
export function replaceBlock(owner: Owner, path: FieldPath, next: Container): void {
  const block = valueAt(owner, path) as Container;
  for (const key of Object.keys(block).filter((old) => !(old in next))) {
    delete block[key];
    dropFormulas(owner, [...path, key]);
  }
  Object.assign(block, next, path.length === 0 && { formulas: owner.formulas });
  if (!owner.formulas) delete owner.formulas;
}

/** The field that says which variant its block is, such as a joint's `type`. */
export function VariantControl({ binding }: ControlProps): ReactNode {
  const { subject, path } = binding;
  const blockPath = path.slice(0, -1);
  const type = typeAt(subject.owners[0], blockPath) as VariantsType;
  const value = valueOf<string>(binding);
  const change = (name: string): string | undefined =>
    changeOwners(subject, 'Type', (owner) => {
      replaceBlock(owner, blockPath, asVariant(subject.scene, type, valueAt(owner, blockPath) as Container, name));
    });
  return (
    <Row label={t('Type')}>
      <Select
        label={t('Type')}
        value={value === MIXED ? undefined : value}
        placeholder={t('Mixed')}
        options={[...type.variants.keys()].map((name) => ({ value: name, label: t(optionTitle(name)) }))}
        onChange={(name) => showRefusal(change(name))}
      />
    </Row>
  );
}

/** Fields that belong together, such as a motor's. An optional block has a switch. */
export function BlockControl({ binding }: ControlProps): ReactNode {
  const { subject, path, type, field, label } = binding;
  const present = shared(subject, (owner) => valueAt(owner, path) !== undefined);
  const toggle = (on: boolean): string | undefined =>
    changeOwners(subject, field.label, (owner) => {
      if (on && valueAt(owner, path) !== undefined) return;
      const suited =
        path.length === 1 ? inspectedAs(subject, owner).suited?.(owner, field.key, subject.scene) : undefined;
      writeValue(owner, path, on ? (suited ?? initialValue(subject.scene, type, field)) : undefined, subject);
    });
  return (
    <div
      className={present === true ? 'card' : undefined}
      role="group"
      aria-label={present === true ? label : undefined}
    >
      <Row label={label} help={helpOf(binding)}>
        {field.optional && (
          <Checkbox
            label={label}
            checked={present === MIXED ? 'indeterminate' : present}
            onChange={(on) => showRefusal(toggle(on))}
          />
        )}
      </Row>
      {present === true && <Fields key={formatPath(path)} bindings={fieldBindings(subject, path)} nested />}
    </div>
  );
}
