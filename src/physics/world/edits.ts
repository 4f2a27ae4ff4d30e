// Changes to a run between its steps.
import { FLAG, LAW, MOTION, PART } from '../codes';
import { reseatCord } from '../cords/reeving';
import { freeBond, partnerOf } from '../joints/bonds';
import { holdPresentError } from '../joints/create';
import { KEY } from '../kernel/layout.generated';
import { alignRotation, HISTORY_WIDTH } from './bodies';
import { handBack } from './handovers';
import { emptyBox } from './shapes';
import type { State } from './state';

/** Its island wakes with it at the next step. Call it after changing a body's velocity or forces. */
export function wake(state: State, body: number): void {
  const { bodies } = state;
  if (bodies.motion[body] === MOTION.STATIC) return;
  bodies.asleep[body] = bodies.stillFor[body] = bodies.history[HISTORY_WIDTH * body] = 0;
}

/** Forgets a shape's contacts, waking whatever it touched. They are found again if it is still enabled. */
function dropContacts(state: State, shape: number): void {
  const { contacts } = state;
  const { keys } = contacts;
  let kept = 0;
  for (let contact = 0, key = 0; contact < contacts.count; contact++, key += KEY.WIDTH) {
    if (keys[key + KEY.shapeA] !== shape && keys[key + KEY.shapeB] !== shape) contacts.copy(kept++, contact);
    else if ((keys[key + KEY.flags] & (FLAG.NEAR | FLAG.SENSES)) === FLAG.NEAR) {
      wake(state, keys[key + KEY.bodyA]);
      wake(state, keys[key + KEY.bodyB]);
    }
  }
  contacts.count = kept;
  emptyBox(state.shapes.box, shape);
}

/** Takes effect after the step, since the contact table must not change while it is being solved. */
export function disableShape(state: State, shape: number): void {
  state.shapes.enabled[shape] = 0;
  state.disabled.push(shape);
}

/** Call it after changing a body's shapes, material or collision filter. */
export function refreshContacts(state: State, body: number): void {
  for (let shape = state.bodies.firstShape[body]; shape >= 0; shape = state.shapes.next[shape])
    dropContacts(state, shape);
  state.bodies.moved[body] = 1;
  wake(state, body);
}

export function breakJoint(state: State, joint: number): void {
  state.joints.intact[joint] = 0;
  state.broken.push(joint);
  state.noteBreak(PART.JOINT, joint);
}

/** Finishes what `disableShape` and `breakJoint` began. */
export function clearAwayBroken(state: State): void {
  const { joints, rows, broken, disabled } = state;
  for (let place = 0; place < broken.count; place++) {
    const joint = broken.items[place];
    const first = joints.firstRow[joint];
    for (let row = first; row < first + joints.rowCount[joint]; row++) {
      rows.force[row] = 0;
      wake(state, rows.a[row]);
      wake(state, rows.b[row]);
    }
    if (joints.shape[joint] >= 0) disableShape(state, joints.shape[joint]);
    // Bodies that the joint kept from colliding now may.
    else refreshContacts(state, state.bodies.motion[rows.b[first]] === MOTION.STATIC ? rows.a[first] : rows.b[first]);
  }
  for (let place = 0; place < disabled.count; place++) dropContacts(state, disabled.items[place]);
  // What was stuck may have been freed.
  if (broken.count > 0) rows.stuck.fill(0, 0, rows.count);
  broken.count = disabled.count = 0;
}

/** Its contacts must be refreshed too. */
function releaseBonds(state: State, body: number): void {
  for (let joint = 0; state.shapes.hasSticky && joint < state.joints.count; joint++) {
    const partner = partnerOf(state, joint, body);
    if (partner < 0) continue;
    freeBond(state, joint);
    wake(state, partner);
  }
}

/** Wakes what is tied to the body, and has its joints accept where it now is. */
export function disturbConnectors(state: State, body: number): void {
  const { rows, springs } = state;
  for (const cord of state.cords) {
    if (!cord.guides.some((guide) => guide.body === body)) continue;
    reseatCord(state, cord);
    for (const guide of cord.guides) wake(state, guide.body);
  }
  for (let row = 0; row < rows.count; row++) {
    const term = rows.term[row] < 0 ? row : rows.term[row];
    if (rows.law[row] === LAW.TERM || (rows.a[row] !== body && rows.b[row] !== body && rows.b[term] !== body)) continue;
    holdPresentError(state, row);
    rows.stuck[row] = 0;
    wake(state, rows.a[row]);
    wake(state, rows.b[row]);
    wake(state, rows.b[term]);
  }
  for (let spring = 0; spring < springs.count; spring++) {
    if (springs.a[spring] === body || springs.b[spring] === body)
      wake(state, springs.a[spring] + springs.b[spring] - body);
  }
}

/** Sets the pose alone. Once the run has contacts and loaded joints, use `teleport`. */
export function placeOrigin(state: State, body: number, x: number, y: number, angle: number): void {
  const { bodies } = state;
  bodies.angle[body] = angle;
  alignRotation(bodies, body);
  bodies.x[body] = x + bodies.cos[body] * bodies.centerX[body] - bodies.sin[body] * bodies.centerY[body];
  bodies.y[body] = y + bodies.sin[body] * bodies.centerX[body] + bodies.cos[body] * bodies.centerY[body];
}

/** Puts the body's origin at (x, y), without its passing through anything on the way. */
export function teleport(state: State, body: number, x: number, y: number, angle: number): void {
  placeOrigin(state, body, x, y, angle);
  state.bodies.jumps[body]++;
  releaseBonds(state, body);
  refreshContacts(state, body);
  disturbConnectors(state, body);
}

/** An absent body keeps its slot and its values, and is not simulated; nor are its joints and springs. */
export function setPresent(state: State, body: number, present: boolean): void {
  state.bodies.present[body] = present ? 1 : 0;
  releaseBonds(state, body);
  refreshContacts(state, body);
  disturbConnectors(state, body);
}

/** Frees the body's slot and its shapes' for reuse. Nothing may be tied to it. */
export function removeBody(state: State, body: number): void {
  const { bodies, shapes } = state;
  if (state.handovers.count > 0) handBack(state, body);
  releaseBonds(state, body);
  refreshContacts(state, body);
  for (let shape = bodies.firstShape[body]; shape >= 0; shape = shapes.next[shape]) {
    shapes.enabled[shape] = 0;
    state.freeShapes.push(shape);
  }
  bodies.present[body] = 0;
  bodies.firstShape[body] = -1;
  state.freeBodies.push(body);
}
