// Copies state from the run so far into the run that continues it after an edit.
import { MOTION } from '../codes';
import { originX, originY } from './bodies';
import { breakJoint, placeOrigin } from './edits';
import type { State } from './state';

const NODE_COLUMNS = ['x', 'y', 'vx', 'vy', 'lastSubsteps', 'jumps'] as const;
const ROW_COLUMNS = ['error', 'force'] as const;

/** Of a body's origin, and of its centre of mass's velocity. */
export type BodyState = Record<'x' | 'y' | 'angle' | 'vx' | 'vy' | 'omega', number>;

/** `edited` takes effect now, and the rest goes on from where it has got to. */
export function carryBody(
  { bodies: from }: State,
  old: number,
  to: State,
  body: number,
  edited: Partial<BodyState>,
): void {
  const { bodies } = to;
  const { x = originX(from, old), y = originY(from, old), angle = from.angle[old] } = edited;
  placeOrigin(to, body, x, y, angle);
  bodies.jumps[body] = from.jumps[old] + ((edited.x ?? edited.y ?? edited.angle) === undefined ? 0 : 1);
  bodies.present[body] = from.present[old];
  bodies.lastSubsteps[body] = from.lastSubsteps[old];
  if (bodies.motion[body] === MOTION.STATIC) return;
  for (const column of ['vx', 'vy', 'omega'] as const) bodies[column][body] = edited[column] ?? from[column][old];
}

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
