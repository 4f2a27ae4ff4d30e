import {
  type AudioCodec,
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import { type Camera, fitCamera, visibleBounds } from '../../../src/draw/camera';
import { cameraAtStart } from '../../../src/draw/following';
import { clearOfCards, subjectBounds } from '../../../src/draw/framing';
import { shownPlots } from '../../../src/draw/readouts/plot';
import { followingCamera } from '../../../src/draw/surroundings/backdrop';
import type { LocalPlayback } from '../../../src/playback/local-playback';
import { asksForSound } from '../../../src/playback/sound/cues';
import { Ear } from '../../../src/playback/sound/ear';
import { levelOf } from '../../../src/scene/levels';
import { message, PlumbError } from '../../../src/scene/message';
import type { Scene } from '../../../src/scene/scene';
import { PlotStrip } from './plot-strip';
import { advanceInSlices } from './slices';
import { Soundtrack } from './soundtrack';
import { paintView, type View } from './view';

export interface VideoSettings {
  format: 'webm' | 'mp4';
  /** In pixels, and even, as the encoders store colour at half the resolution. */
  width: number;
  height: number;
  /** Frames a second. */
  rate: number;
  /** Of the video, in seconds. */
  duration: number;
  /** Simulated seconds for each second of video. */
  speed: number;
  /** Whether the scene's plots, if it has any, are shown under it. */
  plots: boolean;
  /** Whether it has an audio track, if the scene asks for any sound. */
  sound: boolean;
}

/** The most widely played first. */
const CODECS: Record<VideoSettings['format'], VideoCodec[]> = { webm: ['vp9', 'vp8'], mp4: ['avc', 'vp9'] };
const AUDIO_CODECS: Record<VideoSettings['format'], AudioCodec[]> = { webm: ['opus'], mp4: ['aac', 'opus'] };

/** Lines and text are sized as on a canvas whose shorter side has this many pixels, so every size looks alike. */
const SHORTER_SIDE = 720;

export const frameCount = ({ duration, rate }: VideoSettings): number => Math.max(1, Math.round(duration * rate));

export interface Filming {
  playback: LocalPlayback;
  /** Gives the area of the world, the theme and the language. */
  view: View;
  signal: AbortSignal;
  onFrame(done: number, picture: OffscreenCanvas): void;
}

/** Null if it was cancelled. Frame n shows the time n·speed/rate exactly, however long it takes to work out. */
export async function renderVideo(
  settings: VideoSettings,
  { playback, view, signal, onFrame }: Filming,
): Promise<Uint8Array | null> {
  const { format, width, height, rate, speed, duration, plots, sound } = settings;
  const quality = new Quality('very-high');
  const codec = await getFirstEncodableVideoCodec(CODECS[format], { width, height, quality, frameRate: rate });
  if (!codec)
    throw new PlumbError(
      message('This computer cannot encode that format at {{width}} × {{height}}. Try the other, or a smaller size.', {
        width,
        height,
      }),
    );
  const canvas = new OffscreenCanvas(width, height);
  const scale = Math.min(width, height) / SHORTER_SIDE;
  const hasPlots = plots && shownPlots(playback.scene).length > 0;
  const strip = hasPlots ? new PlotStrip(playback, width / scale, height / scale, duration * speed) : undefined;
  const asSeen = fitCamera(visibleBounds(cameraAtStart(view.camera)), width / scale, strip?.top ?? height / scale, 0);
  const camera = clearOfCards({ ...view, frame: view.camera.shift ? null : view.frame, camera: asSeen });
  // The view is that of the level on the canvas. Any other is shown whole.
  const cameras = new Map([[levelOf(view.scene), camera]]);
  const cameraOf = (scene: Scene): Camera => {
    const [level, moment] = [levelOf(scene), { ...view, scene, frame: null }];
    if (!cameras.has(level))
      cameras.set(
        level,
        clearOfCards({ ...moment, camera: fitCamera(subjectBounds(moment), asSeen.width, asSeen.height) }),
      );
    return cameras.get(level)!;
  };

  const target = new BufferTarget();
  const output = new Output({ target, format: format === 'mp4' ? new Mp4OutputFormat() : new WebMOutputFormat() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: rate });
  const { experiment } = playback.timeline;
  const hasSound = sound && asksForSound(playback.scene);
  const soundtrack = hasSound ? await Soundtrack.create(AUDIO_CODECS[format], speed) : undefined;
  const ear = (experiment.listener = soundtrack && new Ear());
  if (soundtrack) output.addAudioTrack(soundtrack.source);
  await output.start();
  try {
    for (let index = 0; index < frameCount(settings); index++) {
      const time = (index * speed) / rate;
      if (!(await advanceInSlices(playback, time, signal))) return null;
      const { problem } = experiment.main;
      if (problem) throw new PlumbError(problem);
      const still = playback.still(time);
      const shot = followingCamera(cameraOf(still.scene), still);
      paintView(canvas, { ...view, ...still, camera: shot }, scale);
      await soundtrack?.add(ear!.take(experiment.main), still.scene, shot, index / rate);
      strip?.paint(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, view.theme, still.readings);
      onFrame(index + 1, canvas);
      await source.add(index / rate, 1 / rate);
    }
    await soundtrack?.writeUntil(frameCount(settings) / rate);
    await output.finalize();
    return signal.aborted ? null : new Uint8Array(target.buffer as ArrayBuffer);
  } finally {
    if (output.state === 'started') await output.cancel();
  }
}
