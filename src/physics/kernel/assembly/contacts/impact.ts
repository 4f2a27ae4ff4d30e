// One bounce, at its instant within a substep. It is solved together with the bounces that fall at the same instant on
// the same bodies, which keeps symmetric impacts symmetric, and with whatever holds those bodies rigidly: joints,
// inelastic contacts, and the ground that they rest on. Bounces that it causes come after it, which is what sends one
// ball out of a cradle.
import { FLAG, LAW } from '../../../codes';
import {
  CHATTER,
  CONTACT_SLOP,
  IMPACT_ALIKE,
  IMPACT_ENERGY_SLACK,
  IMPACT_REACH,
  IMPACT_TOGETHER,
  IMPACT_TOLERANCE,
  IMPACT_WORK,
  ITERATIONS,
  JERK_LOSS,
  LOSSY_TOLERANCE,
} from '../../../tuning';
import { journeys } from '../collision/journeys';
import { collideAt, placeAt } from '../collision/meeting-time';
import { adopt, partingAt, unload } from '../collision/narrow-phase';
import { passWaypoint } from '../collision/sensors';
import { Body, Twist } from '../island/body';
import { carriers, island, pairs, ties } from '../island/island';
import { neighbours, nextNeighbours } from '../island/neighbours';
import { Pair } from '../island/pair';
import { INCOMING, NOW, Tie } from '../island/tie';
import { breakOverloaded, commitLoads } from '../joints/breaking';
import { addTieRow, beginTieRows, isEngaged } from '../joints/laws';
import { askMotorInBlow } from '../joints/motors';
import { List } from '../memory';
import { Motion } from '../pose';
import { beginProblem, equations, touches, unknowns } from '../solver/problem';
import { finishSolve, solve, startCold } from '../solver/solve';
import { contactWork, tieWork } from '../step/energy';
import { exchange } from '../tables';
import { add, greater, lesser, scale, sub } from '../vectors';
import { hearBounce } from './blows';
import { slipFor } from './friction';
import { canBounce, partingFor, restSpeed } from './laws';
import { depthOf } from './overlap';
import { dequeue } from './queue';
import { isHit } from './sticking';

/** The bodies, contacts and ties that the impact involves. */
export const struck = new List<Body>();
const involved = new List<Pair>();
const relays = new List<Tie>();
/** For each of `involved`: its restitution in this impact. */
const restitutions = new List<f64>();
let mark = 0;
let time: f64 = 0;
let tolerance: f64 = 0;
/** In J: what carriers and conveyors have given, and what joints have, whose rate between kicks is not quite zero. */
let work: f64 = 0;
let relayed: f64 = 0;
let hasBounced = false;
const instant = changetype<Motion>(memory.data(offsetof<Motion>()));

export function beginImpacts(): void {
  mark = 0;
}

function enlist(body: Body): void {
  if (body.mark === mark) return;
  body.mark = mark;
  if (body.isMovable) struck.push(body);
  else body.incoming.copy(body.now);
}

function involve(pair: Pair, points: u8, restitution: f64): void {
  pair.mark = mark;
  pair.points = points;
  pair.isPrepared = false;
  involved.push(pair);
  restitutions.push(restitution);
  enlist(pair.a);
  enlist(pair.b);
}

/** Makes a change of velocity part of what the body had before the kick, and returns the energy that this gives it. */
function antedate(body: Body, change: Twist, since: f64): f64 {
  const mean = body.mean;
  mean.sum(body.last, island.lastH / 2 + since, body.acceleration);
  mean.sum(mean, 0.5, change);
  body.last.sum(body.last, 1, change);
  body.free.sum(body.free, 1, change);
  return body.product(change, mean);
}

function keepImpulse(body: Body, x: f64, y: f64, turn: f64): void {
  if (!body.isMovable) return;
  body.trend.x = x * body.inverseMass;
  body.trend.y = y * body.inverseMass;
  body.trend.turn = turn * body.inverseInertia;
  island.heat -= antedate(body, body.trend, 0);
}

/** The bounce comes of velocities that the contact's force has helped to make. So that stands, though the kick be solved again. */
function release(pair: Pair): void {
  const contact = pair.contact;
  const kick = island.kick;
  const one = contact.force0 * kick;
  const two = contact.force1 * kick;
  const tangent = contact.tangentForce * kick;
  const x = contact.normalX * (one + two) - contact.normalY * tangent;
  const y = contact.normalY * (one + two) + contact.normalX * tangent;
  keepImpulse(pair.a, -x, -y, -(contact.armA0 * one + contact.armA1 * two + contact.tangentArmA * tangent));
  keepImpulse(pair.b, x, y, contact.armB0 * one + contact.armB1 * two + contact.tangentArmB * tangent);
  work += contactWork(pair, one, two, tangent, 0, NOW);
  contact.normalTotal += one + two;
  contact.tangentTotal += tangent;
  unload(contact);
}

function addStrike(pair: Pair): void {
  const contact = pair.contact;
  if (contact.load > 0) release(pair);
  dequeue(pair);
  pair.decay += 1 - contact.restitution;
  collideAt(pair, time, island.h);
  adopt(contact);
  pair.isCurrent = false;
  // A motor, or any great force, can undo each bounce in the next solve, and so drive one body into the other.
  if (pair.wasStruck && depthOf(pair) > CONTACT_SLOP) pair.decay = CHATTER;
  pair.wasStruck = true;
  if (isHit(pair, pair.speed)) pair.hasHit = true;
  let points = <u8>min(1, contact.pointCount);
  if (contact.pointCount === 2) {
    const reach = greater(0, lesser(contact.gap0, contact.gap1)) + IMPACT_TOGETHER * contact.size;
    points = u8(contact.gap0 <= reach) | (u8(contact.gap1 <= reach) << 1);
  }
  pair.resting = points;
  if (points !== 0) involve(pair, points, contact.restitution);
}

function isSupport(pair: Pair): bool {
  if (pair.resting === 0 || pair.key.flags & (FLAG.ROPE | FLAG.CLOTH) || pair.resting >> (<u8>pair.contact.pointCount))
    return false;
  return !canBounce(pair) || (pair.contact.load > 0 && !(pair.a.isMovable && pair.b.isMovable));
}

/** A blow that it has taken in this kick stands too, or the bounce would keep the speed that the blow gave and be spared its cost. */
function addSupport(pair: Pair): void {
  const closing = -partingFor(pair, pair.contact.point(pair.holds(0) ? 0 : 1), pair.a.last, pair.b.last);
  if (pair.contact.load > 0 && closing > restSpeed(pair)) release(pair);
  involve(pair, pair.resting, 0);
}

function addRelay(tie: Tie): void {
  if (tie.mark === mark || !(isEngaged(tie) || (tie.law === LAW.MOTOR && tie.greatestForce > 0))) return;
  tie.mark = mark;
  relays.push(tie);
  enlist(tie.a);
  enlist(tie.b);
  for (let term = tie.second; term; term = term!.second) {
    enlist(term.a);
    enlist(term.b);
  }
}

/** A much slower bounce would only pass the blow on as a rigid link does, so it waits its turn. */
function strikesWith(pair: Pair, first: Pair): bool {
  const isAlike = lesser(pair.speed, first.speed) > IMPACT_ALIKE * greater(pair.speed, first.speed);
  return isAlike && (pair.time - time) * pair.speed <= IMPACT_TOGETHER * pair.contact.size;
}

/** An island that is short of credit follows an impact only so far into a pile. The next solve takes it the rest of the way. */
function gather(first: Pair): void {
  mark++;
  struck.count = involved.count = relays.count = restitutions.count = 0;
  addStrike(first);
  for (let place = 0; place < struck.count; place++) {
    for (let entry = struck[place].firstNeighbour; entry >= 0; entry = nextNeighbours[entry]) {
      if (neighbours[entry] < 0) {
        addRelay(ties[-1 - neighbours[entry]]);
        continue;
      }
      const pair = pairs[neighbours[entry]];
      if (pair.mark === mark) continue;
      if (pair.place >= 0 && strikesWith(pair, first)) addStrike(pair);
      else if (
        (struck.count < IMPACT_REACH || (!island.isSaving && island.debt < island.credit / 2)) &&
        isSupport(pair)
      )
        addSupport(pair);
    }
  }
  island.effort += IMPACT_WORK * (struck.count + involved.count + relays.count);
  if (struck.count > 2 * IMPACT_REACH) island.debt += 4 * ITERATIONS * involved.count;
}

/** A joint may go on opening as fast as it was. A spring has a finite force, and so no impulse. */
function addRelayRows(): void {
  beginTieRows();
  for (let place = 0; place < relays.count; place++) {
    const tie = relays[place];
    const row = addTieRow(tie);
    if (tie.law === LAW.MOTOR) askMotorInBlow(tie, row);
    else row.bias -= tie.violation(tie.rate(NOW));
    row.tolerance = lesser(row.tolerance, tolerance);
    row.damping = row.softness;
    row.softness = 0;
    if (!tie.isIntact) row.lower = row.upper = 0;
  }
}

/** A point may go on closing as fast as it was, unless it is struck: then it parts at the restitution times that speed. */
function askContact(pair: Pair, restitution: f64): void {
  const slowest = restitution > 0 ? restSpeed(pair) : Infinity;
  pair.clearImpulses();
  for (let index = 0; index < 2; index++) {
    const closing = pair.holds(index)
      ? greater(0, -partingAt(pair.contact, pair.contact.point(index), pair.a, pair.b))
      : 0;
    if (closing > slowest) hasBounced = true;
    pair.push(index).bias = closing > slowest ? -restitution * closing : closing;
  }
  touches.push(pair);
}

/** Returns whether static friction has given way anywhere, so that the impact must be solved again with kinetic. */
function giveWay(): bool {
  let hasAny = false;
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    if (pair.mostFriction === pair.contact.friction || pair.normalImpulse === 0) continue;
    if (abs(pair.tangentImpulse) < 0.999 * pair.mostFriction * pair.normalImpulse) continue;
    pair.mostFriction = pair.contact.friction;
    pair.leastFriction = -pair.mostFriction;
    hasAny = true;
  }
  return hasAny;
}

/**
 * Newton's restitution can ask for more energy than came in: at points with different restitutions, or where friction
 * turns a slip round. Scaling the impulses by α changes the energy by α·Σλ·u + α²·Σλ·Δu/2, which gives the largest α that
 * adds none.
 */
function affordableShare(): f64 {
  let incoming: f64 = 0;
  let outgoing: f64 = 0;
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    const a = pair.a;
    const b = pair.b;
    if (restitutions[place] > 1) return 1;
    for (let index = 0; index < 2; index++) {
      const impulse = pair.push(index).impulse;
      if (impulse === 0) continue;
      const before = partingFor(pair, pair.contact.point(index), a.incoming, b.incoming);
      incoming -= impulse * before;
      outgoing += (impulse * (partingFor(pair, pair.contact.point(index), a.now, b.now) - before)) / 2;
    }
    if (pair.tangentImpulse === 0) continue;
    const slip = slipFor(pair, a.incoming, b.incoming, b.incoming);
    incoming -= pair.tangentImpulse * slip;
    outgoing += (pair.tangentImpulse * (slipFor(pair, a.now, b.now, b.now) - slip)) / 2;
  }
  return outgoing > (1 + IMPACT_ENERGY_SLACK) * incoming && outgoing > 0 ? greater(0, incoming) / outgoing : 1;
}

/** Returns whether the relayed impulses break a joint. */
function breaksJoint(share: f64): bool {
  if (relays.count === 0) return false;
  for (let index = 0; index < ties.count && island.isBreakable; index++) ties[index].impulse = 0;
  for (let place = 0; place < relays.count; place++)
    relays[place].impulse = share * equations[relays[place].place].impulse;
  return island.isBreakable && breakOverloaded();
}

function book(share: f64): void {
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    const one = share * pair.push(0).impulse;
    const two = share * pair.push(1).impulse;
    const tangent = share * pair.tangentImpulse;
    pair.contact.normalTotal += one + two;
    pair.contact.tangentTotal += tangent;
    if (exchange.listens) hearBounce(pair, one, two, time);
    if (carriers.count > 0 || pair.contact.surfaceSpeed !== 0) work += contactWork(pair, one, two, tangent, 0, NOW);
  }
  for (let place = 0; place < relays.count; place++) {
    const tie = relays[place];
    if (carriers.count > 0) work += tieWork(tie, NOW);
    if (tie.law === LAW.MOTOR) {
      work += (tie.impulse * (tie.rate(INCOMING) + tie.rate(NOW))) / 2;
      tie.spent += tie.impulse;
      tie.total += tie.impulse;
    } else relayed += tie.impulse * tie.rate(NOW);
  }
  if (island.isBreakable && relays.count > 0) commitLoads();
}

/** Friction is solved with the rebound, since off a body's centre each changes the speed that the other acts on. */
function solveImpact(): void {
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    pair.mostFriction = pair.contact.staticFriction;
    pair.leastFriction = -pair.mostFriction;
    pair.slipBias = pair.contact.surfaceSpeed;
    pair.rollingArm = 0;
  }
  let share: f64;
  do {
    beginProblem(3 * involved.count + relays.count, tolerance, ITERATIONS);
    for (let place = 0; place < struck.count; place++) {
      struck[place].now.copy(struck[place].incoming);
      unknowns.push(struck[place]);
    }
    if (relays.count > 0) addRelayRows();
    for (let place = 0; place < involved.count; place++) askContact(involved[place], restitutions[place]);
    startCold();
    solve();
    finishSolve();
    share = affordableShare();
  } while ((island.isSticky && giveWay()) || breaksJoint(share));
  for (let place = 0; place < struck.count && share < 1; place++) {
    const body = struck[place];
    body.velocity = add(body.incoming.linear, scale(sub(body.velocity, body.incoming.linear), share));
    body.omega = body.incoming.turn + share * (body.omega - body.incoming.turn);
  }
  book(share);
}

/** A sprung joint's impulse is part of the velocity that a change is added to, as an applied force's is. */
function givenBySprings(body: Body, change: Twist): f64 {
  let energy: f64 = 0;
  for (let entry = body.firstNeighbour; entry >= 0; entry = nextNeighbours[entry]) {
    if (neighbours[entry] >= 0) continue;
    const tie = ties[-1 - neighbours[entry]];
    if (tie.law !== LAW.SPRING) continue;
    const along = tie.ux * change.x + tie.uy * change.y;
    energy += tie.impulse * (tie.b === body ? along + tie.turnB * change.turn : tie.turnA * change.turn - along);
  }
  return energy;
}

/**
 * A change Δv at time τ is applied to the whole drift and the start is moved back by τ·Δv, so the body ends where it would
 * have had it turned at τ. Returns the energy that this gives it.
 */
function backDate(body: Body): f64 {
  const change = body.trend;
  change.sum(body.now, -1, body.incoming);
  body.velocity = sub(body.velocity, scale(body.curve, time - island.h / 2));
  body.follow(body, -time * change.x, -time * change.y, -time * change.turn);
  body.since = greater(body.since, time);
  return antedate(body, change, time) + givenBySprings(body, change);
}

/** Takes the pair's bounce, and leaves the bodies that it involved in `struck`. Returns whether any of them is held. */
export function resolveImpact(first: Pair): bool {
  time = first.time;
  const loss = greater(0, 1 - first.contact.restitution);
  tolerance = IMPACT_TOLERANCE * first.speed + loss * (LOSSY_TOLERANCE * first.speed + island.tolerance);
  work = relayed = 0;
  hasBounced = false;
  gather(first);
  let isHeld = false;
  for (let place = 0; place < struck.count; place++) {
    const body = struck[place];
    placeAt(body, time, island.h, instant);
    journeys[body.id].pass(instant);
    if (journeys[body.id].isWatched) passWaypoint(body.id, island.elapsed + time, instant);
    body.velocity = instant.velocity;
    body.incoming.copy(body.now);
    if (body.isHeld) isHeld = true;
  }
  solveImpact();
  // One that proves too slow to bounce must not be found again.
  if (!hasBounced) first.decay = CHATTER;
  let atInstant = -relayed;
  let gained: f64 = 0;
  let kinetic: f64 = 0;
  for (let place = 0; place < struck.count; place++) {
    const body = struck[place];
    const before = body.product(body.incoming, body.incoming) / 2;
    kinetic += before;
    atInstant += body.product(body.now, body.now) / 2 - before;
    gained += backDate(body);
  }
  // For a body that is held the two differ: a little by the integrator's error, which is no heat, or more by a jerk.
  if (abs(gained - atInstant) < JERK_LOSS * kinetic) gained = atInstant;
  island.work += work;
  island.heat += work - gained;
  return isHeld;
}
