// A marble run, a quarry and a solar system should all be heard, so a blow is measured against its own scene.
import type { Body } from '../../scene/kinds/body';
import { bodyBounds } from '../../scene/kinds/body/geometry';
import { bodyMass } from '../../scene/mass';
import { objectsOfKind, type Scene } from '../../scene/scene';

/** Of a scene's typical moving body, in SI. */
export interface SoundScale {
  size: number;
  /** Left out if only soft bodies move. */
  mass?: number;
  /** What it gains in falling half its size or, without gravity, twice its size in a second of playback. */
  speed: number;
}

/** A blow of less than this share of the typical one is silent. */
const FAINTEST = 0.08;
/** A blow of this many typical ones has half of the greatest loudness. */
const HALF_LOUD = 2.5;
/** In m: a body of this size, among its like, rings at its material's own frequencies. */
const PLAIN_SIZE = 0.4;
/** How far the size of a body among the others, and the size of them all, can move its pitch either way. */
const OCTAVES = { body: 1.5, scene: 0.9 };

function median(values: number[]): number | undefined {
  const sorted = values.filter((value) => value > 0).sort((a, b) => a - b);
  return sorted[sorted.length >> 1];
}

function sizeOf(body: Pick<Body, 'position' | 'angle' | 'shapes'>): number {
  const bounds = bodyBounds(body as Body);
  return bounds ? Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) : 0;
}

export function soundScaleOf(scene: Scene): SoundScale {
  const { gravity, playbackSpeed } = scene.world;
  const bodies = objectsOfKind(scene, 'body').filter(({ motion, shapes }) => motion === 'dynamic' && shapes.length > 0);
  const size = median([...bodies, ...objectsOfKind(scene, 'softBody')].map(sizeOf)) ?? PLAIN_SIZE;
  const speed = Math.sqrt(Math.hypot(...gravity) * size) || (2 * size) / playbackSpeed;
  return { size, speed, mass: median(bodies.map((body) => bodyMass(body).mass)) };
}

/** From 0 to 1, for a closing speed and the mass that the blow stopped. The ear makes much less of the mass. */
export function loudnessOf(speed: number, mass: number, scale: SoundScale): number {
  const strength = (speed / scale.speed) * Math.sqrt(Math.sqrt(mass / (scale.mass ?? mass))) - FAINTEST;
  return strength > 0 ? strength / (strength + HALF_LOUD) : 0;
}

/** Larger is lower, but never out of hearing. */
export function pitchOf(size: number, scale: SoundScale): number {
  const within = (octaves: number, most: number): number => most * Math.tanh(octaves / most);
  const own = within(0.8 * Math.log2(scale.size / size), OCTAVES.body);
  return Math.pow(2, own + within(0.4 * Math.log2(PLAIN_SIZE / scale.size), OCTAVES.scene));
}
