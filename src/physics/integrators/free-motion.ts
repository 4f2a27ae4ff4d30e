import type { Integrator } from '../../math/integrators';
import { cos, sin } from '../../math/portable';
import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import { HISTORY_WIDTH, turnPose } from '../world/bodies';
import { evaluateForces } from '../forces/applied';
import { breakSprings } from '../forces/springs';
import { settleDriven } from '../step/kinematic';
import type { State } from '../world/state';
import { Freedoms, METHODS, type Ode } from './methods';

/**
 * Advances a batch with no contacts by a textbook method. Each body has three freedoms, x, y and its angle. A bob on one
 * fixed rod has instead the rod's angle, counted from the start of the step, an idle freedom, and its own angle.
 */
export class FreeMotion implements Ode {
  readonly freedoms = new Freedoms();
  h = UNSET_FLOAT;
  hasHistory = false;
  private substepStart = UNSET_FLOAT;
  /** The rod's row, or −1. */
  private rod = -1;
  private pivotX = UNSET_FLOAT;
  private pivotY = UNSET_FLOAT;
  /** From the pivot to the bob at the start of the step. */
  private armX = UNSET_FLOAT;
  private armY = UNSET_FLOAT;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {}

  advance(method: Exclude<Integrator, 'auto'>): void {
    const { state, batch } = this;
    this.h = batch.h;

    this.load();
    for (let substep = 0; substep < batch.substeps; substep++) {
      this.substepStart = state.time + substep * batch.h;
      METHODS[method](this);
      if (batch.springs.isEmpty) continue;
      this.place(2);
      if (breakSprings(state, batch.springs)) this.hasHistory = false;
    }
    this.place(2);
    this.saveHistory(method === 'adams-bashforth' || method === 'verlet');
    if (this.rod >= 0) this.reportTension();
  }

  evaluate(halfSteps: 0 | 1 | 2): void {
    const { bodies } = this.state;
    const { a } = this.freedoms;
    const { items, start, end } = this.batch.bodies;
    this.place(halfSteps);
    evaluateForces(this.state, this.batch);
    for (let place = start, at = 0; place < end; place++, at += 3) {
      a[at] = bodies.ax[items[place]];
      a[at + 1] = bodies.ay[items[place]];
      a[at + 2] = bodies.alpha[items[place]];
    }
    if (this.rod < 0) return;
    const x = bodies.x[items[start]] - this.pivotX;
    const y = bodies.y[items[start]] - this.pivotY;
    a[0] = (x * a[1] - y * a[0]) / (x * x + y * y);
    a[1] = 0;
  }

  private load(): void {
    const { bodies } = this.state;
    const { items, start, end } = this.batch.bodies;
    this.freedoms.resize(3 * (end - start));
    const { q, v, lastV, lastA } = this.freedoms;
    this.hasHistory = true;
    for (let place = start, at = 0; place < end; place++, at += 3) {
      const body = items[place];
      q[at] = bodies.x[body];
      q[at + 1] = bodies.y[body];
      q[at + 2] = bodies.angle[body];
      v[at] = bodies.vx[body];
      v[at + 1] = bodies.vy[body];
      v[at + 2] = bodies.omega[body];
      if (bodies.history[HISTORY_WIDTH * body] !== this.h) this.hasHistory = false;
      for (let axis = 0; axis < 3; axis++) {
        lastV[at + axis] = bodies.history[HISTORY_WIDTH * body + 1 + axis];
        lastA[at + axis] = bodies.history[HISTORY_WIDTH * body + 4 + axis];
      }
    }
    this.rod = this.batch.rows.isEmpty ? -1 : this.batch.rows.items[this.batch.rows.start];
    if (this.rod >= 0) this.loadPendulum(items[start]);
  }

  private loadPendulum(bob: number): void {
    const { bodies, rows } = this.state;
    const { q, v } = this.freedoms;
    const hangsFromA = rows.b[this.rod] === bob;
    const pivot = hangsFromA ? rows.a[this.rod] : rows.b[this.rod];
    const x = hangsFromA ? rows.armAX[this.rod] : rows.armBX[this.rod];
    const y = hangsFromA ? rows.armAY[this.rod] : rows.armBY[this.rod];
    this.pivotX = bodies.x[pivot] + bodies.cos[pivot] * x - bodies.sin[pivot] * y;
    this.pivotY = bodies.y[pivot] + bodies.sin[pivot] * x + bodies.cos[pivot] * y;
    const dx = q[0] - this.pivotX;
    const dy = q[1] - this.pivotY;
    const toLength = rows.rest[this.rod] / Math.sqrt(dx * dx + dy * dy);
    this.armX = dx * toLength;
    this.armY = dy * toLength;
    v[0] = (dx * v[1] - dy * v[0]) / (dx * dx + dy * dy);
    q[0] = q[1] = v[1] = 0;
  }

  /** Writes the freedoms to the bodies, and moves the kinematic ones to the same moment. */
  private place(halfSteps: number): void {
    const { state, batch } = this;
    const { bodies } = state;
    const { q, v } = this.freedoms;
    const { items, start, end } = batch.bodies;
    for (let place = start, at = 0; place < end; place++, at += 3) {
      const body = items[place];
      bodies.x[body] = q[at];
      bodies.y[body] = q[at + 1];
      bodies.vx[body] = v[at];
      bodies.vy[body] = v[at + 1];
      bodies.omega[body] = v[at + 2];
      if (q[at + 2] !== bodies.angle[body]) turnPose(bodies, bodies, body, q[at + 2] - bodies.angle[body]);
    }
    if (this.rod >= 0) {
      const x = cos(q[0]) * this.armX - sin(q[0]) * this.armY;
      const y = sin(q[0]) * this.armX + cos(q[0]) * this.armY;
      bodies.x[items[start]] = this.pivotX + x;
      bodies.y[items[start]] = this.pivotY + y;
      bodies.vx[items[start]] = -v[0] * y;
      bodies.vy[items[start]] = v[0] * x;
    }
    const time = this.substepStart + (halfSteps * this.h) / 2;
    const elapsed = time - batch.time;
    batch.time = time;
    for (let place = batch.kinematic.start; place < batch.kinematic.end; place++) {
      const body = batch.kinematic.items[place];
      bodies.x[body] += elapsed * bodies.vx[body];
      bodies.y[body] += elapsed * bodies.vy[body];
      turnPose(bodies, bodies, body, elapsed * bodies.omega[body]);
    }
    settleDriven(state, batch);
  }

  private saveHistory(isUsed: boolean): void {
    if (!isUsed) return;
    const { history } = this.state.bodies;
    const { items, start, end } = this.batch.bodies;
    for (let place = start, at = 0; place < end; place++, at += 3) {
      const first = HISTORY_WIDTH * items[place];
      history[first] = this.hasHistory ? this.h : 0;
      for (let axis = 0; axis < 3; axis++) {
        history[first + 1 + axis] = this.freedoms.lastV[at + axis];
        history[first + 4 + axis] = this.freedoms.lastA[at + axis];
      }
    }
  }

  /** The rod supplies the centripetal force and cancels the outward component of the applied ones. */
  private reportTension(): void {
    const { state, batch } = this;
    const { bodies, rows } = state;
    const bob = batch.bodies.items[batch.bodies.start];
    const { evaluations } = state;
    evaluateForces(state, batch);
    state.evaluations = evaluations;
    const length = rows.rest[this.rod];
    const outward =
      ((bodies.x[bob] - this.pivotX) * bodies.ax[bob] + (bodies.y[bob] - this.pivotY) * bodies.ay[bob]) / length;
    rows.force[this.rod] = -bodies.mass[bob] * (outward + this.freedoms.v[0] * this.freedoms.v[0] * length);
  }
}
