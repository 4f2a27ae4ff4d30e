// Copies state from the run so far into the run that continues it after an edit.
import type { Vec2 } from '../../math/vec2';
import { MOTION } from '../codes';
import { originX, originY } from './bodies';
import { breakJoint, placeOrigin } from './edits';
import type { State } from './state';

const NODE_COLUMNS = ['x', 'y', 'vx', 'vy', 'lastSubsteps'] as const;
const ROW_COLUMNS = ['error', 'force'] as const;

/** What an edit in mid-run has changed of a body's start. That takes effect now, and the rest goes on from where it has got to. */
export interface BodyEdit {
  position?: Vec2;
  angle?: number;
  /** Whether it keeps the velocity, or the spin, that it was added with. */
  hasNewVelocity: boolean;
  hasNewSpin: boolean;
}

export function carryBody({ bodies: from }: State, old: number, to: State, body: number, edit: BodyEdit): void {
  const { bodies } = to;
  const [x, y] = edit.position ?? [originX(from, old), originY(from, old)];
  placeOrigin(to, body, x, y, edit.angle ?? from.angle[old]);
  bodies.jumps[body] = from.jumps[old] + (edit.position === undefined && edit.angle === undefined ? 0 : 1);
  bodies.present[body] = from.present[old];
  bodies.lastSubsteps[body] = from.lastSubsteps[old];
  if (bodies.motion[body] === MOTION.STATIC) return;
  if (!edit.hasNewVelocity) {
    bodies.vx[body] = from.vx[old];
    bodies.vy[body] = from.vy[old];
  }
  if (!edit.hasNewSpin) bodies.omega[body] = from.omega[old];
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
