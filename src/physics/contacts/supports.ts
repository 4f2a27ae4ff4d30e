import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { floats, ints, Table } from '../../math/table';
import { CONTACT, FLAG, KEY, POINT } from './table';

const { BODY_A, BODY_B, FLAGS, POINT_COUNT, KEY_WIDTH } = KEY;
const { NORMAL_X, NORMAL_Y, FRICTION, STATIC_FRICTION, SURFACE_SPEED, RESTITUTION, FIRST_POINT } = CONTACT;
const { TANGENT_ARM_A, TANGENT_ARM_B, TANGENT_MASS, TANGENT_IMPULSE, CONTACT_WIDTH } = CONTACT;
const { ARM_A, ARM_B, BASE, MASS, IMPULSE, POINT_WIDTH } = POINT;

/** Directions in which two bodies can push each other: a normal at each point of a contact, and then its tangent. */
export class Supports extends Table {
  /** The offset of the impulse in the contact table. */
  offset = ints();
  /** Zero for a normal. For a tangent, how many rows before it are its contact's normals. */
  normals = ints();
  friction = floats();
  a = ints();
  b = ints();
  axisX = floats();
  axisY = floats();
  armA = floats();
  armB = floats();
  mass = floats();
  impulse = floats();
  least = floats();
  most = floats();
  /** How much faster the bodies separate than they must, or how fast they slip. */
  surplus = floats();
  /** A change of the impulses, and what it would add to the surplus. */
  change = floats();
  effect = floats();
  /** The last search direction, and the steepest one at that time. */
  direction = floats();
  steepest = floats();
}

/** The conditions are those of a relaxing iteration. */
export function addSupports(supports: Supports, state: State, batch: Batch, contact: number): void {
  const { keys, values } = state.contacts;
  const { x, y, angle, vx, vy, omega } = state.bodies;
  const at = contact * CONTACT_WIDTH;
  const first = at + FIRST_POINT;
  if (values[at + RESTITUTION] > 0 && values[first + IMPULSE] + values[first + POINT_WIDTH + IMPULSE] === 0) return;
  const a = keys[contact * KEY_WIDTH + BODY_A];
  const b = keys[contact * KEY_WIDTH + BODY_B];
  const nx = values[at + NORMAL_X];
  const ny = values[at + NORMAL_Y];
  const pointsEnd = first + keys[contact * KEY_WIDTH + POINT_COUNT] * POINT_WIDTH;
  for (let point = first; point < pointsEnd; point += POINT_WIDTH) {
    const armA = values[point + ARM_A];
    const armB = values[point + ARM_B];
    const gap = values[point + BASE] + nx * (x[b] - x[a]) + ny * (y[b] - y[a]) + armB * angle[b] - armA * angle[a];
    const speed = nx * (vx[b] - vx[a]) + ny * (vy[b] - vy[a]) + armB * omega[b] - armA * omega[a];
    const row = supports.add();
    supports.offset[row] = point + IMPULSE;
    supports.normals[row] = 0;
    supports.a[row] = a;
    supports.b[row] = b;
    supports.axisX[row] = nx;
    supports.axisY[row] = ny;
    supports.armA[row] = armA;
    supports.armB[row] = armB;
    supports.mass[row] = values[point + MASS];
    supports.impulse[row] = values[point + IMPULSE];
    supports.surplus[row] = speed + Math.max(0, gap) / batch.h;
  }
  if (pointsEnd > first && values[at + FRICTION] + values[at + STATIC_FRICTION] > 0)
    addFriction(supports, state, contact);
}

function addFriction(supports: Supports, state: State, contact: number): void {
  const { keys, values } = state.contacts;
  const { vx, vy, omega } = state.bodies;
  const key = contact * KEY_WIDTH;
  const at = contact * CONTACT_WIDTH;
  const row = supports.add();
  const a = (supports.a[row] = keys[key + BODY_A]);
  const b = (supports.b[row] = keys[key + BODY_B]);
  const x = (supports.axisX[row] = -values[at + NORMAL_Y]);
  const y = (supports.axisY[row] = values[at + NORMAL_X]);
  const armA = (supports.armA[row] = values[at + TANGENT_ARM_A]);
  const armB = (supports.armB[row] = values[at + TANGENT_ARM_B]);
  supports.offset[row] = at + TANGENT_IMPULSE;
  supports.normals[row] = keys[key + POINT_COUNT];
  supports.friction[row] = values[at + (keys[key + FLAGS] & FLAG.SLIDING ? FRICTION : STATIC_FRICTION)];
  supports.mass[row] = values[at + TANGENT_MASS];
  supports.impulse[row] = values[at + TANGENT_IMPULSE];
  supports.surplus[row] =
    x * (vx[b] - vx[a]) + y * (vy[b] - vy[a]) + armB * omega[b] - armA * omega[a] + values[at + SURFACE_SPEED];
}

/** Gives the contacts their new impulses, and the bodies the difference. */
export function applySupports(supports: Supports, state: State): void {
  const { values } = state.contacts;
  const { vx, vy, omega, inverseMass, inverseInertia } = state.bodies;
  const { offset, a, b, axisX, axisY, armA, armB, impulse, count } = supports;
  for (let row = 0; row < count; row++) {
    const added = impulse[row] - values[offset[row]];
    values[offset[row]] = impulse[row];
    vx[a[row]] -= inverseMass[a[row]] * axisX[row] * added;
    vy[a[row]] -= inverseMass[a[row]] * axisY[row] * added;
    omega[a[row]] -= inverseInertia[a[row]] * armA[row] * added;
    vx[b[row]] += inverseMass[b[row]] * axisX[row] * added;
    vy[b[row]] += inverseMass[b[row]] * axisY[row] * added;
    omega[b[row]] += inverseInertia[b[row]] * armB[row] * added;
  }
}
