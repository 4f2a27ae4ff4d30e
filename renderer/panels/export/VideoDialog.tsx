import './video.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { shownPlots } from '../../../src/draw/readouts/plot';
import { asksForSound } from '../../../src/playback/sound/cues';
import { objectsOfKind } from '../../../src/scene/scene';
import { findImage } from '../../dom/images';
import { currentScene } from '../../editor/document';
import { exportFile } from '../../host/files';
import { pause, recordedRun } from '../../playback/controls';
import { usePlayback } from '../../playback/store';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { NumberField, NumberInput } from '../../ui/NumberField';
import { Row } from '../../ui/Row';
import { Select } from '../../ui/Select';
import { showError } from '../../ui/toast';
import type { VideoSettings } from './video';
import { announce, currentView } from './view';

// prettier-ignore
const SIZES = [[854, 480], [1280, 720], [1920, 1080], [3840, 2160], [1080, 1080], [1080, 1920]];
const SIDE = { integer: true, min: 16, max: 4096 };
/** The video is held in memory until it is whole. */
const LONGEST_SECONDS = 3600;
const PREVIEW_WIDTH = 760;

let remembered: VideoSettings = {
  format: 'mp4',
  width: 1280,
  height: 720,
  rate: 30,
  duration: 10,
  speed: 1,
  plots: true,
  sound: true,
};

const even = (pixels: number): number => pixels + (pixels % 2);
const sizeName = (width: number, height: number): string => `${width} × ${height}`;

function VideoFields({
  settings,
  change,
}: {
  settings: VideoSettings;
  change: (values: Partial<VideoSettings>) => void;
}): ReactNode {
  const { format, width, height, rate, duration, speed, plots, sound } = settings;
  const formats = [
    { value: 'mp4', label: 'MP4' },
    { value: 'webm', label: 'WebM' },
  ] as const;
  const sizes = SIZES.map(([across, down]) => ({ value: sizeName(across, down), label: sizeName(across, down) }));
  const chooseSize = (name: string): void => {
    const [across, down] = SIZES[sizes.findIndex(({ value }) => value === name)];
    change({ width: across, height: down });
  };
  return (
    <>
      <Row label={t('Format')}>
        <Select label={t('Format')} value={format} options={formats} onChange={(format) => change({ format })} />
      </Row>
      <Row label={t('Size')}>
        <Select
          label={t('Size')}
          value={sizeName(width, height)}
          placeholder={t('Custom')}
          options={sizes}
          onChange={chooseSize}
        />
      </Row>
      <Row label={t('Pixels')}>
        <NumberInput
          label={t('Width')}
          prefix="x"
          {...SIDE}
          value={width}
          onChange={(pixels) => change({ width: even(pixels) })}
        />
        <NumberInput
          label={t('Height')}
          prefix="y"
          {...SIDE}
          value={height}
          onChange={(pixels) => change({ height: even(pixels) })}
        />
      </Row>
      <NumberField
        label={t('Frame rate')}
        unit="1/s"
        integer
        min={1}
        max={120}
        value={rate}
        onChange={(rate) => change({ rate })}
      />
      <NumberField
        label={t('Duration')}
        unit="s"
        above={0}
        max={LONGEST_SECONDS}
        value={duration}
        onChange={(duration) => change({ duration })}
      />
      <NumberField
        label={t('Playback speed')}
        unit="s/s"
        above={0}
        value={speed}
        onChange={(speed) => change({ speed })}
      />
      {shownPlots(currentScene()).length > 0 && (
        <Row label={t('Plots')}>
          <Checkbox label={t('Plots')} checked={plots} onChange={(plots) => change({ plots })} />
        </Row>
      )}
      {asksForSound(currentScene()) && (
        <Row label={t('Sound')}>
          <Checkbox label={t('Sound')} checked={sound} onChange={(sound) => change({ sound })} />
        </Row>
      )}
      <p className="muted">{t('It shows what is in view, from the start, with whatever you did in this run.')}</p>
    </>
  );
}

function showPreview(canvas: HTMLCanvasElement | null, picture: OffscreenCanvas): void {
  canvas?.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
}

export function VideoDialog({ onClose }: DialogProps): ReactNode {
  const [settings, setSettings] = useState(() => {
    const { speed } = usePlayback.getState();
    return { ...remembered, speed: Number.isFinite(speed) ? speed : 1 };
  });
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const preview = useRef<HTMLCanvasElement>(null);
  const filming = useRef<AbortController>(undefined);
  useEffect(() => {
    // Asking for an image starts to decode it, so that a sprite which is not on screen now is ready for its frame.
    for (const { data } of objectsOfKind(currentScene(), 'image')) findImage(data);
    return () => filming.current?.abort();
  }, []);

  const film = async (signal: AbortSignal): Promise<Uint8Array | null> => {
    const [{ frameCount, renderVideo }, { LocalPlayback }, { design, events }] = await Promise.all([
      import('./video'),
      import('../../../src/playback/local-playback'),
      recordedRun(),
    ]);
    const onFrame = (done: number, picture: OffscreenCanvas): void => {
      setProgress({ done, total: frameCount(settings) });
      if (done % 5 === 2) showPreview(preview.current, picture);
    };
    return renderVideo(settings, { playback: new LocalPlayback(design, events), view: currentView(), signal, onFrame });
  };
  const start = async (): Promise<void> => {
    pause();
    remembered = settings;
    const { signal } = (filming.current = new AbortController());
    const type = { name: t('Video'), extensions: [settings.format] };
    const file = await exportFile({ type, contents: () => film(signal) }).finally(() => setProgress(undefined));
    announce(file);
    if (file !== null) onClose();
  };

  const footer = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button variant="primary" disabled={progress !== undefined} onClick={() => start().catch(showError)}>
        {t('Export')}
      </Button>
    </>
  );
  // A stray click beside the dialog must not throw away minutes of work.
  return (
    <Dialog title={t('Export a video')} onClose={onClose} persistent={progress !== undefined} footer={footer}>
      <div className="video-form">
        {progress ? (
          <>
            <canvas
              ref={preview}
              width={PREVIEW_WIDTH}
              height={(PREVIEW_WIDTH * settings.height) / settings.width}
              aria-hidden
            />
            <progress aria-label={t('Export a video')} value={progress.done} max={progress.total} />
            <p className="muted">{t('Frame {{done}} of {{total}}', progress)}</p>
          </>
        ) : (
          <VideoFields settings={settings} change={(values) => setSettings({ ...settings, ...values })} />
        )}
      </div>
    </Dialog>
  );
}
