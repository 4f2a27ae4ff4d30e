import { applyResidual, SLOTS } from './equations';
import type { IslandRows } from './island-rows';
import { isContact, STATE } from './table';

/**
 * A joint breaks when the impulse that it has carried in this step exceeds its limit times the step. Judged over a
 * substep, the smallest jerk would be an enormous force. The impulse that broke it is taken back, so a thread cannot
 * stop a falling anvil. Only the most overloaded joint goes at once, since that may relieve the others.
 *
 * Returns whether one broke. With `commit`, it adds the present impulses to the loads instead.
 */
export function breakOverloaded(system: IslandRows, commit = false): boolean {
  const { equations, state, count } = system;
  const { rows, joints } = state;
  const { law, source, impulse, gradient } = equations;
  let weakest = -1;
  let worst = 1;
  for (let index = 0; index < count && !isContact(law[index]);) {
    const joint = rows.joint[source[index]];
    let x = 0;
    let y = 0;
    for (; index < count && !isContact(law[index]) && rows.joint[source[index]] === joint; index++) {
      x += impulse[index] * (joints.toothFactor[joint] || gradient[3 * (SLOTS * index + 1)]);
      y += joints.toothFactor[joint] ? 0 : impulse[index] * gradient[3 * (SLOTS * index + 1) + 1];
    }
    const load = joints.load[joint] + Math.sqrt(x * x + y * y);
    if (commit) joints.load[joint] = load;
    const overload = load / (joints.breakForce[joint] * state.settings.timeStep);
    if (joints.intact[joint] && overload > worst) {
      worst = overload;
      weakest = joint;
    }
  }
  if (commit || weakest < 0) return false;

  joints.intact[weakest] = 0;
  state.broken.push(weakest);
  for (let index = 0; index < count; index++) {
    const isItsRow = !isContact(law[index]) && rows.joint[source[index]] === weakest;
    equations.residual[index] = isItsRow ? -impulse[index] : 0;
    if (!isItsRow) continue;
    equations.least[index] = equations.most[index] = 0;
    equations.state[index] = STATE.LOCKED;
  }
  applyResidual(equations, count, state.bodies, state.bodies);
  return true;
}
