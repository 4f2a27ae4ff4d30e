import { CircleAlert, Snail, TriangleAlert, Unlink, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Problem } from '../../../src/scene/message';
import { objectsOfKind } from '../../../src/scene/scene';
import { CONNECTOR_BLOCK } from '../../../src/sim/blocks';
import { select } from '../../editor/document';
import { objectName } from '../../editor/naming';
import { currentFrame, type PlaybackState, usePlayback } from '../../playback/store';
import { IconButton } from '../../ui/Button';
import { t, translateMessage } from '../../ui/i18n';
import { formatDuration, formatSpeed } from './format';
import { FrameNote } from './FrameNote';

const MAX_NAMED = 3;

function statusText(state: PlaybackState): string {
  const { status, seeking, time, endTime, speed, reachedSpeed, lagging, nextEdit } = state;
  if (seeking !== null && seeking > endTime) {
    return t('Running to {{time}}: {{percent}}%', {
      time: formatDuration(seeking),
      percent: Math.floor((100 * time) / seeking),
    });
  }
  if (status === 'paused')
    return nextEdit === null
      ? t('Paused')
      : t('Paused, before the edit at {{time}}', { time: formatDuration(nextEdit) });
  const reached = formatSpeed(reachedSpeed);
  if (lagging) return t('Slowed to {{speed}}: this scene is too heavy to play faster', { speed: reached });
  if (time < endTime) return t('Replaying');
  return speed === Infinity && reachedSpeed > 0 ? t('Playing at {{speed}}', { speed: reached }) : t('Playing');
}

function Status(): ReactNode {
  const [text, lagging] = usePlayback(useShallow((state) => [statusText(state), state.lagging] as const));
  return (
    <p className={`run-note ${lagging ? 'warning' : 'status'}`} aria-label={t('Run')} role="timer">
      {lagging && <Snail size={14} />}
      {text}
    </p>
  );
}

/** A click on it selects its object. */
function ProblemText({ problem }: { problem: Problem }): ReactNode {
  const { objectId } = problem;
  if (objectId === undefined) return <p>{translateMessage(problem)}</p>;
  return (
    <button type="button" className="run-problem" onClick={() => select([objectId])}>
      {translateMessage(problem)}
    </button>
  );
}

function ProblemNote({ problem }: { problem: Problem }): ReactNode {
  return (
    <div className="run-note danger" role="alert">
      <CircleAlert size={14} />
      <ProblemText problem={problem} />
      <IconButton small icon={X} label={t('Dismiss')} onClick={() => usePlayback.setState({ problem: null })} />
    </div>
  );
}

/** One that is dismissed stays away until the run ends. */
function WarningNotes(): ReactNode {
  const warnings = usePlayback((state) => state.warnings);
  const [dismissed, setDismissed] = useState<string[]>([]);
  return warnings
    .filter(({ key }) => !dismissed.includes(key))
    .map((warning) => (
      <div key={warning.key} className="run-note caution" role="status">
        <TriangleAlert size={14} />
        <ProblemText problem={warning} />
        <IconButton small icon={X} label={t('Dismiss')} onClick={() => setDismissed([...dismissed, warning.key])} />
      </div>
    ));
}

/** What breaks vanishes from the canvas, and would otherwise look as if it had been deleted. */
function brokenNames(): string {
  const frame = currentFrame();
  if (!frame) return '';
  const broken = objectsOfKind(frame.scene, 'joint', 'spring').filter(
    ({ id, breakForce }) => breakForce !== undefined && frame.select(id) && !frame.latest(CONNECTOR_BLOCK.intact),
  );
  return broken.slice(0, MAX_NAMED).map(objectName).join(', ') + (broken.length > MAX_NAMED ? '…' : '');
}

function BrokenNote(): ReactNode {
  const names = usePlayback(brokenNames);
  if (names === '') return null;
  return (
    <p className="run-note broken" role="status">
      <Unlink size={14} />
      {t('Broken: {{names}}', { names })}
    </p>
  );
}

/** Frames the canvas while it shows a run and not the design, and says how the run stands. */
export function RunBanner(): ReactNode {
  const [status, problem] = usePlayback(useShallow((state) => [state.status, state.problem] as const));
  return (
    <div className="run-banner" data-status={status}>
      {status !== 'design' && <Status />}
      <FrameNote />
      {problem && <ProblemNote problem={problem} />}
      {status !== 'design' && <WarningNotes />}
      <BrokenNote />
    </div>
  );
}
