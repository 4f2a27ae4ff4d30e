import { type Camera, toScreen } from '../../draw/camera';
import { clamp } from '../../math/portable';
import { findObject, type Scene } from '../../scene/scene';
import type { SoundMaterial } from '../../scene/sound-fields';
import { type Cue, type Impact, isImpact } from './cues';
import { materialOf } from './materials';
import type { Wave } from './synthesis';

/** One sound to start. */
export interface Voice {
  /** A stored sound is its data. */
  wave: Wave | string;
  /** On the listener's clock, in s. */
  at: number;
  /** How much faster, and so higher, it is played. */
  rate: number;
  gain: number;
  /** From −1, left, to 1. */
  pan: number;
}

/** The peak of each at full volume, where 1 is the most that can be played. */
export const GAINS = { impact: 0.75, tone: 0.25, sound: 0.7, music: 0.4 };
/** A lone sound that is fainter than this is left out. */
const FAINTEST = 0.004;
/** With each this many recent impacts, another must be twice as loud to be played. The loudest come 90 times a second. */
const CROWD_DOUBLING = 3;
/** In s: how long an impact counts toward the crowd, and how long toward the level. */
const CROWD_SECONDS = 0.25;
const LEVEL_SECONDS = 0.05;
/** In s: a stored sound is taken to be at its loudest for this long. */
const SOUND_SECONDS = 0.3;
/** The share of a blow that a fixed body rings with, and that anything does when rubber strikes it. */
const DAMPED = 0.3;
/** A blow that is louder than this is brighter too. */
const HARD = 0.3;

/** What is out of the picture is fainter by its distance, counted in pictures. */
function placeOf({ x, y }: Impact, camera: Camera): { pan: number; nearness: number } {
  const [right, down] = toScreen(camera, [x, y]);
  const [across, up] = [(2 * right) / camera.width - 1, (2 * down) / camera.height - 1];
  return { pan: 0.8 * clamp(across, -1, 1), nearness: 1 / Math.max(1, Math.abs(across), Math.abs(up)) };
}

/** Their gains add up to 1. */
function partsOf({ type, bodies, loudness }: Impact, scene: Scene): Pick<Voice, 'wave' | 'rate' | 'gain'>[] {
  if (type === 'snap') return [{ wave: { type }, rate: 1, gain: 1 }];
  const materials = bodies.map(({ id }) => materialOf(scene, id));
  if (materials.includes('silent')) return [];
  const isCushioned = materials.includes('rubber');
  const shares = bodies.map(
    ({ isFixed }, index) => (isFixed ? DAMPED : 1) * (isCushioned && materials[index] !== 'rubber' ? DAMPED : 1),
  );
  const total = shares.reduce((sum, share) => sum + share);
  return bodies.map(({ pitch }, index) => ({
    wave: { type, material: materials[index] as SoundMaterial, isHard: loudness > HARD && !isCushioned },
    rate: pitch,
    gain: shares[index] / total,
  }));
}

/** Chooses which cues are played, and how loudly, so that any number of them stay few and within range. */
export class Mixer {
  private time = 0;
  private crowd = 0;
  private level = 0;
  private count = 0;
  /** The rules' sounds that have yet to end. */
  private held: { end: number; gain: number }[] = [];

  /** For the cues of about one picture. `scene` says how things sound, and `clock` turns a cue's time into the listener's. */
  mix(cues: readonly Cue[], scene: Scene, camera: Camera, clock: (time: number) => number): Voice[] {
    const volume = scene.world.impactSounds?.volume ?? 0;
    const impacts = cues
      .filter(isImpact)
      .map((cue) => {
        const { pan, nearness } = placeOf(cue, camera);
        return { cue, pan, gain: GAINS.impact * cue.loudness * nearness };
      })
      .sort((a, b) => b.gain - a.gain);
    return [
      ...(volume > 0 ? impacts : []).flatMap(({ cue, pan, gain }) => {
        const [at, parts] = [clock(cue.time), partsOf(cue, scene)];
        const allowed = parts.length > 0 ? volume * this.admit(at, gain) : 0;
        // Like bodies differ by up to a quarter of a semitone, or a row of them would sound as one.
        const detuned = (): number => 1 + 0.03 * (((this.count++ * 0.618) % 1) - 0.5);
        return (allowed > 0 ? parts : []).map((part) => ({
          ...part,
          at,
          pan,
          rate: part.rate * detuned(),
          gain: part.gain * allowed,
        }));
      }),
      ...cues.flatMap((cue) => (isImpact(cue) ? [] : this.ruleVoices(cue, scene, clock(cue.time)))),
    ];
  }

  /** The gain that an impact gets of what the others have left, or 0. */
  private admit(at: number, gain: number): number {
    const passed = Math.max(0, at - this.time);
    this.time += passed;
    this.crowd *= Math.exp(-passed / CROWD_SECONDS);
    this.level *= Math.exp(-passed / LEVEL_SECONDS);
    const allowed = gain * (1 - this.level);
    if (!(allowed >= FAINTEST * Math.pow(2, this.crowd / CROWD_DOUBLING))) return 0;
    this.crowd++;
    this.level += allowed;
    return allowed;
  }

  private ruleVoices(cue: Exclude<Cue, Impact>, scene: Scene, at: number): Voice[] {
    this.held = this.held.filter(({ end }) => end > at);
    const room = this.held.reduce((left, { gain }) => left - gain, 1);
    const gain = Math.min(GAINS[cue.type] * cue.volume, GAINS.sound * room);
    const wave =
      cue.type === 'tone'
        ? { type: cue.type, frequency: cue.frequency, seconds: cue.seconds, waveform: cue.waveform }
        : findObject(scene, cue.sound, 'sound')?.data;
    if (!wave || gain < FAINTEST) return [];
    this.held.push({ end: at + (cue.type === 'tone' ? cue.seconds : SOUND_SECONDS), gain });
    return [{ wave, at, rate: 1, gain, pan: 0 }];
  }
}
