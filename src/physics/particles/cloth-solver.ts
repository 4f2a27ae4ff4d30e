// Cloth is solved once in each substep by extended position-based dynamics, on the positions that the drift would reach.
import type { Batch } from '../step/batch';
import { CONTACT, KEY, POINT } from '../contacts/table';
import { CLOTH_PUSH_OUT } from '../tuning';
import { FORM } from '../world/shapes';
import type { State } from '../world/state';
import { finishClothStep } from './cloth-step';
import * as layout from './layout';
import { Weave } from './weave';

const { SHAPE_B, BODY_A, BODY_B, POINT_COUNT, KEY_WIDTH } = KEY;
const { NORMAL_X, NORMAL_Y, FIRST_POINT, FRACTION, CONTACT_WIDTH } = CONTACT;

const { X, Y, NODE_WIDTH } = layout;

/** One for each cloth of the batch being advanced. */
const weaves: Weave[] = [];

export function beginCloths(state: State, batch: Batch): void {
  const { items, start, end } = batch.cloths;
  for (let place = start; place < end; place++) {
    (weaves[place - start] ??= new Weave()).load(state, batch, items[place]);
  }
}

export function finishCloths(state: State, batch: Batch): void {
  const { items, start, end } = batch.cloths;
  for (let place = start; place < end; place++) {
    weaves[place - start].storeTensions(state, batch);
    finishClothStep(state, items[place]);
  }
}

function solveLinks(state: State, batch: Batch, place: number): void {
  const { x, y, vx, vy } = state.bodies;
  const weave = weaves[place - batch.cloths.start];
  const first = state.cloths.firstNode[batch.cloths.items[place]];
  const { values, count } = weave.nodes;
  const { h } = batch;
  for (let node = 0; node < count; node++) {
    values[node * NODE_WIDTH + X] = x[first + node] + h * vx[first + node];
    values[node * NODE_WIDTH + Y] = y[first + node] + h * vy[first + node];
  }
  weave.solve();
  const inverseH = 1 / h;
  for (let node = 0; node < count; node++) {
    vx[first + node] = (values[node * NODE_WIDTH + X] - x[first + node]) * inverseH;
    vy[first + node] = (values[node * NODE_WIDTH + Y] - y[first + node]) * inverseH;
  }
}

/** After the links, so that no node ends the substep inside a body. */
function solveContacts(state: State, batch: Batch): void {
  const { keys, values } = state.contacts;
  const { x, y, angle, vx, vy, omega, inverseMass, inverseInertia } = state.bodies;
  const { items, start, end } = batch.clothContacts;
  for (let place = start; place < end; place++) {
    const key = items[place] * KEY_WIDTH;
    const at = items[place] * CONTACT_WIDTH;
    if (keys[key + POINT_COUNT] === 0) continue;
    const body = keys[key + BODY_A];
    const node = keys[key + BODY_B];
    const other =
      state.shapes.form[keys[key + SHAPE_B]] === FORM.LINK ? state.shapes.otherBody[keys[key + SHAPE_B]] : node;
    const far = values[at + FRACTION];
    const near = 1 - far;
    const nx = values[at + NORMAL_X];
    const ny = values[at + NORMAL_Y];
    const arm = values[at + FIRST_POINT + POINT.ARM_A];
    const separation =
      values[at + FIRST_POINT + POINT.BASE] + nx * (x[node] - x[body]) + ny * (y[node] - y[body]) - arm * angle[body];
    const dvx = near * vx[node] + far * vx[other] - vx[body];
    const dvy = near * vy[node] + far * vy[other] - vy[body];
    const allowed = Math.max(
      separation / batch.h,
      (-CLOTH_PUSH_OUT * state.contacts.size[items[place]]) / state.settings.timeStep,
    );
    const closing = -(nx * dvx + ny * dvy - arm * omega[body] + allowed);
    const linear = near * near * inverseMass[node] + far * far * inverseMass[other] + inverseMass[body];
    if (closing <= 0 || linear === 0) continue;

    const normal = closing / (linear + inverseInertia[body] * arm * arm);
    omega[body] -= inverseInertia[body] * arm * normal;
    const tangentArm = values[at + CONTACT.TANGENT_ARM_A];
    const slip = nx * dvy - ny * dvx - tangentArm * omega[body] + values[at + CONTACT.SURFACE_SPEED];
    const grip = normal * values[at + CONTACT.FRICTION];
    const tangent = Math.max(-grip, Math.min(grip, -slip / (linear + inverseInertia[body] * tangentArm * tangentArm)));
    omega[body] -= inverseInertia[body] * tangentArm * tangent;
    const impulseX = nx * normal - ny * tangent;
    const impulseY = ny * normal + nx * tangent;
    vx[body] -= inverseMass[body] * impulseX;
    vy[body] -= inverseMass[body] * impulseY;
    vx[node] += near * inverseMass[node] * impulseX;
    vy[node] += near * inverseMass[node] * impulseY;
    vx[other] += far * inverseMass[other] * impulseX;
    vy[other] += far * inverseMass[other] * impulseY;
    state.contacts.normalTotal[items[place]] += normal;
    state.contacts.tangentTotal[items[place]] += tangent;
  }
}

/**
 * The solve gives a whole substep's impulse at once, where the rest of the pipeline gives half before the drift and half
 * after. To match, half of it is lent again after the drift, as `clothKick`, and taken back before the next solve. Hanging
 * cloth then reports no velocity, and whatever it holds shows its contacts and joints the right force.
 */
export function solveCloth(state: State, batch: Batch): void {
  const { vx, vy, omega, clothKick } = state.bodies;
  const { items, start, end } = batch.bodies;
  for (let place = start; place < end; place++) {
    const body = items[place];
    clothKick[3 * body] = vx[body];
    clothKick[3 * body + 1] = vy[body];
    clothKick[3 * body + 2] = omega[body];
  }
  for (let place = batch.cloths.start; place < batch.cloths.end; place++) solveLinks(state, batch, place);
  solveContacts(state, batch);
  for (let place = start; place < end; place++) {
    const body = items[place];
    clothKick[3 * body] = (vx[body] - clothKick[3 * body]) / 2;
    clothKick[3 * body + 1] = (vy[body] - clothKick[3 * body + 1]) / 2;
    clothKick[3 * body + 2] = (omega[body] - clothKick[3 * body + 2]) / 2;
  }
}

export function lendClothKick(state: State, batch: Batch, sign: 1 | -1): void {
  const { vx, vy, omega, clothKick } = state.bodies;
  const { items, start, end } = batch.bodies;
  for (let place = start; place < end; place++) {
    const body = items[place];
    vx[body] += sign * clothKick[3 * body];
    vy[body] += sign * clothKick[3 * body + 1];
    omega[body] += sign * clothKick[3 * body + 2];
  }
}
