import { floats, Table } from '../../math/table';
import { breakOverloaded } from './breaking';
import { applyResidual, measureRates } from './equations';
import type { JointSystem } from './system';
import { isRigid, LAW, STATE } from './table';

const { FREE, LOCKED } = STATE;

/** For each equation. */
class Before extends Table {
  /** When the impacts began. */
  state = floats();
  /** J·v + softness·λ. */
  level = floats();
  /** When this round of them began. */
  impulse = floats();
}

const before = new Before();

/** During impacts only rigid rows act: motors, springs and friction have finite forces, and so no impulse. */
export function beginRelay({ equations, count, state }: JointSystem): void {
  before.resize(count);
  measureRates(equations, count, state.bodies);
  for (let index = 0; index < count; index++) {
    before.state[index] = equations.state[index];
    before.level[index] = equations.rate[index] + equations.softness[index] * equations.impulse[index];
    if (!isRigid(equations.law[index]) && equations.law[index] !== LAW.CONTACT) equations.state[index] = LOCKED;
  }
}

export function beginRelayRound({ equations, count }: JointSystem): void {
  for (let index = 0; index < count; index++) before.impulse[index] = equations.impulse[index];
}

/** Passes an impulse on through the joints, restoring the rates that they had before the impacts. */
export function relayImpact({ equations, count, factor, state: { bodies } }: JointSystem): void {
  measureRates(equations, count, bodies);
  for (let index = 0; index < count; index++) {
    const level = equations.rate[index] + equations.softness[index] * equations.impulse[index];
    equations.residual[index] = equations.state[index] === FREE ? before.level[index] - level : 0;
  }
  factor.solve(bodies);
  applyResidual(equations, count, bodies, bodies);
}

/**
 * Lets go of what cannot carry this round's impulses: a string that they would push, a joint that they would break. If
 * there is any, the rows' impulses are reset, and the caller must reset the velocities and solve the round again. A bounce
 * worked out with a mass that then comes loose would create energy.
 */
export function yieldToImpact(system: JointSystem): boolean {
  const { equations, count } = system;
  const { state, impulse, least, most, mobility, tolerance } = equations;
  let yielded = false;
  for (let index = 0; index < count; index++) {
    const excess = Math.max(least[index] - impulse[index], impulse[index] - most[index]);
    if (state[index] !== FREE || !(excess * mobility[index] > tolerance[index])) continue;
    state[index] = LOCKED;
    yielded = true;
  }
  if (!yielded && system.breakable && breakOverloaded(system)) {
    yielded = true;
    for (let index = 0; index < count; index++) {
      if (least[index] === 0 && most[index] === 0) before.impulse[index] = 0;
    }
  }
  for (let index = 0; index < count && yielded; index++) impulse[index] = before.impulse[index];
  return yielded;
}

/**
 * Sets the system's `relayedWork`. Between the kicks a row's rate is not quite zero, since it allows for the turning of its
 * gradient.
 */
export function measureRelayedWork(system: JointSystem): void {
  const { equations, count, state } = system;
  measureRates(equations, count, state.bodies);
  let work = 0;
  for (let index = 0; index < count; index++)
    work += (equations.impulse[index] - before.impulse[index]) * equations.rate[index];
  system.relayedWork = work;
}

export function endRelay(system: JointSystem): void {
  const { state, least, most } = system.equations;
  for (let index = 0; index < system.count; index++)
    state[index] = least[index] === most[index] ? LOCKED : before.state[index];
  system.resumeAfterImpacts();
}
