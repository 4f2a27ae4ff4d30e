// Copies state from the run so far into the run that continues it after an edit.
import { MOTION } from '../physics/world/bodies';
import { breakJoint } from '../physics/world/edits';
import type { State } from '../physics/world/state';

const NODE_COLUMNS = ['x', 'y', 'vx', 'vy', 'lastSubsteps'] as const;
const ROW_COLUMNS = ['error', 'state', 'force'] as const;

export function carryNodes(from: State, fromFirst: number, to: State, toFirst: number, count: number): void {
  for (let node = 0; node < count; node++) {
    if (to.bodies.motion[toFirst + node] === MOTION.STATIC) continue;
    for (const column of NODE_COLUMNS) to.bodies[column][toFirst + node] = from.bodies[column][fromFirst + node];
    to.bodies.clothKick.set(
      from.bodies.clothKick.subarray(3 * (fromFirst + node), 3 * (fromFirst + node + 1)),
      3 * (toFirst + node),
    );
  }
}

/** A broken joint stays broken. */
export function carryJoint(from: State, fromJoint: number, to: State, toJoint: number): void {
  if (!from.joints.intact[fromJoint]) breakJoint(to, toJoint);
  const count = to.joints.rowCount[toJoint];
  if (count !== from.joints.rowCount[fromJoint]) return;
  for (let row = 0; row < count; row++) {
    for (const column of ROW_COLUMNS) {
      to.rows[column][to.joints.firstRow[toJoint] + row] = from.rows[column][from.joints.firstRow[fromJoint] + row];
    }
  }
}
