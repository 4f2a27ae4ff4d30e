import { MOTION, PART } from '../codes';
import type { Members, Stage, State } from '../world/state';

/** What `measureSpring` leaves in `spring`: the force on b, the arms of both ends, and the tension and length. See math/unboxed.ts. */
export const SPRING = {
  FORCE_X: 0,
  FORCE_Y: 1,
  ARM_AX: 2,
  ARM_AY: 3,
  ARM_BX: 4,
  ARM_BY: 5,
  TENSION: 6,
  LENGTH: 7,
  /** How fast it lengthens. */
  SPEED: 8,
  /** Only `measureSpringRate` sets it. */
  SQUARED_RATE: 9,
} as const;
const { FORCE_X, FORCE_Y, ARM_AX, ARM_AY, ARM_BX, ARM_BY, TENSION, LENGTH, SPEED } = SPRING;
export const spring = new Float64Array(10);

export function measureSpring(state: State, index: number): void {
  const { springs } = state;
  const { x, y, cos, sin, vx, vy, omega } = state.bodies;
  const a = springs.a[index];
  const b = springs.b[index];
  const armAX = (spring[ARM_AX] = cos[a] * springs.armAX[index] - sin[a] * springs.armAY[index]);
  const armAY = (spring[ARM_AY] = sin[a] * springs.armAX[index] + cos[a] * springs.armAY[index]);
  const armBX = (spring[ARM_BX] = cos[b] * springs.armBX[index] - sin[b] * springs.armBY[index]);
  const armBY = (spring[ARM_BY] = sin[b] * springs.armBX[index] + cos[b] * springs.armBY[index]);
  const dx = x[b] - x[a] + armBX - armAX;
  const dy = y[b] - y[a] + armBY - armAY;
  const dvx = vx[b] - omega[b] * armBY - vx[a] + omega[a] * armAY;
  const dvy = vy[b] + omega[b] * armBX - vy[a] - omega[a] * armAX;
  const length = (spring[LENGTH] = Math.sqrt(dx * dx + dy * dy));
  const stiffness = springs.intact[index] * springs.stiffness[index];
  const damping = springs.intact[index] * springs.damping[index];
  if (length === 0) {
    // Its ends are separating, so it lies along their relative velocity.
    spring[SPEED] = Math.sqrt(dvx * dvx + dvy * dvy);
    spring[TENSION] = damping * spring[SPEED];
    spring[FORCE_X] = -damping * dvx;
    spring[FORCE_Y] = -damping * dvy;
    return;
  }
  const alongX = dx / length;
  const alongY = dy / length;
  const speed = (spring[SPEED] = alongX * dvx + alongY * dvy);
  const tension = (spring[TENSION] = stiffness * (length - springs.length[index]) + damping * speed);
  spring[FORCE_X] = -tension * alongX;
  spring[FORCE_Y] = -tension * alongY;
}

/** An end that moves or turns, though forces cannot make it, is driven from outside, and does work against the spring. */
export function accelerateBySprings(state: State, { items, start, end }: Members): void {
  const { bodies, springs, scratch } = state;
  for (let place = start; place < end; place++) {
    const index = items[place];
    measureSpring(state, index);
    let work = 0;
    let account = -1;
    for (let side = 0; side < 2; side++) {
      const body = side === 0 ? springs.a[index] : springs.b[index];
      if (bodies.motion[body] === MOTION.STATIC) continue;
      const forceX = side === 0 ? -spring[FORCE_X] : spring[FORCE_X];
      const forceY = side === 0 ? -spring[FORCE_Y] : spring[FORCE_Y];
      const torque = spring[ARM_AX + 2 * side] * forceY - spring[ARM_AY + 2 * side] * forceX;
      const inverseMass = bodies.inverseMass[body];
      if (inverseMass > 0 || account < 0) account = body;
      if (inverseMass > 0) {
        bodies.ax[body] += inverseMass * forceX;
        bodies.ay[body] += inverseMass * forceY;
      } else work -= forceX * bodies.vx[body] + forceY * bodies.vy[body];
      if (bodies.inverseInertia[body] > 0) bodies.alpha[body] += bodies.inverseInertia[body] * torque;
      else work -= torque * bodies.omega[body];
    }
    scratch.heatRate[account] += springs.intact[index] * springs.damping[index] * spring[SPEED] * spring[SPEED];
    scratch.workRate[account] += work;
  }
}

/** Returns whether any broke. What one held becomes heat. */
export function breakSprings(state: State, { items, start, end }: Members): boolean {
  const { springs } = state;
  let broke = false;
  for (let place = start; place < end; place++) {
    const index = items[place];
    if (springs.breakForce[index] === Infinity) continue;
    measureSpring(state, index);
    if (Math.abs(spring[TENSION]) <= springs.breakForce[index]) continue;
    const stretch = spring[LENGTH] - springs.length[index];
    state.scratch.heat[springs.b[index]] += (springs.stiffness[index] * stretch * stretch) / 2;
    springs.intact[index] = 0;
    state.noteBreak(PART.SPRING, index);
    broke = true;
  }
  return broke;
}

/** Lowers `stage.clearance` to when a spring would break, if it went on stretching or shortening as it does. */
export function limitToBreaking(state: State, { items, start, end }: Members, stage: Stage): void {
  const { breakForce, stiffness, intact } = state.springs;
  for (let place = start; place < end; place++) {
    const index = items[place];
    if (breakForce[index] === Infinity || !intact[index]) continue;
    measureSpring(state, index);
    const margin = breakForce[index] - Math.sign(spring[SPEED]) * spring[TENSION];
    const time = margin / (stiffness[index] * Math.abs(spring[SPEED]));
    if (time < stage.clearance) stage.clearance = time;
  }
}

/** Also finds a bound on the square of the spring's fastest rate: vibration, damping or twisting. */
export function measureSpringRate(state: State, index: number): void {
  const { springs } = state;
  const { inverseMass, inverseInertia } = state.bodies;
  const a = springs.a[index];
  const b = springs.b[index];
  measureSpring(state, index);
  const squaredArmA = spring[ARM_AX] * spring[ARM_AX] + spring[ARM_AY] * spring[ARM_AY];
  const squaredArmB = spring[ARM_BX] * spring[ARM_BX] + spring[ARM_BY] * spring[ARM_BY];
  const mobility = inverseMass[a] + inverseMass[b] + inverseInertia[a] * squaredArmA + inverseInertia[b] * squaredArmB;
  const twisting = inverseInertia[a] * Math.sqrt(squaredArmA) + inverseInertia[b] * Math.sqrt(squaredArmB);
  const decay = springs.damping[index] * mobility;
  spring[SPRING.SQUARED_RATE] =
    springs.stiffness[index] * mobility + decay * decay + Math.abs(spring[TENSION]) * twisting;
}
