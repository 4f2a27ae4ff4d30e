import { BOND } from '../codes';
import { addBond } from '../joints/bonds';
import type { State } from '../world/state';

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
}
