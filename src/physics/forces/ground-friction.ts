// Friction against the table in a scene seen from above. It is a bounded constraint, not a force, so that it can hold a
// body still and can never reverse it.
import type { Batch } from '../step/batch';
import { CONTACT_TOLERANCE } from '../tuning';
import type { State } from '../world/state';

/** Starts half a substep from the drag that the last one ended with. */
export function applyGroundDrag(state: State, batch: Batch): void {
  const { vx, vy, omega, groundDrag } = state.bodies;
  const half = batch.h / 2;
  for (let place = batch.grounded.start; place < batch.grounded.end; place++) {
    const body = batch.grounded.items[place];
    vx[body] -= half * groundDrag[3 * body];
    vy[body] -= half * groundDrag[3 * body + 1];
    omega[body] -= half * groundDrag[3 * body + 2];
  }
}

/** Returns whether it changed anything much. Spin is slowed as if the friction acted at the radius of gyration. */
export function solveGroundFriction(state: State, batch: Batch): boolean {
  const { vx, vy, omega, groundDrag, groundFriction, mass, inverseInertia } = state.bodies;
  const half = batch.h / 2;
  let unsettled = false;
  for (let place = batch.grounded.start; place < batch.grounded.end; place++) {
    const body = batch.grounded.items[place];
    const at = 3 * body;
    const limit = groundFriction[body];
    const toStopX = groundDrag[at] + vx[body] / half;
    const toStopY = groundDrag[at + 1] + vy[body] / half;
    const needed = Math.sqrt(toStopX * toStopX + toStopY * toStopY);
    const share = needed > limit ? limit / needed : 1;
    if (
      Math.abs(share * toStopX - groundDrag[at]) + Math.abs(share * toStopY - groundDrag[at + 1]) >
      CONTACT_TOLERANCE * limit
    )
      unsettled = true;
    vx[body] = half * toStopX * (1 - share);
    vy[body] = half * toStopY * (1 - share);
    groundDrag[at] = share * toStopX;
    groundDrag[at + 1] = share * toStopY;

    const spinLimit = limit * Math.sqrt(mass[body] * inverseInertia[body]);
    const toStopSpin = groundDrag[at + 2] + omega[body] / half;
    groundDrag[at + 2] = Math.max(-spinLimit, Math.min(spinLimit, toStopSpin));
    omega[body] = half * (toStopSpin - groundDrag[at + 2]);
  }
  return unsettled;
}
