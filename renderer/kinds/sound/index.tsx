import './sound.css';
import { FileMusic, Music, Play, Square } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { GAINS } from '../../../src/playback/sound/mixer';
import { durationText } from '../../../src/playback/speeds';
import type { Sound } from '../../../src/scene/kinds/sound';
import { limitedOutput, startVoice } from '../../dom/sound/voices';
import { objectName } from '../../editor/naming';
import type { Subject } from '../../fields/subject';
import { changeOwners, showRefusal } from '../../fields/write';
import { storedSounds } from '../../playback/sound-files';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';
import { showError } from '../../ui/toast';
import { type EditorKind, offCanvas } from '../kind';
import { pickSound } from './files';

const BARS = 80;

/** A path of one upright line for the peak of each stretch, in a box of `BARS` by 2. */
function waveformOf(buffer: AudioBuffer): string {
  const samples = buffer.getChannelData(0);
  const peaks = new Float32Array(BARS).fill(0.02);
  for (let index = 0; index < samples.length; index++) {
    const bar = Math.floor((index * BARS) / samples.length);
    peaks[bar] = Math.max(peaks[bar], Math.abs(samples[index]));
  }
  return Array.from(peaks, (peak, bar) => `M${bar + 0.5} ${-peak}V${peak}`).join('');
}

function Preview({ buffer, children }: { buffer: AudioBuffer; children: ReactNode }): ReactNode {
  const [isAsked, setAsked] = useState(false);
  const muted = usePreferences((preferences) => preferences.muted);
  const isPlaying = isAsked && !muted;
  const waveform = useMemo(() => waveformOf(buffer), [buffer]);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const context = new AudioContext();
    const { source } = startVoice(limitedOutput(context), buffer, { at: 0, rate: 1, gain: GAINS.sound, pan: 0 });
    source.onended = () => setAsked(false);
    return () => {
      setAsked(false);
      void context.close();
    };
  }, [buffer, isPlaying]);
  return (
    <>
      <svg className="waveform" viewBox={`0 -1 ${BARS} 2`} preserveAspectRatio="none" aria-hidden>
        <path d={waveform} stroke="currentColor" strokeWidth={0.6} />
      </svg>
      <div className="sound-buttons">
        <Button icon={isPlaying ? Square : Play} disabled={muted} onClick={() => setAsked(!isPlaying)}>
          {muted ? t('Muted') : isPlaying ? t('Stop listening') : t('Listen')}
        </Button>
        {children}
        <span className="muted">{durationText(buffer.duration, t, 3)}</span>
      </div>
      <p className="muted">{t('A rule can play it, or loop it as music.')}</p>
    </>
  );
}

function SoundSection({ subject }: { subject: Subject }): ReactNode {
  const sound = subject.owners[0] as Sound;
  const { data } = sound;
  const [decoded, setDecoded] = useState<{ data: string; buffer?: AudioBuffer }>();
  useEffect(() => {
    let isWanted = true;
    void storedSounds.get(data).then((buffer) => isWanted && setDecoded({ data, buffer }));
    return () => void (isWanted = false);
  }, [data]);
  if (subject.owners.length !== 1 || decoded?.data !== data) return null;
  const replace = async (): Promise<void> => {
    const file = await pickSound();
    if (file) showRefusal(changeOwners(subject, 'Sound', (owner) => void ((owner as Sound).data = file.data)));
  };
  const replacing = (
    <Button icon={FileMusic} onClick={() => void replace().catch(showError)}>
      {t('Replace…')}
    </Button>
  );
  return (
    <div className="inspector-block sound-preview">
      {decoded.buffer ? (
        <Preview buffer={decoded.buffer}>{replacing}</Preview>
      ) : (
        <>
          <p>{t('{{id}}: the sound is missing, damaged or too long, so it is silent.', { id: objectName(sound) })}</p>
          {replacing}
        </>
      )}
    </div>
  );
}

export const soundEditing: EditorKind<Sound> = {
  ...offCanvas,
  icon: () => Music,
  sections: { top: [SoundSection] },
  controls: { color: null },
};
