// A sticky body's hit is found as a bounce is, at its instant, and the substep is cut to end there. A bond, which the host
// has laid ready for every pair that might hit, then takes hold of the two bodies as they stand. The next kick gives them
// one motion, by impulses that keep their momentum and angular momentum.
import { BOND, FLAG } from '../../../codes';
import { HIT_DONE, HIT_FALL, HIT_SHORT } from '../../../contacts/tuning';
import { CUT_DONE, CUT_SHORT } from '../../../tuning';
import { unload } from '../collision/narrow-phase';
import { Body } from '../island/body';
import { island, pairs, ties } from '../island/island';
import { Pair } from '../island/pair';
import { exchange, joints, rows } from '../tables';
import { lesser } from '../vectors';
import { hearHit } from './blows';
import { leastSlip } from './friction';
import { partingFor } from './laws';
import { queue } from './queue';

function mayStick(pair: Pair): bool {
  return (pair.key.flags & (FLAG.STICKY | FLAG.RESTING)) === FLAG.STICKY && !pair.isBonded;
}

/** For two bodies that meet at this speed. Settling onto a surface is no hit. */
export function isHit(pair: Pair, speed: f64): bool {
  if (!mayStick(pair) || !(speed > leastSlip())) return false;
  const contact = pair.contact;
  const gravity = abs(exchange.gravityX * contact.normalX + exchange.gravityY * contact.normalY);
  return speed * speed > 2 * gravity * HIT_FALL * contact.size;
}

function areEnds(pair: Pair, a: Body, b: Body): bool {
  return (pair.a === a && pair.b === b) || (pair.a === b && pair.b === a);
}

function bond(pair: Pair): void {
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    if (joints.bond[tie.joint] !== BOND.WAITING || !areEnds(pair, tie.a, tie.b)) continue;
    joints.intact[tie.joint] = 1;
    tie.isIntact = true;
    rows.rest[tie.row] = tie.rest = tie.rest + tie.value;
    tie.value = tie.curvature = tie.earlierCurvature = 0;
  }
  for (let index = 0; index < pairs.count; index++) {
    const other = pairs[index];
    if (!areEnds(other, pair.a, pair.b)) continue;
    other.isBonded = true;
    other.points = other.resting = 0;
    unload(other.contact);
  }
  // What the bond now takes out of the motion is heat.
  island.isJerked = true;
}

/**
 * After `watchDrift`: bonds what hits at the substep's start. Returns the length with which the substep must then be solved
 * again, or that ends it just short of a later hit; or else infinity.
 */
export function meetHits(): f64 {
  let length = Infinity;
  for (let place = 0; place < queue.count; place++) {
    const pair = queue[place];
    if (!isHit(pair, pair.speed)) continue;
    const near = 2 * CUT_DONE * island.plannedH;
    const isNow = pair.time < HIT_DONE * island.plannedH;
    if (isNow && exchange.listens) hearHit(pair);
    if (isNow) bond(pair);
    // The path of a held body is taken as straight, so the last stretch is kept short. So is the first after the blow.
    length = lesser(length, isNow ? lesser(island.h, near) : (pair.time > near ? CUT_SHORT : HIT_SHORT) * pair.time);
  }
  return length;
}

/** After a drift, for a hit that a bounce or a solve has caused within it. `last` still holds the velocities from before its kick. */
export function bondLateHits(): void {
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    const contact = pair.contact;
    if (!mayStick(pair)) continue;
    // A solve may have stopped it, and not a bounce. What rides a curve only seems to close on it.
    for (let point = 0; point < contact.pointCount && !(pair.key.flags & FLAG.CURVED); point++) {
      const closing = -partingFor(pair, contact.point(point), pair.a.last, pair.b.last);
      if (contact.point(point).force > 0 && isHit(pair, closing)) pair.hasHit = true;
    }
    if (pair.hasHit) bond(pair);
    else if (contact.load > 0) pair.key.flags |= FLAG.RESTING;
  }
}
