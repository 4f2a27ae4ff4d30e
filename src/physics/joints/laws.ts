// What each law asks of its row in each half of a substep. An impulse here is that of half a substep, F·h/2.
import type { Batch } from '../step/batch';
import { CONTACT, POINT } from '../contacts/table';
import {
  CORD_LATENESS,
  LINK_RELAXATION,
  LOOP_SOFTENING,
  ROPE_CONTACT_SOFTNESS,
  ROPE_EASE_OUT,
  ROPE_SUDDEN_DEPTH,
} from '../tuning';
import type { State } from '../world/state';
import { applyResidual, type Equations, measureRates } from './equations';
import { positionTolerance } from './solver';
import { isContact, isElastic, isRigid, LAW, STATE } from './table';

const { EQUAL, AT_LEAST, AT_MOST, CORD, MOTOR, CONTACT: PRESS, FRICTION } = LAW;
const { FREE } = STATE;
const { ALLOWED_OVERLAP } = CONTACT;
const NORMAL_IMPULSE = CONTACT.FIRST_POINT + POINT.IMPULSE;

/** Adds to the softness that `weighRow` set whatever is the same in both halves. */
export function softenRow(state: State, batch: Batch, equations: Equations, index: number): void {
  const law = equations.law[index];
  if (isContact(law)) equations.softness[index] = ROPE_CONTACT_SOFTNESS * equations.mobility[index];
  else if (equations.looped && isRigid(law) && state.rows.stiffness[equations.source[index]] === Infinity) {
    equations.softness[index] *= LOOP_SOFTENING;
  } else if (law === AT_MOST) {
    const span = batch.h + LINK_RELAXATION * state.settings.timeStep;
    equations.softness[index] += 2 / (batch.h * span * state.rows.stiffness[equations.source[index]]);
  }
}

export function setTolerances(state: State, batch: Batch, equations: Equations, count: number): void {
  const { bodies, rows } = state;
  for (let index = 0; index < count; index++) {
    const source = equations.source[index];
    const onContact = isContact(equations.law[index]);
    const scale = onContact ? state.contacts.size[source] : rows.scale[source];
    const body = onContact ? 0 : rows.b[source];
    equations.tolerance[index] = positionTolerance(bodies, body, scale, count) / batch.h;
  }
}

/** With C = C₀ + θ·h·Ċ where it acts, λ = −(h/2)·(k·C + c·Ċ) rearranges to Ċ + λ/((h/2)·g) = −k·C₀/g, g = k·θ·h + c. */
function askElastic(state: State, batch: Batch, equations: Equations, index: number): void {
  const { stiffness, damping } = state.rows;
  const row = equations.source[index];
  const isCord = equations.law[index] === CORD;
  const slack = isCord && equations.value[index] < 0;
  // A cord that is only just coming taut acts at the end, or it could stretch for nothing.
  const lateness = slack ? 1 : isCord ? CORD_LATENESS : 0.5;
  const g = stiffness[row] * lateness * batch.h + (slack ? 0 : damping[row]);
  equations.goal[index] = (-stiffness[row] * equations.value[index]) / g;
  equations.softness[index] = 2 / (batch.h * g);
  equations.least[index] = -Infinity;
  equations.most[index] = isCord ? 0 : Infinity;
}

function askContact(state: State, batch: Batch, equations: Equations, index: number): void {
  const { values } = state.contacts;
  const at = equations.source[index] * CONTACT.CONTACT_WIDTH;
  const present = equations.mobility[index] > 0;
  if (equations.law[index] === PRESS) {
    // Overlap that it did not cause is held, not undone: a node wedged between a pin and a wall would meet any force.
    const overlap = Math.min(0, equations.value[index]);
    const isSudden =
      overlap < values[at + ALLOWED_OVERLAP] - ROPE_SUDDEN_DEPTH * state.contacts.size[equations.source[index]];
    if (isSudden || values[at + NORMAL_IMPULSE] === 0) values[at + ALLOWED_OVERLAP] = overlap;
    equations.goal[index] = (values[at + ALLOWED_OVERLAP] - equations.value[index]) / batch.h;
    equations.least[index] = 0;
    equations.most[index] = present ? Infinity : 0;
    return;
  }
  // Friction is bounded by the last substep's normal impulse, which keeps the problem linear.
  const grip = present ? (values[at + CONTACT.FRICTION] * values[at + NORMAL_IMPULSE]) / 2 : 0;
  equations.goal[index] = -values[at + CONTACT.SURFACE_SPEED];
  equations.least[index] = -grip;
  equations.most[index] = grip;
}

/** Nudges overlapping nodes outwards, each with no more than the impulse that it would need if it were loose. */
export function easeOutOverlaps(state: State, equations: Equations, count: number): void {
  const { law, source, value, mobility, rate, residual } = equations;
  measureRates(equations, count, state.bodies);
  for (let index = 0; index < count; index++) {
    residual[index] = 0;
    if (law[index] !== PRESS || mobility[index] === 0) continue;
    const size = state.contacts.size[source[index]];
    const speed = Math.min(ROPE_EASE_OUT * size, -value[index] - ROPE_SUDDEN_DEPTH * size) / state.settings.timeStep;
    if (speed > 0) residual[index] = Math.max(0, Math.min(speed, speed - rate[index])) / mobility[index];
  }
  applyResidual(equations, count, state.bodies, state.bodies);
}

function askMotor(state: State, batch: Batch, equations: Equations, index: number): void {
  const { speed, gain, greatestForce } = state.rows;
  const row = equations.source[index];
  equations.goal[index] = speed[row] - gain[row] * equations.value[index];
  equations.most[index] = (greatestForce[row] * batch.h) / 2;
  equations.least[index] = -equations.most[index];
}

/** Before the drift: the rate that takes C where its law wants it by the end of the substep. */
export function askPositions(state: State, batch: Batch, equations: Equations, count: number): void {
  const { rows, joints } = state;
  const { law, source, value, goal, least, most } = equations;
  for (let index = 0; index < count; index++) {
    const row = source[index];
    if (isContact(law[index])) {
      askContact(state, batch, equations, index);
      continue;
    }
    if (law[index] === MOTOR) askMotor(state, batch, equations, index);
    else if (isElastic(law[index])) {
      askElastic(state, batch, equations, index);
      equations.version++;
    } else {
      const violation = value[index] - rows.error[row];
      const isStretchedLink = law[index] === AT_MOST && violation > 0 && rows.stiffness[row] < Infinity;
      goal[index] = -violation / (isStretchedLink ? batch.h + LINK_RELAXATION * state.settings.timeStep : batch.h);
      least[index] = law[index] === AT_LEAST ? 0 : -Infinity;
      most[index] = law[index] === AT_MOST ? 0 : Infinity;
    }
    if (!joints.intact[rows.joint[row]]) least[index] = most[index] = 0;
  }
}

/**
 * After the drift: rates are zero, or the motor's. A one-sided row may take back what it gave in the first half, and
 * springs repeat theirs. Softness acts on the change from the first half, so a steady load makes nothing creep.
 */
export function askVelocities(state: State, batch: Batch, equations: Equations, count: number): void {
  const { law, source, goal, target, least, most, firstImpulse, softness } = equations;
  for (let index = 0; index < count; index++) {
    const first = firstImpulse[index];
    goal[index] = 0;
    if (law[index] === MOTOR) askMotor(state, batch, equations, index);
    else if (law[index] === FRICTION) {
      askContact(state, batch, equations, index);
      most[index] = Math.max(0, 2 * most[index] - Math.abs(first));
      least[index] = -most[index];
    } else if (isElastic(law[index])) least[index] = most[index] = first;
    else if (law[index] !== EQUAL) {
      const engaged = equations.state[index] === FREE && equations.mobility[index] > 0;
      least[index] = !engaged ? 0 : law[index] === AT_MOST ? -Infinity : -Math.max(0, first);
      most[index] = !engaged ? 0 : law[index] === AT_MOST ? -Math.min(0, first) : Infinity;
    }
    if (!isContact(law[index]) && !state.joints.intact[state.rows.joint[source[index]]]) least[index] = most[index] = 0;
    target[index] = goal[index] + softness[index] * first;
  }
}
