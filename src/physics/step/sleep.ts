import { STILL_SPEED_SLACK, STILL_STEPS, STILL_WITH_FRICTION, STILL_WITHOUT_FRICTION } from '../tuning';
import { MOTION } from '../world/bodies';
import type { Islands } from './islands';
import { LAW } from '../joints/table';
import { type Requirements, TRAIT } from './requirements';
import type { State } from '../world/state';
import { List } from '../../math/table';

/** For each island. */
const leastStill = new List();

/** Notes how far each body has moved in this step, and puts islands at rest to sleep. Scratch holds the starting poses. */
export function settle(state: State, islands: Islands, requirements: Requirements): void {
  const { bodies, scratch, rows, settings } = state;
  const { x, y, angle, vx, vy, omega, swing, size, stillSteps } = bodies;
  leastStill.resize(islands.count);
  const least = leastStill.items.fill(STILL_STEPS, 0, islands.count);
  for (let place = 0; place < islands.bodies.count; place++) {
    const body = islands.bodies.items[place];
    const island = islands.ofBody(body);
    const shift = Math.abs(x[body] - scratch.lastX[body]) + Math.abs(y[body] - scratch.lastY[body]);
    const turn = Math.abs(angle[body] - scratch.lastAngle[body]);
    const pace = Math.abs(vx[body]) + Math.abs(vy[body]) + Math.abs(omega[body]) * size[body];
    if (!Number.isFinite(shift + turn + pace)) state.fault ??= { type: 'nonFinite', index: body };
    bodies.moved[body] += shift + turn * swing[body];
    // A spinning body's cosine and sine drift from unit length by rounding; one Newton step restores it.
    if (turn > 0) {
      const correction = 1.5 - 0.5 * (bodies.cos[body] * bodies.cos[body] + bodies.sin[body] * bodies.sin[body]);
      bodies.cos[body] *= correction;
      bodies.sin[body] *= correction;
    }
    const isDynamic = bodies.motion[body] === MOTION.DYNAMIC;
    const limit = isDynamic
      ? size[body] * (requirements.traits[island] & TRAIT.GRIPS ? STILL_WITH_FRICTION : STILL_WITHOUT_FRICTION)
      : 0;
    const isStill =
      !bodies.restless[body] &&
      shift + turn * size[body] <= limit &&
      pace * settings.timeStep <= STILL_SPEED_SLACK * limit;
    stillSteps[body] = isStill && (size[body] > 0 || turn === 0) ? stillSteps[body] + 1 : 0;
    if (stillSteps[body] < least[island]) least[island] = stillSteps[body];
  }
  if (!settings.sleep) return;
  for (let place = 0; place < islands.rows.count; place++) {
    const row = islands.rows.items[place];
    if (rows.law[row] === LAW.MOTOR && (rows.speed[row] !== 0 || rows.gain[row] > 0)) least[islands.ofRow(row)] = 0;
  }
  for (let place = 0; place < islands.bodies.count; place++) {
    const body = islands.bodies.items[place];
    if (least[islands.ofBody(body)] < STILL_STEPS) continue;
    bodies.asleep[body] = 1;
    vx[body] = vy[body] = omega[body] = 0;
  }
}
