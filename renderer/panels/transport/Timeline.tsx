import { type CSSProperties, type KeyboardEvent, type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '../../commands/CommandButton';
import { documentStore } from '../../editor/document';
import { goToTime, stepBy } from '../../playback/controls';
import { useReadings } from '../../playback/readings-store';
import { durationFor } from '../../../src/playback/speeds';
import { usePlayback } from '../../playback/store';
import { t } from '../../ui/i18n';
import { NumberInput } from '../../ui/NumberField';
import { Tooltip } from '../../ui/Tooltip';
import { formatDuration } from './format';

const MEGABYTE = 1024 * 1024;
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** The browser would move by a hundredth of the run. */
function stepByKey(event: KeyboardEvent): void {
  const direction = STEP_KEYS[event.key];
  if (direction === undefined) return;
  event.preventDefault();
  stepBy(direction * (event.shiftKey ? 10 : 1));
}

function Track(): ReactNode {
  const { status, time, endTime, seeking, stateHash, step } = usePlayback();
  const marks = useReadings((state) => state.marks);
  const used = useReadings((state) => Math.ceil(state.history.used / MEGABYTE));
  const budget = useReadings((state) => state.history.budget / MEGABYTE);
  const shown = Math.min(seeking ?? time, endTime);
  const share = (at: number): CSSProperties => ({ '--at': endTime > 0 ? at / endTime : 0 }) as CSSProperties;
  const detail = t('History holds {{used}} of {{budget}} MB, and then thins its checkpoints.', { used, budget });
  return (
    <Tooltip text={t('Drag to rewind. The ticks mark your input and edits.')} detail={detail} side="top">
      <div className="timeline-track" style={share(shown)} data-step={step} data-state-hash={stateHash}>
        {marks.map((mark) => (
          <span key={`${mark.type} ${mark.time}`} className={`timeline-mark ${mark.type}`} style={share(mark.time)} />
        ))}
        <input
          type="range"
          aria-label={t('Timeline')}
          aria-valuetext={formatDuration(shown)}
          min={0}
          max={endTime}
          step="any"
          value={shown}
          disabled={status === 'design'}
          onChange={(event) => goToTime(event.target.valueAsNumber)}
          onKeyDown={stepByKey}
        />
      </div>
    </Tooltip>
  );
}

function TimeField(): ReactNode {
  const time = usePlayback((state) => state.time);
  const sceneSpeed = useStore(documentStore, ({ scene }) => scene.world.playbackSpeed);
  const timeStep = useStore(documentStore, ({ scene }) => scene.world.timeStep);
  // The clock stops in the field while it has the focus, or it would overwrite the selection.
  const [held, setHeld] = useState<number>();
  const unit = durationFor(Math.max(sceneSpeed, 60 * timeStep));
  return (
    <Tooltip text={t('Type a time to run to it exactly')} side="top">
      <div className="timeline-time" onFocus={() => setHeld(time)} onBlur={() => setHeld(undefined)}>
        <NumberInput
          label={t('Time')}
          prefix="t"
          value={Number(((held ?? time) / unit.seconds).toPrecision(10))}
          unit={t(unit.label)}
          min={0}
          onChange={(value) => goToTime(value * unit.seconds)}
        />
      </div>
    </Tooltip>
  );
}

export function Timeline(): ReactNode {
  return (
    <div className="timeline">
      <Track />
      <TimeField />
      <CommandButton id="playback.startHere" side="top" />
    </div>
  );
}
