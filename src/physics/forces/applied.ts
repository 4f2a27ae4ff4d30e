import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { accelerateBySprings } from './springs';

/** Whether a body's own forces depend on how it lies or moves. */
export function hasVaryingForce(state: State, body: number): boolean {
  const { linearDrag, quadraticDrag, angularDamping, forceTurns } = state.bodies;
  return linearDrag[body] + quadraticDrag[body] + angularDamping[body] + forceTurns[body] > 0;
}

/** Sets each body's acceleration to what gravity, its applied force and torque, and the air give it. */
function accelerateByOwnForces(state: State, { bodies: members, fastestDecay }: Batch): void {
  const { bodies } = state;
  const { ax, ay, alpha, vx, vy, inverseMass, gravityScale, forceX, forceY, linearDrag, quadraticDrag } = bodies;
  const { gravityX, gravityY, windX, windY } = state.settings;
  for (let place = members.start; place < members.end; place++) {
    const body = members.items[place];
    const c = bodies.forceTurns[body] ? bodies.cos[body] : 1;
    const s = bodies.forceTurns[body] ? bodies.sin[body] : 0;
    const airX = vx[body] - windX;
    const airY = vy[body] - windY;
    const drag =
      linearDrag[body] + (quadraticDrag[body] > 0 ? quadraticDrag[body] * Math.sqrt(airX * airX + airY * airY) : 0);
    const decay = Math.min(inverseMass[body] * drag, fastestDecay);
    ax[body] = gravityScale[body] * gravityX + inverseMass[body] * (c * forceX[body] - s * forceY[body]) - decay * airX;
    ay[body] = gravityScale[body] * gravityY + inverseMass[body] * (s * forceX[body] + c * forceY[body]) - decay * airY;
    alpha[body] =
      bodies.inverseInertia[body] * bodies.torque[body] -
      Math.min(bodies.angularDamping[body], fastestDecay) * bodies.omega[body];
  }
}

/** Evaluates every applied force on the batch's bodies, as they are in `bodies` at `batch.time`. */
export function evaluateForces(state: State, batch: Batch): void {
  accelerateByOwnForces(state, batch);
  accelerateBySprings(state, batch.springs);
  for (let index = 0; index < state.generators.length; index++) state.generators[index].accelerate(batch.bodies, batch);
  state.evaluations++;
}
