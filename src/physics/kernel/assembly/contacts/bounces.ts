// After a solve: follows the drift, takes each bounce in its turn, and finds any contact that the solve should have held.
import { FLAG } from '../../../codes';
import { CONTACT_SLOP } from '../../../tuning';
import { arrival, findMeeting, hasCollided, reached, sinking, staysApart } from '../collision/meeting-time';
import { adopt } from '../collision/narrow-phase';
import { island, pairs } from '../island/island';
import { forgetNeighbours, listNeighbours, neighbours, nextNeighbours } from '../island/neighbours';
import { Pair } from '../island/pair';
import { clamp, greater, lesser } from '../vectors';
import { beginImpacts, resolveImpact, struck } from './impact';
import { canBounce, isConstrained, partingFor, prepareDrift, restSpeed, restTime } from './laws';
import { dequeue, enqueue, queue } from './queue';
import { correctForCurves, isCovered } from './riding';
import { wouldEnter } from './skins';
import { wouldSink } from './strands';

let mayBeWanted = false;
/** Whether the last `followDrift` took a bounce. */
export let hasStruck = false;

/** At the start of an island's step. */
export function beginBounces(): void {
  queue.count = 0;
  forgetNeighbours();
  beginImpacts();
}

/** The path of a held body is taken as straight, so for it a bounce must outlast the substep. The kick shows what presses it. */
function slowestBounce(pair: Pair): f64 {
  const a = pair.a;
  const b = pair.b;
  const slowest = restSpeed(pair);
  if (!isConstrained(pair)) return slowest;
  const point = pair.contact.point(0);
  const pressing = (partingFor(pair, point, a.last, b.last) - partingFor(pair, point, a.now, b.now)) / island.kick;
  return greater(slowest, clamp(pressing, 0, 4 * (island.pull + island.grip)) * greater(island.h, restTime()));
}

function watch(pair: Pair): void {
  const contact = pair.contact;
  const from = greater(pair.a.since, pair.b.since);
  dequeue(pair);
  pair.isWanted = false;
  if (pair.isBonded || pair.key.flags & FLAG.CLOTH) return;
  if (pair.key.flags & FLAG.STRAND) {
    if (pair.key.flags & FLAG.SKINS ? wouldEnter(pair) : wouldSink(pair)) pair.isWanted = mayBeWanted = true;
    return;
  }
  if (pair.node !== pair.b || isCovered(pair) || staysApart(pair, from, island.h)) return;
  if (from > 0) pair.isCurrent = false;
  const isBouncy = canBounce(pair);
  const time = findMeeting(pair, from, island.h, isBouncy ? slowestBounce(pair) : 0);
  if (hasCollided && contact.load === 0 && (pair.points === 0 || !pair.isPrepared)) {
    // The newer plane spares the next look.
    adopt(contact);
    pair.isCurrent = reached === 0;
    if (reached > from) pair.resting = 0;
  }
  if (isBouncy && time < Infinity) {
    pair.time = time;
    pair.speed = arrival;
    enqueue(pair);
    return;
  }
  const depth = time < Infinity ? greater(sinking, arrival * (island.h - time)) : sinking;
  if (depth > (CONTACT_SLOP / 4 + island.allowance) * contact.size) pair.isWanted = mayBeWanted = true;
}

/** Finds what the drift would meet. */
export function watchDrift(): void {
  mayBeWanted = false;
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    if (pair.points === 0 || pair.key.flags & FLAG.STRAND || (pair.points !== 3 && pair.contact.pointCount === 2))
      watch(pair);
    else pair.isWanted = false;
  }
}

/** After `watchDrift`: when a body that is held would first bounce, or infinity. */
export function firstHeldBounce(): f64 {
  let time = Infinity;
  for (let place = 0; place < queue.count; place++)
    if (isConstrained(queue[place])) time = lesser(time, queue[place].time);
  return time;
}

export function forgetBounces(): void {
  while (queue.count > 0) dequeue(queue[queue.count - 1]);
}

/** After `watchDrift`. Returns whether the kick must be solved again, in which case the contacts have been prepared for that. */
export function followDrift(): bool {
  let isOutdated = false;
  hasStruck = queue.count > 0;
  if (hasStruck) listNeighbours();
  while (queue.count > 0) {
    if (resolveImpact(queue[0])) isOutdated = true;
    for (let place = 0; place < struck.count; place++) {
      const body = struck[place];
      for (let entry = body.firstNeighbour; entry >= 0; entry = nextNeighbours[entry]) {
        if (neighbours[entry] < 0) continue;
        const pair = pairs[neighbours[entry]];
        pair.isPrepared = false;
        // A pair of two struck bodies is looked at once.
        if (pair.a === body || !pair.a.isMovable || pair.a.mark !== body.mark) watch(pair);
      }
    }
  }
  if (island.flags & FLAG.CURVED && correctForCurves()) isOutdated = true;
  for (let index = 0; index < pairs.count && mayBeWanted && !isOutdated; index++) isOutdated = pairs[index].isWanted;
  for (let index = 0; index < pairs.count && isOutdated; index++) {
    if (pairs[index].isWanted || !pairs[index].isPrepared) prepareDrift(pairs[index]);
  }
  return isOutdated;
}
