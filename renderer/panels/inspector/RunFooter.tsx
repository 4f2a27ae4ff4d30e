import type { ReactNode } from 'react';
import { idOf } from '../../fields/binding';
import type { Subject } from '../../fields/subject';
import { usePlayback } from '../../playback/store';
import { isUnderWay } from '../../playback/under-way';
import { t } from '../../ui/i18n';
import { LiveValues } from '../measure/MeasureSection';

/** What only a run has. It lies under the fields, so that they stay where they are when one starts. */
export function RunFooter({ subject: { scene, owners } }: { subject: Subject }): ReactNode {
  const running = usePlayback(({ status }) => status !== 'design');
  const underWay = usePlayback(() => owners.some(isUnderWay));
  if (!running) return null;
  return (
    <div className="inspector-footer">
      {owners.length === 1 && <LiveValues scene={scene} id={idOf(owners[0])} />}
      {underWay && (
        <p className="inspector-block inspector-note">
          {t('Under way: a new position or velocity lasts for this run. Reset to change how it starts.')}
        </p>
      )}
    </div>
  );
}
