import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import { CHAIN_MAX_TURN, SHAKE_ACCEPTABLE, SHAKE_ITERATIONS, SWAY_UNSTABLE } from '../tuning';
import type { State } from '../world/state';
import { ChainFactor, HINGE } from './chain-factor';
import { ChainOrder } from './chain-order';
import { type JointSolver, positionTolerance } from './solver';

const { OWN_AX, OWN_AY, OWN_BX, OWN_BY, ARM_AX, ARM_AY, ARM_BX, ARM_BY, SOFTNESS_X, SOFTNESS_Y, HINGE_WIDTH } = HINGE;
const { RESIDUAL_X, RESIDUAL_Y, IMPULSE_X, IMPULSE_Y, FIRST_IMPULSE_X, FIRST_IMPULSE_Y } = HINGE;

/**
 * `JointSystem`'s RATTLE for an island whose only joints are plain hinges in unbranched chains: a pendulum, a chain, a
 * bridge. With no bounds to watch and a tridiagonal matrix, it takes a fraction of the time.
 */
export class HingeChains implements JointSolver {
  readonly isHurried = false;
  count = 0;
  private readonly order = new ChainOrder();
  private readonly factor = new ChainFactor();
  /** The worst hinge's, in tolerances. Infinite if the chain is beyond this solver. */
  private error = UNSET_FLOAT;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {}

  /** Takes on the batch's rows for one step, or returns false. Only the general solver passes bounces on. */
  begin(): boolean {
    const { state, batch, order } = this;
    const { rows, bodies } = state;
    if (!batch.bouncy.isEmpty || !batch.ropeContacts.isEmpty || !order.find(state, batch)) return false;
    this.count = 2 * order.count;
    this.factor.resize(order.count);
    const { values } = this.factor;
    for (let hinge = 0, at = 0; hinge < order.count; hinge++, at += HINGE_WIDTH) {
      const row = order.row[hinge];
      const isForward = rows.a[row] === order.before[hinge];
      values[at + (isForward ? OWN_AX : OWN_BX)] = rows.armAX[row];
      values[at + (isForward ? OWN_AY : OWN_BY)] = rows.armAY[row];
      values[at + (isForward ? OWN_BX : OWN_AX)] = rows.armBX[row];
      values[at + (isForward ? OWN_BY : OWN_AY)] = rows.armBY[row];
      values[at + HINGE.TOLERANCE] = positionTolerance(bodies, rows.b[row], rows.scale[row], this.count) / batch.h;
      rows.curvature[row] = rows.curvature[row + 1] = 0;
    }
    this.factor.factorise(order, bodies);
    return true;
  }

  beginPositions(): void {
    const { values } = this.factor;
    for (let at = 0, end = this.order.count * HINGE_WIDTH; at < end; at += HINGE_WIDTH)
      values[at + IMPULSE_X] = values[at + IMPULSE_Y] = 0;
  }

  estimatePositions(): void {
    this.measureGaps();
    if (this.error < Infinity) this.factor.solve(this.order, this.state.bodies);
  }

  solvePositions(): boolean {
    this.measureGaps();
    for (let iteration = 0; iteration < SHAKE_ITERATIONS && this.error < Infinity; iteration++) {
      const previous = this.error;
      this.factor.solve(this.order, this.state.bodies);
      this.measureGaps();
      if (this.error <= 1 || (this.error >= previous && iteration > 1)) break;
    }
    if (this.error < SHAKE_ACCEPTABLE && !this.wouldSway()) return true;
    this.withdraw();
    return false;
  }

  beginVelocities(): void {
    const { values } = this.factor;
    for (let at = 0, end = this.order.count * HINGE_WIDTH; at < end; at += HINGE_WIDTH) {
      values[at + FIRST_IMPULSE_X] = values[at + IMPULSE_X];
      values[at + FIRST_IMPULSE_Y] = values[at + IMPULSE_Y];
      values[at + IMPULSE_X] = values[at + IMPULSE_Y] = 0;
    }
    this.factor.factorise(this.order, this.state.bodies);
    this.solveVelocities();
  }

  /** Softness acts on the change from the first half, so a steady load makes nothing creep. */
  solveVelocities(): void {
    const { vx, vy, omega } = this.state.bodies;
    const { before, after, count } = this.order;
    const { values } = this.factor;
    for (let hinge = 0, at = 0; hinge < count; hinge++, at += HINGE_WIDTH) {
      const a = before[hinge];
      const b = after[hinge];
      const rateX = vx[b] - vx[a] - omega[b] * values[at + ARM_BY] + omega[a] * values[at + ARM_AY];
      const rateY = vy[b] - vy[a] + omega[b] * values[at + ARM_BX] - omega[a] * values[at + ARM_AX];
      values[at + RESIDUAL_X] =
        values[at + SOFTNESS_X] * (values[at + FIRST_IMPULSE_X] - values[at + IMPULSE_X]) - rateX;
      values[at + RESIDUAL_Y] =
        values[at + SOFTNESS_Y] * (values[at + FIRST_IMPULSE_Y] - values[at + IMPULSE_Y]) - rateY;
    }
    this.factor.solve(this.order, this.state.bodies);
  }

  endSubstep(): void {
    const { force, a } = this.state.rows;
    const { row, before, count } = this.order;
    const { values } = this.factor;
    const inverseH = 1 / this.batch.h;
    for (let hinge = 0, at = 0; hinge < count; hinge++, at += HINGE_WIDTH) {
      const perSecond = a[row[hinge]] === before[hinge] ? inverseH : -inverseH;
      force[row[hinge]] = (values[at + FIRST_IMPULSE_X] + values[at + IMPULSE_X]) * perSecond;
      force[row[hinge] + 1] = (values[at + FIRST_IMPULSE_Y] + values[at + IMPULSE_Y]) * perSecond;
    }
  }

  /** Sets each residual to what would close the gap that the drift is about to leave. */
  private measureGaps(): void {
    const { x, y, vx, vy, omega } = this.state.bodies;
    const { before, after, count } = this.order;
    const { values } = this.factor;
    const { h } = this.batch;
    const inverseH = 1 / h;
    let worst = 0;
    let last = -1;
    let cosB = 1;
    let sinB = 0;
    for (let hinge = 0, at = 0; hinge < count; hinge++, at += HINGE_WIDTH) {
      const a = before[hinge];
      const b = after[hinge];
      let cosA = cosB;
      let sinA = sinB;
      for (let side = a === last ? 1 : 0; side < 2; side++) {
        const turn = h * omega[side === 0 ? a : b];
        const squared = turn * turn;
        if (!(squared < CHAIN_MAX_TURN * CHAIN_MAX_TURN)) worst = Infinity;
        sinB = turn * (1 - squared * (1 / 6 - squared * (1 / 120 - squared * (1 / 5040))));
        cosB = 1 - squared * (1 / 2 - squared * (1 / 24 - squared * (1 / 720 - squared * (1 / 40320))));
        if (side === 1) break;
        cosA = cosB;
        sinA = sinB;
      }
      last = b;
      const ax = values[at + ARM_AX];
      const ay = values[at + ARM_AY];
      const bx = values[at + ARM_BX];
      const by = values[at + ARM_BY];
      const gapX = x[b] - x[a] + (cosB * bx - sinB * by) - (cosA * ax - sinA * ay);
      const gapY = y[b] - y[a] + (sinB * bx + cosB * by) - (sinA * ax + cosA * ay);
      const residualX = vx[a] - vx[b] - gapX * inverseH - values[at + SOFTNESS_X] * values[at + IMPULSE_X];
      const residualY = vy[a] - vy[b] - gapY * inverseH - values[at + SOFTNESS_Y] * values[at + IMPULSE_Y];
      values[at + RESIDUAL_X] = residualX;
      values[at + RESIDUAL_Y] = residualY;
      const error = Math.abs(residualX) + Math.abs(residualY);
      if (!(error <= worst * values[at + HINGE.TOLERANCE])) worst = error / values[at + HINGE.TOLERANCE];
    }
    this.error = worst < Infinity ? worst : Infinity;
  }

  private wouldSway(): boolean {
    const { sway } = this.state.rows;
    const { row, count } = this.order;
    const { values } = this.factor;
    const limit = SWAY_UNSTABLE / (2 * this.batch.h);
    for (let hinge = 0, at = 0; hinge < count; hinge++, at += HINGE_WIDTH) {
      const swayPerImpulse = sway[row[hinge]];
      if (
        swayPerImpulse * Math.abs(values[at + IMPULSE_X]) > limit ||
        swayPerImpulse * Math.abs(values[at + IMPULSE_Y]) > limit
      )
        return true;
    }
    return false;
  }

  private withdraw(): void {
    const { vx, vy, omega, inverseMass, inverseInertia } = this.state.bodies;
    const { before, after, count } = this.order;
    const { values } = this.factor;
    for (let hinge = 0, at = 0; hinge < count; hinge++, at += HINGE_WIDTH) {
      for (let side = 0; side < 2; side++) {
        const body = side === 0 ? before[hinge] : after[hinge];
        const x = side === 0 ? values[at + IMPULSE_X] : -values[at + IMPULSE_X];
        const y = side === 0 ? values[at + IMPULSE_Y] : -values[at + IMPULSE_Y];
        const arm = at + (side === 0 ? ARM_AX : ARM_BX);
        vx[body] += inverseMass[body] * x;
        vy[body] += inverseMass[body] * y;
        omega[body] += inverseInertia[body] * (values[arm] * y - values[arm + 1] * x);
      }
    }
  }
}
