// What a contact asks of a solve. Contacts are rigid.
import { FLAG } from '../../../codes';
import {
  CHATTER,
  CONTACT_SLOP,
  CUT_NEAR,
  FINE_TOLERANCE,
  NEAR_MARGIN,
  NOISE_GAIN,
  REST_SPEED,
  REST_TIME,
  SETTLING,
  TOUCHING_GAP,
} from '../../../tuning';
import {
  arrival,
  collideAt,
  collideMoving,
  curving,
  findMeeting,
  hasCollided,
  reached,
  staysApart,
} from '../collision/meeting-time';
import { adopt, bend, leastGap, measureBend, partingAt, unload } from '../collision/narrow-phase';
import { Body, Twist } from '../island/body';
import { isExhausted, island, movers, pairs } from '../island/island';
import { Pair } from '../island/pair';
import { allowForTurn } from '../joints/laid-ropes';
import { Point } from '../records';
import { addTouch, ropeTouches, touches } from '../solver/problem';
import { exchange, shapes } from '../tables';
import { greater, lesser, norm } from '../vectors';
import { askFriction, leastSlip, slipFor } from './friction';
import {
  allowForBend,
  allowForCurve,
  allowForOverlap,
  handOnLoads,
  hasLookedThrough,
  isCovered,
  isOnCurve,
  isRiding,
} from './riding';
import { prepareSkins } from './skins';
import { prepareStrands } from './strands';

/** Ropes and cloth do not bounce. Nor does a contact whose bounces in this substep have died away. */
export function canBounce(pair: Pair): bool {
  const restitution = pair.contact.restitution;
  if (restitution === 0 || pair.key.flags & (FLAG.ROPE | FLAG.CLOTH)) return false;
  return pair.decay < CHATTER && !isExhausted();
}

/** Half the time of the shortest bounce. An island of stiff springs follows shorter ones, which may hold much of its energy. */
export function restTime(): f64 {
  return lesser(REST_TIME * exchange.timeStep, island.plannedH);
}

/** A bounce that what presses the two together would soon end, or that is only the solver's error, counts as rest. */
export function restSpeed(pair: Pair): f64 {
  const contact = pair.contact;
  const pressing = greater(-curving(pair, contact), contact.load * (pair.a.inverseMass + pair.b.inverseMass));
  const speed = pressing * restTime() + 4 * island.residual + (REST_SPEED * contact.size) / exchange.timeStep;
  if (!(pair.key.flags & FLAG.CURVED)) return speed;
  measureBend(pair.key, contact, pair.a, pair.b);
  // What rides a curve moves on chords, which meet it at an angle. A hollow ends hops as gravity does, unless they are elastic.
  if (contact.load > 0) return speed + abs(bend) * greater(island.h, island.lastH);
  return speed + greater(0, -bend) * restTime() * greater(0, 1 - contact.restitution);
}

export function partingFor(pair: Pair, point: Point, a: Twist, b: Twist): f64 {
  const contact = pair.contact;
  return contact.normalX * (b.x - a.x) + contact.normalY * (b.y - a.y) + point.armB * b.turn - point.armA * a.turn;
}

/** How far the gap could close in the substep if either body were stopped short. */
function reachOf(pair: Pair): f64 {
  const contact = pair.contact;
  const a = pair.a;
  const b = pair.b;
  const towards =
    greater(0, contact.normalX * a.vx + contact.normalY * a.vy) +
    greater(
      0,
      -lesser(
        contact.normalX * b.vx + contact.normalY * b.vy,
        contact.normalX * pair.node.vx + contact.normalY * pair.node.vy,
      ),
    );
  return island.h * (towards + a.swing * abs(a.omega) + b.swing * abs(b.omega)) + NEAR_MARGIN * contact.size;
}

/** The first landing that `prepareDrift` has foreseen, and whether it will bounce. */
export let landing = Infinity;
export let isLandingBouncy = false;
let watchesLandings = false;

/** A bounce between free bodies is exact wherever it falls in a substep. Any other impact is best at the start of one. */
function foresee(pair: Pair, time: f64, speed: f64, pull: f64, isBouncy: bool): void {
  if (!(time < landing) || pair.key.flags & (FLAG.ROPE | FLAG.CLOTH)) return;
  if (
    isBouncy
      ? !isConstrained(pair) || speed <= restSpeed(pair)
      : speed <= CUT_NEAR * pull * island.plannedH + leastSlip()
  )
    return;
  landing = time;
  isLandingBouncy = isBouncy;
}

/** The share of its weight's acceleration that a body which pivots on one point of a contact has at the other. */
function rockingShare(body: Body, arm0: f64, arm1: f64, reach: f64): f64 {
  const width = arm1 - arm0;
  return body.isMovable
    ? (width * width) / 2 / (body.inertia * body.inverseMass + (width * width) / 4 + reach * reach)
    : 0;
}

/** For the point of a loaded contact that has no load. A slender block lands slowly, and yet that turns its weight's torque round. */
function foreseeRocking(pair: Pair, index: i32, isBouncy: bool): void {
  const contact = pair.contact;
  const point = contact.point(index);
  // The other point only seems to move, as the velocities are those of the last chord.
  const closing =
    partingAt(contact, contact.point(1 - index), pair.a, pair.b) - partingAt(contact, point, pair.a, pair.b);
  if (!(closing > 0)) return;
  const shareA = rockingShare(pair.a, contact.armA0, contact.armA1, contact.tangentArmA);
  const pull =
    island.pull * lesser(1, shareA + rockingShare(pair.b, contact.armB0, contact.armB1, contact.tangentArmB));
  const speed = closing + (pull * island.lastH) / 2;
  const gap = greater(0, point.gap);
  const time = (2 * gap) / (speed + sqrt(speed * speed + 2 * pull * gap));
  if (time < island.h) foresee(pair, time, closing, pull, isBouncy);
}

export function isConstrained(pair: Pair): bool {
  return (pair.a.isMovable && pair.a.isHeld) || (pair.b.isMovable && pair.b.isHeld);
}

/** Whether its normal comes from a corner, or an end, that is farther off than this. */
function facesCorner(pair: Pair, gap: f64): bool {
  const hasCorner = shapes.vertexCount[pair.key.shapeA] + shapes.vertexCount[pair.key.shapeB] > 2;
  return pair.contact.face === 0 && pair.contact.gap0 > gap && hasCorner;
}

/** Brings the manifold to where the shapes will meet, if they will, and returns the time that it then belongs to, or infinity. */
function lookAhead(pair: Pair, isBouncy: bool): f64 {
  const contact = pair.contact;
  const h = island.h;
  const from = greater(pair.a.since, pair.b.since);
  if (from > 0) pair.isCurrent = false;
  if (contact.load > 0 || pair.node !== pair.b || (pair.isCurrent && staysApart(pair, from, h))) {
    if (!pair.isCurrent) {
      if (from > 0) collideAt(pair, from, h);
      else collideMoving(pair, pair.a, pair.b);
      adopt(contact);
      pair.isCurrent = from === 0;
    }
    // A load that it took in advance, as the next piece of a track does, must not make it a wall.
    const error = lesser(CONTACT_SLOP * contact.size + NOISE_GAIN * island.residual * h, NEAR_MARGIN * contact.size);
    if (contact.load === 0 || pair.node !== pair.b || !facesCorner(pair, error)) return from;
    unload(contact);
  }
  // A normal taken any earlier would stop a body that was going to miss.
  const time = findMeeting(pair, from, h, 0);
  if (hasCollided) adopt(contact);
  pair.isCurrent = reached === 0;
  if (watchesLandings) foresee(pair, time, arrival, island.pull, isBouncy);
  if (time === Infinity && hasLookedThrough(pair, reached - from)) return Infinity;
  // The plane at a fixed corner that it will miss could only be in the way. If the solve sends it there, the drift will tell.
  const isMissed =
    time === Infinity && !(pair.a.isMovable && pair.b.isMovable) && facesCorner(pair, CONTACT_SLOP * contact.size);
  if (isMissed && !pair.isWanted && island.allowance === 0) return Infinity;
  return reached;
}

/** Before a drift: no point may close by more than its gap. Points that will bounce are left to `bounces.ts`. */
export function prepareDrift(pair: Pair): void {
  const contact = pair.contact;
  const a = pair.a;
  const b = pair.b;
  const h = island.h;
  const slop = CONTACT_SLOP * contact.size;
  const isBouncy = !pair.isWanted && canBounce(pair);
  pair.points = pair.resting = 0;
  pair.isPrepared = true;
  if (pair.key.flags & FLAG.STRAND) {
    if (pair.key.flags & FLAG.CLOTH) return;
    if (pair.key.flags & FLAG.SKINS ? prepareSkins(pair) : prepareStrands(pair)) askFriction(pair);
    return;
  }
  if (pair.isBonded || isCovered(pair)) return;
  if (contact.load === 0 && !pair.isWanted && pair.node === b) {
    const gap = leastGap(contact, a, a.swing, b, b.swing);
    if (gap > (isBouncy && !(watchesLandings && isConstrained(pair)) ? slop : reachOf(pair))) return;
  }
  const time = lookAhead(pair, isBouncy);
  if (time === Infinity) return;
  const slowest = isBouncy ? restSpeed(pair) : 0;
  pair.time = time;
  for (let index = 0; index < contact.pointCount; index++) {
    const point = contact.point(index);
    const isLoaded = point.force > 0;
    let bias = greater(0, point.gap);
    // Closing a gap that is only the solver's error all at once would keep a stack trembling.
    if (isLoaded)
      bias -=
        lesser(
          bias,
          lesser(slop + 4 * island.residual * island.plannedH, NOISE_GAIN * island.residual * island.plannedH),
        ) *
        (1 - (SETTLING * h) / island.plannedH);
    if (isBouncy || time > 0 || (watchesLandings && !isLoaded)) {
      const parting = partingAt(contact, point, a, b);
      // Back along the chord of the paths, which is what the solve sees.
      bias -= time * (parting + ((time - h) / 2) * curving(pair, contact));
      if (watchesLandings && !isLoaded && contact.load > 0) foreseeRocking(pair, index, isBouncy);
      const isFast = abs(parting + (time - h / 2) * curving(pair, contact)) > slowest;
      if (isBouncy && (isFast || (!isLoaded && (point.gap > slop || time > greater(a.since, b.since))))) {
        point.force = 0;
        continue;
      }
    }
    pair.points |= 1 << (<u8>index);
    if (bias <= slop) pair.resting |= 1 << (<u8>index);
    pair.push(index).bias = bias / h;
  }
  const isFar = contact.load === 0 && !pair.isWanted && time === 0 && pair.points !== 0;
  if (
    isFar &&
    h * (pair.points === 3 ? lesser(pair.push(0).bias, pair.push(1).bias) : pair.push(pair.points >> 1).bias) >
      reachOf(pair)
  )
    pair.points = 0;
  if (pair.points === 0) {
    unload(contact);
    return;
  }
  askFriction(pair);
  pair.slack = time > 0 ? greater(0, -contact.gap0) : h * pair.push(0).bias - contact.gap0;
  if ((contact.load > 0 || time === 0) && pair.node === b) allowForBend(pair);
  else if (pair.isLaid && pair.node !== b) allowForTurn(pair, slipFor(pair, a.now, b.now, pair.node.now));
  if (!isOnCurve(pair)) return;
  allowForOverlap(pair);
  if (!(contact.load > 0 || (time === 0 && pair.resting !== 0))) return;
  // A jump is taken along the curve's last direction, and a bend without loss, only if a substep ends there.
  const leaving = allowForCurve(pair);
  if (watchesLandings) foresee(pair, leaving, norm(b.vx - a.vx, b.vy - a.vy), island.pull, false);
}

/**
 * After a solve that has loaded a contact still to be met: the first time, beyond the shortest, at which any turns a body.
 * Several corners taken as one turn would cost the square of their sum, and not the sum of their squares.
 */
export function nextCorner(shortest: f64): f64 {
  let time = Infinity;
  let isLoaded = false;
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    if (pair.points === 0 || !(pair.time > shortest) || pair.key.flags & (FLAG.ROPE | FLAG.CLOTH)) continue;
    const turned = abs(partingFor(pair, pair.contact.point(0), pair.a.last, pair.b.last));
    if (!(turned > leastSlip() + CUT_NEAR * island.pull * island.h)) continue;
    if (pair.contact.load > 0) isLoaded = true;
    time = lesser(time, pair.time);
  }
  return isLoaded ? time : Infinity;
}

function prepareAfresh(pair: Pair): void {
  pair.isWanted = pair.wasStruck = false;
  pair.decay = 0;
  prepareDrift(pair);
}

/** For the velocities that the bodies now have. With `watch`, it finds `landing`. */
export function prepareContacts(watch: bool): void {
  watchesLandings = watch;
  landing = Infinity;
  if (island.flags & FLAG.CURVED) {
    handOnLoads();
    for (let index = 0; index < pairs.count; index++) if (isRiding(pairs[index])) prepareAfresh(pairs[index]);
  }
  for (let index = 0; index < pairs.count; index++) if (!isRiding(pairs[index])) prepareAfresh(pairs[index]);
  watchesLandings = false;
}

/** At the end of a step: what touches may not close, unless it is about to bounce or to land. */
export function prepareRest(pair: Pair): void {
  const contact = pair.contact;
  const slop = CONTACT_SLOP * contact.size;
  pair.points = 0;
  pair.decay = 0;
  if (pair.isBonded || (pair.key.flags & FLAG.SKINS && contact.load === 0)) return;
  const isApart = leastGap(contact, pair.a, pair.a.swing, pair.b, pair.b.swing) > TOUCHING_GAP * contact.size;
  if (contact.load === 0 && pair.node === pair.b && isApart) return;
  collideMoving(pair, pair.a, pair.b);
  adopt(contact);
  pair.isCurrent = true;
  const slowest = canBounce(pair) ? restSpeed(pair) : Infinity;
  for (let index = 0; index < contact.pointCount; index++) {
    const point = contact.point(index);
    const closing = pair.node === pair.b ? -partingAt(contact, point, pair.a, pair.b) : 0;
    const isLanding = point.gap > 0 && closing > leastSlip();
    if (closing > slowest || (point.force === 0 && (point.gap > slop || isLanding))) {
      point.force = 0;
      continue;
    }
    pair.points |= 1 << (<u8>index);
    pair.push(index).bias = greater(0, point.gap - TOUCHING_GAP * contact.size) / island.plannedH;
  }
  if (pair.points === 0) unload(contact);
  else askFriction(pair);
}

/** Lets a prepared contact stay as deep as it is, and start from no force. */
export function askNoPush(pair: Pair): void {
  unload(pair.contact);
  pair.push(0).bias = greater(0, pair.push(0).bias);
  pair.push(1).bias = greater(0, pair.push(1).bias);
  pair.slipBias = pair.contact.surfaceSpeed;
}

/** Adds the prepared contacts to the problem, with the impulses that their last forces would give. */
export function addContacts(): void {
  const kick = island.kick;
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    if (pair.points === 0 || pair.key.flags & FLAG.CLOTH) continue;
    const contact = pair.contact;
    pair.push(0).impulse = contact.force0 * kick;
    pair.push(1).impulse = contact.force1 * kick;
    if (pair.points !== 3) pair.push(2 - pair.points).bias = 0;
    pair.tangentImpulse = contact.tangentForce * kick;
    pair.rollingImpulse = contact.rollingTorque * kick;
    addTouch(pair);
  }
}

function keepForces(pair: Pair, perSecond: f64, negligible: f64): void {
  const contact = pair.contact;
  if (!(pair.normalImpulse * (pair.a.inverseMass + pair.b.inverseMass + pair.node.inverseMass) > negligible)) {
    unload(contact);
    return;
  }
  contact.force0 = pair.push(0).impulse * perSecond;
  contact.force1 = pair.push(1).impulse * perSecond;
  contact.tangentForce = pair.mostFriction > 0 || pair.leastFriction < 0 ? pair.tangentImpulse * perSecond : 0;
  contact.rollingTorque = pair.rollingImpulse * perSecond;
  pair.resting |= u8(contact.force0 > 0) | (u8(contact.force1 > 0) << 1);
  pair.a.isHeld = pair.b.isHeld = true;
}

/** After a solve. */
export function keepContactForces(): void {
  const perSecond = 1 / island.kick;
  const negligible = FINE_TOLERANCE * FINE_TOLERANCE * island.tolerance;
  for (let place = 0; place < movers.count; place++) movers[place].isHeld = movers[place].isTied;
  for (let place = 0; place < touches.count; place++) keepForces(touches[place], perSecond, negligible);
  for (let place = 0; place < ropeTouches.count; place++) keepForces(ropeTouches[place], perSecond, negligible);
}
