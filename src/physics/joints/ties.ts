// A tie is a bond that is asked for, between any two rigid bodies. It outlasts a teleport.
import { BOND } from '../codes';
import type { State } from '../world/state';

export function areTied({ joints, rows }: State, a: number, b: number): boolean {
  for (let joint = 0; joints.hasTies && joint < joints.count; joint++) {
    if (joints.bond[joint] !== BOND.TIED) continue;
    const row = joints.firstRow[joint];
    if ((rows.a[row] === a && rows.b[row] === b) || (rows.a[row] === b && rows.b[row] === a)) return true;
  }
  return false;
}
