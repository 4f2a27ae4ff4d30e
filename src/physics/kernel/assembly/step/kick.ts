// A kick: applied forces change the velocities, and one solve adds the impulses of contacts, joints and ground friction.
import { FINAL_ITERATIONS, IMPLICIT_ITERATIONS, IMPLICIT_TOLERANCE, ITERATIONS, MAX_SOLVES } from '../../../tuning';
import { hearKick } from '../contacts/blows';
import { addGroundRows, keepGroundForces } from '../contacts/ground';
import { breakAway } from '../contacts/friction';
import { addContacts, askNoPush, keepContactForces } from '../contacts/laws';
import { keepSkinsGripping } from '../contacts/skins';
import { isExhausted, island, movers, pairs, ties } from '../island/island';
import { NOW } from '../island/tie';
import { addBraces, areBracesWeak, dropBraces, measureTurningStiffness, stiffenBraces } from '../joints/bracing';
import { breakOverloaded, commitLoads } from '../joints/breaking';
import {
  addTies,
  correctForCurvature,
  forgetCurvatures,
  keepTieForces,
  lineariseTies,
  predictPoses,
  shake,
} from '../joints/laws';
import { addSoftRows, correctBends } from '../soft/softs';
import { refineSolution } from '../solver/active-set';
import { beginProblem, problem, unknowns } from '../solver/problem';
import { allowRepeats, isFrictionStale } from '../solver/rope-friction';
import { finishSolve, solve, startWarm } from '../solver/solve';
import { exchange, scratch } from '../tables';
import { bookKick, isKickSound, weighKick } from './energy';
import { catchFlung, shrinkKick } from './salvage';

enum EFFORT {
  EXPLICIT,
  IMPLICIT,
  PASSIVE,
}

function solveOnce(isDrift: bool, effort: EFFORT): void {
  beginProblem(
    4 * pairs.count + 2 * ties.count + 4 * movers.count,
    island.tolerance,
    isDrift ? ITERATIONS : FINAL_ITERATIONS,
  );
  problem.aim = island.aim;
  problem.isDirect = island.isCorrecting;
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    body.now.sum(body.free, 1, body.given);
    unknowns.push(body);
  }
  if (island.softRows > 0 && island.isSticky) keepSkinsGripping();
  addContacts();
  if (ties.count > 0) {
    addTies(isDrift, effort !== EFFORT.PASSIVE);
    addBraces(effort !== EFFORT.EXPLICIT);
  }
  if (island.softRows > 0) addSoftRows(isDrift);
  startWarm(island.residual <= island.tolerance || island.kick > 3 * island.solvedKick);
  problem.areRowsTies = problem.directCount === ties.count;
  if (island.hasGroundFriction) addGroundRows();
  solve();
  if (island.softRows > 0) refineSolution();
}

let wasEscalated = false;

function keepForces(): void {
  wasEscalated = problem.isEscalated;
  finishSolve();
  keepContactForces();
  keepTieForces();
  if (island.hasGroundFriction) keepGroundForces();
  island.residual = problem.residual;
  island.solvedKick = island.kick;
}

/** Linearises the ties where the guess would take them. */
function aimAtGuess(): void {
  predictPoses(island.h);
  for (let place = 0; place < movers.count; place++) movers[place].guess.copy(movers[place].now);
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    if (!tie.isCurved) continue;
    tie.regrade();
    tie.curvature = ((tie.nextValue() - tie.value) / island.h - tie.rate(NOW)) / island.h;
  }
}

function isSound(isDrift: bool): bool {
  weighKick(isDrift ? island.h : 0);
  return isKickSound();
}

/**
 * The last resort. It asks only that no gap close and no joint open any further, which rest would meet, so it cannot
 * fling anything. What the joints then miss by is taken out with the overlap.
 */
function solvePassively(isDrift: bool): void {
  island.isJerked = true;
  forgetCurvatures();
  lineariseTies();
  for (let place = 0; place < movers.count; place++) movers[place].guess.clear();
  for (let index = 0; index < ties.count; index++) if (!isFinite(ties[index].force)) ties[index].force = 0;
  measureTurningStiffness();
  if (isDrift) stiffenBraces();
  else dropBraces();
  for (let index = 0; index < ties.count; index++) ties[index].force = 0;
  for (let index = 0; index < pairs.count; index++) askNoPush(pairs[index]);
  solveOnce(isDrift, EFFORT.PASSIVE);
  keepForces();
  dropBraces();
  if (!isSound(isDrift)) shrinkKick();
  if (catchFlung() || !isKickSound()) weighKick(isDrift ? island.h : 0);
}

/**
 * For a jerk, such as a rope's snapping taut, whose vibration no substep could follow. It takes the impulses along the
 * gradients at the end of the drift, which is backward Euler: that loses energy and never gains it. Newton's method finds
 * them, from the guess that nothing moves, with braces for the curvature. Returns whether it did.
 */
function solveImplicitly(): bool {
  const tolerances = IMPLICIT_TOLERANCE / island.jointTolerance;
  let isMet = false;
  island.isJerked = true;
  for (let place = 0; place < movers.count; place++) movers[place].now.clear();
  for (let iteration = 0; iteration <= IMPLICIT_ITERATIONS && !isMet; iteration++) {
    aimAtGuess();
    stiffenBraces();
    solveOnce(true, EFFORT.IMPLICIT);
    keepForces();
    if (!isSound(true)) break;
    isMet = iteration > 0 && correctForCurvature() <= tolerances;
  }
  forgetCurvatures();
  dropBraces();
  return isMet;
}

/** Returns false if the joints move too fast for the drift to meet them, and `mayFail`. */
function solveWithJoints(mayFail: bool): bool {
  solveOnce(true, EFFORT.EXPLICIT);
  const error = correctForCurvature();
  keepForces();
  if (!areBracesWeak()) {
    let isMet = error <= 1;
    if (!isMet) {
      isMet = shake(error);
      keepForces();
    }
    const isStable = (error <= 1 || !areBracesWeak()) && isSound(true);
    if (isMet && isStable) return true;
    forgetCurvatures();
    if (mayFail && isStable) return false;
  }
  if (isExhausted() || !solveImplicitly()) solvePassively(true);
  return true;
}

/** Solves until no joint breaks and no friction gives way. Returns false if it wants a shorter substep, and `mayFail`. */
export function solveKick(isDrift: bool, mayFail: bool): bool {
  for (let solves = 1; ; solves++) {
    allowRepeats(isDrift && solves === 1);
    if (isDrift && ties.count > 0) {
      if (solves > 1) lineariseTies();
      if (!solveWithJoints(mayFail)) return false;
    } else {
      solveOnce(isDrift, EFFORT.EXPLICIT);
      keepForces();
      if (!isSound(isDrift) && ties.count > 0) solvePassively(false);
    }
    allowRepeats(false);
    if (island.isBreakable && breakOverloaded()) continue;
    if (isDrift && island.softRows > 0 && solves < MAX_SOLVES && correctBends()) continue;
    if (isDrift && solves < MAX_SOLVES && isFrictionStale()) {
      island.isWedged = false;
      continue;
    }
    if (!island.isSticky || solves >= MAX_SOLVES || island.residual > island.tolerance || !breakAway()) break;
  }
  return true;
}

/** Once a kick stands. */
export function commitKick(hasRates: bool): void {
  const kick = island.kick;
  bookKick();
  if (exchange.listens) hearKick();
  island.isCorrecting = wasEscalated && !island.isCorrecting && island.aim < island.tolerance;
  if (island.isBreakable) commitLoads();
  for (let index = 0; index < ties.count && pairs.count > 0; index++) ties[index].total += ties[index].impulse;
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    const contact = pair.contact;
    contact.normalTotal += contact.load * kick;
    contact.tangentTotal += contact.tangentForce * kick;
  }
  for (let place = 0; place < movers.count && hasRates; place++) {
    island.heat += scratch.heatRate[movers[place].id] * kick;
    island.work += scratch.workRate[movers[place].id] * kick;
  }
}
