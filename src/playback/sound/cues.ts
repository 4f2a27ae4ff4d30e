// What there is to hear in a run. It is plain data, since the run may be on another thread.
import { openLevel } from '../../scene/levels';
import { objectsOfKind, type Scene } from '../../scene/scene';
import type { Music, Played } from '../../sim/systems/game/jukebox';

/** A body that is struck. */
export interface Struck {
  /** Empty for the ground and the world's edges. */
  id: string;
  /** What its size multiplies its material's frequencies by. */
  pitch: number;
  /** It cannot move, and so hardly rings. */
  isFixed: boolean;
}

export interface Impact {
  type: 'blow' | 'snap' | 'shatter';
  time: number;
  x: number;
  y: number;
  /** From 0 to 1. */
  loudness: number;
  bodies: Struck[];
}

/** Each has the simulated time at which it begins. */
export type Cue = Impact | (Played & { time: number });

export interface Heard {
  cues: Cue[];
  /** As it is after the last of those steps. */
  music?: Music;
}

/** What a host wants to hear besides the rules' sounds. */
export interface Listening {
  impacts: boolean;
}

export const isImpact = (cue: Cue): cue is Impact => 'bodies' in cue;

const AUDIBLE_ACTIONS = new Set(['tone', 'sound']);

const levelAsks = (scene: Scene): boolean =>
  scene.world.impactSounds !== undefined ||
  objectsOfKind(scene, 'rule').some((rule) => rule.do.some(({ type }) => AUDIBLE_ACTIONS.has(type)));

/** What a level that is put away says is kept, as opening it again after each edit would be slow. */
const putAway = new WeakMap<object, boolean>();

/** Whether a run of it, in any of its levels, can make any sound. */
export const asksForSound = (scene: Scene): boolean =>
  levelAsks(scene) ||
  (scene.levels ?? []).some(({ id, contents }) => {
    if (contents && !putAway.has(contents)) putAway.set(contents, levelAsks(openLevel(scene, id)));
    return contents && putAway.get(contents);
  });
