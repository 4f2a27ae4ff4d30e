import type { ReactNode } from 'react';
import type { Body } from '../../../../src/scene/kinds/body';
import type { World } from '../../../../src/scene/world';
import { MIXED, shared } from '../../../fields/binding';
import { numberProps } from '../../../fields/controls/NumberControl';
import type { ControlProps } from '../../../fields/subject';
import { changeOwners, showRefusal, writeValue } from '../../../fields/write';
import { t } from '../../../ui/i18n';
import { NumberField } from '../../../ui/NumberField';
import { Row } from '../../../ui/Row';
import { Select } from '../../../ui/Select';
import { materialFields, MATERIALS } from './materials';

function materialOf(body: Body, world: World): string | undefined {
  // Each change of the depth rounds a density anew.
  const matches = ([key, value]: [string, number]): boolean =>
    Math.abs(Number(body[key as keyof Body]) / value - 1) < 1e-9;
  return MATERIALS.find((material) => materialFields(material, world).every(matches))?.title;
}

/** The density, with the presets that set it and the surface's coefficients at once. */
export function MaterialControl({ binding }: ControlProps): ReactNode {
  const { subject } = binding;
  const material = shared(subject, (owner) => materialOf(owner as Body, subject.scene.world));
  const isOverruled = subject.owners.every((owner) => (owner as Body).mass !== undefined);
  const apply = (title: string): string | undefined =>
    changeOwners(subject, 'Material', (owner) => {
      const chosen = MATERIALS.find((candidate) => candidate.title === title)!;
      for (const [key, value] of materialFields(chosen, subject.scene.world)) writeValue(owner, [key], value, subject);
    });
  return (
    <>
      <Row label={t('Material')} help={t('Sets the density, the friction and the restitution at once.')}>
        <Select
          label={t('Material')}
          value={material === MIXED ? undefined : material}
          placeholder={material === MIXED ? t('Mixed') : t('Custom')}
          options={MATERIALS.map(({ title }) => ({ value: title, label: t(title) }))}
          onChange={(title) => showRefusal(apply(title))}
        />
      </Row>
      <div className={isOverruled ? 'overruled' : undefined}>
        <NumberField
          {...numberProps(binding)}
          help={isOverruled ? t('Not used while a mass is typed. Empty the mass to use it.') : undefined}
        />
      </div>
    </>
  );
}
