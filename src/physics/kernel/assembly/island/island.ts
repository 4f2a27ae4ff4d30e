// The island that is being advanced. It is copied out of the tables, so that its records lie close together.
import { COORDINATE, FLAG, LAW, MOTION, ROLE, TRAIT } from '../../../codes';
import { JOINT_ROUNDING, JOINT_TOLERANCE, JOINT_TOLERANCE_ROWS, MAX_STEP_WORK, STEP_WORK } from '../../../tuning';
import { journeys } from '../collision/journeys';
import { List, Pool } from '../memory';
import { bodies, contactAt, islands, joints, keyAt, rows, scratch, shapes } from '../tables';
import { greater, lesser } from '../vectors';
import { Body } from './body';
import { sortedContacts } from './find';
import { Pair } from './pair';
import { Term, Tie } from './tie';

@unmanaged
class Island {
  index: i32;
  traits: i32;
  /** Its bodies are these entries of `scratch.sorted`. */
  firstBody: i32;
  endBody: i32;
  hasRails: bool;
  hasCords: bool;
  /** The `FLAG`s that any of its contacts has. */
  flags: i32;
  /** How many of its contacts are between strands and bear no load. They cost next to nothing. */
  idleCount: i32;
  /** The most rows that its soft bodies add to a solve. */
  softRows: i32;
  isBreakable: bool;
  hasGroundFriction: bool;
  /** Some contact's static friction is above its kinetic. */
  isSticky: bool;
  /** At rest, a direct solve's impulses hold a correction that must not be repeated, so the next solve is direct too. */
  isCorrecting: bool;
  /** It has run out of credit, and waits until it has all of it back: one direct solve alone would not bring it to rest. */
  isSaving: bool;
  /** In this step, friction has left a direct solve with no solution. */
  isWedged: bool;
  /** It has taken an implicit step, or made a bond, so its joints are not ideal. */
  isJerked: bool;
  /** Of its dynamic bodies together. The inertia is a bound, about any point among them. */
  mass: f64;
  inertia: f64;
  /** The least size of a body, and the greatest acceleration by applied forces. */
  size: f64;
  pull: f64;
  /** The greatest acceleration that its motors are giving. */
  grip: f64;
  /** How much stiffer than usual its rigid rows are made, to withstand its motors. */
  stiffening: f64;
  /** The greatest scale of a joint's distance or offset. */
  span: f64;

  /** The planned substep, the present one, and the one before, which is zero at the start of the step. */
  plannedH: f64;
  h: f64;
  lastH: f64;
  /** How long forces act for in the present solve: half of the last substep and half of this one. */
  kick: f64;
  /** The kick that the forces in its contacts and ties were found for, if that was in this step. */
  solvedKick: f64;
  /** From the start of the step to that of the substep. */
  elapsed: f64;

  /** In m/s: a solve's tolerance and aim, as in `Problem`, and the miss that the last one left. */
  tolerance: f64;
  aim: f64;
  residual: f64;
  /** The worst miss that iterations have left in this step, up to the tolerance, whether or not a direct solve followed. */
  error: f64;
  /** Of a row's scale: how closely a drift meets its joints. */
  jointTolerance: f64;
  /** In sizes: how deep an overlap it takes on rather than solve anything again. */
  allowance: f64;
  /** In sizes: the overlap that is left alone while its solves fall short. */
  give: f64;
  /** The work that it has spent on direct solves beyond its income, and how much it may owe. */
  debt: f64;
  credit: f64;
  /** The work of this step's direct solves and impacts, with that of any attempt at it that was taken back. */
  effort: f64;
  /** In J, over the step. */
  heat: f64;
  work: f64;
  /** The energy that contacts and rigid joints have lately given it. */
  surplus: f64;
  /** What rigid joints have given in this step as the integrator's error, which is neither heat nor work. */
  unbooked: f64;
}

export const island = changetype<Island>(memory.data(offsetof<Island>()));

const records = new Pool<Body>();
/** For each body in the tables: its record, if that agrees. So nothing need be cleared between islands. */
const places = new List<i32>();
const secondTerms = new Pool<Term>();

/** Its dynamic bodies, and its kinematic ones. Of a cloth's nodes, only those that something else acts on are here. */
export const movers = new List<Body>();
export const carriers = new List<Body>();
export const pairs = new Pool<Pair>();
export const ties = new Pool<Tie>();

/** Its record, if it has one. */
export function findBody(id: i32): Body | null {
  const place = places[id];
  return <u32>place < <u32>records.count && records[place].id === id ? records[place] : null;
}

function bodyFor(id: i32): Body {
  const found = findBody(id);
  if (found) return found;
  places[id] = records.count;
  const body = records.add();
  body.load(id);
  if (bodies.motion[id] === MOTION.DYNAMIC) movers.push(body);
  else if (bodies.motion[id] === MOTION.KINEMATIC) carriers.push(body);
  return body;
}

function isWall(contact: i32): bool {
  return (
    bodies.motion[keyAt(contact).bodyA] !== MOTION.DYNAMIC || bodies.motion[keyAt(contact).bodyB] !== MOTION.DYNAMIC
  );
}

function loadPair(index: i32): void {
  const pair = pairs.add();
  const key = (pair.key = keyAt(index));
  const contact = (pair.contact = contactAt(index));
  const a = (pair.a = bodyFor(key.bodyA));
  const b = (pair.b = bodyFor(key.bodyB));
  pair.node = key.flags & FLAG.LINK ? bodyFor(shapes.otherBody[key.shapeB]) : b;
  pair.isCurrent = (key.flags & FLAG.CURRENT) !== 0;
  pair.isRope = (key.flags & FLAG.ROPE) !== 0;
  pair.isWanted = pair.hasHit = pair.isBonded = false;
  pair.points = pair.resting = 0;
  pair.decay = pair.extraArm = 0;
  pair.grip = 1;
  pair.isLaid = false;
  pair.mark = 0;
  pair.place = -1;
  pair.rider = null;
  island.flags |= key.flags;
  contact.normalTotal = contact.tangentTotal = 0;
  if (a.swing > 0) a.isLever = true;
  if (b.swing > 0) b.isLever = true;
  if (contact.load > 0) a.isHeld = b.isHeld = true;
  else if (key.flags & FLAG.STRAND && !(key.flags & FLAG.TOUCHING)) island.idleCount++;
  if (contact.staticFriction > contact.friction) island.isSticky = true;
}

function loadTerm(term: Term, row: i32): void {
  term.read(row);
  term.second = null;
  const a = (term.a = bodyFor(rows.a[row]));
  const b = (term.b = bodyFor(rows.b[row]));
  a.isTied = a.isHeld = b.isTied = b.isHeld = true;
  if (term.type === COORDINATE.ANGLE) return;
  if (term.armAX !== 0 || term.armAY !== 0 || term.type === COORDINATE.TRAVEL) a.isLever = true;
  if (term.armBX !== 0 || term.armBY !== 0) b.isLever = true;
  if (term.type === COORDINATE.SPAN) island.hasCords = true;
  if (term.type >= COORDINATE.OFF_RAIL) island.hasRails = true;
}

function loadTie(row: i32): void {
  const tie = ties.add();
  loadTerm(tie, row);
  for (let last: Term = tie; rows.term[last.row] >= 0; last = last.second!)
    loadTerm((last.second = secondTerms.add()), rows.term[last.row]);
  const second = tie.second;
  tie.law = rows.law[row];
  tie.joint = rows.joint[row];
  tie.isCurved =
    tie.law !== LAW.MOTOR && (tie.type !== COORDINATE.ANGLE || (!!second && second.type !== COORDINATE.ANGLE));
  tie.isIntact = joints.intact[tie.joint] !== 0;
  tie.ratio = rows.ratio[row];
  tie.rest = rows.rest[row] + rows.error[row];
  tie.scale = rows.scale[row];
  if (tie.type !== COORDINATE.ANGLE) island.span = greater(island.span, tie.scale);
  const b = tie.b;
  tie.rounding = JOINT_ROUNDING * (abs(b.x) + abs(b.y) + tie.scale * abs(b.angle));
  tie.curvature = rows.curvature[2 * row];
  tie.earlierCurvature = rows.curvature[2 * row + 1];
  tie.force = tie.earlierForce = rows.force[row];
  tie.springForce = tie.brace = tie.total = tie.greatestForce = tie.spent = tie.give = 0;
  tie.isLaid = false;
  tie.mark = 0;
  joints.load[tie.joint] = 0;
  if (joints.breakForce[tie.joint] < Infinity) island.isBreakable = true;
}

function weigh(): void {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  let size = Infinity;
  let squaredPull: f64 = 0;
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    island.mass += body.mass;
    island.inertia += body.inertia;
    squaredPull = greater(
      squaredPull,
      body.acceleration.x * body.acceleration.x + body.acceleration.y * body.acceleration.y,
    );
    if (body.size > 0) size = lesser(size, body.size);
    if (bodies.groundFriction[body.id] > 0) island.hasGroundFriction = true;
    left = lesser(left, body.x);
    right = greater(right, body.x);
    bottom = lesser(bottom, body.y);
    top = greater(top, body.y);
  }
  island.pull = sqrt(squaredPull);
  if (movers.count > 0)
    island.inertia += island.mass * ((right - left) * (right - left) + (top - bottom) * (top - bottom));
  if (size === Infinity) for (let place = 0; place < ties.count; place++) size = lesser(size, ties[place].scale);
  island.size = size < Infinity ? size : 1;
}

export function loadIsland(index: i32): void {
  memory.fill(changetype<usize>(island), 0, offsetof<Island>());
  island.index = index;
  island.solvedKick = Infinity;
  island.stiffening = 1;
  island.traits = islands.traits[index];
  island.firstBody = islands.firstBody[index];
  island.endBody = islands.firstBody[index + 1];
  const firstContact = islands.firstContact[index];
  const endContact = islands.firstContact[index + 1];
  const firstRow = islands.firstRow[index];
  const endRow = islands.firstRow[index + 1];
  records.reset(bodies.count);
  places.resize(bodies.count);
  pairs.reset(endContact - firstContact);
  ties.reset(endRow - firstRow);
  secondTerms.reset(rows.count);
  movers.count = carriers.count = 0;

  for (let place = island.firstBody; place < island.endBody; place++) {
    const id = scratch.sorted[place];
    const isWoven = island.traits & TRAIT.CLOTH && bodies.role[id] === ROLE.CLOTH_NODE;
    if (!isWoven || scratch.pulled[id] || bodies.groundFriction[id] > 0) bodyFor(id);
    island.debt += bodies.debt[id];
    island.effort += journeys[id].effort;
    if (bodies.isCorrecting[id]) island.isCorrecting = true;
    if (bodies.isSaving[id]) island.isSaving = true;
    island.residual = greater(island.residual, bodies.residual[id]);
    island.give = greater(island.give, bodies.give[id]);
  }
  // Walls come last in each iteration, so whatever the iterations miss, nothing is driven into one.
  for (let place = firstContact; place < endContact; place++)
    if (!isWall(sortedContacts[place])) loadPair(sortedContacts[place]);
  for (let place = firstContact; place < endContact; place++)
    if (isWall(sortedContacts[place])) loadPair(sortedContacts[place]);
  for (let place = firstRow; place < endRow; place++) loadTie(rows.sorted[place]);
  weigh();
  island.jointTolerance = JOINT_TOLERANCE * min(ties.count, JOINT_TOLERANCE_ROWS);
}

/** Puts the poses and velocities of its bodies in the tables. */
export function storeBodies(): void {
  for (let place = 0; place < movers.count; place++) {
    movers[place].write(movers[place].id);
    movers[place].writeVelocity(movers[place].now);
  }
  for (let place = 0; place < carriers.count; place++) {
    carriers[place].write(carriers[place].id);
    carriers[place].writeVelocity(carriers[place].now);
  }
}

/** In the units of one contact in one iteration, roughly what a substep of it costs at the least. */
export function islandWork(): f64 {
  return 1 + movers.count + ties.count + island.softRows / 4 + 2 * (pairs.count - island.idleCount);
}

/** A hopeless island must not hang. Past this, it gives up bounces and shorter substeps for the rest of the step, and says so. */
export function isExhausted(): bool {
  return island.effort > MAX_STEP_WORK + STEP_WORK * islandWork();
}
