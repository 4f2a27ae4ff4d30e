// Islands: the sets of bodies that can act on each other within the step. Static bodies join nothing.
import { BOND, FLAG, LAW, MOTION, ROLE, TRAIT } from '../../../codes';
import { journeys, PROGRESS } from '../collision/journeys';
import { takeBack } from '../collision/proximity';
import { rewindRail } from '../host';
import { Ints, List } from '../memory';
import {
  bodies,
  cloths,
  contacts,
  exchange,
  islands,
  joints,
  keyAt,
  rows,
  scratch,
  shapes,
  softs,
  springs,
} from '../tables';

/** Disjoint sets, each named by its least member, whatever the order of joining. */
const parents = new List<i32>();
const islandOf = new List<i32>();
/** Of the items being sorted: each one's index, and then its island. */
const entries = new List<i32>();
/** Bodies whose step must be made again. */
const recalled = new List<i32>();

/** The islands' near contacts, island after island. */
export const sortedContacts = new List<i32>();

function rootOf(body: i32): i32 {
  const items = parents.items;
  let root = body;
  while (items[root] !== root) {
    const above = items[items[root]];
    items[root] = above;
    root = above;
  }
  return root;
}

/** Returns one of the two that is not static, if there is one. */
function join(a: i32, b: i32): i32 {
  if (bodies.motion[a] === MOTION.STATIC) return b;
  if (bodies.motion[b] === MOTION.STATIC) return a;
  const one = rootOf(a);
  const two = rootOf(b);
  parents[max(one, two)] = min(one, two);
  return a;
}

function isSolid(contact: i32): bool {
  return (keyAt(contact).flags & (FLAG.NEAR | FLAG.SENSES)) === FLAG.NEAR;
}

/** A joint that broke in a step that may yet be taken back still counts, and so does a bond that may take hold in it. */
function isLive(row: i32): bool {
  const joint = rows.joint[row];
  if (rows.law[row] === LAW.TERM) return false;
  if (!(joints.intact[joint] | joints.isBreaking[joint]) && joints.bond[joint] !== BOND.WAITING) return false;
  for (let term = row; term >= 0; term = rows.term[term])
    if (!(bodies.present[rows.a[term]] & bodies.present[rows.b[term]])) return false;
  return true;
}

function joinTerms(row: i32): void {
  let held = join(rows.a[row], rows.b[row]);
  for (let term = rows.term[row]; term >= 0; term = rows.term[term])
    held = join(held, join(rows.a[term], rows.b[term]));
}

function isLiveSpring(spring: i32): bool {
  return (springs.intact[spring] & bodies.present[springs.a[spring]] & bodies.present[springs.b[spring]]) !== 0;
}

function joinAll(): void {
  parents.resize(bodies.count);
  for (let body = 0; body < bodies.count; body++) parents[body] = body;
  for (let contact = 0; contact < contacts.count; contact++) {
    if (!isSolid(contact)) continue;
    const key = keyAt(contact);
    join(key.bodyA, key.bodyB);
    if (key.flags & FLAG.LINK) join(key.bodyB, shapes.otherBody[key.shapeB]);
  }
  for (let row = 0; row < rows.count; row++) {
    if (isLive(row)) joinTerms(row);
    else rows.force[row] = 0;
  }
  for (let spring = 0; spring < springs.count; spring++)
    if (isLiveSpring(spring)) join(springs.a[spring], springs.b[spring]);
  for (let cloth = 0; cloth < cloths.count; cloth++) {
    const end = cloths.firstNode[cloth] + cloths.columns[cloth] * cloths.rows[cloth];
    for (let held = cloths.firstNode[cloth], node = held + 1; node < end; node++) held = join(held, node);
  }
  for (let soft = 0; soft < softs.count; soft++)
    for (let place = 1; place < softs.bodyCount[soft]; place++)
      join(softs.firstBody[soft], softs.firstBody[soft] + place);
  for (let body = 0, held = -1; body < bodies.count; body++) {
    if (scratch.couples[body]) held = held < 0 ? body : join(held, body);
  }
}

/** A counting sort of `entries` by island. `starts` gets one more entry than there are islands. */
function sortEntries(sorted: Ints, starts: Ints): void {
  const count = islands.count;
  for (let island = 0; island <= count; island++) starts[island] = 0;
  for (let entry = 0; entry < entries.count; entry += 2) starts[entries[entry + 1]] += 1;
  for (let island = 1; island <= count; island++) starts[island] += starts[island - 1];
  for (let entry = entries.count - 2; entry >= 0; entry -= 2) {
    const place = starts[entries[entry + 1]] - 1;
    starts[entries[entry + 1]] = place;
    sorted[place] = entries[entry];
  }
  entries.count = 0;
}

function addEntry(item: i32, island: i32): void {
  if (island < 0) return;
  entries.push(item);
  entries.push(island);
}

function islandOfPair(a: i32, b: i32): i32 {
  return max(islandOf[a], islandOf[b]);
}

/** One body that is to be advanced takes its whole island with it, waking it or taking back its step. */
function numberIslands(): void {
  islandOf.zero(bodies.count);
  for (let body = 0; body < bodies.count; body++)
    if (journeys[body].progress === PROGRESS.PENDING) islandOf[rootOf(body)] = 1;
  for (let place = 0; place < recalled.count; place++) islandOf[rootOf(recalled[place])] = 1;
  islands.count = recalled.count = 0;
  for (let body = 0; body < bodies.count; body++) {
    const root = rootOf(body);
    let island = islandOf[root];
    if (root === body) {
      island = island && bodies.present[body] && bodies.motion[body] !== MOTION.STATIC ? islands.count++ : -1;
      if (island >= 0) islands.traits[island] = 0;
    }
    islandOf[body] = island;
    if (island < 0) continue;
    takeBack(body);
    journeys[body].leader = root;
    if (bodies.asleep[body]) {
      bodies.asleep[body] = 0;
      bodies.stillFor[body] = 0;
    }
    addEntry(body, island);
    if (bodies.motion[body] !== MOTION.DYNAMIC) continue;
    const role = bodies.role[body];
    islands.traits[island] |=
      (scratch.varies[body] ? TRAIT.VARYING_FORCES : 0) |
      (role !== ROLE.RIGID || bodies.groundFriction[body] > 0 ? TRAIT.CONSTRAINED : 0) |
      (role === ROLE.CLOTH_NODE ? TRAIT.CLOTH : 0) |
      (role === ROLE.SOFT_NODE ? TRAIT.SOFT : 0);
  }
}

export function recall(body: i32): void {
  recalled.push(body);
}

/** Lists the islands that have yet to be advanced, each with what it holds in the order of the tables, and counts them. */
export function findIslands(): i32 {
  for (let body = 0; exchange.takesBack && body < bodies.count; body++)
    if (journeys[body].progress === PROGRESS.DONE) recall(body);
  const isAgain = recalled.count > 0;
  joinAll();
  numberIslands();
  sortEntries(scratch.sorted, islands.firstBody);

  for (let contact = 0; contact < contacts.count; contact++) {
    if (!isSolid(contact)) continue;
    const island = islandOfPair(keyAt(contact).bodyA, keyAt(contact).bodyB);
    if (island >= 0) islands.traits[island] |= TRAIT.CONSTRAINED;
    // Its manifold is from the end of the step that was taken back.
    if (isAgain && island >= 0) keyAt(contact).flags &= ~FLAG.CURRENT;
    addEntry(contact, island);
  }
  sortedContacts.resize(entries.count >> 1);
  sortEntries(sortedContacts.items, islands.firstContact);

  for (let row = 0; row < rows.count; row++) {
    if (!isLive(row)) continue;
    let island = -1;
    for (let term = row; term >= 0; term = rows.term[term])
      island = max(island, islandOfPair(rows.a[term], rows.b[term]));
    addEntry(row, island);
    if (island < 0) continue;
    joints.intact[rows.joint[row]] = u8(joints.bond[rows.joint[row]] !== BOND.WAITING);
    joints.isBreaking[rows.joint[row]] = 0;
    if (isAgain) rewindRail(row);
  }
  sortEntries(rows.sorted, islands.firstRow);

  for (let spring = 0; spring < springs.count; spring++) {
    if (isLiveSpring(spring)) addEntry(spring, islandOfPair(springs.a[spring], springs.b[spring]));
  }
  sortEntries(springs.sorted, islands.firstSpring);
  return islands.count;
}
