// What a joint's row asks of a solve. With the drift's positions met exactly, as `shake` sees to, the method is RATTLE:
// it is symplectic, which is why a pendulum keeps its energy.
import { COORDINATE, LAW } from '../../../codes';
import { RIPPLE_RECOVERY } from '../../../particles/tuning';
import {
  COMPLIANCE,
  CORD_LATENESS,
  INNER_LENIENCY,
  JOINT_SLOP,
  LINK_RELAXATION,
  SHAKE_ACCEPTABLE,
  SHAKE_ITERATIONS,
} from '../../../tuning';
import { Body } from '../island/body';
import { carriers, island, movers, pairs, ties } from '../island/island';
import { NOW, Tie } from '../island/tie';
import { addRow, equations, Row, STATE } from '../solver/problem';
import { areRowsMet, solveAgain } from '../solver/solve';
import { exchange, rows } from '../tables';
import { clamp, greater } from '../vectors';
import { measureTurningStiffness } from './bracing';
import { askGivingLink, isLink, playOf } from './laid-ropes';
import { askMotor } from './motors';

let tolerancePerScale: f64 = 0;
let inverseH: f64 = 0;

/** Before a problem's first `addTieRow`. An error before the last drift of a step is taken out by the next, and may be larger. */
export function beginTieRows(): void {
  const isInner = island.elapsed + 1.5 * island.h < exchange.timeStep;
  tolerancePerScale = (island.jointTolerance * (isInner ? INNER_LENIENCY : 1)) / island.plannedH;
  inverseH = 1 / island.h;
}

/** For a body that may have a slot in the row already. */
function involveAgain(row: Row, body: Body, x: f64, y: f64, turn: f64): void {
  for (let index = 0; index < row.slotCount; index++) {
    const slot = row.slot(index);
    if (slot.body !== body) continue;
    slot.x += x;
    slot.y += y;
    slot.turn += turn;
    return;
  }
  row.involve(body, x, y, turn);
}

/** Adds a row with the tie's gradient, the softness that stands for rigid, and the bounds of a rigid law. */
export function addTieRow(tie: Tie): Row {
  tie.place = equations.count;
  const row = addRow();
  row.involve(tie.a, -tie.ux, -tie.uy, tie.turnA);
  row.involve(tie.b, tie.ux, tie.uy, tie.turnB);
  if (tie.a === tie.b) row.mergeSlots();
  const ratio = tie.ratio;
  for (let term = tie.second; term; term = term!.second) {
    involveAgain(row, term.a, -ratio * term.ux, -ratio * term.uy, ratio * term.turnA);
    involveAgain(row, term.b, ratio * term.ux, ratio * term.uy, ratio * term.turnB);
  }
  row.softness = row.weigh(tie.type === COORDINATE.ANGLE);
  row.tolerance = tolerancePerScale * tie.scale + tie.rounding * inverseH;
  if (tie.law === LAW.AT_LEAST) row.lower = 0;
  if (tie.law === LAW.AT_MOST) row.upper = 0;
  return row;
}

/** The violation that a drift may take out. More would turn into speed, so it is left to the correction of positions. */
export function slopOf(tie: Tie): f64 {
  const weight = island.stiffening * (tie.type === COORDINATE.ANGLE ? island.inertia : island.mass);
  const rigid = weight > 0 ? (COMPLIANCE * island.plannedH * island.plannedH) / weight : 0;
  return (
    JOINT_SLOP * tie.scale +
    2 * playOf(tie) +
    2 * abs(tie.force) * (isLink(tie) ? rigid + 1 / rows.stiffness[tie.row] : rigid)
  );
}

/** Whether a rigid row acts on velocities now: always, or while it pulls or is at its limit. */
export function isEngaged(tie: Tie): bool {
  if (!tie.isIntact || !tie.isRigid) return false;
  return (
    tie.law === LAW.EQUAL ||
    tie.force !== 0 ||
    (tie.law === LAW.AT_MOST ? tie.value : -tie.value) > -island.jointTolerance * tie.scale
  );
}

/** Makes a rigid row yield the same to a force whatever the kick, and returns the time in which it takes out its violation. */
function soften(tie: Tie, row: Row): f64 {
  row.softness *= island.plannedH / island.kick;
  if (!isLink(tie)) return island.plannedH;
  const span = island.plannedH + (tie.give > 0 ? RIPPLE_RECOVERY : LINK_RELAXATION) * exchange.timeStep;
  row.softness += 1 / (island.kick * span * rows.stiffness[tie.row]);
  return span;
}

function askRigid(tie: Tie, row: Row, isDrift: bool, mayClose: bool): void {
  const violation = tie.violation(tie.value);
  const slop = mayClose ? slopOf(tie) : 0;
  const span = soften(tie, row);
  if (tie.give > 0 && mayClose) askGivingLink(tie, row, isDrift, slop, span);
  else row.bias += (isDrift ? (tie.value - violation) * inverseH : 0) + clamp(violation, -slop, slop) / span;
}

/**
 * A spring acts at the drift's midpoint, which keeps energy: half of its impulse is given before the drift, and as much
 * again after. With C = C₀ + θ·h·Ċ there, λ = −(h/2)·(k·C + c·Ċ) rearranges to Ċ + k·C₀/g + λ/(g·h/2) = 0, g = k·θ·h + c.
 */
function askElastic(tie: Tie, row: Row): void {
  const stiffness = rows.stiffness[tie.row];
  const isCord = tie.law === LAW.CORD;
  const isSlack = isCord && tie.value < 0;
  // A cord that is only just coming taut acts at the end, or it could stretch for nothing.
  const lateness = isSlack ? 1 : isCord ? CORD_LATENESS : 0.5;
  const g = stiffness * lateness * island.h + (isSlack ? 0 : rows.damping[tie.row]);
  const owed = (tie.springForce * island.lastH) / 2;
  if (isCord || g === 0) row.upper = owed;
  if (g === 0) {
    row.lower = owed;
    return;
  }
  row.softness = greater(row.softness, 2 / (island.h * g));
  row.bias += (stiffness * tie.value) / g - row.softness * owed;
}

/** Before a drift, each row asks for the rate that takes C where its law wants it. After the last, for no rate. */
export function addTies(isDrift: bool, mayClose: bool): void {
  beginTieRows();
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    const row = addTieRow(tie);
    row.impulse = tie.force * island.kick;
    if (tie.law === LAW.MOTOR) askMotor(tie, row);
    else if (isDrift) {
      if (tie.isRigid) askRigid(tie, row, isDrift, mayClose);
      else askElastic(tie, row);
      if (tie.isCurved) row.bias += tie.curvature * island.h;
    } else if (tie.isElastic) row.lower = row.upper = tie.springForce * island.kick;
    else if (!isEngaged(tie)) row.lower = row.upper = 0;
    else if (isLink(tie)) askRigid(tie, row, isDrift, mayClose);
    if (!tie.isIntact) row.lower = row.upper = 0;
    row.impulse = clamp(row.impulse, row.lower, row.upper);
    // Where only a rate is asked for, softness acts on the change of load, so a steady one makes nothing creep.
    if (tie.law === LAW.MOTOR || (!isDrift && !isLink(tie))) row.bias -= row.softness * row.impulse;
    if (tie.law === LAW.MOTOR && rows.damping[tie.row] > 0) row.softness += 1 / (rows.damping[tie.row] * island.kick);
  }
}

export function lineariseTies(): void {
  for (let index = 0; index < ties.count; index++) ties[index].linearise();
}

/** Sets the `next` pose of each tied body to where its velocity takes it in this time. */
export function predictPoses(h: f64): void {
  for (let place = 0; place < movers.count; place++) {
    const body = movers[place];
    if (body.isTied) body.next.follow(body, h * body.vx, h * body.vy, body.isLever ? h * body.omega : 0);
    body.next.angle = body.angle + h * body.omega;
  }
  for (let place = 0; place < carriers.count; place++) {
    const body = carriers[place];
    body.next.follow(body, h * body.vx, h * body.vy, h * body.omega);
  }
}

/** Corrects each row for the difference between C's true change over the drift and its gradient's. Returns the worst, in tolerances. */
export function correctForCurvature(): f64 {
  const h = island.h;
  predictPoses(h);
  let worst: f64 = 0;
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    if (!tie.isCurved || !tie.isIntact) continue;
    const row = equations[tie.place];
    const gained = (tie.nextValue() - tie.value) * inverseH - tie.rate(NOW);
    const change = gained - tie.curvature * h;
    row.bias += change;
    tie.curvature = gained * inverseH;
    // A row at its bound minds only if the change brings it into play.
    const miss =
      row.state === STATE.FREE
        ? abs(change)
        : row.state === STATE.LOWER
          ? -row.miss
          : row.state === STATE.UPPER
            ? row.miss
            : 0;
    if (!(miss <= worst * row.tolerance)) worst = miss / row.tolerance;
  }
  return worst;
}

/** After `correctForCurvature`: solves again until the drift will meet every row. Returns false if the motion is too fast for that. */
export function shake(firstError: f64): bool {
  let last = Infinity;
  let error = firstError;
  for (let iteration = 0; iteration < SHAKE_ITERATIONS && !(error <= 1) && areRowsMet(); iteration++) {
    if (iteration > 1 && !(error < last)) break;
    last = error;
    solveAgain();
    error = correctForCurvature();
  }
  return error < SHAKE_ACCEPTABLE;
}

export function forgetCurvatures(): void {
  for (let index = 0; index < ties.count; index++) ties[index].curvature = ties[index].earlierCurvature = 0;
}

/** After a solve. */
export function keepTieForces(): void {
  const perSecond = 1 / island.kick;
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    const row = equations[tie.place];
    tie.impulse = clamp(row.impulse, row.lower, row.upper);
    // A row at its bound is there exactly, whatever rounding the step left.
    if (row.state !== STATE.FREE && row.mobility > 0) tie.impulse = row.state === STATE.UPPER ? row.upper : row.lower;
    tie.force = tie.impulse * perSecond;
  }
  measureTurningStiffness();
}

/** Once a drift's solve stands. */
export function settleTies(): void {
  const isEven = abs(island.h / island.plannedH - 1) < 0.1;
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    if (tie.isElastic) tie.springForce = (2 * tie.impulse - tie.springForce * island.lastH) / island.h;
    tie.earlierForce = tie.force;
    tie.spent = 0;
    // The next drift's curvature is guessed from the last two.
    const curvature = tie.curvature;
    if (isEven) tie.curvature += curvature - tie.earlierCurvature;
    tie.earlierCurvature = curvature;
  }
}

/** At the end of the step. The force that is reported is the last substep's, or the step's mean where contacts make it jump. */
export function storeTies(): void {
  let isTouched = false;
  for (let index = 0; index < pairs.count && ties.count > 0; index++)
    if (pairs[index].contact.normalTotal > 0 || pairs[index].isBonded) isTouched = true;
  for (let index = 0; index < ties.count; index++) {
    const tie = ties[index];
    rows.force[tie.row] = !tie.isIntact
      ? 0
      : tie.isElastic
        ? tie.springForce
        : isTouched
          ? tie.total / exchange.timeStep
          : (tie.force + tie.earlierForce) / 2;
    rows.curvature[2 * tie.row] = tie.curvature;
    rows.curvature[2 * tie.row + 1] = tie.earlierCurvature;
  }
}
