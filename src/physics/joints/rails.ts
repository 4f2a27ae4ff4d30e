import { emptySample } from '../../math/curve';
import { COORDINATE } from '../codes';
import type { Batch } from '../step/batch';
import { RAIL_CORNER } from '../tuning';
import type { State } from '../world/state';
import { isOnRail } from './table';

const sample = emptySample();

/** Fits the row to its rail at `rows.along`. */
function fit({ rows, rails }: State, row: number): void {
  const rail = rails[rows.rail[row]];
  if (!rail.closed) rows.along[row] = Math.max(0, Math.min(rail.length, rows.along[row]));
  rail.sample(rows.along[row], sample);
  rows.armAX[row] = sample.x;
  rows.armAY[row] = sample.y;
  rows.axisX[row] = sample.tx;
  rows.axisY[row] = sample.ty;
  rows.bend[row] = sample.curvature;
}

/** For a step that is taken back. */
export function rewindRail(state: State, row: number): void {
  if (!isOnRail(state.rows.coordinate[row])) return;
  state.rows.along[row] = state.rows.startAlong[row];
  fit(state, row);
}

/** Fits a rail's row at the point nearest to its bead, wherever that is. */
export function findOnRail(state: State, row: number): void {
  const { rows, bodies, rails } = state;
  const bead = rows.b[row];
  const x = bodies.x[bead] + bodies.cos[bead] * rows.armBX[row] - bodies.sin[bead] * rows.armBY[row];
  const y = bodies.y[bead] + bodies.sin[bead] * rows.armBX[row] + bodies.cos[bead] * rows.armBY[row];
  rows.along[row] = rails[rows.rail[row]].nearest(x, y);
  fit(state, row);
}

/**
 * A bead that has run past a corner is put as far along the next stretch, with its velocity turned and its energy kept,
 * as if the corner were a tiny smooth bend. Solved as a constraint, a corner has no gradient to act along.
 */
function follow(state: State, batch: Batch, row: number): void {
  const { rows, bodies } = state;
  const bead = rows.b[row];
  const armX = bodies.cos[bead] * rows.armBX[row] - bodies.sin[bead] * rows.armBY[row];
  const armY = bodies.sin[bead] * rows.armBX[row] + bodies.cos[bead] * rows.armBY[row];
  const dx = bodies.x[bead] + armX - rows.armAX[row];
  const dy = bodies.y[bead] + armY - rows.armAY[row];
  const tangentX = rows.axisX[row];
  const tangentY = rows.axisY[row];
  const ahead = tangentX * dx + tangentY * dy;
  const slope = rows.bend[row] * ahead;
  const aside = tangentX * dy - tangentY * dx - (slope * ahead) / 2;
  const from = rows.along[row];
  rows.along[row] += ahead / Math.max(0.5, 1 - rows.bend[row] * aside);
  fit(state, row);
  if (rows.along[row] === from || bodies.inverseMass[bead] === 0) return;

  // The turn from the tangent expected to the tangent found.
  const scale = 1 / Math.sqrt(1 + slope * slope);
  const expectedX = (tangentX - slope * tangentY) * scale;
  const expectedY = (tangentY + slope * tangentX) * scale;
  const cos = expectedX * sample.tx + expectedY * sample.ty;
  const sin = expectedX * sample.ty - expectedY * sample.tx;
  if (cos > 0 && Math.abs(sin) < RAIL_CORNER) return;
  const moveX = sample.x - aside * sample.ty - armX - bodies.x[bead];
  const moveY = sample.y + aside * sample.tx - armY - bodies.y[bead];
  const vx = bodies.vx[bead];
  const vy = bodies.vy[bead];
  const squaredSpeed = vx * vx + vy * vy;
  const turnedX = cos * vx - sin * vy;
  const turnedY = sin * vx + cos * vy;
  // The half kick still to come will act along the new direction, though the drift went along the old.
  const gained =
    bodies.ax[bead] * (2 * moveX + batch.h * (vx - turnedX)) + bodies.ay[bead] * (2 * moveY + batch.h * (vy - turnedY));
  const faster = squaredSpeed > 0 ? Math.sqrt(Math.max(0, 1 + gained / squaredSpeed)) : 0;
  bodies.x[bead] += moveX;
  bodies.y[bead] += moveY;
  bodies.vx[bead] = faster * turnedX;
  bodies.vy[bead] = faster * turnedY;
}

/** After each drift. The rows for a rail's ends come after its own, and share its fit. */
export function followRails(state: State, batch: Batch): void {
  const { rows, joints } = state;
  const members = batch.rows;
  for (let place = members.start; place < members.end; place++) {
    const row = members.items[place];
    if (rows.coordinate[row] === COORDINATE.OFF_RAIL && joints.intact[rows.joint[row]]) follow(state, batch, row);
    else if (rows.coordinate[row] === COORDINATE.ALONG_RAIL) {
      rows.along[row] = rows.along[row - 1];
      fit(state, row);
    }
  }
}
