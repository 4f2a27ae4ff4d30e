// One bounce, at its instant within a substep. It is solved together with the bounces that fall at the same instant on
// the same bodies, which keeps symmetric impacts symmetric, and with whatever holds those bodies rigidly: joints,
// inelastic contacts, and the ground that they rest on. Bounces that it causes come after it, which is what sends one
// ball out of a cradle.
import { FLAG } from '../../../codes';
import {
  CHATTER,
  IMPACT_ALIKE,
  IMPACT_ENERGY_SLACK,
  IMPACT_REACH,
  IMPACT_TOGETHER,
  IMPACT_TOLERANCE,
  IMPACT_WORK,
  ITERATIONS,
  JERK_LOSS,
  SPEED_TOLERANCE,
} from '../../../tuning';
import { journeys } from '../collision/journeys';
import { collideAt, placeAt } from '../collision/meeting-time';
import { adopt, partingAt, unload } from '../collision/narrow-phase';
import { passWaypoint } from '../collision/sensors';
import { Body, Twist } from '../island/body';
import { carriers, island, pairs, ties } from '../island/island';
import { neighbours, nextNeighbours } from '../island/neighbours';
import { Pair } from '../island/pair';
import { NOW, Tie } from '../island/tie';
import { breakOverloaded, commitLoads } from '../joints/breaking';
import { addTieRow, beginTieRows, isEngaged } from '../joints/laws';
import { List } from '../memory';
import { Motion } from '../pose';
import { addTangentRow } from '../solver/contact-rows';
import { beginProblem, equations, touches, unknowns } from '../solver/problem';
import { finishSolve, solve, startWarm } from '../solver/solve';
import { contactWork, tieWork } from '../step/energy';
import { add, greater, lesser, scale, sub } from '../vectors';
import { canBounce, partingFor, restSpeed } from './laws';
import { dequeue } from './queue';

/** The bodies, contacts and ties that the impact involves. */
export const struck = new List<Body>();
const involved = new List<Pair>();
const relays = new List<Tie>();
/** For each of `involved`: its restitution in this impact, and then its normal impulse. */
const restitutions = new List<f64>();
const loads = new List<f64>();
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

function addRelay(tie: Tie): void {
  if (tie.mark === mark || !isEngaged(tie)) return;
  tie.mark = mark;
  relays.push(tie);
  enlist(tie.a);
  enlist(tie.b);
  const second = tie.second;
  if (!second) return;
  enlist(second.a);
  enlist(second.b);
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
      else if ((struck.count < IMPACT_REACH || island.debt < island.credit / 2) && isSupport(pair))
        involve(pair, pair.resting, 0);
    }
  }
  island.effort += IMPACT_WORK * (struck.count + involved.count + relays.count);
  if (struck.count > IMPACT_REACH) island.debt += 4 * ITERATIONS * involved.count;
}

/** A joint may go on opening as fast as it was. Motors, springs and friction have finite forces, and so no impulse. */
function beginPart(): void {
  beginProblem(4 * involved.count + relays.count, tolerance, ITERATIONS);
  for (let place = 0; place < struck.count; place++) unknowns.push(struck[place]);
  if (relays.count > 0) beginTieRows();
  for (let place = 0; place < relays.count; place++) {
    const tie = relays[place];
    const row = addTieRow(tie);
    row.bias -= tie.violation(tie.rate(NOW));
    row.tolerance = lesser(row.tolerance, tolerance);
    row.damping = row.softness;
    row.softness = 0;
    if (!tie.isIntact) row.lower = row.upper = 0;
  }
}

/** A point may go on closing as fast as it was, unless it is struck: then it parts at the restitution times that speed. */
function askNormals(pair: Pair, restitution: f64, isStruck: bool): void {
  const slowest = isStruck ? restSpeed(pair) : Infinity;
  pair.makeSmooth();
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

/**
 * Points with different restitutions, solved together, can ask for more energy than came in. Scaling the impulses by α
 * changes the energy by α·Σλ·u + α²·Σλ·Δu/2, which gives the largest α that adds none.
 */
function affordableShare(): f64 {
  let incoming: f64 = 0;
  let outgoing: f64 = 0;
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    if (restitutions[place] > 1) return 1;
    for (let index = 0; index < 2; index++) {
      const impulse = pair.push(index).impulse;
      if (impulse === 0) continue;
      const before = partingFor(pair, pair.contact.point(index), pair.a.incoming, pair.b.incoming);
      incoming -= impulse * before;
      outgoing += (impulse * (partingFor(pair, pair.contact.point(index), pair.a.now, pair.b.now) - before)) / 2;
    }
  }
  return outgoing > (1 + IMPACT_ENERGY_SLACK) * incoming && outgoing > 0 ? greater(0, incoming) / outgoing : 1;
}

function takeRelayedImpulses(share: f64): void {
  for (let index = 0; index < ties.count && island.isBreakable; index++) ties[index].impulse = 0;
  for (let place = 0; place < relays.count; place++)
    relays[place].impulse = share * equations[relays[place].place].impulse;
}

function book(share: f64): void {
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    const one = share * pair.push(0).impulse;
    const two = share * pair.push(1).impulse;
    pair.contact.normalTotal += one + two;
    pair.contact.tangentTotal += pair.tangentImpulse;
    if (carriers.count > 0 || pair.contact.surfaceSpeed !== 0)
      work += contactWork(pair, one, two, pair.tangentImpulse, 0, NOW);
    loads[place] = one + two;
  }
  for (let place = 0; place < relays.count; place++) {
    const tie = relays[place];
    if (carriers.count > 0) work += tieWork(tie, NOW);
    relayed += tie.impulse * tie.rate(NOW);
  }
  if (island.isBreakable && relays.count > 0) commitLoads();
}

function solveNormals(): void {
  let share: f64;
  do {
    for (let place = 0; place < struck.count; place++) struck[place].now.copy(struck[place].incoming);
    beginPart();
    for (let place = 0; place < involved.count; place++)
      askNormals(involved[place], restitutions[place], restitutions[place] > 0);
    startWarm(false);
    solve();
    finishSolve();
    share = affordableShare();
    if (relays.count > 0) takeRelayedImpulses(share);
  } while (island.isBreakable && relays.count > 0 && breakOverloaded());
  for (let place = 0; place < struck.count && share < 1; place++) {
    const body = struck[place];
    body.velocity = add(body.incoming.linear, scale(sub(body.velocity, body.incoming.linear), share));
    body.omega = body.incoming.turn + share * (body.omega - body.incoming.turn);
  }
  loads.resize(involved.count);
  book(share);
}

/** After the normal impulses and only until slipping stops, so that friction can never add energy. */
function solveFriction(): void {
  let isRough = false;
  for (let place = 0; place < involved.count; place++)
    if (loads[place] * involved[place].contact.staticFriction > 0) isRough = true;
  if (!isRough) return;
  beginPart();
  for (let place = 0; place < involved.count; place++) {
    if (restitutions[place] === 0) askNormals(involved[place], 0, false);
    else involved[place].clearImpulses();
  }
  startWarm(false);
  const firstRow = equations.count;
  for (let place = 0; place < involved.count; place++) {
    const pair = involved[place];
    const row = addTangentRow(pair);
    row.bias += pair.contact.surfaceSpeed;
    const wanted = abs(row.miss) / row.mobility;
    const holds = wanted <= loads[place] * pair.contact.staticFriction;
    row.upper = loads[place] * (holds ? pair.contact.staticFriction : pair.contact.friction);
    row.lower = -row.upper;
  }
  solve();
  finishSolve();
  for (let place = 0; place < involved.count; place++)
    involved[place].tangentImpulse = equations[firstRow + place].impulse;
  if (relays.count > 0) takeRelayedImpulses(1);
  book(1);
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
  return antedate(body, change, time);
}

/** Takes the pair's bounce, and leaves the bodies that it involved in `struck`. Returns whether any of them is held. */
export function resolveImpact(first: Pair): bool {
  time = first.time;
  tolerance = (IMPACT_TOLERANCE + SPEED_TOLERANCE * greater(0, 1 - first.contact.restitution)) * first.speed;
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
  solveNormals();
  // One that proves too slow to bounce must not be found again.
  if (!hasBounced) first.decay = CHATTER;
  solveFriction();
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
