// Advances an island through a step by velocity Verlet with constraints. The half kicks on either side of a drift are
// solved as one, so a step of n substeps takes n solves for its drifts and one more for the velocities at its end.
import { FLAG, TRAIT } from '../../../codes';
import {
  BOUNCE_LENIENCY,
  CONTACT_PHASE,
  CUT_DONE,
  CUT_SHORT,
  EXHAUSTED_SUBSTEPS,
  FEW_BODIES,
  FINE_TOLERANCE,
  MAX_SOLVES,
  MAX_STRAND_SOLVES,
  MAX_SUBSTEPS,
  MAX_TURN,
  NOISE_GAIN,
  REFINEMENT,
  SHORTEST_CUT,
  TOUCHING_GAP,
} from '../../../tuning';
import { findCloths, loadCloths, sheets, solveCloths, storeCloths } from '../cloth';
import { journeys, PROGRESS } from '../collision/journeys';
import { partingAt } from '../collision/narrow-phase';
import { passWaypoint } from '../collision/sensors';
import { beginBounces, firstHeldBounce, followDrift, forgetBounces, hasStruck, watchDrift } from '../contacts/bounces';
import { noteCreep } from '../contacts/cloth-contacts';
import { leastSlip } from '../contacts/friction';
import { isLandingBouncy, landing, nextCorner, prepareContacts, prepareRest } from '../contacts/laws';
import { depthOf, removeOverlap } from '../contacts/overlap';
import { dropFriction, isAtRest, mayBeStressed, restoreFriction } from '../contacts/relaxing';
import { handOnLoads, measureRides, rideTurn } from '../contacts/riding';
import { pushSkinsOut } from '../contacts/skins';
import { beginBlows, forgetRecalledBlows } from '../contacts/blows';
import { bondLateHits, meetHits } from '../contacts/sticking';
import { wouldTunnel } from '../contacts/strands';
import { keepOutOfWalls, noteStarts } from '../contacts/walls';
import { evaluateForces, followRails } from '../host';
import { Body } from '../island/body';
import { carriers, isExhausted, island, loadIsland, movers, pairs, storeBodies, ties } from '../island/island';
import { Pair } from '../island/pair';
import { noteTracks } from '../island/tracks';
import { measureSways, renewBraces } from '../joints/bracing';
import { measureLaidRopes, substepsForLoading } from '../joints/laid-ropes';
import { lineariseTies, settleTies, storeTies } from '../joints/laws';
import { boundMotors } from '../joints/motors';
import { followSofts, forgetBends, loadSofts, stillSpeedOfSofts, storedInSofts } from '../soft/softs';
import { shareSlack } from '../joints/slack';
import { forgetRows } from '../solver/linear-step';
import { bodies, cloths, exchange, islands, scratch } from '../tables';
import { greater, lesser } from '../vectors';
import { judgeStretch } from './cloth-plan';
import { aimDriven, settleDriven } from './drivers';
import { storedInCords } from './energy';
import { commitKick, solveKick } from './kick';
import { affordable, fastestLever, mostStable, plan, substepsForJoints } from './plan';

/** The substeps taken so far, and the longest that the rest may be. */
let taken: f64 = 0;
let longest: f64 = 0;

function hasVaryingForces(): bool {
  return (island.traits & TRAIT.VARYING_FORCES) !== 0;
}

/** Forces that depend on velocity need it at this instant. Going on with half of the last kick is second order. */
function renewForces(): void {
  if (!hasVaryingForces() || movers.count === 0) return;
  const share = island.lastH > 0 ? island.lastH / 2 / island.kick : 0;
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    body.mean.sum(body.now, -1, body.last);
    body.mean.sum(body.now, lesser(1, share), body.mean);
    body.write(body.id);
    body.writeVelocity(body.mean);
    scratch.members[place] = body.id;
  }
  for (let place = 0; place < carriers.count; place++) {
    carriers[place].write(carriers[place].id);
    carriers[place].writeVelocity(carriers[place].incoming);
  }
  exchange.moment = exchange.time + island.elapsed;
  exchange.substep = island.plannedH;
  evaluateForces(island.index, movers.count);
  for (let place = 0; place < movers.count; place++) movers[place].readAcceleration();
}

/** Sets the kick before a drift of length h, and each velocity to a first guess of its result. */
function beginKick(h: f64): void {
  island.h = h;
  island.kick = (island.lastH + h) / 2;
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    body.free.sum(body.last, island.kick, body.acceleration);
    body.now.copy(body.isHeld ? body.last : body.free);
    body.since = 0;
  }
}

/**
 * An impact changes which forces act, so a substep is cut to bring it to the start of the next. Then a short one finishes
 * the kick with the old contacts. A bounce gets a short substep of its own.
 */
function lengthBeforeLanding(): f64 {
  const near = CUT_DONE * island.plannedH;
  const shortest = SHORTEST_CUT * island.plannedH;
  if (landing > near) return CUT_SHORT * landing;
  if (island.lastH > near) return greater(shortest, landing / 2);
  return isLandingBouncy ? greater(shortest, 2 * landing) : Infinity;
}

/** A blow or a motor may have set the joints moving since the step was planned. Returns whether they need shorter substeps. */
function refine(): bool {
  const count = exchange.timeStep / island.plannedH;
  const wanted = greater(substepsForLoading(), REFINEMENT * count > affordable ? 1 : substepsForJoints());
  if (wanted < REFINEMENT * count) return false;
  longest = island.plannedH = lesser(longest, exchange.timeStep / wanted);
  renewBraces();
  return true;
}

/** The substeps that the step would come to, were the rest of this length. */
function totalWith(h: f64): f64 {
  return taken + (exchange.timeStep - island.elapsed) / h;
}

/** Cloth gets its stiffness from even substeps, and a number that the user has set is obeyed. */
function choosesSubsteps(): bool {
  return sheets.count === 0 && exchange.substeps === 0;
}

function prepareKick(h: f64, watchesLandings: bool): void {
  beginKick(h);
  aimDriven();
  prepareContacts(watchesLandings);
  if (island.flags & FLAG.SKIN) pushSkinsOut();
  forgetBends();
}

function affordsBounce(): bool {
  return (
    choosesSubsteps() && island.residual <= island.tolerance && totalWith(longest) + 2 <= BOUNCE_LENIENCY * affordable
  );
}

/** Prepares a substep of this length, or a shorter one that ends at a landing. */
function prepareUpToLanding(h: f64): void {
  prepareKick(h, affordsBounce());
  if (landing === Infinity || (!isLandingBouncy && totalWith(longest) + 2 > affordable)) return;
  const cut = lengthBeforeLanding();
  if (cut < h - SHORTEST_CUT * island.plannedH) prepareKick(cut, false);
}

/** Solves the prepared kick. Returns the length that its result calls for instead, or infinity if it may stand. */
function tryKick(mayRefine: bool): f64 {
  const h = island.h;
  const mayShorten = sheets.count === 0 && !isExhausted() && h * MAX_SUBSTEPS > exchange.timeStep;
  if (!solveKick(true, mayShorten && choosesSubsteps() && totalWith(h / 2) <= mostStable)) return h / 2;
  if (mayShorten && fastestLever() * h > MAX_TURN)
    return (longest = greater((0.8 * MAX_TURN) / fastestLever(), h / 16));
  if (mayShorten && island.flags & FLAG.CURVED && choosesSubsteps()) {
    if (fastestLever() * h > CONTACT_PHASE) measureRides();
    const shorter = greater((h * CONTACT_PHASE) / rideTurn, exchange.timeStep / affordable);
    if (shorter < h / 2) return (longest = shorter);
  }
  return mayRefine && refine() ? lesser(h, longest) : Infinity;
}

/** After a solve: the length that would end the substep at a corner of a track, or infinity. */
function lengthToCorner(): f64 {
  const shortest = SHORTEST_CUT * island.plannedH;
  const corner = nextCorner(shortest);
  return corner < island.h - shortest ? corner : Infinity;
}

function solveKickAgain(): void {
  if (ties.count > 0) lineariseTies();
  solveKick(true, false);
}

/** Takes the drift's bounces, and solves again for what it meets unforeseen. Returns a shorter length if that is a landing or a corner. */
function followThrough(mayTurn: bool, mayCut: bool): f64 {
  if (pairs.count === 0) return Infinity;
  watchDrift();
  const hit = island.flags & FLAG.STICKY && sheets.count === 0 ? meetHits() : Infinity;
  if (hit < Infinity) {
    forgetBounces();
    return hit;
  }
  // A landing is foreseen from a guess of the velocities, which lacks what joints have now done to them.
  const bounce = mayCut && ties.count > 0 ? firstHeldBounce() : Infinity;
  if (bounce < Infinity && bounce > 2 * CUT_DONE * island.plannedH) {
    forgetBounces();
    return CUT_SHORT * bounce;
  }
  noteStarts();
  let wasStruck = false;
  for (let solves = 1; followDrift(); solves++) {
    solveKickAgain();
    wasStruck = wasStruck || hasStruck;
    // A bounce cannot be taken back.
    mayTurn = mayTurn && !hasStruck;
    if (mayTurn && lengthToCorner() < Infinity) return lengthToCorner();
    if (solves >= MAX_SOLVES && !(solves < MAX_STRAND_SOLVES && wouldTunnel())) break;
    watchDrift();
  }
  if (wasStruck) keepOutOfWalls();
  return Infinity;
}

function solveWithCloth(isLast: bool): void {
  solveCloths(isLast);
  solveKickAgain();
  noteCreep();
}

/** Chooses the substep's length, and solves its kick. */
function solveDrift(): void {
  const left = exchange.timeStep - island.elapsed;
  if (isExhausted()) longest = greater(longest, exchange.timeStep / EXHAUSTED_SUBSTEPS);
  prepareUpToLanding(sheets.count > 0 ? island.plannedH : left / greater(1, ceil(left / longest - 1e-6)));
  let mayCut = affordsBounce();
  let mayTurn =
    choosesSubsteps() &&
    pairs.count > 1 &&
    movers.count <= FEW_BODIES &&
    totalWith(longest) * movers.count < mostStable;
  for (let h = tryKick(choosesSubsteps() && ties.count > 0); ; h = tryKick(false)) {
    if (h === Infinity) {
      if (sheets.count > 0) solveWithCloth(left < 1.5 * island.h);
      if (mayTurn) h = lengthToCorner();
      if (h === Infinity) h = followThrough(mayTurn, mayCut);
      if (h === Infinity) return;
      mayTurn = mayCut = false;
    }
    if (ties.count > 0) lineariseTies();
    prepareKick(h, false);
  }
}

/** What is wedged may not stay so without its stress, and then keeps it. */
function relax(): void {
  dropFriction();
  solveKickAgain();
  if (isAtRest()) return;
  restoreFriction();
  solveKickAgain();
}

function move(body: Body): void {
  const h = island.h;
  body.follow(body, h * body.vx, h * body.vy, h * body.omega);
}

function notePose(body: Body): void {
  const journey = journeys[body.id];
  journey.pass(body);
  if (journey.isWatched) passWaypoint(body.id, island.elapsed, body);
}

function refitRails(): void {
  storeBodies();
  exchange.substep = island.h;
  followRails(island.index);
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    tie.read(tie.row);
    if (!tie.b.isMovable) continue;
    tie.b.read(tie.b.id);
    tie.b.readVelocity();
  }
}

function drift(): void {
  const isLast = exchange.timeStep - island.elapsed - island.h < 1e-6 * island.h;
  island.elapsed = isLast ? exchange.timeStep : island.elapsed + island.h;
  island.lastH = island.h;
  for (let place = 0; place < movers.count; place++) {
    move(movers[place]);
    notePose(movers[place]);
    movers[place].given.clear();
  }
  for (let place = 0; place < carriers.count; place++) move(carriers[place]);
  settleDriven();
  for (let place = 0; place < carriers.count; place++) notePose(carriers[place]);
  for (let index = 0; index < pairs.count; index++) pairs[index].isCurrent = false;
  if (island.hasRails) refitRails();
  followSofts();
  lineariseTies();
}

function rememberVelocities(): void {
  for (let place = 0; place < movers.count; place++) movers[place].last.copy(movers[place].now);
  for (let place = 0; place < carriers.count; place++) carriers[place].last.copy(carriers[place].now);
}

/** The last half kick. */
function finishVelocities(): void {
  const h = island.h;
  beginKick(0);
  island.h = h;
  for (let place = 0; place < movers.count; place++) movers[place].given.copy(movers[place].clothKick);
  for (let place = 0; place < carriers.count; place++) carriers[place].now.copy(carriers[place].incoming);
  if (island.flags & FLAG.CURVED) handOnLoads();
  for (let index = 0; index < pairs.count; index++) prepareRest(pairs[index]);
  solveKick(false, false);
  commitKick(hasVaryingForces());
}

/** What is just coming out of the top of a one-way body has not touched it. */
function isEmerging(pair: Pair): bool {
  if (!(pair.key.flags & FLAG.ONE_WAY)) return false;
  return partingAt(pair.contact, pair.contact.point(0), pair.a, pair.b) > leastSlip();
}

function storeContacts(): void {
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    const key = pair.key;
    // What is held on a running conveyor does not move, and yet makes heat.
    if (pair.contact.surfaceSpeed * pair.contact.tangentTotal !== 0)
      journeys[pair.a.id].isRubbed = journeys[pair.b.id].isRubbed = true;
    const isFlush = pair.isCurrent && pair.contact.pointCount > 0 && depthOf(pair) > -TOUCHING_GAP;
    const isTouching = pair.contact.normalTotal > 0 || (isFlush && !isEmerging(pair));
    key.flags =
      (key.flags & ~(FLAG.TOUCHING | FLAG.CURRENT)) |
      (isTouching ? FLAG.TOUCHING : 0) |
      (pair.isCurrent ? FLAG.CURRENT : 0);
  }
}

function storeIsland(): void {
  storeBodies();
  storeContacts();
  storeTies();
  if (island.flags & FLAG.CROSSING) noteTracks();
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    const id = body.id;
    bodies.clothKick[3 * id] = body.clothKick.x;
    bodies.clothKick[3 * id + 1] = body.clothKick.y;
    bodies.clothKick[3 * id + 2] = body.clothKick.turn;
    if (isExhausted()) journeys[id].isUnsolved = true;
    if (hasVaryingForces()) continue;
    const start = journeys[id];
    island.work +=
      bodies.forceX[id] * (body.x - start.x) +
      bodies.forceY[id] * (body.y - start.y) +
      bodies.torque[id] * (body.angle - start.angle);
  }
  if (sheets.count > 0) storeCloths();
  for (let index = 0; index < sheets.count; index++) judgeStretch(sheets[index].cloth, sheets[index].stretch);
  const isConstrained = pairs.count + ties.count > 0 || island.hasGroundFriction;
  let noise = isConstrained
    ? NOISE_GAIN * greater(greater(island.residual, island.error), FINE_TOLERANCE * island.tolerance)
    : 0;
  noise = greater(noise, stillSpeedOfSofts());
  // A damped cloth would come to rest anyway.
  for (let index = 0; index < sheets.count; index++) if (cloths.damping[sheets[index].cloth] > 0) noise = Infinity;
  const effort = island.effort / (island.endBody - island.firstBody);
  const debt = island.debt / (island.endBody - island.firstBody);
  for (let place = island.firstBody; place < island.endBody; place++) {
    const id = scratch.sorted[place];
    bodies.debt[id] = debt;
    bodies.isCorrecting[id] = u8(island.isCorrecting);
    bodies.isSaving[id] = u8(island.isSaving);
    bodies.residual[id] = island.residual;
    bodies.give[id] = island.give;
    bodies.named[id] = 0;
    journeys[id].allowance = island.allowance;
    journeys[id].noise = noise;
    journeys[id].effort = effort;
  }
  const leader = scratch.sorted[island.firstBody];
  scratch.heat[leader] += island.heat;
  scratch.work[leader] += island.work;
}

function advance(index: i32): void {
  loadIsland(index);
  loadSofts();
  forgetRows();
  sheets.count = 0;
  if (island.traits & TRAIT.CLOTH) findCloths();
  for (let place = 0; place < carriers.count; place++) carriers[place].incoming.copy(carriers[place].now);
  lineariseTies();
  measureSways();
  measureLaidRopes();
  boundMotors();
  island.heat = storedInCords() + storedInSofts();
  longest = island.plannedH = exchange.timeStep / lesser(MAX_SUBSTEPS, plan());
  if (sheets.count > 0) loadCloths();
  beginBounces();
  renewForces();
  if (exchange.listens) beginBlows();
  for (taken = 0; island.elapsed < exchange.timeStep; taken++) {
    if (ties.count > 0) renewBraces();
    if (island.hasCords) shareSlack(lesser(longest, exchange.timeStep - island.elapsed));
    solveDrift();
    if (taken === 0 && mayBeStressed()) relax();
    commitKick(hasVaryingForces());
    settleTies();
    drift();
    if (island.flags & FLAG.STICKY) bondLateHits();
    renewForces();
    rememberVelocities();
  }
  if (island.hasCords) shareSlack(0);
  finishVelocities();
  island.heat -= storedInCords();
  removeOverlap();
  island.heat -= storedInSofts();
  storeIsland();
}

/** Advances each island that has been found, unless the host's integrator has. */
export function advanceIslands(): void {
  forgetRecalledBlows();
  for (let index = 0; index < islands.count; index++) {
    if (!(islands.traits[index] & TRAIT.INTEGRATED)) advance(index);
    for (let place = islands.firstBody[index]; place < islands.firstBody[index + 1]; place++)
      journeys[scratch.sorted[place]].progress = PROGRESS.ADVANCED;
  }
}
