import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { CommandButton } from '../../commands/CommandButton';
import { TimelineTrack } from '../../dom/timeline';
import { documentStore } from '../../editor/document';
import { goToTime, stepBy } from '../../playback/controls';
import { useReadings } from '../../playback/readings-store';
import { clockUnit } from '../../../src/playback/speeds';
import { usePlayback } from '../../playback/store';
import { t } from '../../ui/i18n';
import { NumberInput } from '../../ui/NumberField';
import { Tooltip } from '../../ui/Tooltip';

const MEGABYTE = 1024 * 1024;

function Track(): ReactNode {
  const { status, time, endTime, seeking, stateHash, step } = usePlayback();
  const marks = useReadings((state) => state.marks);
  const used = useReadings((state) => Math.ceil(state.history.used / MEGABYTE));
  const budget = useReadings((state) => state.history.budget / MEGABYTE);
  const box = useRef<HTMLDivElement>(null);
  const track = useRef<TimelineTrack>(undefined);
  useLayoutEffect(() => {
    track.current ??= new TimelineTrack(box.current!, { t, goToTime, stepBy });
    track.current.show({ time: seeking ?? time, endTime, marks, disabled: status === 'design' });
  });
  const detail = t('History holds {{used}} of {{budget}} MB, and then thins its checkpoints.', { used, budget });
  return (
    <Tooltip text={t('Drag to rewind. The ticks mark your input and edits.')} detail={detail} side="top">
      <div ref={box} className="timeline-track" data-step={step} data-state-hash={stateHash} />
    </Tooltip>
  );
}

function TimeField(): ReactNode {
  const time = usePlayback((state) => state.time);
  const unit = useStore(documentStore, ({ scene }) => clockUnit(scene.world));
  // The clock stops in the field while it has the focus, or it would overwrite the selection.
  const [held, setHeld] = useState<number>();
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
