// What happens to contacts' stored impulses between the solver's iterations.
import type { Batch, Buckets } from '../step/batch';
import { BREAKAWAY, TOUCHING_GAP } from '../tuning';
import type { State } from '../world/state';
import { CONTACT, FLAG, KEY, POINT } from './table';

const { BODY_A, BODY_B, FLAGS, POINT_COUNT, KEY_WIDTH } = KEY;
const { NORMAL_X, NORMAL_Y, FRICTION, STATIC_FRICTION, SURFACE_SPEED, CONTACT_WIDTH } = CONTACT;
const { TANGENT_ARM_A, TANGENT_ARM_B, TANGENT_MASS, TANGENT_IMPULSE, TANGENT_WARM } = CONTACT;
const { ROLLING_IMPULSE, ROLLING_WARM } = CONTACT;
const { ARM_A, ARM_B, IMPULSE, WARM, POINT_WIDTH } = POINT;
const { SLIDING, STICKY, TOUCHING } = FLAG;
const FIRST = CONTACT.FIRST_POINT;
const SECOND = FIRST + POINT_WIDTH;

/**
 * Scales the stored impulses to this step's substep, and clears the step's totals. Returns whether any contact has a
 * static friction above its kinetic one.
 */
export function beginContacts(state: State, batch: Batch, { items, start, end }: Buckets): boolean {
  const { keys, values, substep, normalTotal, tangentTotal } = state.contacts;
  const { h } = batch;
  let flags = 0;
  for (let place = start; place < end; place++) {
    const contact = items[place];
    if (substep[contact] !== h) {
      const at = contact * CONTACT_WIDTH;
      const ratio = substep[contact] > 0 ? h / substep[contact] : 0;
      values[at + FIRST + IMPULSE] *= ratio;
      values[at + SECOND + IMPULSE] *= ratio;
      values[at + TANGENT_IMPULSE] *= ratio;
      values[at + ROLLING_IMPULSE] *= ratio;
      substep[contact] = h;
    }
    normalTotal[contact] = tangentTotal[contact] = 0;
    flags |= keys[contact * KEY_WIDTH + FLAGS];
  }
  return (flags & STICKY) !== 0;
}

/**
 * Warm starting: applies half of each stored impulse with a half kick, so that a resting body's weight is met at once.
 * A point that the first half found not to press gets no second half.
 */
export function warmStart(state: State, contacts: Buckets, isFirstHalf: boolean, addToTotals: boolean): void {
  const { keys, values, normalTotal, tangentTotal } = state.contacts;
  const { vx, vy, omega, inverseMass, inverseInertia } = state.bodies;
  const { items, start, end } = contacts;
  for (let place = start; place < end; place++) {
    const key = items[place] * KEY_WIDTH;
    const at = items[place] * CONTACT_WIDTH;
    if (keys[key + POINT_COUNT] === 0) continue;
    let first = values[at + FIRST + IMPULSE];
    let second = values[at + SECOND + IMPULSE];
    let tangent = values[at + TANGENT_IMPULSE];
    let rolling = values[at + ROLLING_IMPULSE];
    if (isFirstHalf) {
      if (addToTotals) {
        normalTotal[items[place]] += first + second;
        tangentTotal[items[place]] += tangent;
      }
      first = values[at + FIRST + WARM] = first / 2;
      second = values[at + SECOND + WARM] = second / 2;
      tangent = values[at + TANGENT_WARM] = tangent / 2;
      rolling = values[at + ROLLING_WARM] = rolling / 2;
      if (first + second === 0) continue;
    } else {
      if (first + second === 0) continue;
      const firstPresses = first > values[at + FIRST + WARM];
      const secondPresses = second > values[at + SECOND + WARM];
      if (!firstPresses) values[at + FIRST + IMPULSE] = 0;
      if (!secondPresses) values[at + SECOND + IMPULSE] = 0;
      if (!firstPresses && !secondPresses) {
        values[at + TANGENT_IMPULSE] = values[at + ROLLING_IMPULSE] = 0;
        continue;
      }
      first = firstPresses ? values[at + FIRST + WARM] : 0;
      second = secondPresses ? values[at + SECOND + WARM] : 0;
      tangent = values[at + TANGENT_WARM];
      rolling = values[at + ROLLING_WARM];
    }
    const a = keys[key + BODY_A];
    const b = keys[key + BODY_B];
    const impulseX = values[at + NORMAL_X] * (first + second) - values[at + NORMAL_Y] * tangent;
    const impulseY = values[at + NORMAL_Y] * (first + second) + values[at + NORMAL_X] * tangent;
    const turnA =
      values[at + FIRST + ARM_A] * first + values[at + SECOND + ARM_A] * second + values[at + TANGENT_ARM_A] * tangent;
    const turnB =
      values[at + FIRST + ARM_B] * first + values[at + SECOND + ARM_B] * second + values[at + TANGENT_ARM_B] * tangent;
    vx[a] -= inverseMass[a] * impulseX;
    vy[a] -= inverseMass[a] * impulseY;
    omega[a] -= inverseInertia[a] * (turnA + rolling);
    vx[b] += inverseMass[b] * impulseX;
    vy[b] += inverseMass[b] * impulseY;
    omega[b] += inverseInertia[b] * (turnB + rolling);
  }
}

/** Switches contacts between static and kinetic friction. Returns whether any broke away, and must be solved again. */
export function updateSliding(state: State, { items, start, end }: Buckets): boolean {
  const { keys, values } = state.contacts;
  const { vx, vy, omega } = state.bodies;
  let brokeAway = false;
  for (let place = start; place < end; place++) {
    const key = items[place] * KEY_WIDTH;
    if (!(keys[key + FLAGS] & STICKY)) continue;
    const at = items[place] * CONTACT_WIDTH;
    const load = values[at + FIRST + IMPULSE] + values[at + SECOND + IMPULSE];
    if (load === 0) continue;
    const a = keys[key + BODY_A];
    const b = keys[key + BODY_B];
    const sliding = keys[key + FLAGS] & SLIDING;
    const slip =
      values[at + NORMAL_X] * (vy[b] - vy[a]) -
      values[at + NORMAL_Y] * (vx[b] - vx[a]) +
      values[at + TANGENT_ARM_B] * omega[b] -
      values[at + TANGENT_ARM_A] * omega[a] +
      values[at + SURFACE_SPEED];
    const wanted = Math.abs(values[at + TANGENT_IMPULSE] - values[at + TANGENT_MASS] * slip);
    if (sliding && wanted < load * values[at + FRICTION]) keys[key + FLAGS] &= ~SLIDING;
    if (!sliding && wanted > load * (values[at + STATIC_FRICTION] + BREAKAWAY)) {
      keys[key + FLAGS] |= SLIDING;
      brokeAway = true;
    }
  }
  return brokeAway;
}

/** Each substep's impulses enter the totals at the start of the next. This adds the last one's. */
export function closeTotals(state: State, { items, start, end }: Buckets): void {
  const { values, normalTotal, tangentTotal } = state.contacts;
  for (let place = start; place < end; place++) {
    const at = items[place] * CONTACT_WIDTH;
    normalTotal[items[place]] += values[at + FIRST + IMPULSE] + values[at + SECOND + IMPULSE];
    tangentTotal[items[place]] += values[at + TANGENT_IMPULSE];
  }
}

export function noteTouching(state: State, { items, start, end }: Buckets): void {
  const { keys, gap, size, normalTotal } = state.contacts;
  for (let place = start; place < end; place++) {
    const contact = items[place];
    const key = contact * KEY_WIDTH;
    const touches =
      normalTotal[contact] > 0 || (keys[key + POINT_COUNT] > 0 && gap[contact] < TOUCHING_GAP * size[contact]);
    keys[key + FLAGS] = touches ? keys[key + FLAGS] | TOUCHING : keys[key + FLAGS] & ~TOUCHING;
  }
}
