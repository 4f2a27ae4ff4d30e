// The blows of a step, for a host that listens. Nothing here changes the motion.
//
// A bounce has an impulse of its own. An inelastic landing and a sticky hit do not: one or two kicks take out the speed of
// closing, together with whatever weight has added to it meanwhile. The blow is that speed's share of their impulse.
import { FLAG } from '../../../codes';
import { CONTACT_SLOP } from '../../../tuning';
import { journeys, PROGRESS } from '../collision/journeys';
import { bend, measureBend } from '../collision/narrow-phase';
import { Body } from '../island/body';
import { island, pairs, ties } from '../island/island';
import { Pair } from '../island/pair';
import { List, Pool } from '../memory';
import { Blow, Point } from '../records';
import { exchange } from '../tables';
import { first, greater, lesser, second, sub } from '../vectors';
import { leastSlip } from './friction';
import { partingFor } from './laws';

const WIDTH = <i32>(offsetof<Blow>() >> 3);
const log = new List<f64>();

/** What is known of one of the island's pairs from one kick to the next. */
@unmanaged
class Watch {
  /** Before the kick: its load, and the acceleration of A less that of B. */
  load: f64;
  pressingX: f64;
  pressingY: f64;
  /** While kicks are taking a blow: one more than its number, and the point that is struck. */
  blow: i32;
  point: i32;
  /** Their impulse so far, and the speed of closing that there would have been without it. */
  impulse: f64;
  unchecked: f64;
  /** A bond has taken hold for it, and takes the blow in its place. */
  isHit: bool;
}

const watches = new Pool<Watch>();

export function blowCount(): i32 {
  return log.count / WIDTH;
}

export function blowAt(index: i32): Blow {
  return changetype<Blow>(changetype<usize>(log.items) + <usize>index * offsetof<Blow>());
}

export function clearBlows(): void {
  log.count = 0;
}

/** Before islands are advanced: drops those of a step that has been taken back. */
export function forgetRecalledBlows(): void {
  let kept = 0;
  for (let index = 0; index < blowCount(); index++) {
    const blow = blowAt(index);
    if (journeys[<i32>blow.a].progress === PROGRESS.PENDING || journeys[<i32>blow.b].progress === PROGRESS.PENDING)
      continue;
    memory.copy(changetype<usize>(blowAt(kept++)), changetype<usize>(blow), offsetof<Blow>());
  }
  log.count = kept * WIDTH;
}

function isHeard(pair: Pair): bool {
  return !(pair.key.flags & (FLAG.ROPE | FLAG.CLOTH)) || (pair.key.flags & FLAG.SKIN) !== 0;
}

/** The body whose surface gives the point: a rigid one, and of two the lighter, whose corner it most often is. */
function strikerOf(pair: Pair): Body {
  return pair.key.flags & FLAG.ROPE || pair.a.inverseMass > pair.b.inverseMass ? pair.a : pair.b;
}

/** `time` is into the substep, and `share` is the second point's. The caller adds how far the striker has come by then. */
function addBlow(pair: Pair, time: f64, speed: f64, share: f64): Blow {
  log.resize(log.count + WIDTH);
  const blow = blowAt(blowCount() - 1);
  const contact = pair.contact;
  const body = strikerOf(pair);
  const out = body === pair.a ? contact.tangentArmA : contact.tangentArmB;
  let arm = body === pair.a ? contact.armA0 : contact.armB0;
  if (share > 0) arm += share * ((body === pair.a ? contact.armA1 : contact.armB1) - arm);
  blow.a = pair.a.id;
  blow.b = pair.b.id;
  blow.x = body.x + out * contact.normalX + arm * contact.normalY;
  blow.y = body.y + out * contact.normalY - arm * contact.normalX;
  blow.normalX = contact.normalX;
  blow.normalY = contact.normalY;
  blow.impulse = 0;
  blow.speed = speed;
  blow.time = exchange.time + island.elapsed + time;
  blow.isFaint = f64(speed < island.pull * exchange.timeStep);
  return blow;
}

/** For a contact of an impact, with its two points' impulses. One that was not closing has only passed the blow on. */
export function hearBounce(pair: Pair, one: f64, two: f64, time: f64): void {
  if (!(one + two > 0) || !isHeard(pair)) return;
  const share = two / (one + two);
  let speed = -(1 - share) * partingFor(pair, pair.contact.point(0), pair.a.incoming, pair.b.incoming);
  if (two > 0) speed -= share * partingFor(pair, pair.contact.point(1), pair.a.incoming, pair.b.incoming);
  if (!(speed > leastSlip())) return;
  const blow = addBlow(pair, time, speed, share);
  const body = strikerOf(pair);
  blow.x += time * (body.incoming.x - (time / 2) * first(body.curve));
  blow.y += time * (body.incoming.y - (time / 2) * second(body.curve));
  blow.impulse = one + two;
}

function pressingOf(pair: Pair, watch: Watch): f64 {
  return watch.pressingX * pair.contact.normalX + watch.pressingY * pair.contact.normalY;
}

function notePressing(watch: Watch, pressing: v128): void {
  watch.pressingX = first(pressing);
  watch.pressingY = second(pressing);
}

function closingBefore(pair: Pair, point: Point): f64 {
  return -partingFor(pair, point, pair.a.last, pair.b.last);
}

/** Begins a blow, if the pair was closing before the kick. Its manifold belongs to `from`. */
function begin(pair: Pair, watch: Watch, from: f64): void {
  const contact = pair.contact;
  const hasTwo = contact.pointCount === 2;
  let share = hasTwo && contact.load > 0 ? contact.force1 / contact.load : 0;
  if (hasTwo && contact.load === 0)
    share = abs(contact.gap0 - contact.gap1) < 1e-3 * contact.size ? 0.5 : f64(contact.gap1 < contact.gap0);
  let least = leastSlip();
  if (watch.load > 0 && lesser(contact.gap0, hasTwo ? contact.gap1 : Infinity) > 10 * CONTACT_SLOP * contact.size) {
    // That load is left from an attempt at the step which was taken back.
    notePressing(watch, sub(pair.a.acceleration.linear, pair.b.acceleration.linear));
    watch.load = 0;
  }
  if (watch.load > 0) {
    // What bears a load only seems to close, as the velocities are those of a chord. Its other corner can land, though.
    if (!hasTwo) return;
    const landing = i32(closingBefore(pair, contact.point(1)) > closingBefore(pair, contact.point(0)));
    if (contact.point(landing).force === 0) return;
    share = landing;
    least += 2 * abs(closingBefore(pair, contact.point(1 - landing)));
  }
  if (pair.key.flags & FLAG.CURVED) {
    measureBend(pair.key, contact, pair.a, pair.b);
    least += abs(bend) * greater(island.h, island.lastH);
  }
  const index = i32(share > 0.5);
  let closing = closingBefore(pair, contact.point(0));
  if (share > 0) closing += share * (closingBefore(pair, contact.point(1)) - closing);
  const pressing = pressingOf(pair, watch);
  const gap = greater(0, contact.point(index).gap);
  const start = closing + pressing * (island.lastH / 2 + from);
  const speed = sqrt(start * start + 2 * pressing * gap);
  if (!(start >= 0 && speed > least)) return;
  const left = exchange.timeStep - island.elapsed;
  const time = lesser(lesser(island.h, left), from + (2 * gap) / (start + speed));
  const blow = addBlow(pair, time, speed, share);
  const body = strikerOf(pair);
  const lead = body.isTied ? 0 : (island.lastH + time) / 2;
  blow.x += time * (body.last.x + lead * body.acceleration.x);
  blow.y += time * (body.last.y + lead * body.acceleration.y);
  watch.blow = blowCount();
  watch.point = index;
  watch.impulse = 0;
  watch.unchecked = closingBefore(pair, contact.point(index));
}

/** On B along the normal, of the rows that hold the pair's bodies together. */
function bondImpulse(pair: Pair): f64 {
  let sum: f64 = 0;
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    const side = tie.a === pair.a && tie.b === pair.b ? 1 : tie.a === pair.b && tie.b === pair.a ? -1 : 0;
    sum += side * tie.impulse * (tie.ux * pair.contact.normalX + tie.uy * pair.contact.normalY);
  }
  return sum;
}

function follow(pair: Pair, watch: Watch, impulse: f64): void {
  const blow = blowAt(watch.blow - 1);
  const point = pair.contact.point(min(watch.point, max(0, pair.contact.pointCount - 1)));
  const closing = -partingFor(pair, point, pair.a.now, pair.b.now);
  if (impulse > 0) {
    watch.impulse += greater(0, impulse - watch.load * island.kick);
    watch.unchecked += pressingOf(pair, watch) * island.kick;
    blow.impulse = (watch.impulse * blow.speed) / greater(watch.unchecked - closing, blow.speed / 2);
  }
  if (!(impulse > 0 && closing > leastSlip() + blow.speed / 100)) watch.blow = 0;
}

function noteRest(pair: Pair, watch: Watch): void {
  // A bond that is only waiting makes its bodies count as held.
  const pressing =
    pair.key.flags & FLAG.STICKY
      ? sub(pair.a.acceleration.linear, pair.b.acceleration.linear)
      : sub(pair.a.curve, pair.b.curve);
  watch.load = pair.contact.load;
  notePressing(watch, pressing);
}

/** At the start of an island's step. */
export function beginBlows(): void {
  watches.zero(pairs.count);
  for (let index = 0; index < pairs.count; index++) noteRest(pairs[index], watches[index]);
}

/** For a sticky pair, as its bond takes hold at the start of a substep. */
export function hearHit(pair: Pair): void {
  watches[<i32>((changetype<usize>(pair) - changetype<usize>(pairs[0])) / offsetof<Pair>())].isHit = true;
}

/** Once a kick stands. */
export function hearKick(): void {
  const isLast = island.elapsed >= exchange.timeStep;
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    const watch = watches[index];
    if (!isHeard(pair)) continue;
    if (watch.blow === 0 && (watch.isHit || pair.contact.load > 0)) begin(pair, watch, isLast ? 0 : pair.time);
    if (watch.blow > 0) follow(pair, watch, watch.isHit ? bondImpulse(pair) : pair.contact.load * island.kick);
    watch.isHit = false;
    if (watch.blow === 0) noteRest(pair, watch);
  }
}
