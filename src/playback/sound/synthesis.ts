// Every sound but the stored ones is worked out here. A struck body is a few damped modes and a click of noise.
import { Random } from '../../math/random';
import type { SoundMaterial, Waveform } from '../../scene/sound-fields';

export const SAMPLE_RATE = 48_000;

export type Wave =
  | { type: 'blow' | 'shatter'; material: SoundMaterial; isHard: boolean }
  | { type: 'snap' }
  | { type: 'tone'; frequency: number; seconds: number; waveform: Waveform };

interface Timbre {
  /** Of the lowest mode, in Hz. */
  frequency: number;
  /** Of each mode, as a multiple of that. */
  ratios: number[];
  /** The time in which the lowest falls to 1/e, in s. Higher modes die sooner. */
  decay: number;
  /** How strong the noise of the contact is beside the lowest mode, and its own decay in s. */
  noise: [strength: number, decay: number];
}

/** Metal has the ratios of a free bar. The rest are chosen to tell the materials apart, and are not measurements. */
const TIMBRES: Record<SoundMaterial | 'snap', Timbre> = {
  wood: { frequency: 440, ratios: [1, 1.58, 2.57, 4.1], decay: 0.028, noise: [0.6, 0.004] },
  metal: { frequency: 720, ratios: [1, 2.756, 5.404, 8.933], decay: 0.22, noise: [0.3, 0.002] },
  glass: { frequency: 2100, ratios: [1, 1.73, 2.32, 3.6], decay: 0.09, noise: [0.2, 0.001] },
  stone: { frequency: 880, ratios: [1, 1.31, 1.87, 2.44, 3.2], decay: 0.009, noise: [2, 0.008] },
  rubber: { frequency: 170, ratios: [1, 1.5], decay: 0.04, noise: [0.04, 0.004] },
  ice: { frequency: 1450, ratios: [1, 1.42, 2.15, 2.9], decay: 0.022, noise: [1, 0.005] },
  snap: { frequency: 290, ratios: [1, 2, 3, 4, 5], decay: 0.035, noise: [5, 0.006] },
};

/** After this many decay times a mode is 52 dB down. */
const DECAYS = 6;
/** In s: long enough that the start of a sound is no click of its own. */
const ATTACK = 0.0004;
/** In s: the pieces of a body fall for this long. */
const SHATTER_SECONDS = 0.35;
const SHARDS = 14;
/** In s: a tone's rise, and the longest that its fall takes. */
const TONE_ATTACK = 0.004;
const TONE_RELEASE = 0.08;

const silence = (seconds: number): Float32Array<ArrayBuffer> => new Float32Array(Math.ceil(seconds * SAMPLE_RATE));

/** Adds one blow. Each mode is weaker than the last by `brightness`, as a harder blow is shorter and reaches higher. */
function strike(samples: Float32Array, timbre: Timbre, brightness: number, random: Random, gain = 1): void {
  const add = (strength: number, decay: number, next: (index: number) => number): void => {
    const length = Math.min(samples.length, DECAYS * decay * SAMPLE_RATE);
    const fall = Math.exp(-1 / (decay * SAMPLE_RATE));
    for (let index = 0, level = strength * gain; index < length; index++, level *= fall)
      samples[index] += level * Math.min(1, index / (ATTACK * SAMPLE_RATE)) * next(index);
  };
  timbre.ratios.forEach((ratio, mode) => {
    const turn = (2 * Math.PI * timbre.frequency * ratio) / SAMPLE_RATE;
    if (turn < Math.PI) add(Math.pow(brightness, mode), timbre.decay / Math.sqrt(ratio), (at) => Math.sin(turn * at));
  });
  let smoothed = 0;
  add(timbre.noise[0], timbre.noise[1], () => (smoothed += 0.6 * brightness * (random.between(-1, 1) - smoothed)));
}

function ring(timbre: Timbre, brightness: number): Float32Array<ArrayBuffer> {
  const samples = silence(DECAYS * Math.max(timbre.decay, timbre.noise[1]));
  strike(samples, timbre, brightness, new Random(1));
  return samples;
}

/** A crack, and then smaller and fainter pieces that ring for less long. */
function shatter(timbre: Timbre): Float32Array<ArrayBuffer> {
  const decay = Math.min(timbre.decay, 0.04);
  const samples = silence(SHATTER_SECONDS + DECAYS * decay);
  const random = new Random(1);
  strike(samples, { ...timbre, decay, noise: [4, 0.03] }, 0.9, random);
  for (let shard = 1; shard <= SHARDS; shard++) {
    const share = (shard - random.next()) / SHARDS;
    const rest = samples.subarray(Math.floor(share * share * SHATTER_SECONDS * SAMPLE_RATE));
    const frequency = timbre.frequency * random.between(1.1, 2.6);
    strike(rest, { ...timbre, frequency, decay }, 0.6, random, 0.9 - 0.7 * share);
  }
  return samples;
}

/** What rounds off a jump from 1 to −1 at phase 0 over a sample on each side, so that it does not alias (polyBLEP). */
function rounding(phase: number, step: number): number {
  const off = phase < step ? phase / step - 1 : phase > 1 - step ? (phase - 1) / step + 1 : 0;
  return off * Math.abs(off);
}

const sawtooth = (phase: number, step: number): number => 2 * phase - 1 - rounding(phase, step);

/** By the phase, from 0 to 1, and its change in a sample. The harsher are made weaker, to be about as loud. */
function oscillator(waveform: Waveform): (phase: number, step: number) => number {
  const random = new Random(1);
  let held = 0;
  switch (waveform) {
    case 'sine':
      return (phase) => Math.sin(2 * Math.PI * phase);
    case 'triangle':
      return (phase) => 4 * Math.abs(phase - 0.5) - 1;
    case 'sawtooth':
      return (phase, step) => 0.7 * sawtooth(phase, step);
    case 'square':
      return (phase, step) => 0.5 * (sawtooth(phase, step) - sawtooth((phase + 0.5) % 1, step));
    case 'noise':
      // A new level four times in each period gives noise a pitch.
      return (phase, step) => (phase % 0.25 < step ? (held = random.between(-1, 1)) : held);
  }
}

function tone({ frequency, seconds, waveform }: Wave & { type: 'tone' }): Float32Array<ArrayBuffer> {
  const [next, step] = [oscillator(waveform), frequency / SAMPLE_RATE];
  const release = Math.min(TONE_RELEASE, seconds / 2);
  return silence(seconds).map((_, index) => {
    const time = index / SAMPLE_RATE;
    return Math.min(1, time / TONE_ATTACK, (seconds - time) / release) * next((index * step) % 1, step);
  });
}

/** One channel, between −1 and 1. */
export function synthesise(wave: Wave): Float32Array<ArrayBuffer> {
  if (wave.type === 'tone') return tone(wave);
  const timbre = TIMBRES[wave.type === 'snap' ? 'snap' : wave.material];
  const isSoft = wave.type === 'blow' && !wave.isHard;
  const samples = wave.type === 'shatter' ? shatter(timbre) : ring(timbre, isSoft ? 0.4 : 0.7);
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return samples.map((sample) => sample / peak);
}
