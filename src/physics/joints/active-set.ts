import { SWITCHING_PASSES } from '../tuning';
import type { Bodies } from '../world/bodies';
import { applyResidual, type Equations, measureRates, type Weights } from './equations';
import type { Factor } from './factor';
import { LAW, STATE } from './table';

const { FREE, LOWER, UPPER } = STATE;

/** When a rope snaps taut, each link would otherwise free only the next, a pass at a time. */
function freeNearlyTaut(equations: Equations, count: number): void {
  const { law, state, nextState, target, rate } = equations;
  let worst = 0;
  for (let row = 0; row < count; row++) {
    if (law[row] === LAW.AT_MOST && state[row] === UPPER) worst = Math.max(worst, rate[row] - target[row]);
  }
  for (let row = 0; row < count; row++) {
    if (law[row] === LAW.AT_MOST && state[row] === UPPER && target[row] - rate[row] < worst / 8) nextState[row] = FREE;
  }
}

/** Moves rows between free and held, leaving in `residual` the impulses that bring them back to their bounds. */
function switchRows(equations: Equations, count: number, pass: number): boolean {
  const { state, nextState, impulse, least, most, target, rate, softness, mobility, tolerance, residual } = equations;
  let freed = false;
  let held = false;
  for (let row = 0; row < count; row++) {
    nextState[row] = state[row];
    residual[row] = 0;
    if (state[row] === FREE) {
      const excess = impulse[row] < least[row] ? least[row] - impulse[row] : Math.min(0, most[row] - impulse[row]);
      if (pass >= SWITCHING_PASSES || Math.abs(excess) * mobility[row] <= tolerance[row]) continue;
      nextState[row] = excess > 0 ? LOWER : UPPER;
      residual[row] = excess;
      held = true;
    } else {
      const wanted = target[row] - rate[row] - softness[row] * impulse[row];
      if (state[row] === LOWER ? wanted > tolerance[row] : state[row] === UPPER && wanted < -tolerance[row]) {
        nextState[row] = FREE;
        freed = true;
      }
    }
  }
  if (freed && pass === 1) freeNearlyTaut(equations, count);
  for (let row = 0; row < count; row++) state[row] = nextState[row];
  return freed || held;
}

/** Brings the velocities to meet the equations within their bounds, by block pivoting. `rate` must be current. */
export function solveBounded(equations: Equations, factor: Factor, bodies: Bodies, weights: Weights): void {
  const { state, target, rate, softness, impulse, residual } = equations;
  const { count } = factor;
  for (let pass = 0; ; pass++) {
    for (let row = 0; row < count; row++) {
      residual[row] = state[row] === FREE ? target[row] - rate[row] - softness[row] * impulse[row] : 0;
    }
    factor.solve(weights);
    applyResidual(equations, count, bodies, weights);
    if (!equations.bounded) {
      for (let row = 0; row < count; row++) rate[row] = target[row] - softness[row] * impulse[row];
      return;
    }
    measureRates(equations, count, bodies);
    if (pass >= (equations.isHurried ? 1 : 2 * SWITCHING_PASSES) || !switchRows(equations, count, pass)) return;
    applyResidual(equations, count, bodies, weights);
    measureRates(equations, count, bodies);
  }
}
