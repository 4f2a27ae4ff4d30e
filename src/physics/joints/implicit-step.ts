import {
  IMPLICIT_COASTING_ITERATIONS,
  IMPLICIT_ITERATIONS,
  IMPLICIT_MAX_WORK,
  IMPLICIT_MIN_LENGTH,
  IMPLICIT_MIN_STIFFNESS,
  IMPLICIT_TOLERANCE,
  IMPLICIT_YIELDING,
} from '../tuning';
import { turnPose } from '../world/bodies';
import { floats, ints, Table } from '../../math/table';
import { solveBounded } from './active-set';
import { MEASURED, measured, measureViolation } from './coordinates';
import { applyBounds, measureRates, SLOTS, weighRow, withdrawImpulses } from './equations';
import { Factor } from './factor';
import { lineariseRow } from './linearise';
import type { IslandRows } from './island-rows';
import { COORDINATE, isRigid, LAW, STATE, violation } from './table';

const { VALUE } = MEASURED;
const { FREE, LOWER, UPPER } = STATE;

/** For each body. */
class Guess extends Table {
  vx = floats();
  vy = floats();
  omega = floats();
  /** The stiffness row that resists its turning. */
  turningRow = ints();
}

/** For each equation. */
class Loads extends Table {
  /** The size of a row's impulse in the last Newton iteration. */
  impulse = floats();
  /** What those impulses give a stiffness row, h aside. */
  stiffness = floats();
}

const guess = new Guess();
const loads = new Loads();

/**
 * The first half of a substep when SHAKE cannot do it: a rope snapping taut, or a load so heavy that the rope would
 * vibrate faster than the substep. It takes impulses along the gradients at the end of the drift (backward Euler),
 * which loses energy and never gains it, and finds them by Newton's method.
 *
 * Newton needs the curvature of the rows. A distance l under impulse λ resists a sideways change of velocity with
 * stiffness h·|λ|/l, and a body pulled at arm r resists turning with h·|λ|·r. Each of these geometric stiffnesses
 * enters as one more soft equation, a stiffness row.
 */
export class ImplicitStep {
  private readonly factor: Factor;
  private analysed = false;
  private converged = true;

  constructor(private readonly system: IslandRows) {
    this.factor = new Factor(system.equations, system.state.bodies);
  }

  forget(): void {
    this.analysed = false;
  }

  solve(): void {
    const { system } = this;
    const { equations, state } = system;
    guess.resize(state.bodies.count);
    this.addStiffnessRows();
    this.guessRest();
    const wasBounded = equations.bounded;
    equations.bounded = true;
    this.withdraw();
    this.guessCoasting();
    this.converged = this.converge(IMPLICIT_COASTING_ITERATIONS);
    if (!this.converged && !equations.isHurried) {
      this.guessRest();
      this.withdraw();
      this.converged = this.converge(IMPLICIT_ITERATIONS);
    }
    if (!this.converged) {
      // No positions satisfy the rows. Settle for velocities that do, which cannot fling anything.
      this.guessRest();
      this.withdraw();
      this.yieldIfForced();
      this.iterate(true);
    }
    equations.bounded = wasBounded;
  }

  /** Softens the rigid rows if the last solve found them being forced. */
  yieldIfForced(): void {
    const { equations, count, isDriven } = this.system;
    if (this.converged || !isDriven) return;
    for (let index = 0; index < count; index++) {
      if (isRigid(equations.law[index])) equations.softness[index] += IMPLICIT_YIELDING * equations.mobility[index];
    }
  }

  /** After other impulses: the same linear problem, without Newton. */
  solveAgain(): void {
    const { equations, state } = this.system;
    measureRates(equations, this.factor.count, state.bodies);
    solveBounded(equations, this.factor, state.bodies, state.bodies);
  }

  /** After the drift: errors that could not be removed become errors for position projection. */
  holdWhatIsLeft(): void {
    const { equations, state, count } = this.system;
    for (let index = 0; index < count; index++) {
      const law = equations.law[index];
      if (!equations.curved[index]) continue;
      const row = equations.source[index];
      state.rows.curvature[row] = 0;
      if (this.converged || !isRigid(law)) continue;
      measureViolation(state, state.bodies, row);
      const error = violation(law, measured[VALUE]);
      if (Math.abs(error) > IMPLICIT_TOLERANCE * state.rows.scale[row]) state.rows.error[row] = error;
    }
  }

  /** Guesses no motion at all, which is known to satisfy the rows. */
  private guessRest(): void {
    const { equations, state, count } = this.system;
    const { bodies, scratch } = state;
    for (let slot = 0; slot < count * SLOTS; slot++) {
      if (slot % SLOTS >= equations.slotCount[Math.floor(slot / SLOTS)]) continue;
      const body = equations.body[slot];
      guess.vx[body] = guess.vy[body] = guess.omega[body] = 0;
      scratch.x[body] = bodies.x[body];
      scratch.y[body] = bodies.y[body];
      scratch.angle[body] = bodies.angle[body];
      scratch.cos[body] = bodies.cos[body];
      scratch.sin[body] = bodies.sin[body];
    }
  }

  private converge(iterations: number): boolean {
    const { system } = this;
    const { vx, vy, omega } = system.state.bodies;
    for (let iteration = 0; iteration < iterations; iteration++) {
      if (iteration > 0) this.withdraw();
      this.iterate(false);
      system.predictPoses();
      if (this.isSatisfied() && !this.stiffnessPushes()) return true;
      for (let place = 0; place < system.movers.count; place++) {
        const body = system.movers.items[place];
        guess.vx[body] = vx[body];
        guess.vy[body] = vy[body];
        guess.omega[body] = omega[body];
      }
    }
    return false;
  }

  /** Guesses that the motion goes on as it was. Stiffness rows resist departures from the guess, so this one drags on nothing. */
  private guessCoasting(): void {
    const { movers, state, batch } = this.system;
    const { bodies, scratch } = state;
    for (let place = 0; place < movers.count; place++) {
      const body = movers.items[place];
      guess.vx[body] = scratch.startVx[body];
      guess.vy[body] = scratch.startVy[body];
      guess.omega[body] = scratch.startOmega[body];
      scratch.x[body] += batch.h * guess.vx[body];
      scratch.y[body] += batch.h * guess.vy[body];
      turnPose(bodies, scratch, body, batch.h * guess.omega[body]);
    }
  }

  /** Stiffness rows vanish once Newton has converged. Before that, those about a wrong guess may be feeding the motion. */
  private stiffnessPushes(): boolean {
    const { equations, count, movers, state } = this.system;
    const { mass, inertia, vx, vy, omega, inverseMass } = state.bodies;
    let work = 0;
    for (let extra = count; extra < this.factor.count; extra++)
      work += equations.impulse[extra] * equations.rate[extra];
    let energy = 0;
    for (let place = 0; place < movers.count; place++) {
      const body = movers.items[place];
      if (inverseMass[body] > 0)
        energy += mass[body] * (vx[body] * vx[body] + vy[body] * vy[body]) + inertia[body] * omega[body] * omega[body];
    }
    return work > IMPLICIT_MAX_WORK * energy;
  }

  /** Takes back all impulses, keeping their sizes in `loads`. */
  private withdraw(): void {
    const { equations, state, count } = this.system;
    loads.resize(this.factor.count);
    for (let index = 0; index < count; index++) loads.impulse[index] = Math.abs(equations.impulse[index]);
    loads.stiffness.fill(0, count, this.factor.count);
    withdrawImpulses(equations, this.factor.count, state.bodies);
  }

  private addStiffnessRows(): void {
    const { equations, state, movers, count } = this.system;
    equations.resize(count);
    for (let index = 0; index < count; index++) {
      if (!equations.curved[index] || state.rows.coordinate[equations.source[index]] !== COORDINATE.DISTANCE) continue;
      const extra = this.addStiffnessRow(index, 2);
      equations.body[extra * SLOTS] = equations.body[index * SLOTS];
      equations.body[extra * SLOTS + 1] = equations.body[index * SLOTS + 1];
    }
    for (let place = 0; place < movers.count; place++) {
      const body = movers.items[place];
      if (state.bodies.inverseInertia[body] === 0) continue;
      const extra = (guess.turningRow[body] = this.addStiffnessRow(-1, 1));
      equations.body[extra * SLOTS] = body;
      equations.gradient[3 * SLOTS * extra] = equations.gradient[3 * SLOTS * extra + 1] = 0;
      equations.gradient[3 * SLOTS * extra + 2] = 1;
    }
    if (!this.analysed) this.factor.analyse(equations.count);
    this.analysed = true;
  }

  private addStiffnessRow(source: number, slotCount: number): number {
    const { equations } = this.system;
    const extra = equations.add();
    equations.source[extra] = source;
    equations.law[extra] = LAW.TERM;
    equations.slotCount[extra] = slotCount;
    equations.impulse[extra] = equations.tolerance[extra] = equations.curved[extra] = 0;
    return extra;
  }

  /** Linearises at the scratch poses, which the guess leads to, and solves from the velocities before any joint acted. */
  private iterate(velocitiesOnly: boolean): void {
    const { equations, state, batch, count } = this.system;
    const { bodies } = state;
    const { curved, target, goal, value, rate, softness } = equations;
    const total = this.factor.count;
    for (let index = 0, extra = count; index < count; index++) {
      if (!curved[index]) continue;
      const kept = softness[index];
      lineariseRow(state, state.scratch, equations, index);
      weighRow(equations, index, bodies);
      softness[index] = kept;
      const isViolated =
        equations.law[index] === LAW.EQUAL ||
        (equations.law[index] === LAW.AT_MOST ? goal[index] < 0 : goal[index] > 0);
      const wanted = velocitiesOnly && isRigid(equations.law[index]) && isViolated ? 0 : goal[index];
      target[index] = wanted - (measured[VALUE] - value[index]) / batch.h;
      this.stiffenTurning(index);
      if (equations.source[extra] === index && extra < total) this.stiffenSideways(index, extra++);
    }
    measureRates(equations, total, guess);
    for (let index = 0; index < count; index++) if (curved[index]) target[index] += rate[index];
    for (let extra = count; extra < total; extra++) {
      weighRow(equations, extra, bodies);
      const stiffness = batch.h * loads.stiffness[extra];
      const matters = stiffness * equations.mobility[extra] > IMPLICIT_MIN_STIFFNESS;
      softness[extra] += matters ? 1 / stiffness : 0;
      equations.most[extra] = matters ? Infinity : 0;
      equations.least[extra] = -equations.most[extra];
      equations.state[extra] = FREE;
      target[extra] = rate[extra];
    }
    equations.version++;
    applyBounds(equations, total, bodies, bodies);
    this.solveAgain();
  }

  private stiffenTurning(index: number): void {
    const { equations, state } = this.system;
    const { rows, bodies } = state;
    const row = equations.source[index];
    const impulse = loads.impulse[index];
    if (bodies.inverseInertia[rows.a[row]] > 0) {
      loads.stiffness[guess.turningRow[rows.a[row]]] +=
        impulse * (Math.abs(rows.armAX[row]) + Math.abs(rows.armAY[row]));
    }
    if (bodies.inverseInertia[rows.b[row]] > 0) {
      loads.stiffness[guess.turningRow[rows.b[row]]] +=
        impulse * (Math.abs(rows.armBX[row]) + Math.abs(rows.armBY[row]));
    }
  }

  private stiffenSideways(index: number, extra: number): void {
    const { equations, state } = this.system;
    const { gradient } = equations;
    const { rows, scratch } = state;
    const row = equations.source[index];
    const from = 3 * SLOTS * index;
    const to = 3 * SLOTS * extra;
    const ux = gradient[from + 3];
    const uy = gradient[from + 4];
    const { cos, sin } = scratch;
    const a = rows.a[row];
    const b = rows.b[row];
    // Across u the arm is r·u, which is the same in the body's frame if u is turned into it.
    const armA = rows.armAX[row] * (cos[a] * ux + sin[a] * uy) + rows.armAY[row] * (cos[a] * uy - sin[a] * ux);
    const armB = rows.armBX[row] * (cos[b] * ux + sin[b] * uy) + rows.armBY[row] * (cos[b] * uy - sin[b] * ux);
    gradient[to] = uy;
    gradient[to + 1] = -ux;
    gradient[to + 2] = -armA;
    gradient[to + 3] = -uy;
    gradient[to + 4] = ux;
    gradient[to + 5] = armB;
    const length = ux * (scratch.x[b] - scratch.x[a]) + uy * (scratch.y[b] - scratch.y[a]) + armB - armA;
    loads.stiffness[extra] = loads.impulse[index] / Math.max(length, IMPLICIT_MIN_LENGTH * rows.scale[row]);
  }

  private isSatisfied(): boolean {
    const { equations, state, batch, count } = this.system;
    for (let index = 0; index < count; index++) {
      if (!equations.curved[index]) continue;
      const row = equations.source[index];
      measureViolation(state, state.scratch, row);
      const yielded = equations.softness[index] * equations.impulse[index];
      const excess = measured[VALUE] - equations.value[index] - batch.h * (equations.goal[index] - yielded);
      const held = equations.state[index];
      const error = held === FREE ? Math.abs(excess) : held === UPPER ? excess : held === LOWER ? -excess : 0;
      if (!(error <= IMPLICIT_TOLERANCE * state.rows.scale[row])) return false;
    }
    return true;
  }
}
