// What the general solver of joints and the one for chains of hinges have in common.
import { JOINT_LOOSE_TOLERANCE, JOINT_ROUNDING, JOINT_TOLERANCE, MANY_ROWS } from '../tuning';
import type { Poses } from '../world/bodies';

/** The pipeline calls these in this order in each substep, and may repeat `estimatePositions` and `solveVelocities`. */
export interface JointSolver {
  /** How many rows it solves. */
  readonly count: number;
  readonly isHurried: boolean;
  /** Starts the first half of a substep. */
  beginPositions(): void;
  /** Solves the rows as if they were linear, which is close enough for contacts to answer to. */
  estimatePositions(): void;
  /** The last thing to change the velocities before the drift. If it returns false, it has taken its impulses back. */
  solvePositions(): boolean;
  /** Starts the second half, at the poses that the drift has reached, and solves it once. */
  beginVelocities(): void;
  solveVelocities(): void;
  endSubstep(): void;
}

/** For a row of this scale that acts on `body`, in the units of its coordinate. */
export function positionTolerance({ x, y, angle }: Poses, body: number, scale: number, rowCount: number): number {
  const rounding = JOINT_ROUNDING * (Math.abs(x[body]) + Math.abs(y[body]) + scale * Math.abs(angle[body]));
  return (rowCount > MANY_ROWS ? JOINT_LOOSE_TOLERANCE : JOINT_TOLERANCE) * scale + rounding;
}
