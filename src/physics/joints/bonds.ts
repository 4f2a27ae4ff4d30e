// A bond is the weld between a sticky body and what it has hit. Its rows hold b's centre of mass and angle in a's frame.
// Unlike a pin's, those do not change when both bodies turn together, so angular momentum is kept to rounding.
// kernel/assembly/contacts/sticking.ts finds the hits.
import { BOND, COORDINATE, FLAG, LAW, MOTION } from '../codes';
import { KEY } from '../kernel/layout.generated';
import type { State } from '../world/state';
import { measure, measured, MEASURED } from './coordinates';

/** Along a's x, along its y, and the angle. */
const ROW_COUNT = 3;

/** The other body that a bond holds, or −1 if this joint is no bond of that body. */
export function partnerOf({ joints, rows }: State, joint: number, body: number): number {
  if (joints.bond[joint] < BOND.WAITING) return -1;
  const row = joints.firstRow[joint];
  return rows.a[row] === body ? rows.b[row] : rows.b[row] === body ? rows.a[row] : -1;
}

/** The state of the bond between two bodies, or `NONE`. */
export function bondBetween(state: State, a: number, b: number): BOND {
  for (let joint = 0; joint < state.joints.count; joint++)
    if (partnerOf(state, joint, a) === b) return state.joints.bond[joint];
  return BOND.NONE;
}

function spareBond({ joints, rows }: State): number {
  for (let joint = 0; joint < joints.count; joint++) if (joints.bond[joint] === BOND.SPARE) return joint;
  const joint = joints.add();
  joints.clear(joint);
  joints.firstRow[joint] = rows.count;
  joints.rowCount[joint] = ROW_COUNT;
  joints.breakForce[joint] = Infinity;
  joints.shape[joint] = -1;
  for (let place = 0; place < ROW_COUNT; place++) {
    const row = rows.add();
    rows.clear(row);
    rows.joint[row] = joint;
    rows.law[row] = LAW.EQUAL;
    rows.coordinate[row] = place < 2 ? COORDINATE.TRAVEL : COORDINATE.ANGLE;
    rows.axisX[row] = place === 0 ? 1 : 0;
    rows.axisY[row] = place === 1 ? 1 : 0;
    rows.term[row] = -1;
    rows.stiffness[row] = rows.greatestForce[row] = Infinity;
  }
  return joint;
}

/** The frame is that of the body which is harder to move. */
export function layBond(state: State, one: number, other: number): number {
  const joint = spareBond(state);
  const { joints, rows, bodies } = state;
  const a = bodies.inverseMass[one] <= bodies.inverseMass[other] ? one : other;
  const b = one + other - a;
  const size = Math.max(bodies.size[b], bodies.motion[a] === MOTION.DYNAMIC ? bodies.size[a] : 0) || 1;
  joints.bond[joint] = BOND.WAITING;
  for (let row = joints.firstRow[joint]; row < joints.firstRow[joint] + ROW_COUNT; row++) {
    rows.a[row] = a;
    rows.b[row] = b;
    rows.scale[row] = rows.coordinate[row] === COORDINATE.ANGLE ? 1 : size;
    rows.error[row] = rows.force[row] = rows.stuck[row] = rows.curvature[2 * row] = rows.curvature[2 * row + 1] = 0;
  }
  return joint;
}

export function freeBond({ joints, rows }: State, joint: number): void {
  joints.bond[joint] = BOND.SPARE;
  joints.intact[joint] = 0;
  for (let row = joints.firstRow[joint]; row < joints.firstRow[joint] + ROW_COUNT; row++)
    rows.a[row] = rows.b[row] = rows.force[row] = rows.error[row] = rows.stuck[row] = 0;
}

/** Their contacts stay, as touching, and exert no force. */
function keepBond(state: State, joint: number): void {
  const { keys, count } = state.contacts;
  state.joints.bond[joint] = BOND.HOLDING;
  for (let key = 0; key < count * KEY.WIDTH; key += KEY.WIDTH) {
    const isOwn = partnerOf(state, joint, keys[key + KEY.bodyA]) === keys[key + KEY.bodyB];
    if (isOwn && keys[key + KEY.flags] & FLAG.STICKY) keys[key + KEY.flags] |= FLAG.BONDED | FLAG.TOUCHING;
  }
}

/** Between steps: bonds two bodies as they stand. */
export function addBond(state: State, a: number, b: number): void {
  keepBond(state, holdAsTheyStand(state, layBond(state, a, b)));
}

export function holdAsTheyStand(state: State, joint: number): number {
  const first = state.joints.firstRow[joint];
  for (let row = first; row < first + ROW_COUNT; row++) {
    measure(state, row);
    state.rows.rest[row] = measured[MEASURED.VALUE];
  }
  state.joints.intact[joint] = 1;
  return joint;
}

/** Before islands are found: lays a bond ready wherever there may be a hit in this step. */
export function layBonds(state: State): void {
  const { contacts } = state;
  for (let key = 0; key < contacts.count * KEY.WIDTH; key += KEY.WIDTH) {
    const flags = contacts.keys[key + KEY.flags] & (FLAG.STICKY | FLAG.NEAR | FLAG.RESTING);
    if (flags !== (FLAG.STICKY | FLAG.NEAR)) continue;
    const a = contacts.keys[key + KEY.bodyA];
    const b = contacts.keys[key + KEY.bodyB];
    if (bondBetween(state, a, b) === BOND.NONE) layBond(state, a, b);
  }
}

/** Once the step stands: keeps the bonds that have taken hold, and frees the rest. */
export function settleBonds(state: State): void {
  const { joints } = state;
  for (let joint = 0; joint < joints.count; joint++) {
    if (joints.bond[joint] !== BOND.WAITING) continue;
    if (joints.intact[joint]) keepBond(state, joint);
    else freeBond(state, joint);
  }
}
