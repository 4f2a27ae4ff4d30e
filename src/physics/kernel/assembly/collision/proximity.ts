// Which shapes could touch in a step. That rests on a guess of how far each body will go, which no rule can get right:
// a motor, a spring or a blow can send a body anywhere. So the guess is checked afterwards. Where a body has left its
// reach and may have met something, its island's step is taken back and made again with the contacts that it lacked.
import { FLAG, FORM, MOTION } from '../../../codes';
import { NEAR_MARGIN, SORT_INTERVAL, STRAY_KEPT, STRAY_MARGIN, TURN_MARGIN } from '../../../tuning';
import { List } from '../memory';
import { Contact, ContactKey } from '../records';
import { bodies, contactAt, contacts, exchange, keyAt, scratch, shapes } from '../tables';
import { add, first, greater, lesser, pack, scale, second, sub } from '../vectors';
import { beginRound, findOwnPairs, findPairs, fitBoxes, hasChanged, newPairs } from './broad-phase';
import { isOtherBranch } from './crossings';
import { meeting } from './hulls';
import { Journey, journeys, PROGRESS, Range } from './journeys';
import { adopt, collide, leastGap, unload } from './narrow-phase';
import { copyContact, sortContacts } from './sorting';
import { areSideBySide, endOf, isBent, mayMeetItself } from './strands';
import { boxOf } from './tree';

/** Whether there is a second strand, or one that meets itself; and whether anything at all can collide. */
let mayStrandsMeet = false;
let mayCollide = false;

/** Its velocity and its applied forces, continued for the step. */
function extrapolate(body: i32, range: Range): void {
  const dt = exchange.timeStep;
  const move = scale(pack(journeys[body].vx, journeys[body].vy), dt);
  range.clear();
  range.include(move, journeys[body].omega * dt);
  range.include(add(move, scale(pack(bodies.ax[body], bodies.ay[body]), (dt * dt) / 2)), 0);
}

/** Notes where every body starts, and how far those that are awake are expected to go. */
export function beginJourneys(): void {
  journeys.reset(bodies.count);
  mayStrandsMeet = mayCollide = false;
  let lastStrand = 0;
  for (let body = 0; body < bodies.count; body++) {
    const journey = journeys[body];
    const reach = journey.reach;
    journey.read(body);
    journey.swing = bodies.swing[body];
    journey.vx = bodies.vx[body];
    journey.vy = bodies.vy[body];
    journey.omega = bodies.omega[body];
    journey.clothKickX = bodies.clothKick[3 * body];
    journey.clothKickY = bodies.clothKick[3 * body + 1];
    journey.clothKickTurn = bodies.clothKick[3 * body + 2];
    journey.path.clear();
    journey.lastWaypoint = -1;
    journey.allowance = journey.noise = journey.effort = 0;
    journey.isWatched = journey.isRubbed = journey.hasEscaped = journey.isUnsolved = false;
    const isAwake = bodies.present[body] && !bodies.asleep[body];
    journey.progress = isAwake ? PROGRESS.PENDING : PROGRESS.IDLE;
    const shape = bodies.firstShape[body];
    if (shape >= 0 && shapes.form[shape] === FORM.HULL) mayCollide = true;
    const strand = bodies.strand[body];
    if (strand > 0 && strand !== lastStrand) {
      if (lastStrand > 0 || mayMeetItself(strand)) mayStrandsMeet = true;
      if (lastStrand > 0 || bodies.meetsItself[strand]) mayCollide = true;
      lastStrand = strand;
    }
    if (!isAwake) {
      reach.clear();
      if (bodies.motion[body] !== MOTION.STATIC) reach.widen(NEAR_MARGIN * bodies.size[body]);
      continue;
    }
    extrapolate(body, reach);
    reach.widen(NEAR_MARGIN * bodies.size[body] + bodies.stray[body]);
    const margin = journey.swing > 0 ? (TURN_MARGIN * bodies.size[body]) / journey.swing : 0;
    reach.leastTurn -= margin;
    reach.mostTurn += margin;
  }
}

/** Returns the number of new pairs of shapes, for each of which the host may make a contact. */
export function findNewPairs(): i32 {
  beginRound();
  for (let body = 0; body < bodies.count && mayCollide; body++) {
    if (bodies.present[body] && (!bodies.asleep[body] || bodies.moved[body])) fitBoxes(body, true);
  }
  findPairs(mayStrandsMeet);
  return newPairs.count >> 1;
}

export function newPairShape(index: i32): i32 {
  return newPairs[index];
}

function nodeOf(key: ContactKey): i32 {
  return key.flags & FLAG.LINK ? shapes.otherBody[key.shapeB] : key.bodyB;
}

/** How much nearer the two can come along the plane between them, within their reaches or along their paths. */
function closing(key: ContactKey, contact: Contact, isPath: bool): f64 {
  const a = journeys[key.bodyA];
  const b = journeys[key.bodyB];
  const rangeA = isPath ? a.path : a.reach;
  const rangeB = isPath ? b.path : b.reach;
  const normal = pack(contact.normalX, contact.normalY);
  if (key.flags & FLAG.LINK) {
    const node = isPath ? journeys[nodeOf(key)].path : journeys[nodeOf(key)].reach;
    if (!(key.flags & FLAG.STRAND)) return rangeA.farthest(a.swing) + greater(rangeB.farthest(0), node.farthest(0));
    return (
      rangeA.towards(normal, 0) + greater(rangeB.towards(f64x2.neg(normal), 0), node.towards(f64x2.neg(normal), 0))
    );
  }
  return rangeA.towards(normal, a.swing) + rangeB.towards(f64x2.neg(normal), b.swing);
}

/** Sets the flag NEAR, and returns a lower bound on the distance at the start of the step. */
function review(key: ContactKey, contact: Contact): f64 {
  const a = journeys[key.bodyA];
  const b = journeys[key.bodyB];
  if (key.flags & FLAG.BONDED) {
    key.flags &= ~(FLAG.NEAR | FLAG.CURRENT);
    unload(contact);
    contact.normalTotal = contact.tangentTotal = 0;
    return Infinity;
  }
  const isLink = key.flags & FLAG.LINK;
  // A link bends, so no plane stays between it and a hull.
  let gap = isLink ? -Infinity : leastGap(contact, a, a.swing, b, b.swing);
  const isSure = key.flags & FLAG.CURRENT && !isLink;
  if (!isSure && !(gap >= closing(key, contact, false))) {
    gap = collide(key, contact, a, b, journeys[nodeOf(key)], 0, 0);
    adopt(contact);
    key.flags = meeting.isAmbiguous ? key.flags & ~FLAG.CURRENT : key.flags | FLAG.CURRENT;
  }
  const isNear = (contact.load > 0 && contact.pointCount > 0) || gap < closing(key, contact, false);
  if (
    isNear &&
    !(key.flags & FLAG.CROSSING && isOtherBranch(key)) &&
    !(key.flags & FLAG.STRAND && areSideBySide(key))
  ) {
    key.flags |= FLAG.NEAR;
    if (key.flags & FLAG.SENSES) a.isWatched = b.isWatched = true;
  } else {
    key.flags &= ~(FLAG.NEAR | FLAG.TOUCHING | FLAG.CURRENT | FLAG.RESTING);
    unload(contact);
    contact.normalTotal = contact.tangentTotal = 0;
  }
  return gap;
}

/**
 * Drops the contacts whose boxes have parted, finds which of the rest are near, and returns how many are left. They keep
 * their order, so that an island's contacts are solved in an order that owes nothing to other islands.
 */
export function reviewContacts(): i32 {
  let kept = 0;
  for (let index = 0; index < contacts.count; index++) {
    let key = keyAt(index);
    const isChanged = hasChanged(key.shapeA) || hasChanged(key.shapeB);
    if (isChanged && !boxOf(key.shapeA).overlaps(boxOf(key.shapeB))) continue;
    if (kept < index) {
      copyContact(keyAt(kept), contactAt(kept), key, contactAt(index));
      key = keyAt(kept);
    }
    const a = key.bodyA;
    const b = key.bodyB;
    const node = nodeOf(key);
    const wasMoved = bodies.moved[a] | bodies.moved[b] | bodies.moved[node];
    if (wasMoved) key.flags &= ~FLAG.CURRENT;
    if (wasMoved || isChanged || !(bodies.asleep[a] & bodies.asleep[b] & bodies.asleep[node]))
      review(key, contactAt(kept));
    kept++;
  }
  memory.fill(changetype<usize>(bodies.moved), 0, bodies.count);
  contacts.count = kept;
  if (<i64>exchange.steps % SORT_INTERVAL === 0) sortContacts();
  return kept;
}

/** How far a range sticks out of another, for a body with this swing. */
function excess(range: Range, bounds: Range, swing: f64): f64 {
  const beyond = f64x2.pmax(sub(range.most, bounds.most), sub(bounds.least, range.least));
  const turn = greater(range.mostTurn - bounds.mostTurn, bounds.leastTurn - range.leastTurn);
  return greater(greater(first(beyond), second(beyond)), swing * lesser(2, turn));
}

const expected = changetype<Range>(memory.data(offsetof<Range>()));

/** What a body is given to spare in the next step: more than it strayed in this one. */
export function noteStraying(body: i32): void {
  const journey = journeys[body];
  extrapolate(body, expected);
  const strayed = excess(journey.path, expected, 0);
  // Only a speed that it still has can take it as far again.
  const most = (abs(bodies.vx[body]) + abs(bodies.vy[body])) * exchange.timeStep;
  bodies.stray[body] = lesser(most, greater(STRAY_KEPT * bodies.stray[body], strayed));
}

/** A link belongs to one of its ends, and follows both. */
function hasEscapedLink(body: i32): bool {
  for (let shape = bodies.strand[body] > 0 ? bodies.firstShape[body] : -1; shape >= 0; shape = shapes.next[shape])
    if (shapes.form[shape] === FORM.LINK && journeys[shapes.otherBody[shape]].hasEscaped) return true;
  return false;
}

const newlyBent = new List<i32>();

/** From now on the rope can meet itself. It counts as having escaped, so that it is called back if it may have. */
function bend(rope: i32): void {
  bodies.isUnbent[rope] = 0;
  mayStrandsMeet = true;
  findOwnPairs(rope);
  for (let node = rope, end = endOf(rope); node < end; node++) journeys[node].hasEscaped = true;
}

/** Widens the reach of each body that has left it. Returns the number of new pairs, or −1 if none has. */
export function findEscapes(): i32 {
  let hasAny = false;
  beginRound();
  newlyBent.count = 0;
  for (let body = 0; body < bodies.count; body++) {
    const journey = journeys[body];
    journey.hasEscaped = false;
    if (journey.progress !== PROGRESS.ADVANCED) continue;
    journey.progress = PROGRESS.DONE;
    if (bodies.isUnbent[body] && isBent(body)) newlyBent.push(body);
    const path = journey.path;
    path.include(pack(bodies.x[body] - journey.x, bodies.y[body] - journey.y), bodies.angle[body] - journey.angle);
    const beyond = excess(path, journey.reach, journey.swing);
    if (!mayCollide || bodies.firstShape[body] < 0 || !(beyond > 0 && beyond < Infinity)) continue;
    journey.reach.include(path.least, (1 + STRAY_MARGIN) * path.leastTurn);
    journey.reach.include(path.most, (1 + STRAY_MARGIN) * path.mostTurn);
    journey.reach.widen(STRAY_MARGIN * beyond);
    journey.hasEscaped = hasAny = true;
  }
  if (!hasAny && newlyBent.count === 0) return -1;
  for (let body = 0; body < bodies.count; body++)
    if (journeys[body].hasEscaped || hasEscapedLink(body)) fitBoxes(body, false);
  findPairs(mayStrandsMeet);
  for (let place = 0; place < newlyBent.count; place++) bend(newlyBent[place]);
  return newPairs.count >> 1;
}

/** Puts the body back to the start of the step. */
export function takeBack(body: i32): void {
  const journey = journeys[body];
  if (journey.progress === PROGRESS.DONE) {
    journey.write(body);
    bodies.vx[body] = journey.vx;
    bodies.vy[body] = journey.vy;
    bodies.omega[body] = journey.omega;
    bodies.clothKick[3 * body] = journey.clothKickX;
    bodies.clothKick[3 * body + 1] = journey.clothKickY;
    bodies.clothKick[3 * body + 2] = journey.clothKickTurn;
    scratch.heat[body] = scratch.work[body] = 0;
    journey.path.clear();
    journey.lastWaypoint = -1;
    journey.isUnsolved = false;
  }
  journey.progress = PROGRESS.PENDING;
}

function isUnlogged(journey: Journey): bool {
  return journey.progress === PROGRESS.DONE && journey.lastWaypoint < 0;
}

/** After `findEscapes`: calls back the bodies that may have met something unawares, and returns whether there are any. */
export function recallEscapes(recalled: (body: i32) => void): bool {
  let hasAny = false;
  for (let index = 0; index < contacts.count; index++) {
    const key = keyAt(index);
    if (key.flags & FLAG.NEAR) continue;
    const a = journeys[key.bodyA];
    const b = journeys[key.bodyB];
    if (!a.hasEscaped && !b.hasEscaped && !journeys[nodeOf(key)].hasEscaped) continue;
    const contact = contactAt(index);
    const gap = review(key, contact);
    // Its manifold is that of the start of the step, and its bodies have moved on.
    key.flags &= ~FLAG.CURRENT;
    const allowance = key.flags & FLAG.SENSES ? 0 : greater(a.allowance, b.allowance) * contact.size;
    if (!(key.flags & FLAG.NEAR) || gap + allowance >= closing(key, contact, true)) continue;
    const isSolid = !(key.flags & FLAG.SENSES);
    const needsA = isSolid ? a.progress !== PROGRESS.IDLE : isUnlogged(a);
    const needsB = isSolid ? b.progress !== PROGRESS.IDLE : isUnlogged(b);
    if (needsA) recalled(key.bodyA);
    if (needsB) recalled(key.bodyB);
    if (needsA || needsB) hasAny = true;
  }
  return hasAny;
}
