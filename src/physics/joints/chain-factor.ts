import { LOOP_SOFTENING, REGULARISATION, TURNING_SHARE } from '../tuning';
import type { Bodies } from '../world/bodies';
import { floats, Table } from '../../math/table';
import type { ChainOrder } from './chain-order';

/** One record for each hinge. A is the body before it in the chain and B the body after; impulses are those on B. */
export const HINGE = {
  /** In the bodies' frames, and then along the world's axes. */
  OWN_AX: 0,
  OWN_AY: 1,
  OWN_BX: 2,
  OWN_BY: 3,
  ARM_AX: 4,
  ARM_AY: 5,
  ARM_BX: 6,
  ARM_BY: 7,
  SOFTNESS_X: 8,
  SOFTNESS_Y: 9,
  /** S⁻¹, which is symmetric, and L. */
  INVERSE_XX: 10,
  INVERSE_XY: 11,
  INVERSE_YY: 12,
  LOWER_XX: 13,
  LOWER_XY: 14,
  LOWER_YX: 15,
  LOWER_YY: 16,
  /** How much faster B's point should leave A's than it does. */
  RESIDUAL_X: 17,
  RESIDUAL_Y: 18,
  IMPULSE_X: 19,
  IMPULSE_Y: 20,
  FIRST_IMPULSE_X: 21,
  FIRST_IMPULSE_Y: 22,
  /** In the units of the residual. */
  TOLERANCE: 23,
  HINGE_WIDTH: 24,
} as const;

const { OWN_AX, OWN_AY, OWN_BX, OWN_BY, ARM_AX, ARM_AY, ARM_BX, ARM_BY, SOFTNESS_X, SOFTNESS_Y, HINGE_WIDTH } = HINGE;
const { INVERSE_XX, INVERSE_XY, INVERSE_YY, LOWER_XX, LOWER_XY, LOWER_YX, LOWER_YY } = HINGE;
const { RESIDUAL_X, RESIDUAL_Y, IMPULSE_X, IMPULSE_Y } = HINGE;

/**
 * Along a chain J·M⁻¹·Jᵀ is tridiagonal in 2×2 blocks. With m and i a body's inverse mass and inertia, and p an arm turned
 * by a right angle, hinge k has D = Σ(m + i·p·pᵀ) over its two bodies, and U = −(m + i·pA·pBᵀ) through the body that it
 * shares with hinge k − 1. Eliminating in order gives L = U·S⁻¹ with the S of k − 1, and its own S = D − L·Uᵀ.
 */
export class ChainFactor extends Table {
  values = floats(HINGE_WIDTH);

  /** At the bodies' present angles. */
  factorise({ before, after, count, bodyCount }: ChainOrder, bodies: Bodies): void {
    const { cos, sin, inverseMass, inverseInertia } = bodies;
    const { values } = this;
    const regularisation = count > bodyCount ? REGULARISATION * LOOP_SOFTENING : REGULARISATION;
    let lastX = 0;
    let lastY = 0;
    let inverseXX = 0;
    let inverseXY = 0;
    let inverseYY = 0;
    for (let hinge = 0, at = 0; hinge < count; hinge++, at += HINGE_WIDTH) {
      const a = before[hinge];
      const b = after[hinge];
      const ax = (values[at + ARM_AX] = cos[a] * values[at + OWN_AX] - sin[a] * values[at + OWN_AY]);
      const ay = (values[at + ARM_AY] = sin[a] * values[at + OWN_AX] + cos[a] * values[at + OWN_AY]);
      const bx = (values[at + ARM_BX] = cos[b] * values[at + OWN_BX] - sin[b] * values[at + OWN_BY]);
      const by = (values[at + ARM_BY] = sin[b] * values[at + OWN_BX] + cos[b] * values[at + OWN_BY]);
      const massA = inverseMass[a];
      const inertiaA = inverseInertia[a];
      const inertiaB = inverseInertia[b];
      const linear = massA + inverseMass[b];
      const turningX = inertiaA * ay * ay + inertiaB * by * by;
      const turningY = inertiaA * ax * ax + inertiaB * bx * bx;
      const softnessX = (values[at + SOFTNESS_X] = regularisation * (linear + TURNING_SHARE * turningX));
      const softnessY = (values[at + SOFTNESS_Y] = regularisation * (linear + TURNING_SHARE * turningY));

      const shared = hinge > 0 && after[hinge - 1] === a ? 1 : 0;
      const upperXX = -shared * (massA + inertiaA * ay * lastY);
      const upperXY = shared * inertiaA * ay * lastX;
      const upperYX = shared * inertiaA * ax * lastY;
      const upperYY = -shared * (massA + inertiaA * ax * lastX);
      const lowerXX = (values[at + LOWER_XX] = upperXX * inverseXX + upperXY * inverseXY);
      const lowerXY = (values[at + LOWER_XY] = upperXX * inverseXY + upperXY * inverseYY);
      const lowerYX = (values[at + LOWER_YX] = upperYX * inverseXX + upperYY * inverseXY);
      const lowerYY = (values[at + LOWER_YY] = upperYX * inverseXY + upperYY * inverseYY);
      const xx = linear + turningX + softnessX - (lowerXX * upperXX + lowerXY * upperXY);
      const xy = -inertiaA * ax * ay - inertiaB * bx * by - (lowerXX * upperYX + lowerXY * upperYY);
      const yy = linear + turningY + softnessY - (lowerYX * upperYX + lowerYY * upperYY);
      const inverseDeterminant = 1 / (xx * yy - xy * xy);
      inverseXX = values[at + INVERSE_XX] = yy * inverseDeterminant;
      inverseXY = values[at + INVERSE_XY] = -xy * inverseDeterminant;
      inverseYY = values[at + INVERSE_YY] = xx * inverseDeterminant;
      lastX = bx;
      lastY = by;
    }
  }

  /** Finds and applies the impulses that remove the residuals, which it uses up. */
  solve(order: ChainOrder, bodies: Bodies): void {
    const { values } = this;
    let x = 0;
    let y = 0;
    for (let at = 0, end = order.count * HINGE_WIDTH; at < end; at += HINGE_WIDTH) {
      const nextX = values[at + RESIDUAL_X] - (values[at + LOWER_XX] * x + values[at + LOWER_XY] * y);
      y = values[at + RESIDUAL_Y] -= values[at + LOWER_YX] * x + values[at + LOWER_YY] * y;
      x = values[at + RESIDUAL_X] = nextX;
    }
    this.substituteBack(order, bodies);
  }

  private substituteBack({ before, after, count }: ChainOrder, bodies: Bodies): void {
    const { vx, vy, omega, inverseMass, inverseInertia } = bodies;
    const { values } = this;
    let carriedX = 0;
    let carriedY = 0;
    for (let hinge = count - 1, at = hinge * HINGE_WIDTH; hinge >= 0; hinge--, at -= HINGE_WIDTH) {
      const residualX = values[at + RESIDUAL_X];
      const residualY = values[at + RESIDUAL_Y];
      const x = values[at + INVERSE_XX] * residualX + values[at + INVERSE_XY] * residualY - carriedX;
      const y = values[at + INVERSE_XY] * residualX + values[at + INVERSE_YY] * residualY - carriedY;
      carriedX = values[at + LOWER_XX] * x + values[at + LOWER_YX] * y;
      carriedY = values[at + LOWER_XY] * x + values[at + LOWER_YY] * y;
      values[at + IMPULSE_X] += x;
      values[at + IMPULSE_Y] += y;
      const a = before[hinge];
      const b = after[hinge];
      vx[b] += inverseMass[b] * x;
      vy[b] += inverseMass[b] * y;
      omega[b] += inverseInertia[b] * (values[at + ARM_BX] * y - values[at + ARM_BY] * x);
      vx[a] -= inverseMass[a] * x;
      vy[a] -= inverseMass[a] * y;
      omega[a] -= inverseInertia[a] * (values[at + ARM_AX] * y - values[at + ARM_AY] * x);
    }
  }
}
