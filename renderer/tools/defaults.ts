// Starting values that suit the scene, so that whatever is drawn behaves well before anything is typed.
import { length } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import type { Joint } from '../../src/scene/kinds/joint';
import { bodyMass } from '../../src/scene/mass';
import { findObject, type Scene } from '../../src/scene/scene';
import { type Disc, outlineOf } from '../editor/outline';
import { roundUp } from '../../src/draw/round-up';
import { significant } from '../editor/rounding';

/** A round length that looks about a thumb wide at this zoom: the size of what a plain click makes. */
export const handySize = (pixel: number): number => roundUp(48 * pixel);

/** The mass that an end has to move. The world and static bodies have none. */
export function loadOf(target: SceneObject | undefined): number | undefined {
  if (target?.kind === 'body') return target.motion === 'dynamic' ? bodyMass(target).mass : undefined;
  return target?.kind === 'rope' || target?.kind === 'cloth' ? target.mass : undefined;
}

/** The circle of a body that is one circle and nothing else. */
export function rimOf(object: SceneObject | undefined): Disc | undefined {
  const isRound = object?.kind === 'body' && object.shapes.length === 1 && object.shapes[0].type === 'circle';
  return isRound ? outlineOf(object).discs[0] : undefined;
}

/** In m/s and m/s²: a brisk walk, reached with a push that climbs a fair slope. */
const DRIVING_SPEED = 2;
const DRIVING_ACCELERATION = 5;

/** The motor that drives a wheel's vehicle to the right. Other joints have none that suits them better than another. */
export function drivingMotor(scene: Scene, joint: Joint): { speed: number; maxTorque: number } | undefined {
  const [vehicle, wheel] = [joint.a, joint.b].map((end) => findObject(scene, end.object, 'body'));
  const radius = joint.type === 'wheel' ? rimOf(wheel)?.radius : undefined;
  if (radius === undefined) return undefined;
  const mass = (loadOf(vehicle) ?? 0) + 2 * (loadOf(wheel) ?? 1);
  return {
    speed: -significant(DRIVING_SPEED / radius, 2),
    maxTorque: significant(mass * DRIVING_ACCELERATION * radius, 2),
  };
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

/** The lighter end, hung from the spring, stretches it by a fifth. */
export function springStiffness(scene: Scene, span: number, targets: (SceneObject | undefined)[]): number {
  const loads = targets.flatMap((target) => loadOf(target) ?? []);
  return significant((loads.length > 0 ? Math.min(...loads) : 1) * springFrequency(scene, span / 5) ** 2, 2);
}

/** A tenth of its load; with none, heavy enough to be a bridge or a whip. */
export function ropeMass(span: number, targets: (SceneObject | undefined)[]): number {
  const loads = targets.flatMap((target) => loadOf(target) ?? []);
  return significant(loads.length > 0 ? Math.max(...loads) / 10 : span / 10, 2);
}
