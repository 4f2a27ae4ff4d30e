import { AudioBufferSource, type AudioCodec, getFirstEncodableAudioCodec, Quality } from 'mediabunny';
import type { Camera } from '../../../src/draw/camera';
import type { Heard } from '../../../src/playback/sound/cues';
import { GAINS, Mixer, type Voice } from '../../../src/playback/sound/mixer';
import { SAMPLE_RATE } from '../../../src/playback/sound/synthesis';
import { message, PlumbError } from '../../../src/scene/message';
import { findObject, type Scene } from '../../../src/scene/scene';
import type { Music } from '../../../src/sim/systems/game/jukebox';
import { bufferOf, limitedOutput, startVoice } from '../../dom/sound/voices';
import { storedSounds } from '../../playback/sound-files';

/** It is rendered in pieces of about this many seconds, so that a long video takes no more memory for it. */
const PIECE_SECONDS = 2;

interface Sounding extends Omit<Voice, 'wave'> {
  buffer: AudioBuffer;
  end: number;
  /** For music: when it would have begun, had it always had this gain. */
  loopsFrom?: number;
}

/** The audio track of a video, made as its pictures are. */
export class Soundtrack {
  private readonly mixer = new Mixer();
  private sounding: Sounding[] = [];
  private music?: Music & { sounding?: Sounding };
  /** In samples. */
  private written = 0;

  /** `speed` is simulated seconds for each second of video. */
  private constructor(
    readonly source: AudioBufferSource,
    private readonly speed: number,
  ) {}

  /** With the first of the codecs that this computer has. */
  static async create(codecs: AudioCodec[], speed: number): Promise<Soundtrack> {
    const quality = new Quality('high');
    const codec = await getFirstEncodableAudioCodec(codecs, { numberOfChannels: 2, sampleRate: SAMPLE_RATE, quality });
    if (codec) return new Soundtrack(new AudioBufferSource({ codec, quality }), speed);
    throw new PlumbError(message('This computer cannot encode sound in that format. Try the other, or no sound.'));
  }

  /** What has been heard since the last call, by `seconds` into the video. */
  async add({ cues, music }: Heard, scene: Scene, camera: Camera, seconds: number): Promise<void> {
    for (const voice of this.mixer.mix(cues, scene, camera, (time) => time / this.speed)) {
      const buffer = typeof voice.wave === 'string' ? await storedSounds.get(voice.wave) : bufferOf(voice.wave);
      if (buffer) this.sounding.push({ ...voice, buffer, end: voice.at + buffer.duration / voice.rate });
    }
    await this.keepMusic(music, scene, seconds);
    if (seconds >= this.written / SAMPLE_RATE + PIECE_SECONDS) await this.writeUntil(seconds);
  }

  async writeUntil(seconds: number): Promise<void> {
    const length = Math.round(seconds * SAMPLE_RATE) - this.written;
    if (length <= 0) return;
    const from = this.written / SAMPLE_RATE;
    const context = new OfflineAudioContext(2, length, SAMPLE_RATE);
    const output = limitedOutput(context);
    this.sounding = this.sounding.filter(({ end }) => end > from);
    for (const voice of this.sounding) {
      const { at, end, buffer, loopsFrom } = voice;
      const start = Math.max(at, from);
      const options = { late: Math.max(0, start - (loopsFrom ?? at)), loop: loopsFrom !== undefined };
      const { source } = startVoice(output, buffer, { ...voice, at: start - from }, options);
      if (end < seconds) source.stop(end - from);
    }
    this.written += length;
    await this.source.add(await context.startRendering());
  }

  private async keepMusic(wanted: Music | undefined, scene: Scene, seconds: number): Promise<void> {
    const { music } = this;
    const isSame = music?.sound === wanted?.sound && music?.since === wanted?.since;
    if (isSame && music?.volume === wanted?.volume) return;
    const at = wanted && !isSame ? wanted.since / this.speed : seconds;
    if (music?.sounding) music.sounding.end = at;
    this.music = wanted;
    const buffer = await storedSounds.get(findObject(scene, wanted?.sound, 'sound')?.data ?? '');
    if (!wanted || !buffer) return;
    const gain = GAINS.music * wanted.volume;
    const sounding = { buffer, at, end: Infinity, rate: 1, gain, pan: 0, loopsFrom: wanted.since / this.speed };
    this.sounding.push(sounding);
    this.music = { ...wanted, sounding };
  }
}
