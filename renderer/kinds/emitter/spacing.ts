import { boundsOfPoints } from '../../../src/math/bounds';
import { rotate } from '../../../src/math/vec2';
import type { Body } from '../../../src/scene/kinds/body';
import type { Emitter } from '../../../src/scene/kinds/emitter';
import { findObject, type Scene } from '../../../src/scene/scene';
import { shapeRings } from '../../../src/scene/shape';
import { significant } from '../../editor/rounding';
import { falls } from '../body/motion';

/** In a body's own sizes, from one copy to the next: the excess allows for the emitter's spread. */
const COPY_SPACING = 1.25;
/** In time steps: ten seconds of life and at most two between births, at the usual step. */
const COPY_LIFE = 600;
const LONGEST_WAIT = 120;

/** The time that a copy takes to fly clear of its birthplace: the least t at which |v·t + g·t²/2| exceeds its size. */
function clearingTime(scene: Scene, emitter: Emitter, body: Body): number {
  const { gravity, timeStep } = scene.world;
  const box = boundsOfPoints(body.shapes.flatMap((shape) => shapeRings(shape)[0]));
  const size = box ? Math.hypot(box.maxX - box.minX, box.maxY - box.minY) : 0;
  const [vx, vy] = rotate(emitter.velocity, findObject(scene, emitter.rides, 'body')?.angle ?? 0);
  const scale = falls(scene, body) ? body.gravityScale : 0;
  const flown = (time: number): number =>
    time * Math.hypot(vx + (scale * gravity[0] * time) / 2, vy + (scale * gravity[1] * time) / 2);
  let steps = 1;
  while (steps < LONGEST_WAIT && flown(steps * timeStep) < COPY_SPACING * size) steps++;
  return steps * timeStep;
}

/** Turns a spray of particles into a file of bodies. A rate that leaves room already, or has a formula, is kept. */
export function spaceCopies(scene: Scene, emitter: Emitter): void {
  const body = findObject(scene, emitter.copies, 'body');
  if (!body || emitter.formulas?.rate) return;
  const rate = significant(1 / clearingTime(scene, emitter, body), 2);
  if (emitter.rate <= rate) return;
  emitter.rate = rate;
  if (emitter.formulas?.lifetime) return;
  emitter.lifetime = Math.max(emitter.lifetime, significant(COPY_LIFE * scene.world.timeStep, 2));
}
