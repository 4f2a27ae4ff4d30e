import type { Batch } from '../step/batch';
import { turnPose } from '../world/bodies';
import { CONTACT, FLAG, KEY, POINT } from '../contacts/table';
import { FORM } from '../world/shapes';
import type { State } from '../world/state';
import { List } from '../world/table';
import { solveBounded } from './active-set';
import { Bracing } from './implicit-step';
import { breakOverloaded } from './breaking';
import { MEASURED, measured, measureViolation } from './coordinates';
import { applyBounds, Equations, measureRates, SLOTS, weighRow } from './equations';
import { Factor } from './factor';
import { askPositions, askVelocities, easeOutOverlaps, setTolerances, softenRow } from './laws';
import { lineariseContact, lineariseRow } from './linearise';
import { mendErrors } from './projection';
import { ACCEPTABLE, type JointSolver, MAX_ITERATIONS, UNSTABLE } from './solver';
import { LAW, STATE } from './table';

const { VALUE } = MEASURED;
const { FREE, LOWER, UPPER, LOCKED } = STATE;
const { AT_LEAST, AT_MOST, CORD, MOTOR, CONTACT: PRESS, FRICTION } = LAW;
const NORMAL_IMPULSE = CONTACT.FIRST_POINT + POINT.IMPULSE;

/**
 * Solves all the joints and ropes of one island together and exactly, by RATTLE: before the drift, impulses along the
 * starting gradients make the positions that it will reach satisfy every row (SHAKE); after it, impulses along the new
 * gradients make the velocities do so. The pair is symplectic, which is why a pendulum keeps its energy.
 */
export class JointSystem implements JointSolver {
  readonly equations = new Equations();
  /** The bodies in its rows that can move. */
  readonly movers = new List();
  readonly factor: Factor;
  /** The island's own rows; bracing adds more after them. */
  count = 0;
  private readonly bracing: Bracing;
  private layoutChanged = false;
  breakable = false;
  /** Whether a motor or a kinematic body can put energy in. */
  isDriven = false;
  /** The work that the joints have done in a round of impacts, J. Returning it would allocate. */
  relayedWork = 0.5;
  private braced = false;
  /** The rows may have been softened for the last half. */
  private yielding = false;
  /** The worst row's, in tolerances. */
  private error = 0.5;

  constructor(
    readonly state: State,
    readonly batch: Batch,
  ) {
    this.factor = new Factor(this.equations, state.bodies);
    this.bracing = new Bracing(this);
  }

  get isHurried(): boolean {
    return this.equations.isHurried;
  }

  /** Takes on the batch's rows for what is left of the step. */
  begin(): void {
    const { state, batch, equations } = this;
    const { rows } = state;
    this.count = equations.effort = 0;
    this.layoutChanged = this.isDriven = this.breakable = equations.bounded = false;
    let strained = false;
    let jointCount = 0;
    for (let place = batch.rows.start; place < batch.rows.end; place++) {
      const row = batch.rows.items[place];
      const index = this.addEquation(row, rows.law[row], rows.term[row] < 0 ? 2 : 4);
      equations.state[index] = rows.state[row];
      this.fillSlot(index, 0, rows.a[row]);
      this.fillSlot(index, 1, rows.b[row]);
      if (rows.term[row] >= 0) {
        this.fillSlot(index, 2, rows.a[rows.term[row]]);
        this.fillSlot(index, 3, rows.b[rows.term[row]]);
      }
      if (state.joints.breakForce[rows.joint[row]] < Infinity) this.breakable = equations.bounded = true;
      if (rows.error[row] !== 0) strained = true;
      const isNewJoint = place === batch.rows.start || rows.joint[row] !== rows.joint[batch.rows.items[place - 1]];
      if (isNewJoint && rows.law[row] !== MOTOR) jointCount++;
      if (rows.law[row] === MOTOR) this.isDriven = true;
    }
    for (let place = batch.ropeContacts.start; place < batch.ropeContacts.end; place++)
      this.addContact(batch.ropeContacts.items[place]);
    if (this.layoutChanged || this.count !== this.factor.count) {
      this.factor.analyse(this.count);
      this.bracing.forget();
    }
    this.movers.count = 0;
    for (let place = batch.bodies.start; place < batch.bodies.end; place++) this.addMover(batch.bodies.items[place]);
    for (let place = batch.kinematic.start; place < batch.kinematic.end; place++)
      this.addMover(batch.kinematic.items[place]);
    equations.looped = jointCount > this.movers.count;
    setTolerances(state, batch, equations, this.count);
    if (strained) mendErrors(this);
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
    this.braced = false;
  }

  estimatePositions(): void {
    if (this.braced) this.bracing.solveAgain();
    else {
      measureRates(this.equations, this.count, this.state.bodies);
      solveBounded(this.equations, this.factor, this.state.bodies, this.state.bodies);
    }
  }

  solvePositions(): boolean {
    do {
      if (this.braced) this.bracing.solveAgain();
      else if (!this.shake()) {
        this.braced = true;
        this.bracing.solve();
      }
    } while (this.breakable && breakOverloaded(this));
    return true;
  }

  beginVelocities(): void {
    const { state, batch, equations, count } = this;
    if (this.braced) this.bracing.holdWhatIsLeft();
    this.account(true);
    this.linearise();
    askVelocities(state, batch, equations, count);
    this.yielding = this.braced;
    if (this.braced) this.bracing.yieldIfForced();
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
      if (!equations.curved[index] || !this.braced) continue;
      measureViolation(state, state.bodies, equations.source[index]);
      equations.target[index] -= (measured[VALUE] - equations.value[index]) / batch.h;
    }
    measureRates(equations, this.count, state.bodies);
    if (!this.braced) this.updateCurvature();
    this.estimatePositions();
  }

  /** Sets the scratch poses to where the velocities would take the movers in a substep. */
  predictPoses(): void {
    const { bodies, scratch } = this.state;
    const { h } = this.batch;
    for (let place = 0; place < this.movers.count; place++) {
      const body = this.movers.items[place];
      scratch.x[body] = bodies.x[body] + h * bodies.vx[body];
      scratch.y[body] = bodies.y[body] + h * bodies.vy[body];
      if (bodies.inertia[body] > 0) turnPose(bodies, scratch, body, h * bodies.omega[body]);
    }
  }

  /** Returns false if the load is too great or the motion too fast for it. */
  private shake(): boolean {
    const { equations } = this;
    const { bodies } = this.state;
    measureRates(equations, this.count, bodies);
    let previous = Infinity;
    for (let iteration = 0; iteration < (equations.isHurried ? 2 : MAX_ITERATIONS); iteration++) {
      solveBounded(equations, this.factor, bodies, bodies);
      if (this.wouldSway()) return false;
      this.updateCurvature();
      if (this.error <= 1) return true;
      if (!(this.error < previous) && iteration > 1) break;
      previous = this.error;
    }
    return this.error < ACCEPTABLE;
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
    const limit = UNSTABLE / (2 * this.batch.h);
    for (let index = 0; index < this.count; index++) {
      if (curved[index] && sway[source[index]] * Math.abs(impulse[index]) > limit) return true;
    }
    return false;
  }

  private linearise(): void {
    const { state, batch, equations } = this;
    for (let index = 0; index < this.count; index++) {
      if (equations.law[index] >= PRESS) lineariseContact(state, equations, index);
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

  private addEquation(source: number, law: number, slotCount: number): number {
    const { equations } = this;
    const index = this.count++;
    if (index >= equations.count) equations.resize(index + 1);
    if (
      equations.slotCount[index] !== slotCount ||
      equations.source[index] !== source ||
      equations.law[index] !== law
    ) {
      this.layoutChanged = true;
    }
    equations.source[index] = source;
    equations.law[index] = law;
    equations.slotCount[index] = slotCount;
    equations.curved[index] = law < MOTOR ? 1 : 0;
    if (law !== LAW.EQUAL) equations.bounded = true;
    return index;
  }

  /** Also gives the body a scratch pose, which for one that does not move is never set again. */
  private fillSlot(index: number, slot: number, body: number): void {
    const { bodies, scratch } = this.state;
    if (this.equations.body[index * SLOTS + slot] !== body) this.layoutChanged = true;
    this.equations.body[index * SLOTS + slot] = body;
    scratch.x[body] = bodies.x[body];
    scratch.y[body] = bodies.y[body];
    scratch.angle[body] = bodies.angle[body];
    scratch.cos[body] = bodies.cos[body];
    scratch.sin[body] = bodies.sin[body];
    scratch.jointed[body] = 1;
  }

  private addMover(body: number): void {
    const { jointed } = this.state.scratch;
    if (jointed[body]) this.movers.push(body);
    if (jointed[body] && this.state.bodies.inverseMass[body] === 0) this.isDriven = true;
    jointed[body] = 0;
  }

  private addContact(contact: number): void {
    const { shapes, contacts } = this.state;
    const key = contact * KEY.KEY_WIDTH;
    const at = contact * CONTACT.CONTACT_WIDTH;
    const shape = contacts.keys[key + KEY.SHAPE_B];
    const isLink = shapes.form[shape] === FORM.LINK;
    // A contact gets its friction from the step after it first presses, which keeps those that are only near cheap.
    const lastLaw =
      contacts.keys[key + KEY.FLAGS] & FLAG.TOUCHING && contacts.values[at + CONTACT.FRICTION] > 0 ? FRICTION : PRESS;
    for (let law: number = PRESS; law <= lastLaw; law++) {
      const index = this.addEquation(contact, law, isLink ? 3 : 2);
      this.equations.state[index] = law === PRESS && contacts.values[at + NORMAL_IMPULSE] === 0 ? LOWER : FREE;
      this.fillSlot(index, 0, contacts.keys[key + KEY.BODY_A]);
      this.fillSlot(index, 1, contacts.keys[key + KEY.BODY_B]);
      if (isLink) this.fillSlot(index, 2, shapes.otherBody[shape]);
    }
  }
}
