import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { documentStore, edit } from '../../editor/document';
import { setSpeed } from '../../playback/controls';
import { type Duration, durationFor, DURATIONS } from '../../../src/draw/durations';
import { SLOWEST, speedChoices } from '../../../src/playback/speeds';
import { usePlayback } from '../../playback/store';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { NumberInput } from '../../ui/NumberField';
import { Popover } from '../../ui/Popover';
import { Select } from '../../ui/Select';
import { formatSpeed } from './format';

const SAVE_SPEED = { label: 'Playback speed' };

function SpeedChoices({ onChosen }: { onChosen: () => void }): ReactNode {
  const speed = usePlayback((state) => state.speed);
  const sceneSpeed = useStore(documentStore, ({ scene }) => scene.world.playbackSpeed);
  const [unit, setUnit] = useState<Duration>(durationFor(Number.isFinite(speed) ? speed : sceneSpeed));
  const amount = Number.isFinite(speed) ? speed / unit.seconds : undefined;
  const changeUnit = (label: string): void => {
    const next = DURATIONS.find((duration) => duration.label === label) ?? unit;
    setUnit(next);
    setSpeed(Math.max(SLOWEST, (amount ?? 1) * next.seconds));
  };
  const choose = (choice: number): void => {
    setSpeed(choice);
    onChosen();
  };
  return (
    <>
      <div className="speed-choices" data-wide={durationFor(sceneSpeed * 10).seconds > 1 || undefined}>
        {speedChoices(sceneSpeed).map((choice) => (
          <Button key={choice} variant="quiet" aria-pressed={choice === speed} onClick={() => choose(choice)}>
            {formatSpeed(choice)}
          </Button>
        ))}
      </div>
      <div className="row-controls">
        <span className="muted">{t('Each second shows')}</span>
        <NumberInput
          label={t('Each second shows')}
          value={amount}
          min={SLOWEST / unit.seconds}
          onChange={(value) => setSpeed(value * unit.seconds)}
        />
        <Select
          label={t('Unit of time')}
          value={unit.label}
          options={DURATIONS.map(({ label }) => ({ value: label, label: t(label) }))}
          onChange={changeUnit}
        />
      </div>
      <Button
        disabled={speed === sceneSpeed || speed === Infinity}
        onClick={() => edit(SAVE_SPEED.label, (draft) => void (draft.world.playbackSpeed = speed))}
      >
        {t('Save this speed with the scene')}
      </Button>
    </>
  );
}

export function SpeedPicker(): ReactNode {
  const speed = usePlayback((state) => state.speed);
  const [open, setOpen] = useState(false);
  const trigger = (
    <Button variant="quiet" className="speed-button" aria-label={t('Speed: {{speed}}', { speed: formatSpeed(speed) })}>
      {formatSpeed(speed)}
      <ChevronDown size={12} />
    </Button>
  );
  return (
    <Popover label={t('Playback speed')} className="speed-picker" trigger={trigger} open={open} onOpenChange={setOpen}>
      <SpeedChoices onChosen={() => setOpen(false)} />
    </Popover>
  );
}
