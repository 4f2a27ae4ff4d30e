import type { Waveform } from '../../../scene/sound-fields';
import type { Context } from '../../context';
import type { System } from '../../system';

/** What a rule asks to be played once. `seconds` are real ones, and a `volume` is from 0 to 1. */
export type Played =
  | { type: 'tone'; frequency: number; seconds: number; waveform: Waveform; volume: number }
  | { type: 'sound'; sound: string; volume: number };

/** The stored sound that loops, and the engine's time at which it began. */
export interface Music {
  sound: string;
  volume: number;
  since: number;
}

/** An ear tells no more apart, and a rule may act for each of hundreds of bodies. */
const MOST_IN_A_STEP = 16;

/** What the rules have asked to be heard. It makes no sound itself, and nothing in a run reads it. */
export class Jukebox implements System {
  /** In the step just taken. */
  readonly played: Played[] = [];
  music: Music | undefined;

  constructor(private readonly context: Context) {}

  play(sound: Played): void {
    if (this.played.length < MOST_IN_A_STEP) this.played.push(sound);
  }

  /** Music that is playing already goes on from where it is. */
  loop(sound: string, volume: number): void {
    const since = this.music?.sound === sound ? this.music.since : this.context.engine.time;
    this.music = { sound, volume, since };
  }

  beginStep(): void {
    if (this.played.length > 0) this.played.length = 0;
  }

  save(): Music | undefined {
    return this.music;
  }

  /** Music goes on through a restart, and the tone of the rule that asked for that is still to be heard. */
  load(music: Music | undefined, isRestart: boolean): void {
    if (!isRestart) this.music = music;
  }

  carryFrom(previous: Jukebox): void {
    this.music = previous.music;
  }
}
