import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { runTitle } from '../../../src/draw/plot/lines';
import { formatReading } from '../../../src/draw/text';
import type { Comparison } from '../../../src/scene/kinds/comparison';
import type { Scene } from '../../../src/scene/scene';
import type { Standing } from '../../../src/sim/measure/readings';
import { unitOf } from '../../../src/sim/measure/quantities';
import { withUnit } from '../../../src/sim/measure/titles';
import { useReadings } from '../../playback/readings-store';
import { usePlayback } from '../../playback/store';
import { IconButton } from '../../ui/Button';
import { t, translateMessage } from '../../ui/i18n';
import { RunButton } from '../plots/RunButton';
import { changeComparison, useErrorsBefore } from './comparing';

/** As a share of the starting energy, where there was any. */
function driftText({ drift, startEnergy }: Standing): string {
  const text =
    startEnergy === 0 ? formatReading(drift, 'J', 3) : formatReading((100 * drift) / Math.abs(startEnergy), '%', 3);
  return drift > 0 ? `+${text}` : text;
}

export function Standings({ comparison, scene }: { comparison: Comparison; scene: Scene }): ReactNode {
  const standings = useReadings((state) => state.standings);
  const before = useErrorsBefore();
  const { timeStep } = scene.world;
  const isSameMoment = usePlayback(({ time }) => before !== null && Math.abs(time - before.time) < timeStep / 2);
  const earlier =
    isSameMoment && before?.comparison === comparison && before.timeStep === timeStep ? before.errors : [];
  return (
    <table className="dock-table standings" aria-label={t('Compared runs')}>
      <thead>
        <tr>
          <th>{t('Run')}</th>
          <th title={t('The greatest so far')}>{withUnit(t('Error'), unitOf(comparison.quantity, scene))}</th>
          {earlier.length > 0 && (
            <th title={t('How many times smaller the error is since the step was halved')}>{t('Shrank')}</th>
          )}
          <th>{t('Energy drift')}</th>
          <th title={t('Force evaluations')}>{t('Evaluations')}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {comparison.runs.map((run, index) => {
          const standing: Standing | undefined = standings[index];
          return (
            <tr key={index}>
              <th scope="row">
                <RunButton run={run} index={index} />
              </th>
              {standing?.problem ? (
                <td className="problem" colSpan={earlier.length > 0 ? 4 : 3}>
                  {translateMessage(standing.problem)}
                </td>
              ) : (
                <>
                  <td>{formatReading(standing?.error ?? NaN, undefined, 3, true)}</td>
                  {earlier.length > 0 && (
                    <td>{formatReading(earlier[index] / (standing?.error ?? NaN), '×', 3, true)}</td>
                  )}
                  <td>{standing ? driftText(standing) : '–'}</td>
                  <td>{formatReading(standing?.evaluations ?? NaN, undefined)}</td>
                </>
              )}
              <td>
                <IconButton
                  small
                  icon={X}
                  label={t('Remove {{run}}', { run: runTitle(run, t) })}
                  disabled={comparison.runs.length === 1}
                  onClick={() => changeComparison(comparison, (draft) => draft.runs.splice(index, 1))}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
