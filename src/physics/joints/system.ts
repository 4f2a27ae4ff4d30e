import { UNSET_FLOAT } from '../../math/unboxed';
import { CONTACT, POINT } from '../contacts/table';
import { SHAKE_ACCEPTABLE, SHAKE_ITERATIONS, SWAY_UNSTABLE } from '../tuning';
import { solveBounded } from './active-set';
import { ImplicitStep } from './implicit-step';
import { breakOverloaded } from './breaking';
import { MEASURED, measured, measureViolation } from './coordinates';
import { applyBounds, measureRates, weighRow } from './equations';
import { IslandRows } from './island-rows';
import { askPositions, askVelocities, easeOutOverlaps, setTolerances, softenRow } from './laws';
import { lineariseContact, lineariseRow } from './linearise';
import { projectPositions } from './projection';
import type { JointSolver } from './solver';
import { isContact, LAW, STATE } from './table';

const { VALUE } = MEASURED;
const { FREE, LOWER, UPPER, LOCKED } = STATE;
const { AT_LEAST, AT_MOST, CORD, CONTACT: PRESS, FRICTION } = LAW;
const NORMAL_IMPULSE = CONTACT.FIRST_POINT + POINT.IMPULSE;

/**
 * Solves all the joints and ropes of one island together and exactly, by RATTLE: before the drift, impulses along the
 * starting gradients make the positions that it will reach satisfy every row (SHAKE); after it, impulses along the new
 * gradients make the velocities do so. The pair is symplectic, which is why a pendulum keeps its energy.
 */
export class JointSystem extends IslandRows implements JointSolver {
  private readonly implicitStep = new ImplicitStep(this);
  /** The work that the joints have done in a round of impacts, J. */
  relayedWork = UNSET_FLOAT;
  private isImplicit = false;
  /** The rows may have been softened for the last half. */
  private yielding = false;
  /** The worst row's, in tolerances. */
  private error = UNSET_FLOAT;

  get isHurried(): boolean {
    return this.equations.isHurried;
  }

  /** Takes on the batch's rows for what is left of the step. */
  begin(): void {
    const { state, batch, equations } = this;
    if (this.gather()) this.implicitStep.forget();
    setTolerances(state, batch, equations, this.count);
    if (this.isStrained) projectPositions(this);
    this.linearise();
  }

  beginPositions(): void {
    const { state, batch, equations, count } = this;
    if (!batch.ropeContacts.isEmpty) easeOutOverlaps(state, equations, count);
    if (this.yielding) this.linearise();
    askPositions(state, batch, equations, count);
    for (let index = 0; index < count; index++) {
      const curvature = equations.curved[index] ? state.rows.curvature[equations.source[index]] * batch.h : 0;
      equations.target[index] = equations.goal[index] - curvature;
      if (equations.state[index] === LOCKED) equations.state[index] = this.restingState(index);
    }
    applyBounds(equations, count, state.bodies, state.bodies);
    this.isImplicit = false;
  }

  estimatePositions(): void {
    if (this.isImplicit) this.implicitStep.solveAgain();
    else {
      measureRates(this.equations, this.count, this.state.bodies);
      solveBounded(this.equations, this.factor, this.state.bodies, this.state.bodies);
    }
  }

  solvePositions(): boolean {
    do {
      if (this.isImplicit) this.implicitStep.solveAgain();
      else if (!this.shake()) {
        this.isImplicit = true;
        this.implicitStep.solve();
      }
    } while (this.breakable && breakOverloaded(this));
    return true;
  }

  beginVelocities(): void {
    const { state, batch, equations, count } = this;
    if (this.isImplicit) this.implicitStep.holdWhatIsLeft();
    this.account(true);
    this.linearise();
    askVelocities(state, batch, equations, count);
    this.yielding = this.isImplicit;
    if (this.isImplicit) this.implicitStep.yieldIfForced();
    applyBounds(equations, count, state.bodies, state.bodies);
    this.solveVelocities();
  }

  solveVelocities(): void {
    const { bodies } = this.state;
    do {
      measureRates(this.equations, this.count, bodies);
      solveBounded(this.equations, this.factor, bodies, bodies);
    } while (this.breakable && breakOverloaded(this));
  }

  endSubstep(): void {
    this.account(false);
  }

  /** Impacts have moved the bodies, so the drift now starts elsewhere; where it must end has not changed. */
  resumeAfterImpacts(): void {
    const { equations, state, batch } = this;
    for (let index = 0; index < this.count; index++) {
      if (!equations.curved[index] || !this.isImplicit) continue;
      measureViolation(state, state.bodies, equations.source[index]);
      equations.target[index] -= (measured[VALUE] - equations.value[index]) / batch.h;
    }
    measureRates(equations, this.count, state.bodies);
    if (!this.isImplicit) this.updateCurvature();
    this.estimatePositions();
  }

  /** Returns false if the load is too great or the motion too fast for it. */
  private shake(): boolean {
    const { equations } = this;
    const { bodies } = this.state;
    measureRates(equations, this.count, bodies);
    let previous = Infinity;
    for (let iteration = 0; iteration < (equations.isHurried ? 2 : SHAKE_ITERATIONS); iteration++) {
      solveBounded(equations, this.factor, bodies, bodies);
      if (this.wouldSway()) return false;
      this.updateCurvature();
      if (this.error <= 1) return true;
      if (!(this.error < previous) && iteration > 1) break;
      previous = this.error;
    }
    return this.error < SHAKE_ACCEPTABLE;
  }

  /** Corrects each target for the difference between C's true change over the drift and its gradient's estimate. */
  private updateCurvature(): void {
    const { state, equations } = this;
    const { curved, source, value, rate, goal, target, tolerance } = equations;
    const inverseH = 1 / this.batch.h;
    this.predictPoses();
    let worst = 0;
    for (let index = 0; index < this.count; index++) {
      if (!curved[index] || equations.state[index] === LOCKED) continue;
      measureViolation(state, state.scratch, source[index]);
      const curvature = (measured[VALUE] - value[index]) * inverseH - rate[index];
      const corrected = goal[index] - curvature;
      const held = equations.state[index];
      const error =
        held === FREE
          ? Math.abs(corrected - target[index])
          : held === LOWER
            ? corrected - rate[index]
            : rate[index] - corrected;
      if (!(error <= worst * tolerance[index])) worst = error / tolerance[index];
      target[index] = corrected;
      state.rows.curvature[source[index]] = curvature * inverseH;
    }
    this.error = worst;
  }

  private wouldSway(): boolean {
    const { curved, source, impulse } = this.equations;
    const { sway } = this.state.rows;
    const limit = SWAY_UNSTABLE / (2 * this.batch.h);
    for (let index = 0; index < this.count; index++) {
      if (curved[index] && sway[source[index]] * Math.abs(impulse[index]) > limit) return true;
    }
    return false;
  }

  private linearise(): void {
    const { state, batch, equations } = this;
    for (let index = 0; index < this.count; index++) {
      if (isContact(equations.law[index])) lineariseContact(state, equations, index);
      else lineariseRow(state, state.bodies, equations, index);
      equations.value[index] = measured[VALUE];
      weighRow(equations, index, state.bodies);
      softenRow(state, batch, equations, index);
    }
    equations.version++;
    this.yielding = false;
  }

  /** Records a finished half in the tables, where reports, breaking and the next step find it. */
  private account(isFirstHalf: boolean): void {
    const { law, source, impulse, firstImpulse, state: held } = this.equations;
    const { rows, contacts } = this.state;
    if (this.breakable) breakOverloaded(this, true);
    for (let index = 0; index < this.count; index++) {
      if (isFirstHalf) firstImpulse[index] = impulse[index];
      const total = isFirstHalf ? 2 * impulse[index] : firstImpulse[index] + impulse[index];
      const at = source[index] * CONTACT.CONTACT_WIDTH;
      if (law[index] === PRESS) {
        contacts.values[at + NORMAL_IMPULSE] = Math.max(0, total);
        contacts.normalTotal[source[index]] += impulse[index];
      } else if (law[index] === FRICTION) {
        contacts.values[at + CONTACT.TANGENT_IMPULSE] = total;
        contacts.tangentTotal[source[index]] += impulse[index];
      } else if (!isFirstHalf) {
        rows.force[source[index]] = total / this.batch.h;
        rows.state[source[index]] = held[index];
      }
    }
  }

  /** How a row that sat out the last half re-enters: one-sided rows slack, unless they have just been pulling. */
  private restingState(index: number): number {
    const law = this.equations.law[index];
    if (law === CORD) return this.equations.value[index] > 0 ? FREE : UPPER;
    return law === AT_MOST ? UPPER : law === AT_LEAST || law === PRESS ? LOWER : FREE;
  }
}
