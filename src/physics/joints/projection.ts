import {
  PROJECTION_DAMPING,
  PROJECTION_HALVINGS,
  PROJECTION_MIN_PROGRESS,
  PROJECTION_NEGLIGIBLE,
  PROJECTION_RATE,
} from '../tuning';
import { turnPose } from '../world/bodies';
import { floats, List, Table } from '../../math/table';
import { solveBounded } from './active-set';
import { MEASURED, measured, measureViolation } from './coordinates';
import { applyBounds, weighRow } from './equations';
import { lineariseRow } from './linearise';
import type { IslandRows } from './island-rows';
import { COORDINATE, isRigid, LAW, STATE, violation } from './table';

const { VALUE } = MEASURED;
const { EQUAL, AT_MOST } = LAW;

/** For each body: equal masses, so that a light rope is not asked to do all the moving, and the velocity put aside. */
class Projection extends Table {
  inverseMass = floats();
  inverseInertia = floats();
  vx = floats();
  vy = floats();
  omega = floats();
}

const projection = new Projection();
/** For each equation: its place between its bounds, put aside. */
const savedStates = new List();

/** Leaves in the velocities a move, for one substep's drift, that would reduce the errors. `goal` gets each row's error. */
function findMove(system: IslandRows): void {
  const { equations, state, batch, count } = system;
  const { rows, bodies } = state;
  const { law, source, goal, value, target, least, most } = equations;
  savedStates.resize(count);
  for (let index = 0; index < count; index++) {
    equations.rate[index] = least[index] = most[index] = 0;
    savedStates.items[index] = equations.state[index];
    if (!isRigid(equations.law[index])) continue;
    const row = source[index];
    lineariseRow(state, bodies, equations, index);
    weighRow(equations, index, projection);
    value[index] = measured[VALUE];
    const slack = value[index] - violation(law[index], value[index]);
    if (slack !== 0) rows.error[row] = 0;
    goal[index] = rows.error[row] + slack;
    target[index] = -(PROJECTION_RATE * rows.error[row] + slack) / batch.h;
    equations.softness[index] = PROJECTION_DAMPING * equations.mobility[index];
    least[index] = law[index] === LAW.AT_LEAST ? 0 : -Infinity;
    most[index] = law[index] === AT_MOST ? 0 : Infinity;
    equations.state[index] = slack === 0 ? STATE.FREE : law[index] === AT_MOST ? STATE.UPPER : STATE.LOWER;
  }
  equations.version++;
  applyBounds(equations, count, bodies, projection);
  solveBounded(equations, system.factor, bodies, projection);
  for (let index = 0; index < count; index++) equations.state[index] = savedStates.items[index];
}

/** Whether the scratch poses have a clearly smaller sum of squared errors. Leaves those errors in `residual`. */
function improves(system: IslandRows): boolean {
  const { equations, state } = system;
  let before = 0;
  let after = 0;
  for (let index = 0; index < system.count; index++) {
    if (!isRigid(equations.law[index])) continue;
    const row = equations.source[index];
    measureViolation(state, state.scratch, row);
    const error = violation(equations.law[index], equations.goal[index] + measured[VALUE] - equations.value[index]);
    equations.residual[index] = error;
    before += state.rows.error[row] * state.rows.error[row];
    after += error * error;
  }
  return after < (1 - PROJECTION_MIN_PROGRESS) * before;
}

/**
 * A hinge's error lies along the world's axes, and held there for good it would stop its bodies turning together. So an
 * error that cannot be removed is moved into an arm, where it turns with the body.
 */
function acceptHingeErrors({ equations, state: { rows, bodies }, count }: IslandRows): void {
  for (let index = 0; index < count; index++) {
    const row = equations.source[index];
    if (equations.law[index] !== EQUAL || rows.coordinate[row] !== COORDINATE.OFFSET_X) continue;
    const onB = bodies.inverseInertia[rows.b[row]] > 0;
    const body = onB ? rows.b[row] : rows.a[row];
    const x = onB ? -rows.error[row] : rows.error[row];
    const y = onB ? -rows.error[row + 1] : rows.error[row + 1];
    for (let axis = row; axis <= row + 1; axis++) {
      (onB ? rows.armBX : rows.armAX)[axis] += bodies.cos[body] * x + bodies.sin[body] * y;
      (onB ? rows.armBY : rows.armAY)[axis] += bodies.cos[body] * y - bodies.sin[body] * x;
      rows.error[axis] = 0;
    }
  }
}

/**
 * Position projection: moves the bodies, without giving them any speed, so as to reduce the errors that rows are holding: a hinge whose two
 * points start apart, a rod shorter than its gap. Rows that contradict each other end at their best compromise, and stay.
 */
export function projectPositions(system: IslandRows): void {
  const { state, movers, equations, batch } = system;
  const { bodies, rows } = state;
  projection.resize(bodies.count);
  projection.inverseMass.fill(0, 0, bodies.count);
  projection.inverseInertia.fill(0, 0, bodies.count);
  for (let place = 0; place < movers.count; place++) {
    const body = movers.items[place];
    projection.vx[body] = bodies.vx[body];
    projection.vy[body] = bodies.vy[body];
    projection.omega[body] = bodies.omega[body];
    bodies.vx[body] = bodies.vy[body] = bodies.omega[body] = 0;
    if (bodies.inverseMass[body] === 0) continue;
    projection.inverseMass[body] = 1;
    projection.inverseInertia[body] = bodies.inverseInertia[body] * bodies.mass[body];
  }

  findMove(system);
  let accepted = false;
  for (let halving = 0; halving < PROJECTION_HALVINGS && !accepted; halving++) {
    for (let place = 0; place < movers.count && halving > 0; place++) {
      bodies.vx[movers.items[place]] /= 2;
      bodies.vy[movers.items[place]] /= 2;
      bodies.omega[movers.items[place]] /= 2;
    }
    system.predictPoses();
    accepted = improves(system);
  }

  for (let index = 0; index < system.count; index++) {
    if (!isRigid(equations.law[index])) continue;
    const row = equations.source[index];
    rows.stuck[row] = !accepted && rows.error[row] !== 0 ? 1 : 0;
  }
  if (!accepted) acceptHingeErrors(system);
  for (let index = 0; index < system.count && accepted; index++) {
    if (!isRigid(equations.law[index])) continue;
    const row = equations.source[index];
    rows.error[row] =
      Math.abs(equations.residual[index]) > PROJECTION_NEGLIGIBLE * rows.scale[row] ? equations.residual[index] : 0;
  }
  for (let place = 0; place < movers.count; place++) {
    const body = movers.items[place];
    if (accepted) {
      bodies.x[body] += batch.h * bodies.vx[body];
      bodies.y[body] += batch.h * bodies.vy[body];
      turnPose(bodies, bodies, body, batch.h * bodies.omega[body]);
      bodies.stillSteps[body] = 0;
    }
    bodies.vx[body] = projection.vx[body];
    bodies.vy[body] = projection.vy[body];
    bodies.omega[body] = projection.omega[body];
  }
}
