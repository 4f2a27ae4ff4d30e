// The forces on one body, by source. Weight, drag, springs and fields are those of this instant, a joint's is that of the
// last substep, and a contact's is its mean over the last step, so that an impact shows its whole impulse.
import type { Vec2 } from '../../math/vec2';
import { COORDINATE, LAW, MOTION } from '../codes';
import { listCordPulls } from '../cords/report';
import { partnerOf } from '../joints/bonds';
import { measure, measured, MEASURED } from '../joints/coordinates';
import { CONTACT, KEY } from '../kernel/layout.generated';
import type { State } from '../world/state';
import { Moment } from './applied';
import { ForceList } from './list';
import { measureSpring, spring, SPRING } from './springs';

function listOwnForces({ bodies, settings }: State, body: number, list: ForceList): void {
  const mass = bodies.mass[body];
  const weight = list.add('weight');
  weight.x = settings.gravityX * (mass * bodies.gravityScale[body]);
  weight.y = settings.gravityY * (mass * bodies.gravityScale[body]);

  const applied = list.add('applied');
  const c = bodies.forceTurns[body] ? bodies.cos[body] : 1;
  const s = bodies.forceTurns[body] ? bodies.sin[body] : 0;
  applied.x = c * bodies.forceX[body] - s * bodies.forceY[body];
  applied.y = s * bodies.forceX[body] + c * bodies.forceY[body];
  applied.turn = bodies.torque[body];

  const drag = list.add('drag');
  const airX = bodies.vx[body] - settings.windX;
  const airY = bodies.vy[body] - settings.windY;
  const perSpeed = bodies.linearDrag[body] + bodies.quadraticDrag[body] * Math.sqrt(airX * airX + airY * airY);
  drag.x = -perSpeed * airX;
  drag.y = -perSpeed * airY;
  drag.turn = -bodies.inertia[body] * bodies.angularDamping[body] * bodies.omega[body];

  const ground = list.add('ground');
  ground.x = -mass * bodies.groundDrag[2 * body];
  ground.y = -mass * bodies.groundDrag[2 * body + 1];
  // It slows a spin as if it acted at the radius of gyration.
  ground.turn = -Math.sign(bodies.omega[body]) * bodies.groundFriction[body] * Math.sqrt(mass * bodies.inertia[body]);
}

function listSprings(state: State, body: number, list: ForceList): void {
  const { springs, bodies } = state;
  for (let source = 0; source < springs.count; source++) {
    const isB = springs.b[source] === body;
    if (isB === (springs.a[source] === body) || !bodies.present[isB ? springs.a[source] : springs.b[source]]) continue;
    measureSpring(state, source);
    const force = list.add('spring', source);
    force.x = (isB ? 1 : -1) * spring[SPRING.FORCE_X];
    force.y = (isB ? 1 : -1) * spring[SPRING.FORCE_Y];
    force.armX = spring[isB ? SPRING.ARM_BX : SPRING.ARM_AX];
    force.armY = spring[isB ? SPRING.ARM_BY : SPRING.ARM_AY];
    force.lever();
  }
}

/** `row` is `main`, or a term of it. */
function listRow(state: State, loaded: State, main: number, row: number, body: number, list: ForceList): void {
  const b = state.rows.b[row];
  if (b !== body && state.rows.a[row] !== body) return;
  measure(state, row);
  const { rows, bodies } = state;
  const side = b === body ? 1 : -1;
  const force = list.add('joint', rows.joint[main], row);
  force.partner = partnerOf(state, force.source, body);
  force.amount = (row === main ? 1 : rows.ratio[main]) * loaded.rows.force[main];
  if (rows.coordinate[row] === COORDINATE.ANGLE) {
    force.turn = side;
    return;
  }
  force.x = side * measured[MEASURED.DIRECTION_X];
  force.y = side * measured[MEASURED.DIRECTION_Y];
  // A slide pushes its guide, too, at the point where the slider now is.
  const holder = rows.coordinate[row] === COORDINATE.TRAVEL ? b : body;
  const localX = holder === b ? rows.armBX[row] : rows.armAX[row];
  const localY = holder === b ? rows.armBY[row] : rows.armAY[row];
  force.armX = bodies.x[holder] - bodies.x[body] + bodies.cos[holder] * localX - bodies.sin[holder] * localY;
  force.armY = bodies.y[holder] - bodies.y[body] + bodies.sin[holder] * localX + bodies.cos[holder] * localY;
  force.lever();
}

function listRows(state: State, loaded: State, joint: number, body: number, list: ForceList): void {
  const { rows, joints } = state;
  if (!joints.intact[joint]) return;
  for (let row = joints.firstRow[joint]; row < joints.firstRow[joint] + joints.rowCount[joint]; row++) {
    if (rows.law[row] === LAW.TERM || rows.coordinate[row] === COORDINATE.SPAN) continue;
    for (let term = row; term >= 0; term = rows.term[term]) listRow(state, loaded, row, term, body, list);
  }
}

const ofOneJoint = new ForceList();

/** What a joint exerts on one of its bodies, with the loads that `loaded` has found. */
export function jointForce(state: State, loaded: State, joint: number, body: number): Vec2 {
  ofOneJoint.count = 0;
  listRows(state, loaded, joint, body, ofOneJoint);
  const sum: Vec2 = [0, 0];
  for (let place = 0; place < ofOneJoint.count; place++) {
    const { amount, x, y } = ofOneJoint.items[place];
    sum[0] += amount * x;
    sum[1] += amount * y;
  }
  return sum;
}

function listJoints(state: State, loaded: State, body: number, list: ForceList): void {
  const { rows, cords } = state;
  // The rows of one joint lie together.
  for (let row = 0, listed = -1; row < rows.count; row++) {
    if ((rows.a[row] !== body && rows.b[row] !== body) || rows.joint[row] === listed) continue;
    listed = rows.joint[row];
    for (let index = 0; index < cords.length; index++)
      if (cords[index].joint === listed) listCordPulls(state, loaded, cords[index], body, list);
    listRows(state, loaded, listed, body, list);
  }
}

function listContacts({ contacts, settings }: State, body: number, list: ForceList): void {
  const { keys, values, count } = contacts;
  for (let contact = 0; contact < count; contact++) {
    const key = contact * KEY.WIDTH;
    const at = contact * CONTACT.WIDTH;
    const isB = keys[key + KEY.bodyB] === body;
    if ((!isB && keys[key + KEY.bodyA] !== body) || !(values[at + CONTACT.normalTotal] > 0)) continue;
    const side = isB ? 1 : -1;
    const normalX = values[at + CONTACT.normalX];
    const normalY = values[at + CONTACT.normalY];
    // The normal force acts at the centre of pressure. An arm r × n is minus the distance along the tangent.
    const pressure = values[at + CONTACT.force0] + values[at + CONTACT.force1];
    const hasSecond = values[at + CONTACT.armA1] !== 0 || values[at + CONTACT.armB1] !== 0;
    const share = pressure > 0 ? values[at + CONTACT.force1] / pressure : hasSecond ? 0.5 : 0;
    const sideways =
      -values[at + (isB ? CONTACT.armB0 : CONTACT.armA0)] * (1 - share) -
      values[at + (isB ? CONTACT.armB1 : CONTACT.armA1)] * share;
    const outward = values[at + (isB ? CONTACT.tangentArmB : CONTACT.tangentArmA)];
    const source = keys[key + (isB ? KEY.bodyA : KEY.bodyB)];

    const normal = list.add('normal', source);
    const friction = list.add('friction', source);
    normal.amount = values[at + CONTACT.normalTotal] / settings.timeStep;
    friction.amount = values[at + CONTACT.tangentTotal] / settings.timeStep;
    normal.x = friction.y = side * normalX;
    normal.y = side * normalY;
    friction.x = -side * normalY;
    normal.armX = friction.armX = normalX * outward - normalY * sideways;
    normal.armY = friction.armY = normalY * outward + normalX * sideways;
    normal.lever();
    friction.lever();
    if (values[at + CONTACT.rollingTorque] === 0) continue;
    const rolling = list.add('friction', source, 1);
    rolling.amount = values[at + CONTACT.rollingTorque];
    rolling.turn = side;
  }
}

const instant = new Moment();
instant.before = instant.after = 0;
instant.fastestDecay = instant.clearance = Infinity;

/**
 * Contacts and joints have no force until a step has found it, so theirs come from `loaded`, which may be a step ahead.
 * Forces that are zero at the moment may be among them.
 */
export function listForces(state: State, loaded: State, body: number, list: ForceList): void {
  list.count = 0;
  if (!state.bodies.present[body]) return;
  if (state.bodies.motion[body] === MOTION.DYNAMIC) listOwnForces(state, body, list);
  instant.time = state.time;
  for (let source = 0; source < state.generators.length; source++)
    if (state.generators[source].actsOn(body)) state.generators[source].report(body, instant, source, list);
  listSprings(state, body, list);
  listJoints(state, loaded, body, list);
  listContacts(loaded, body, list);
}
