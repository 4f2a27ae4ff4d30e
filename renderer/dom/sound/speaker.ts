import type { Camera } from '../../../src/draw/camera';
import type { Run } from '../../../src/playback/run';
import { asksForSound } from '../../../src/playback/sound/cues';
import { GAINS, Mixer, type Voice } from '../../../src/playback/sound/mixer';
import { findObject, type Scene } from '../../../src/scene/scene';
import type { Music } from '../../../src/sim/systems/game/jukebox';
import type { StoredSounds } from './stored';
import { bufferOf, limitedOutput, type Playing, startVoice } from './voices';

/** In s: the cues of a picture lie up to this far before it. So much delay keeps them as far apart as they were. */
const DELAY = 1 / 60;
/** Beyond this many impacts, or this many of the rules’ sounds, the oldest gives way. */
const MOST_VOICES = 64;
/** In s: the time constant with which a voice is stopped, as a sudden stop would click. */
const FADE = 0.01;
/** An idle device is let go of after this long. */
const IDLE_MILLISECONDS = 3000;
/** A device that has not started by then is waiting for a gesture, and what it is given would come all at once. */
const STARTING_MILLISECONDS = 400;

function fadeOut({ source, volume }: Playing): void {
  const { currentTime: now, state } = source.context;
  volume.setTargetAtTime(0, now, FADE);
  source.stop(state === 'running' ? now + 6 * FADE : 0);
}

/** Plays what a run hears, for the editor and an exported page. It opens no device until there is something to play. */
export class Speaker {
  private device?: { context: AudioContext; output: GainNode };
  private mixer = new Mixer();
  private readonly ringing = new Set<Playing>();
  private readonly played = new Set<Playing>();
  private music?: { data: string; since: number; playing?: Playing };
  private scene?: Scene;
  private isAsked = false;
  /** When it began to follow the run, on the page's clock. Each pause ends it, and voids a sound that is still being decoded. */
  private following?: { since: number };
  private idle?: ReturnType<typeof setTimeout>;

  constructor(private readonly stored: StoredSounds) {}

  /** Call it for each picture. `scene` is the design, which says how things sound. */
  follow(run: Run, scene: Scene, camera: Camera, isMuted: boolean): void {
    if (!isMuted && scene !== this.scene) {
      this.scene = scene;
      this.isAsked = asksForSound(scene);
      if (this.isAsked) this.stored.prepare(scene);
    }
    const isOn = this.isAsked && !isMuted && run.speed !== Infinity;
    run.listening = isOn ? { impacts: scene.world.impactSounds !== undefined } : undefined;
    const heard = run.takeHeard();
    if (!isOn || !run.flowing) return this.hush();
    if (!this.following) {
      this.unlock();
      clearTimeout(this.idle);
      this.following = { since: performance.now() };
    }
    const { context } = this.device!;
    if (context.state !== 'running' && performance.now() > this.following.since + STARTING_MILLISECONDS)
      return this.stopVoices();
    if (!heard) return;
    const [now, { shownTime }] = [context.currentTime, heard];
    const clock = (time: number): number => now + Math.max(0, DELAY + (time - shownTime) / run.speed);
    for (const voice of this.mixer.mix(heard.cues, scene, camera, clock)) void this.play(voice);
    void this.keepMusic(heard.music, scene, shownTime);
  }

  /** Opens the device. A browser allows that only after a gesture, and some only during one. */
  unlock(): void {
    if (!this.device) {
      const context = new AudioContext();
      this.device = { context, output: limitedOutput(context) };
      // A hidden window gets no animation frames, so its run stands still.
      document.addEventListener('visibilitychange', () => document.hidden && this.hush());
    }
    void this.device.context.resume();
    if (!this.following) this.restSoon();
  }

  hush(): void {
    if (!this.following) return;
    this.following = undefined;
    this.stopVoices();
    this.restSoon();
  }

  private stopVoices(): void {
    for (const voices of [this.ringing, this.played]) {
      voices.forEach(fadeOut);
      voices.clear();
    }
    this.stopMusic();
    this.mixer = new Mixer();
  }

  private restSoon(): void {
    clearTimeout(this.idle);
    this.idle = setTimeout(() => void this.device?.context.suspend(), IDLE_MILLISECONDS);
  }

  private async play(voice: Voice): Promise<void> {
    const { wave } = voice;
    const { following, ringing } = this;
    const buffer = typeof wave === 'string' ? await this.stored.get(wave) : bufferOf(wave);
    if (!buffer || following !== this.following) return;
    const voices = typeof wave === 'string' || wave.type === 'tone' ? this.played : ringing;
    const playing = startVoice(this.device!.output, buffer, voice);
    voices.add(playing);
    playing.source.onended = () => voices.delete(playing);
    if (voices.size <= MOST_VOICES) return;
    const [oldest] = voices;
    fadeOut(oldest);
    voices.delete(oldest);
  }

  /** Music keeps its own tempo at any speed. After a pause or a seek it starts where a steady run would have it. */
  private async keepMusic(wanted: Music | undefined, scene: Scene, time: number): Promise<void> {
    const data = findObject(scene, wanted?.sound, 'sound')?.data;
    if (!wanted || !data) return this.stopMusic();
    const gain = GAINS.music * wanted.volume;
    if (this.music?.data === data && this.music.since === wanted.since) {
      if (this.music.playing) this.music.playing.volume.value = gain;
      return;
    }
    this.stopMusic();
    const music: Speaker['music'] = (this.music = { data, since: wanted.since });
    const buffer = await this.stored.get(data);
    if (!buffer || music !== this.music) return;
    const late = Math.max(0, time - wanted.since) / scene.world.playbackSpeed;
    music.playing = startVoice(this.device!.output, buffer, { at: 0, rate: 1, gain, pan: 0 }, { late, loop: true });
  }

  private stopMusic(): void {
    if (this.music?.playing) fadeOut(this.music.playing);
    this.music = undefined;
  }
}
