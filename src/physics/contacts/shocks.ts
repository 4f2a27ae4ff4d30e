import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import type { Islands } from '../step/islands';
import {
  SHOCK_CLOSING,
  SHOCK_GROWTH,
  SHOCK_ITERATIONS_PER_BODY,
  SHOCK_NEGLIGIBLE,
  SHOCK_PASSING,
  SHOCK_SHORTFALL,
  SHOCK_WORK_PER_STEP,
} from '../tuning';
import type { State } from '../world/state';
import { List } from '../../math/table';
import { Complementarity } from './complementarity';
import { addSupports, applySupports } from './supports';
import { CONTACT, KEY, POINT } from './table';

const { BODY_A, BODY_B, KEY_WIDTH } = KEY;
const { TANGENT_IMPULSE, TANGENT_WARM, ROLLING_IMPULSE, ROLLING_WARM, FIRST_POINT, CONTACT_WIDTH } = CONTACT;
const { IMPULSE, WARM, POINT_WIDTH } = POINT;

const OUTCOME = { UNSEEN: 0, KEEP: 1, SHED: 2 } as const;

/**
 * Finishes inelastic impacts that sequential impulses could not. An iteration carries one only a few bodies along a row or down a stack, and
 * the rest of it would travel as a wave and come back as a bounce. So the island's impulses are solved all together.
 */
export class Shocks {
  private readonly solver: Complementarity;
  /** For each island. */
  private readonly outcomes = new List();
  private workLeft = 0;
  /** Of the island being worked on: its bodies, the sum of its applied forces, and the most that any impact could ask. */
  private bodyCount = 0;
  private weight = UNSET_FLOAT;
  private greatestImpulse = UNSET_FLOAT;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
    private readonly islands: Islands,
  ) {
    this.solver = new Complementarity(state.bodies);
  }

  beginStep(): void {
    this.workLeft = SHOCK_WORK_PER_STEP;
  }

  /** Call it after the relaxing iterations. Returns whether there was a shock, after which they must be repeated. */
  absorb(): boolean {
    const { items, start, end } = this.batch.fresh;
    this.outcomes.resize(this.islands.count);
    const outcomes = this.outcomes.items.fill(OUTCOME.UNSEEN, 0, this.islands.count);
    let found = false;
    for (let place = start; place < end && this.workLeft > 0; place++) {
      const island = this.islandOf(items[place]);
      if (outcomes[island] !== OUTCOME.UNSEEN || !this.isShocked(items[place])) continue;
      this.solver.negligible =
        (SHOCK_NEGLIGIBLE * this.state.contacts.size[items[place]]) / this.state.settings.timeStep;
      outcomes[island] = this.solve(island);
      found = true;
    }
    return found;
  }

  /**
   * Ends a substep in which `absorb` found a shock. The next starts from the stored impulses, and its iterations could no more
   * take an impact back than give it, so impacts go straight to the totals.
   */
  shed(): void {
    const { values, normalTotal, tangentTotal } = this.state.contacts;
    const { items, start, end } = this.batch.fresh;
    for (let place = start; place < end; place++) {
      const contact = items[place];
      if (this.outcomes.items[this.islandOf(contact)] !== OUTCOME.SHED) continue;
      const at = contact * CONTACT_WIDTH;
      const first = at + FIRST_POINT;
      const second = first + POINT_WIDTH;
      const gained =
        values[first + IMPULSE] + values[second + IMPULSE] - 2 * (values[first + WARM] + values[second + WARM]);
      if (gained <= 0) continue;
      normalTotal[contact] += gained;
      tangentTotal[contact] += values[at + TANGENT_IMPULSE] - 2 * values[at + TANGENT_WARM];
      values[first + IMPULSE] = 2 * values[first + WARM];
      values[second + IMPULSE] = 2 * values[second + WARM];
      values[at + TANGENT_IMPULSE] = 2 * values[at + TANGENT_WARM];
      values[at + ROLLING_IMPULSE] = 2 * values[at + ROLLING_WARM];
    }
  }

  private islandOf(contact: number): number {
    const { keys } = this.state.contacts;
    return this.islands.ofPair(keys[contact * KEY_WIDTH + BODY_A], keys[contact * KEY_WIDTH + BODY_B]);
  }

  private isShocked(contact: number): boolean {
    const { values, size } = this.state.contacts;
    const { supports } = this.solver;
    const first = contact * CONTACT_WIDTH + FIRST_POINT;
    const second = first + POINT_WIDTH;
    const earlier = 2 * (values[first + WARM] + values[second + WARM]);
    if (values[first + IMPULSE] + values[second + IMPULSE] <= SHOCK_GROWTH * earlier) return false;
    supports.count = 0;
    addSupports(supports, this.state, this.batch, contact);
    const { normals, surplus, impulse, mass } = supports;
    const slowest = (SHOCK_CLOSING * size[contact]) / this.state.settings.timeStep;
    for (let row = 0; row < supports.count && normals[row] === 0; row++)
      if (-surplus[row] > Math.max(slowest, (SHOCK_SHORTFALL * impulse[row]) / mass[row])) return true;
    return false;
  }

  /** Returns an `OUTCOME`. */
  private solve(island: number): number {
    const { values } = this.state.contacts;
    this.weigh(island);
    this.gather(island);
    const { offset, normals, impulse, count } = this.solver.supports;
    const mostInPass = SHOCK_ITERATIONS_PER_BODY * (this.bodyCount + 2);
    this.workLeft -= count * this.solver.solve(mostInPass, Math.ceil(this.workLeft / count));
    let isPassing = false;
    for (let row = 0; row < count; row++) {
      if (normals[row] > 0) continue;
      // Bodies that a kinematic one crushes have no rigid answer. The soft one of sequential impulses stands.
      if (!(impulse[row] - values[offset[row]] <= this.greatestImpulse)) return OUTCOME.KEEP;
      if (impulse[row] - 2 * values[offset[row] - IMPULSE + WARM] > SHOCK_PASSING * this.weight * this.batch.h)
        isPassing = true;
    }
    applySupports(this.solver.supports, this.state);
    return isPassing ? OUTCOME.SHED : OUTCOME.KEEP;
  }

  private weigh(island: number): void {
    const { mass, vx, vy, omega, ax, ay, size, swing, inverseMass } = this.state.bodies;
    let totalMass = 0;
    let fastest = 0;
    this.weight = this.bodyCount = 0;
    for (let kind = 0; kind < 2; kind++) {
      const { items, start, end } = kind === 0 ? this.batch.bodies : this.batch.kinematic;
      for (let place = start; place < end; place++) {
        const body = items[place];
        if (this.islands.ofBody(body) !== island) continue;
        const turning = Math.abs(omega[body]) * (size[body] + swing[body]);
        fastest = Math.max(fastest, Math.abs(vx[body]) + Math.abs(vy[body]) + turning);
        if (inverseMass[body] === 0) continue;
        this.bodyCount++;
        totalMass += mass[body];
        this.weight += mass[body] * (Math.abs(ax[body]) + Math.abs(ay[body]));
      }
    }
    this.greatestImpulse = 2 * totalMass * fastest;
  }

  private gather(island: number): void {
    const { items, start, end } = this.batch.fresh;
    const { supports } = this.solver;
    supports.count = 0;
    for (let place = start; place < end; place++)
      if (this.islandOf(items[place]) === island) addSupports(supports, this.state, this.batch, items[place]);
  }
}
