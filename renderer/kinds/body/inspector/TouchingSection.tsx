import type { ReactNode } from 'react';
import type { Body } from '../../../../src/scene/kinds/body';
import { select } from '../../../editor/document';
import { objectName } from '../../../editor/naming';
import type { Subject } from '../../../fields/subject';
import { t } from '../../../ui/i18n';
import { formatNumber } from '../../../ui/numbers';
import { Section } from '../../../ui/Section';
import { Tooltip } from '../../../ui/Tooltip';
import { useTouching } from './touching';

const MAX_LISTED = 8;

/** The coefficients in effect against whatever the body touches at the moment on screen. */
function ContactTable({ subject }: { subject: Subject }): ReactNode {
  const contacts = useTouching(subject).touches;
  const body = subject.owners[0] as Body;
  if (contacts.length === 0) return <p className="inspector-note">{t('It touches nothing at this moment.')}</p>;
  return (
    <>
      <table className="contacts" aria-label={t('Touching')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('Kinetic μ')}</th>
            <th scope="col">{t('Static μ')}</th>
            <th scope="col">{t('Restitution')}</th>
          </tr>
        </thead>
        <tbody>
          {contacts.slice(0, MAX_LISTED).map(({ other, friction, staticFriction, restitution }) => (
            <tr key={other.id}>
              <th scope="row">
                <Tooltip text={t('Select both, to set their own coefficients')} side="left">
                  <button type="button" className="link ellipsis" onClick={() => select([body.id, other.id])}>
                    {objectName(other)}
                  </button>
                </Tooltip>
              </th>
              {[friction, staticFriction, restitution].map((value, column) => (
                <td key={column}>{formatNumber(value, 3)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {contacts.length > MAX_LISTED && (
        <p className="inspector-note">{t('And {{count}} more.', { count: contacts.length - MAX_LISTED })}</p>
      )}
    </>
  );
}

export function TouchingSection({ subject }: { subject: Subject }): ReactNode {
  if (subject.owners.length > 1) return null;
  return (
    <Section id="Touching" title={t('Touching')}>
      <ContactTable subject={subject} />
    </Section>
  );
}
