import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import type { Members, Stage, State } from '../world/state';
import { accelerateBySprings } from './springs';

/** A stage that can be set. */
export class Moment implements Stage {
  time = UNSET_FLOAT;
  before = UNSET_FLOAT;
  after = UNSET_FLOAT;
  fastestDecay = UNSET_FLOAT;
  clearance = UNSET_FLOAT;
}

/** Whether a body's own forces depend on how it lies or moves. */
export function hasVaryingForce(state: State, body: number): boolean {
  const { linearDrag, quadraticDrag, angularDamping, forceTurns } = state.bodies;
  return linearDrag[body] + quadraticDrag[body] + angularDamping[body] + forceTurns[body] > 0;
}

/**
 * Sets each body's acceleration to what gravity, its applied force and torque, and the air give it. The power of drag,
 * F·v, is F·(v − wind), which is lost as heat, and F·wind, which is the wind's work.
 */
export function accelerateByOwnForces(state: State, { items, start, end }: Members, stage: Stage): void {
  const { bodies, scratch, settings } = state;
  for (let place = start; place < end; place++) {
    const body = items[place];
    let ax = bodies.gravityScale[body] * settings.gravityX;
    let ay = bodies.gravityScale[body] * settings.gravityY;
    let alpha = 0;
    let heat = 0;
    let work = 0;
    const forceX = bodies.forceX[body];
    const forceY = bodies.forceY[body];
    if (forceX !== 0 || forceY !== 0) {
      const c = bodies.forceTurns[body] ? bodies.cos[body] : 1;
      const s = bodies.forceTurns[body] ? bodies.sin[body] : 0;
      ax += bodies.inverseMass[body] * (c * forceX - s * forceY);
      ay += bodies.inverseMass[body] * (s * forceX + c * forceY);
      work += (c * forceX - s * forceY) * bodies.vx[body] + (s * forceX + c * forceY) * bodies.vy[body];
    }
    if (bodies.linearDrag[body] > 0 || bodies.quadraticDrag[body] > 0) {
      const airX = bodies.vx[body] - settings.windX;
      const airY = bodies.vy[body] - settings.windY;
      const squaredSpeed = airX * airX + airY * airY;
      const drag = bodies.linearDrag[body] + bodies.quadraticDrag[body] * Math.sqrt(squaredSpeed);
      const decay = Math.min(bodies.inverseMass[body] * drag, stage.fastestDecay);
      ax -= decay * airX;
      ay -= decay * airY;
      heat += bodies.mass[body] * decay * squaredSpeed;
      work -= bodies.mass[body] * decay * (airX * settings.windX + airY * settings.windY);
    }
    if (bodies.torque[body] !== 0 && bodies.inverseInertia[body] > 0) {
      alpha += bodies.inverseInertia[body] * bodies.torque[body];
      work += bodies.torque[body] * bodies.omega[body];
    }
    if (bodies.angularDamping[body] > 0) {
      const slowing = Math.min(bodies.angularDamping[body], stage.fastestDecay) * bodies.omega[body];
      alpha -= slowing;
      heat += bodies.inertia[body] * slowing * bodies.omega[body];
    }
    bodies.ax[body] = ax;
    bodies.ay[body] = ay;
    bodies.alpha[body] = alpha;
    scratch.heatRate[body] = heat;
    scratch.workRate[body] = work;
  }
}

/**
 * Evaluates every applied force on the batch's bodies, as they are in `bodies`, with the rates of heat and work. What a
 * kinematic body does is entered under a dynamic one, unless it acts on none.
 */
export function evaluateStage(state: State, batch: Batch, stage: Stage): void {
  const { kinematic } = batch;
  for (let place = kinematic.start; place < kinematic.end; place++)
    state.scratch.heatRate[kinematic.items[place]] = state.scratch.workRate[kinematic.items[place]] = 0;
  accelerateByOwnForces(state, batch.bodies, stage);
  accelerateBySprings(state, batch.springs);
  for (let index = 0; index < state.generators.length; index++) state.generators[index].accelerate(batch.bodies, stage);
  state.evaluations++;
}

const kick = new Moment();

/**
 * For velocity Verlet, at `batch.time`. The result answers for half a substep on either side, as far as that lies within
 * the step, so each step needs an evaluation of its own at its start.
 */
export function evaluateForces(state: State, batch: Batch): void {
  const elapsed = batch.time - state.time;
  const half = batch.h / 2;
  kick.time = batch.time;
  kick.before = elapsed > half ? half : 0;
  kick.after = state.settings.timeStep - elapsed > half ? half : 0;
  kick.fastestDecay = batch.fastestDecay;
  evaluateStage(state, batch, kick);
}
