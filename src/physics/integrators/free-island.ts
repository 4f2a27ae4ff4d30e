import { cos, sin } from '../../math/portable';
import { UNSET_FLOAT } from '../../math/unboxed';
import { evaluateStage, Moment } from '../forces/applied';
import { breakSprings, limitToBreaking } from '../forces/springs';
import type { Batch } from '../step/batch';
import { settleDriven } from '../step/kinematic';
import { turnPose } from '../world/bodies';
import type { State } from '../world/state';
import { Freedoms, type Ode } from './methods';

/** The freedoms that follow the bodies': their velocities are the heat and the work, so any method integrates those too. */
const LEDGER_FREEDOMS = 2;

/**
 * An island with no contacts, as a differential equation. Each body has three freedoms, x, y and its angle. A bob on one
 * fixed rod has instead the rod's angle, counted from the start of the step, an idle freedom, and its own angle.
 */
export class FreeIsland implements Ode {
  readonly freedoms = new Freedoms();
  readonly integrals = LEDGER_FREEDOMS;
  readonly stage = new Moment();
  h = UNSET_FLOAT;
  /** From the start of the step to that of the substep, s. */
  elapsed = UNSET_FLOAT;
  fraction = UNSET_FLOAT;
  hasHistory = false;
  /** The time that an evaluation answers for: none, its substep, or half a substep on either side. See `Stage`. */
  span: 'instant' | 'substep' | 'centred' = 'instant';
  /** Whether a centred span must stop at the substep's start, or at its end. */
  isFirst = false;
  isLast = false;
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

  load(): void {
    const { bodies } = this.state;
    const { freedoms, batch } = this;
    const { items, start, end } = batch.bodies;
    const count = 3 * (end - start) + LEDGER_FREEDOMS;
    if (freedoms.count !== count) freedoms.resize(count);
    const { q, v } = freedoms;
    let at = 0;
    for (let place = start; place < end; place++, at += 3) {
      const body = items[place];
      q[at] = bodies.x[body];
      q[at + 1] = bodies.y[body];
      q[at + 2] = bodies.angle[body];
      v[at] = bodies.vx[body];
      v[at + 1] = bodies.vy[body];
      v[at + 2] = bodies.omega[body];
    }
    q[at] = q[at + 1] = v[at] = v[at + 1] = this.elapsed = 0;
    this.hasHistory = false;
    this.rod = batch.rows.isEmpty ? -1 : batch.rows.items[batch.rows.start];
    if (this.rod >= 0) this.loadPendulum(items[start]);
  }

  evaluate(): void {
    const { state, batch, stage, h, span } = this;
    const { ax, ay, alpha } = state.bodies;
    const { heatRate, workRate } = state.scratch;
    const { a } = this.freedoms;
    const { items, start, end } = batch.bodies;
    this.place();
    if (span === 'centred') {
      stage.before = this.isFirst && this.fraction === 0 ? 0 : h / 2;
      stage.after = this.isLast && this.fraction === 1 ? 0 : h / 2;
    } else {
      stage.before = span === 'instant' ? 0 : this.fraction * h;
      stage.after = span === 'instant' ? 0 : h - stage.before;
    }
    evaluateStage(state, batch, stage);
    let at = 0;
    let heat = 0;
    let work = 0;
    for (let place = start; place < end; place++, at += 3) {
      const body = items[place];
      a[at] = ax[body];
      a[at + 1] = ay[body];
      a[at + 2] = alpha[body];
      heat += heatRate[body];
      work += workRate[body];
    }
    for (let place = batch.kinematic.start; place < batch.kinematic.end; place++) {
      heat += heatRate[batch.kinematic.items[place]];
      work += workRate[batch.kinematic.items[place]];
    }
    a[at] = heat;
    a[at + 1] = work;
    if (this.rod >= 0) this.turnAboutPivot(items[start]);
  }

  /** Sets `stage.clearance`, from the last evaluation: the time until a force will start or stop. */
  measureClearance(): void {
    const { state, batch, stage } = this;
    stage.clearance = Infinity;
    limitToBreaking(state, batch.springs, stage);
    for (let index = 0; index < state.generators.length; index++)
      state.generators[index].limitToEdges(batch.bodies, stage);
  }

  /** The bodies must be in their places. A spring that breaks makes the history void. */
  breakSprings(): void {
    if (breakSprings(this.state, this.batch.springs)) this.hasHistory = false;
  }

  /** Writes the freedoms to the bodies, and moves the kinematic ones to the same moment. */
  place(): void {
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
    if (this.rod >= 0) this.placeBob(items[start]);
    this.stage.time = state.time + (this.elapsed + this.fraction * this.h);
    if (!batch.kinematic.isEmpty) this.placeKinematic();
  }

  /** Books the step's heat and work, and the rod's force. */
  finish(): void {
    const { state, batch } = this;
    const { v, count } = this.freedoms;
    const members = batch.bodies.isEmpty ? batch.kinematic : batch.bodies;
    const first = members.items[members.start];
    state.scratch.heat[first] += v[count - 2];
    state.scratch.work[first] += v[count - 1];
    if (this.rod >= 0) this.reportTension(first);
  }

  private placeKinematic(): void {
    const { state, batch } = this;
    const { bodies } = state;
    const elapsed = this.stage.time - batch.time;
    batch.time = this.stage.time;
    for (let place = batch.kinematic.start; place < batch.kinematic.end; place++) {
      const body = batch.kinematic.items[place];
      bodies.x[body] += elapsed * bodies.vx[body];
      bodies.y[body] += elapsed * bodies.vy[body];
      if (bodies.omega[body] !== 0) turnPose(bodies, bodies, body, elapsed * bodies.omega[body]);
    }
    settleDriven(state, batch);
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

  private placeBob(bob: number): void {
    const { bodies } = this.state;
    const { q, v } = this.freedoms;
    const x = cos(q[0]) * this.armX - sin(q[0]) * this.armY;
    const y = sin(q[0]) * this.armX + cos(q[0]) * this.armY;
    bodies.x[bob] = this.pivotX + x;
    bodies.y[bob] = this.pivotY + y;
    bodies.vx[bob] = -v[0] * y;
    bodies.vy[bob] = v[0] * x;
  }

  private turnAboutPivot(bob: number): void {
    const { a } = this.freedoms;
    const x = this.state.bodies.x[bob] - this.pivotX;
    const y = this.state.bodies.y[bob] - this.pivotY;
    a[0] = (x * a[1] - y * a[0]) / (x * x + y * y);
    a[1] = 0;
  }

  /** The rod supplies the centripetal force and cancels the outward component of the applied ones. */
  private reportTension(bob: number): void {
    const { state, stage } = this;
    const { bodies, rows, evaluations } = state;
    stage.before = stage.after = 0;
    evaluateStage(state, this.batch, stage);
    state.evaluations = evaluations;
    const length = rows.rest[this.rod];
    const outward =
      ((bodies.x[bob] - this.pivotX) * bodies.ax[bob] + (bodies.y[bob] - this.pivotY) * bodies.ay[bob]) / length;
    rows.force[this.rod] = -bodies.mass[bob] * (outward + this.freedoms.v[0] * this.freedoms.v[0] * length);
  }
}
