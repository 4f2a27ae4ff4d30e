import type { Members, State } from '../world/state';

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
  /** Only `measureSpringRate` sets it. */
  SQUARED_RATE: 8,
} as const;
const { FORCE_X, FORCE_Y, ARM_AX, ARM_AY, ARM_BX, ARM_BY, TENSION, LENGTH } = SPRING;
export const spring = new Float64Array(9);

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
    spring[TENSION] = damping * Math.sqrt(dvx * dvx + dvy * dvy);
    spring[FORCE_X] = -damping * dvx;
    spring[FORCE_Y] = -damping * dvy;
    return;
  }
  const tension = (spring[TENSION] =
    stiffness * (length - springs.length[index]) + (damping * (dx * dvx + dy * dvy)) / length);
  spring[FORCE_X] = (-tension * dx) / length;
  spring[FORCE_Y] = (-tension * dy) / length;
}

export function accelerateBySprings(state: State, springs: Members): void {
  const { ax, ay, alpha, inverseMass, inverseInertia } = state.bodies;
  for (let place = springs.start; place < springs.end; place++) {
    const index = springs.items[place];
    measureSpring(state, index);
    const a = state.springs.a[index];
    const b = state.springs.b[index];
    ax[a] -= inverseMass[a] * spring[FORCE_X];
    ay[a] -= inverseMass[a] * spring[FORCE_Y];
    alpha[a] -= inverseInertia[a] * (spring[ARM_AX] * spring[FORCE_Y] - spring[ARM_AY] * spring[FORCE_X]);
    ax[b] += inverseMass[b] * spring[FORCE_X];
    ay[b] += inverseMass[b] * spring[FORCE_Y];
    alpha[b] += inverseInertia[b] * (spring[ARM_BX] * spring[FORCE_Y] - spring[ARM_BY] * spring[FORCE_X]);
  }
}

/** Returns whether any broke. */
export function breakSprings(state: State, springs: Members): boolean {
  const { breakForce, intact } = state.springs;
  let broke = false;
  for (let place = springs.start; place < springs.end; place++) {
    const index = springs.items[place];
    if (breakForce[index] === Infinity) continue;
    measureSpring(state, index);
    if (Math.abs(spring[TENSION]) <= breakForce[index]) continue;
    intact[index] = 0;
    broke = true;
  }
  return broke;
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
