import type { Poses } from '../world/bodies';
import type { State } from '../world/state';
import { COORDINATE } from './table';

const { DISTANCE, OFFSET_X, OFFSET_Y, ANGLE, TRAVEL, OFF_RAIL } = COORDINATE;

/** What `measure` leaves in `measured`: a coordinate, then its gradient by a's and by b's (x, y, θ). See math/unboxed.ts. */
export const MEASURED = { VALUE: 0, GRADIENT_A: 1, GRADIENT_B: 4 } as const;
const { VALUE, GRADIENT_A, GRADIENT_B } = MEASURED;
export const measured = new Float64Array(7);

/**
 * With d running from a's point to b's, every coordinate but the angle is u·d for some unit vector u, so its gradient
 * is (−u, −rA × u, u, rB × u). An axis that turns with a adds −d × u to a's turning term.
 */
export function measure(state: State, poses: Poses, row: number): void {
  const { rows } = state;
  const a = rows.a[row];
  const b = rows.b[row];
  const coordinate = rows.coordinate[row];
  if (coordinate === ANGLE) {
    measured[VALUE] = poses.angle[b] - poses.angle[a];
    measured[GRADIENT_A] = measured[GRADIENT_A + 1] = measured[GRADIENT_B] = measured[GRADIENT_B + 1] = 0;
    measured[GRADIENT_A + 2] = -1;
    measured[GRADIENT_B + 2] = 1;
    return;
  }
  const { x, y, cos, sin } = poses;
  let armAX = cos[a] * rows.armAX[row] - sin[a] * rows.armAY[row];
  let armAY = sin[a] * rows.armAX[row] + cos[a] * rows.armAY[row];
  const armBX = cos[b] * rows.armBX[row] - sin[b] * rows.armBY[row];
  const armBY = sin[b] * rows.armBX[row] + cos[b] * rows.armBY[row];
  const dx = x[b] - x[a] + armBX - armAX;
  const dy = y[b] - y[a] + armBY - armAY;
  let ux = 0;
  let uy = 1;
  let value = dy;
  if (coordinate === OFFSET_X) {
    ux = 1;
    uy = 0;
    value = dx;
  } else if (coordinate === DISTANCE) {
    value = Math.sqrt(dx * dx + dy * dy);
    if (value > 0) {
      ux = dx / value;
      uy = dy / value;
    }
  } else if (coordinate === TRAVEL) {
    ux = cos[a] * rows.axisX[row] - sin[a] * rows.axisY[row];
    uy = sin[a] * rows.axisX[row] + cos[a] * rows.axisY[row];
    value = ux * dx + uy * dy;
    armAX += dx;
    armAY += dy;
  } else if (coordinate !== OFFSET_Y) {
    // Within a substep a rail is the parabola that fits it at the bead: rails.ts keeps its point, tangent and bend.
    const ahead = rows.axisX[row] * dx + rows.axisY[row] * dy;
    const slope = rows.bend[row] * ahead;
    ux = coordinate === OFF_RAIL ? -rows.axisY[row] - slope * rows.axisX[row] : rows.axisX[row];
    uy = coordinate === OFF_RAIL ? rows.axisX[row] - slope * rows.axisY[row] : rows.axisY[row];
    value =
      coordinate === OFF_RAIL
        ? rows.axisX[row] * dy - rows.axisY[row] * dx - (slope * ahead) / 2
        : rows.along[row] + ahead;
  }
  measured[VALUE] = value;
  measured[GRADIENT_A] = -ux;
  measured[GRADIENT_A + 1] = -uy;
  measured[GRADIENT_A + 2] = armAY * ux - armAX * uy;
  measured[GRADIENT_B] = ux;
  measured[GRADIENT_B + 1] = uy;
  measured[GRADIENT_B + 2] = armBX * uy - armBY * ux;
}

/** Leaves a row's C, with its second term and less its rest value, in `measured[VALUE]`, beside its own gradient. */
export function measureViolation(state: State, poses: Poses, row: number): void {
  const { term, ratio, rest } = state.rows;
  let others = -rest[row];
  if (term[row] >= 0) {
    measure(state, poses, term[row]);
    others += ratio[row] * measured[VALUE];
  }
  measure(state, poses, row);
  measured[VALUE] += others;
}
