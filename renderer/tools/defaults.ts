// Starting values that suit the scene, so that whatever is drawn behaves well before anything is typed.
import { roundUp } from '../../src/draw/round-up';
import { length, normalize, type Vec2 } from '../../src/math/vec2';
import { kindOf, type SceneObject } from '../../src/scene/kinds';
import type { Scene } from '../../src/scene/scene';

/** A round length that looks about a thumb wide at this zoom: the size of what a plain click makes. */
export const handySize = (pixel: number): number => roundUp(48 * pixel);

/** The mass that an end has to move. The world and static bodies have none. */
export function loadOf(target: SceneObject | undefined): number | undefined {
  return target && kindOf(target).anchors?.load(target);
}

/** In rad/s: slow enough to watch, and quick enough to look like a spring. */
const SLOWEST_SPRING = 3;
const QUICKEST_SPRING = 20;
const USUAL_TIME_STEP = 1 / 60;

/** The angular frequency at which a hanging load sinks by `sag`: k·sag = m·g, so ω² = g / sag. With no gravity, 1 Hz. */
export function springFrequency({ world }: Scene, sag: number): number {
  const gravity = length(world.gravity);
  const frequency = gravity > 0 ? Math.sqrt(gravity / sag) : 2 * Math.PI;
  return Math.min(QUICKEST_SPRING, Math.max(SLOWEST_SPRING, frequency)) * Math.min(1, USUAL_TIME_STEP / world.timeStep);
}

/** The way that things fall, or down the screen where nothing does. */
export function downward({ world }: Scene): Vec2 {
  return length(world.gravity) > 0 ? normalize(world.gravity) : [0, -1];
}
