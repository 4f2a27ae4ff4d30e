import './measure.css';
import { ChartLine, Gauge, MoveUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatReading } from '../../../src/draw/text';
import type { Scene } from '../../../src/scene/scene';
import { quantitiesOf } from '../../../src/sim/measure/quantities';
import { findCommand, isEnabled, runCommand } from '../../commands/registry';
import type { Subject } from '../../fields/subject';
import { useReadings } from '../../playback/readings-store';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Menu } from '../../ui/Menu';
import { Section } from '../../ui/Section';
import { FrameButtons } from './FrameButtons';
import { addMeters, addPlot, measuredIds, quantityEntries } from './measuring';

const MAX_LIVE_VALUES = 10;

export function LiveValues({ scene, id }: { scene: Scene; id: string }): ReactNode {
  const values = useReadings((state) => state.readings?.values);
  if (quantitiesOf(scene, id).length === 0) return null;
  return (
    <Section id="Now" title={t('At this moment')} startsOpen>
      <dl className="live-values" tabIndex={0}>
        {quantitiesOf(scene, id)
          .slice(0, MAX_LIVE_VALUES)
          .map(({ name, label, unit }) => {
            const value = values?.get(`${id}.${name}`) ?? NaN;
            return (
              <div key={name}>
                <dt className="muted ellipsis">{t(label)}</dt>
                <dd>
                  {unit === 'rad'
                    ? formatReading((value * 180) / Math.PI, '°', 4, true)
                    : formatReading(value, unit, 4, true)}
                </dd>
              </div>
            );
          })}
      </dl>
    </Section>
  );
}

export function MeasureSection({ subject: { scene } }: { subject: Subject }): ReactNode {
  const ids = measuredIds();
  const forces = findCommand('measure.forces');
  if (quantitiesOf(scene, ids[0]).length === 0) return null;
  return (
    <>
      <div className="inspector-block measure-buttons">
        <Menu entries={() => quantityEntries(ids, addPlot)}>
          <Button icon={ChartLine}>{t('Plot')}</Button>
        </Menu>
        <Menu entries={() => quantityEntries(ids, addMeters)}>
          <Button icon={Gauge}>{t('Meter')}</Button>
        </Menu>
        {forces && isEnabled(forces) && (
          <Button icon={MoveUpRight} aria-pressed={forces.checked?.()} onClick={() => runCommand(forces.id)}>
            {t('Forces')}
          </Button>
        )}
      </div>
      <FrameButtons />
    </>
  );
}
