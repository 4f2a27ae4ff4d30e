import { BOND } from '../codes';
import { addBond, freeBond, holdAsTheyStand, layBond } from '../joints/bonds';
import { measureViolation, measured, MEASURED } from '../joints/coordinates';
import { refreshContacts, wake } from '../world/edits';
import type { State } from '../world/state';

/** Of a body's size, or in radians: no solve leaves a tie so far open. */
const TORN = 0.05;

/**
 * `engine.bonds`: the joints that steps make when a body with a sticky surface hits another. A body that is teleported,
 * made absent or removed loses its bonds.
 */
export class BondApi {
  constructor(private readonly state: State) {}

  get count(): number {
    const { joints, shapes } = this.state;
    let count = 0;
    for (let joint = 0; shapes.hasSticky && joint < joints.count; joint++)
      if (joints.bond[joint] === BOND.HOLDING) count++;
    return count;
  }

  /** The two bodies of each. The first is the harder to move. */
  list(): [number, number][] {
    const { joints, rows, shapes } = this.state;
    const pairs: [number, number][] = [];
    for (let joint = 0; shapes.hasSticky && joint < joints.count; joint++) {
      const row = joints.firstRow[joint];
      if (joints.bond[joint] === BOND.HOLDING) pairs.push([rows.a[row], rows.b[row]]);
    }
    return pairs;
  }

  /** Bonds two bodies as they stand. One must be sticky, and one dynamic. */
  add(a: number, b: number): void {
    addBond(this.state, a, b);
  }

  /** Call it before the first step of a run that may have ties. */
  allowTies(): void {
    this.state.joints.hasTies = true;
  }

  /** Welds any two rigid bodies as they stand, and returns the joint. One must be dynamic. Untie it before either is removed. */
  tie(a: number, b: number): number {
    const { state } = this;
    const joint = holdAsTheyStand(state, layBond(state, a, b));
    state.joints.bond[joint] = BOND.TIED;
    this.disturb(joint);
    return joint;
  }

  untie(joint: number): void {
    this.disturb(joint);
    freeBond(this.state, joint);
  }

  /** Whether one of its bodies has been put somewhere else without the other. */
  isTorn(joint: number): boolean {
    const { state } = this;
    const first = state.joints.firstRow[joint];
    for (let row = first; row < first + state.joints.rowCount[joint]; row++) {
      measureViolation(state, row);
      if (Math.abs(measured[MEASURED.VALUE]) > TORN * state.rows.scale[row]) return true;
    }
    return false;
  }

  private disturb(joint: number): void {
    const { state } = this;
    const row = state.joints.firstRow[joint];
    wake(state, state.rows.a[row]);
    refreshContacts(state, state.rows.b[row]);
  }
}
