import type { ReactNode } from 'react';
import type { Coefficients } from '../../../../src/math/surface';
import type { Body } from '../../../../src/scene/kinds/body';
import { select } from '../../../editor/document';
import { objectName } from '../../../editor/naming';
import { NumberControl } from '../../../fields/controls/NumberControl';
import type { ControlProps } from '../../../fields/subject';
import { t } from '../../../ui/i18n';
import { formatNumber } from '../../../ui/numbers';
import { Tooltip } from '../../../ui/Tooltip';
import { useTouching } from './touching';

const MAX_TOLD = 4;

function InEffect({ binding: { subject, field } }: ControlProps): ReactNode {
  const contacts = useTouching(subject).likely;
  const key = field.key as keyof Coefficients;
  const rule =
    key === 'restitution'
      ? t('A contact takes the larger of two restitutions, unless the pair has its own.')
      : t('A contact takes the geometric mean of two frictions, √(μ₁·μ₂), unless the pair has its own.');
  const told = contacts
    .slice(0, MAX_TOLD)
    .map((contact) =>
      t('{{value}} on {{name}}', { value: formatNumber(contact[key], 3), name: objectName(contact.other) }),
    );
  if (told.length === 0) {
    return (
      <Tooltip text={rule} side="left">
        <span className="in-effect muted ellipsis">{t('no contact')}</span>
      </Tooltip>
    );
  }
  const inEffect = t('In effect: {{values}}.', { values: told.join('; ') });
  return (
    <Tooltip text={`${inEffect} ${rule} ${t('Click to set the pair’s own.')}`} side="left">
      <button
        type="button"
        className="in-effect link"
        onClick={() => select([(subject.owners[0] as Body).id, contacts[0].other.id])}
      >
        <span className="ellipsis">{told[0]}</span>
        {contacts.length > 1 && <span>+{contacts.length - 1}</span>}
      </button>
    </Tooltip>
  );
}

/** A friction or a restitution, with what it comes to against whatever the body touches. */
export function CoefficientControl({ binding }: ControlProps): ReactNode {
  return (
    <NumberControl binding={binding}>
      {binding.subject.owners.length === 1 && <InEffect binding={binding} />}
    </NumberControl>
  );
}
