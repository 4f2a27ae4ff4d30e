// Kinematic bodies: those with a driver go where it says, and the others keep their velocity.
import { UNSET_FLOAT } from '../../math/unboxed';
import { alignRotation } from '../world/bodies';
import type { DrivenMotion, Driver, State } from '../world/state';
import type { Batch } from './batch';

/** What is put to a driver. */
export const motion: DrivenMotion = {
  time: UNSET_FLOAT,
  x: UNSET_FLOAT,
  y: UNSET_FLOAT,
  angle: UNSET_FLOAT,
  vx: UNSET_FLOAT,
  vy: UNSET_FLOAT,
  omega: UNSET_FLOAT,
};

/** Asks where the body is at `motion.time`. */
function sample(state: State, body: number, driver: Driver): void {
  const { bodies } = state;
  motion.x = bodies.x[body];
  motion.y = bodies.y[body];
  motion.angle = bodies.angle[body];
  motion.vx = bodies.vx[body];
  motion.vy = bodies.vy[body];
  motion.omega = bodies.omega[body];
  driver(motion);
}

function adoptSample(state: State, body: number): void {
  const { bodies } = state;
  bodies.x[body] = motion.x;
  bodies.y[body] = motion.y;
  bodies.vx[body] = motion.vx;
  bodies.vy[body] = motion.vy;
  bodies.omega[body] = motion.omega;
  if (bodies.angle[body] === motion.angle) return;
  bodies.angle[body] = motion.angle;
  alignRotation(bodies, body);
}

/** Puts a driven body where its driver has it at the present time. */
export function placeDriven(state: State, body: number): void {
  const driver = state.drivers.get(body);
  if (!driver) return;
  motion.time = state.time;
  sample(state, body, driver);
  adoptSample(state, body);
}

/** Gives a driven body the acceleration of the coming step, so that its reach is judged right. */
export function anticipateDriven(state: State, body: number): void {
  const driver = state.drivers.get(body);
  if (!driver) return;
  const { bodies, settings } = state;
  motion.time = state.time + settings.timeStep;
  sample(state, body, driver);
  bodies.ax[body] = (2 * (motion.vx - bodies.vx[body])) / settings.timeStep;
  bodies.ay[body] = (2 * (motion.vy - bodies.vy[body])) / settings.timeStep;
}

/** Puts each driven body exactly where it is at `batch.time`. */
export function settleDriven(state: State, batch: Batch): void {
  for (let place = batch.kinematic.start; place < batch.kinematic.end; place++) {
    const body = batch.kinematic.items[place];
    const driver = state.drivers.get(body);
    if (!driver) continue;
    motion.time = batch.time;
    sample(state, body, driver);
    adoptSample(state, body);
  }
}
