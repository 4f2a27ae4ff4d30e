import { JOINT_MAX_EFFORT, REGULARISATION, TURNING_SHARE } from '../tuning';
import type { Bodies } from '../world/bodies';
import { bytes, floats, ints, Table } from '../../math/table';
import { STATE } from './table';

/** A row touches up to four bodies, each in a slot with a gradient by (x, y, θ). */
export const SLOTS = 4;
const { FREE } = STATE;

/**
 * The rows of one island, linearised: J·v + softness·λ = target for each row that is free, with least ≤ λ ≤ most.
 * `impulse` is the λ that has been applied to the velocities so far.
 */
export class Equations extends Table {
  /** A row of the row table, or a contact. */
  source = ints();
  law = bytes();
  /** Whether the row holds a position, so that the gradient turning during the drift must be allowed for. */
  curved = bytes();
  slotCount = bytes();
  body = ints(SLOTS);
  gradient = floats(3 * SLOTS);
  /** C at the start of the substep. */
  value = floats();
  /** The mean rate of C over the drift that the row's law asks for. */
  goal = floats();
  target = floats();
  softness = floats();
  /** J·M⁻¹·Jᵀ. */
  mobility = floats();
  least = floats();
  most = floats();
  state = bytes();
  nextState = bytes();
  impulse = floats();
  /** The impulse of the first half of the substep. */
  firstImpulse = floats();
  /** In the units of the rate. */
  tolerance = floats();
  residual = floats();
  rate = floats();

  /** Whether any row can reach a bound. */
  bounded = false;
  /** Whether the joints form a closed loop, in which rows can be redundant or nearly so. */
  looped = false;
  /** Counts changes to the gradients or softness, each of which outdates a factorisation. */
  version = 0;
  /** Roughly the multiplications spent on solving in this step. */
  effort = 0;

  /** Every loop is cut short: a tangle that will never settle must not stall the run. */
  get isHurried(): boolean {
    return this.effort > JOINT_MAX_EFFORT;
  }
}

/** What stands for M⁻¹: the bodies' own, except during position projection. */
export interface Weights {
  inverseMass: Float64Array;
  inverseInertia: Float64Array;
}

/** Sets `rate` to J·v for the first `count` rows. */
export function measureRates(
  equations: Equations,
  count: number,
  velocities: Pick<Bodies, 'vx' | 'vy' | 'omega'>,
): void {
  const { slotCount, body, gradient, rate } = equations;
  const { vx, vy, omega } = velocities;
  for (let row = 0; row < count; row++) {
    let sum = 0;
    for (let slot = row * SLOTS, end = slot + slotCount[row]; slot < end; slot++) {
      const index = body[slot];
      sum +=
        gradient[3 * slot] * vx[index] + gradient[3 * slot + 1] * vy[index] + gradient[3 * slot + 2] * omega[index];
    }
    rate[row] = sum;
  }
}

/** Adds `residual` to the impulses, and M⁻¹·Jᵀ of it to the velocities. */
export function applyResidual(equations: Equations, count: number, bodies: Bodies, weights: Weights): void {
  const { slotCount, body, gradient, residual, impulse } = equations;
  const { vx, vy, omega } = bodies;
  const { inverseMass, inverseInertia } = weights;
  for (let row = 0; row < count; row++) {
    const delta = residual[row];
    if (delta === 0) continue;
    impulse[row] += delta;
    for (let slot = row * SLOTS, end = slot + slotCount[row]; slot < end; slot++) {
      const index = body[slot];
      const linear = inverseMass[index] * delta;
      vx[index] += gradient[3 * slot] * linear;
      vy[index] += gradient[3 * slot + 1] * linear;
      omega[index] += gradient[3 * slot + 2] * inverseInertia[index] * delta;
    }
  }
}

/** Starts a solve: each row that is held at a bound applies that bound, and the others nothing. */
export function applyBounds(equations: Equations, count: number, bodies: Bodies, weights: Weights): void {
  const { state, least, most, residual, impulse } = equations;
  for (let row = 0; row < count; row++) {
    impulse[row] = 0;
    if (least[row] === most[row]) state[row] = STATE.LOCKED;
    else if (state[row] === STATE.LOCKED) state[row] = FREE;
    residual[row] = state[row] === FREE ? 0 : state[row] === STATE.UPPER ? most[row] : least[row];
  }
  if (equations.bounded) applyResidual(equations, count, bodies, weights);
}

/** Takes back every impulse applied so far. */
export function withdrawImpulses(equations: Equations, count: number, bodies: Bodies): void {
  for (let row = 0; row < count; row++) equations.residual[row] = -equations.impulse[row];
  applyResidual(equations, count, bodies, bodies);
}

/** Sets a row's mobility, and its softness to the least that keeps the system regular. */
export function weighRow(equations: Equations, row: number, weights: Weights): void {
  const { slotCount, body, gradient } = equations;
  let linear = 0;
  let angular = 0;
  for (let slot = row * SLOTS, end = slot + slotCount[row]; slot < end; slot++) {
    const at = 3 * slot;
    linear += weights.inverseMass[body[slot]] * (gradient[at] * gradient[at] + gradient[at + 1] * gradient[at + 1]);
    angular += weights.inverseInertia[body[slot]] * gradient[at + 2] * gradient[at + 2];
  }
  equations.mobility[row] = linear + angular;
  equations.softness[row] = REGULARISATION * (linear > 0 ? linear + TURNING_SHARE * angular : angular);
}
