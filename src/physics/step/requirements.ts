import {
  BODY_WORK,
  CLOTH_COMPLIANCE_RATIO,
  CLOTH_OVERSTRETCH,
  CLOTH_STRETCH,
  CONTACT_STIFFNESS,
  DEEP_OVERLAP,
  DENSE_BLOCK_DIVISOR,
  MAX_ASSESSED_CONTACTS,
  MAX_MANIFOLD_TURN,
  MAX_SINKING,
  ROPE_CONTACT_WORK,
  ROW_WORK,
  SPRING_WORK,
} from '../tuning';
import { MOTION, ROLE } from '../world/bodies';
import { CONTACT, FLAG, KEY, POINT } from '../contacts/table';
import { hasVaryingForce } from '../forces/applied';
import { measureSpringRate, spring, SPRING } from '../forces/springs';
import type { Islands } from './islands';

import { COORDINATE, isElastic, LAW } from '../joints/table';
import type { State } from '../world/state';
import { floats, ints, Table } from '../../math/table';

const { BODY_A, BODY_B, FLAGS, KEY_WIDTH } = KEY;
const { FIRST_POINT, CONTACT_WIDTH } = CONTACT;
const { ROUGH, ROPE, CLOTH, TOUCHING } = FLAG;
const { DYNAMIC } = MOTION;

/**
 * GRIPS: friction is at work. STRAINED: bodies overlap deeply, or joints are not where they should be. ELASTIC: a joint
 * or a rope stores energy.
 */
export const TRAIT = {
  VARYING_FORCES: 1,
  CONSTRAINED: 2,
  ROPE: 4,
  CLOTH: 8,
  GRIPS: 16,
  STRAINED: 32,
  ELASTIC: 64,
} as const;
const { CONSTRAINED, GRIPS, STRAINED } = TRAIT;

/** For each island: how large it is, and how fast its motions are. Rates are squared, in 1/s². */
export class Requirements extends Table {
  bodyCount = ints();
  contactCount = ints();
  rowCount = ints();
  /** The last of its rows. */
  row = ints();
  traits = ints();
  /** The cost of a substep, roughly in contacts. */
  work = floats();
  /** Of springs, drag and generators, which are explicit. */
  forceRate = floats();
  /** Of springs within joints, and of turning. These are stable at any substep. */
  motionRate = floats();
  /** Of sideways vibration of loaded rows. */
  swayRate = floats();
  /** 1/h² at which its contacts, or its cloth, would be stiff enough. */
  contactRate = floats();
  clothRate = floats();
  lastSubsteps = ints();
  calmSteps = ints();
}

function addBodies(state: State, islands: Islands, requirements: Requirements): void {
  const { bodies, scratch, generators, settings } = state;
  for (let place = 0; place < islands.bodies.count; place++) {
    const body = islands.bodies.items[place];
    const island = islands.ofBody(body);
    requirements.bodyCount[island]++;
    requirements.work[island] += BODY_WORK;
    if (bodies.lastSubsteps[body] >= requirements.lastSubsteps[island]) {
      requirements.lastSubsteps[island] = bodies.lastSubsteps[body];
      requirements.calmSteps[island] = bodies.calmSteps[body];
    }
    if (bodies.motion[body] !== DYNAMIC) continue;
    const degree = scratch.degree[body];
    requirements.work[island] += (degree * degree * degree) / DENSE_BLOCK_DIVISOR;
    let rate = scratch.squaredRate[body];
    if (hasVaryingForce(state, body)) {
      requirements.traits[island] |= TRAIT.VARYING_FORCES;
      const airSpeed = Math.abs(bodies.vx[body] - settings.windX) + Math.abs(bodies.vy[body] - settings.windY);
      const gained = (Math.abs(bodies.ax[body]) + Math.abs(bodies.ay[body])) * settings.timeStep;
      const drag = bodies.linearDrag[body] + 2 * bodies.quadraticDrag[body] * (airSpeed + gained);
      const decay =
        drag * bodies.inverseMass[body] +
        bodies.angularDamping[body] +
        bodies.forceTurns[body] * Math.abs(bodies.omega[body]);
      rate += decay * decay;
    }
    if (rate > requirements.forceRate[island]) requirements.forceRate[island] = rate;
    if (bodies.groundFriction[body] > 0) requirements.traits[island] |= TRAIT.CONSTRAINED | TRAIT.GRIPS;
    if (bodies.role[body] === ROLE.ROPE_NODE) requirements.traits[island] |= TRAIT.ROPE;
    for (let index = 0; index < generators.length; index++) {
      if (!generators[index].actsOn(body)) continue;
      requirements.traits[island] |= TRAIT.VARYING_FORCES;
      requirements.work[island] += generators[index].cost / 4;
    }
  }
}

function addSprings(state: State, islands: Islands, requirements: Requirements): void {
  const { squaredRate } = state.scratch;
  for (let place = 0; place < islands.springs.count; place++) {
    const index = islands.springs.items[place];
    const island = islands.ofPair(state.springs.a[index], state.springs.b[index]);
    measureSpringRate(state, index);
    squaredRate[state.springs.a[index]] += spring[SPRING.SQUARED_RATE];
    squaredRate[state.springs.b[index]] += spring[SPRING.SQUARED_RATE];
    requirements.traits[island] |= TRAIT.VARYING_FORCES;
    requirements.work[island] += SPRING_WORK;
  }
}

function addContacts(state: State, islands: Islands, requirements: Requirements): void {
  const { keys, gap, size, normalTotal } = state.contacts;
  const { traits, work, contactCount } = requirements;
  const { items, count } = islands.contacts;
  const islandOf = islands.ofContacts.items;
  for (let place = 0; place < count; place++) {
    const contact = items[place];
    const island = islandOf[place];
    const flags = keys[contact * KEY_WIDTH + FLAGS];
    const grips = flags & ROUGH && normalTotal[contact] > 0 ? GRIPS : 0;
    traits[island] |= CONSTRAINED | grips | (gap[contact] < -DEEP_OVERLAP * size[contact] ? STRAINED : 0);
    work[island] += flags & ROPE ? ROPE_CONTACT_WORK : 1;
    if (flags & ROPE) state.scratch.degree[keys[contact * KEY_WIDTH + BODY_A]] += flags & TOUCHING ? 2 : 0.5;
    if (!(flags & (ROPE | CLOTH))) contactCount[island]++;
  }
  for (let place = 0; place < count; place++) {
    if (
      contactCount[islandOf[place]] > MAX_ASSESSED_CONTACTS ||
      keys[items[place] * KEY_WIDTH + FLAGS] & (ROPE | CLOTH)
    )
      continue;
    addContactRate(state, items[place], requirements, islandOf[place]);
  }
}

/**
 * A load F sinks a contact of effective mass m by F·h²/(m·CONTACT_STIFFNESS²). A new contact is expected to bear the
 * heavier body.
 */
function addContactRate(state: State, contact: number, requirements: Requirements, island: number): void {
  const { contacts } = state;
  const { keys, values } = contacts;
  const { inverseMass, mass, ax, ay, omega, swing } = state.bodies;
  const at = contact * CONTACT_WIDTH;
  const a = keys[contact * KEY_WIDTH + BODY_A];
  const b = keys[contact * KEY_WIDTH + BODY_B];
  const impulse =
    values[at + FIRST_POINT + POINT.IMPULSE] + values[at + FIRST_POINT + POINT.POINT_WIDTH + POINT.IMPULSE];
  const weightA = inverseMass[a] > 0 ? mass[a] * (Math.abs(ax[a]) + Math.abs(ay[a])) : 0;
  const weightB = inverseMass[b] > 0 ? mass[b] * (Math.abs(ax[b]) + Math.abs(ay[b])) : 0;
  const load = Math.max(weightA, weightB, impulse > 0 ? impulse / contacts.substep[contact] : 0);
  const againstFixed = inverseMass[a] === 0 || inverseMass[b] === 0 ? 4 : 1;
  const sinking =
    (load * (inverseMass[a] + inverseMass[b])) /
    (againstFixed * CONTACT_STIFFNESS * CONTACT_STIFFNESS * MAX_SINKING * contacts.size[contact]);
  const turning =
    (1 / MAX_MANIFOLD_TURN) *
    Math.max(Math.abs(omega[a]) * Math.sign(swing[a]), Math.abs(omega[b]) * Math.sign(swing[b]));
  requirements.contactRate[island] = Math.max(requirements.contactRate[island], sinking, turning * turning);
}

/**
 * Sets a row's sway. A force F along a length l pulls each end sideways with stiffness F/l, and at an arm r resists a
 * body's turning with F·r. Both are doubled for the neighbouring row. A body turns about its own centre only if what it
 * is hinged to gives way, so at the end of a chain, or against the ground, more inertia is involved.
 */
function measureSway(state: State, row: number): void {
  const { rows, bodies } = state;
  const { inverseMass, inverseInertia, hinges } = bodies;
  const coordinate = rows.coordinate[row];
  rows.sway[row] = 0;
  if (coordinate === COORDINATE.ANGLE) return;
  const mobility = inverseMass[rows.a[row]] + inverseMass[rows.b[row]];
  const isHinge = coordinate === COORDINATE.OFFSET_X || coordinate === COORDINATE.OFFSET_Y;
  if (coordinate === COORDINATE.DISTANCE) rows.sway[row] = (2 * mobility) / rows.scale[row];
  if (coordinate === COORDINATE.OFF_RAIL) rows.sway[row] = 2 * mobility * Math.abs(rows.bend[row]);
  for (let end = 0; end < 2; end++) {
    const body = end === 0 ? rows.a[row] : rows.b[row];
    if (inverseInertia[body] === 0) continue;
    const x = end === 0 ? rows.armAX[row] : rows.armBX[row];
    const y = end === 0 ? rows.armAY[row] : rows.armBY[row];
    const anchored = isHinge && (hinges[body] === 1 || mobility === inverseMass[body]);
    const inertia = bodies.inertia[body] + (anchored ? (x * x + y * y) / mobility : 0);
    rows.sway[row] += (2 * Math.sqrt(x * x + y * y)) / inertia;
  }
}

function addRows(state: State, islands: Islands, requirements: Requirements): void {
  const { rows, bodies } = state;
  const { inverseMass, inverseInertia, ax, ay, omega } = bodies;
  for (let place = 0; place < islands.rows.count; place++) {
    const row = islands.rows.items[place];
    const island = islands.ofRow(row);
    const a = rows.a[row];
    const b = rows.b[row];
    requirements.rowCount[island]++;
    state.scratch.degree[a]++;
    state.scratch.degree[b]++;
    requirements.row[island] = row;
    requirements.work[island] += ROW_WORK;
    if (rows.error[row] !== 0) requirements.traits[island] |= TRAIT.STRAINED;
    if (isElastic(rows.law[row])) requirements.traits[island] |= TRAIT.ELASTIC;
    state.joints.load[rows.joint[row]] = 0;
    if (rows.law[row] === LAW.MOTOR) continue;
    measureSway(state, row);
    const mobility = inverseMass[a] + inverseMass[b];
    const weight =
      mobility > 0 ? Math.max(Math.abs(ax[a]) + Math.abs(ay[a]), Math.abs(ax[b]) + Math.abs(ay[b])) / mobility : 0;
    requirements.swayRate[island] = Math.max(
      requirements.swayRate[island],
      rows.sway[row] * Math.max(weight, Math.abs(rows.force[row])),
    );
    const isAngle = rows.coordinate[row] === COORDINATE.ANGLE;
    const springing =
      rows.law[row] === LAW.SPRING
        ? rows.stiffness[row] * (isAngle ? inverseInertia[a] + inverseInertia[b] : mobility)
        : 0;
    const turning = rows.coordinate[row] === COORDINATE.TRAVEL ? omega[a] * omega[a] : 0;
    requirements.motionRate[island] = Math.max(requirements.motionRate[island], springing, turning);
  }
}

/** One iteration lets the top link of a hanging cloth stretch by about rows·g·h². */
function addCloths(state: State, islands: Islands, requirements: Requirements): void {
  const { cloths, links, settings } = state;
  for (let cloth = 0; cloth < cloths.count; cloth++) {
    const island = islands.ofCloth(cloth);
    if (island < 0) continue;
    requirements.traits[island] |= TRAIT.CLOTH | TRAIT.CONSTRAINED | (cloths.damping[cloth] > 0 ? TRAIT.GRIPS : 0);
    const link = cloths.firstLink[cloth];
    const gravity = Math.abs(settings.gravityX) + Math.abs(settings.gravityY);
    const lastRate = requirements.lastSubsteps[island] / settings.timeStep;
    const nodeMass = state.bodies.mass[cloths.firstNode[cloth]];
    const forWeight = (cloths.rows[cloth] * gravity) / (CLOTH_STRETCH * links.length[link]);
    const forLoad =
      links.compliance[link] > 0
        ? CLOTH_COMPLIANCE_RATIO / (links.compliance[link] * nodeMass)
        : (lastRate * lastRate * cloths.stretch[cloth]) / CLOTH_OVERSTRETCH;
    requirements.clothRate[island] = Math.max(requirements.clothRate[island], forWeight, forLoad);
  }
}

export function assessRequirements(state: State, islands: Islands, requirements: Requirements): void {
  requirements.resize(islands.count);
  for (let island = 0; island < islands.count; island++) {
    requirements.bodyCount[island] =
      requirements.contactCount[island] =
      requirements.rowCount[island] =
      requirements.traits[island] =
        0;
    requirements.work[island] =
      requirements.forceRate[island] =
      requirements.motionRate[island] =
      requirements.swayRate[island] =
        0;
    requirements.contactRate[island] =
      requirements.clothRate[island] =
      requirements.lastSubsteps[island] =
      requirements.calmSteps[island] =
        0;
  }
  const { squaredRate } = state.scratch;
  squaredRate.fill(0, 0, state.bodies.count);
  state.scratch.degree.fill(0, 0, state.bodies.count);
  for (let index = 0; index < state.generators.length; index++) state.generators[index].addSquaredRates(squaredRate);
  addSprings(state, islands, requirements);
  addRows(state, islands, requirements);
  addContacts(state, islands, requirements);
  addBodies(state, islands, requirements);
  addCloths(state, islands, requirements);
}
