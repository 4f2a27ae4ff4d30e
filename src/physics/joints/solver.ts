// What the general solver of joints and the one for chains of hinges have in common.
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

/** Positions are solved to this fraction of a row's scale; in an island of many rows, to the second. */
const TOLERANCE = 1e-9;
const LOOSE_TOLERANCE = 1e-6;
const MANY_ROWS = 16;
/** What a coordinate's own rounding adds to a tolerance, as a fraction of it. */
const ROUNDING = 4e-15;

/** For a row of this scale that acts on `body`, in the units of its coordinate. */
export function positionTolerance({ x, y, angle }: Poses, body: number, scale: number, rowCount: number): number {
  const rounding = ROUNDING * (Math.abs(x[body]) + Math.abs(y[body]) + scale * Math.abs(angle[body]));
  return (rowCount > MANY_ROWS ? LOOSE_TOLERANCE : TOLERANCE) * scale + rounding;
}

export const MAX_ITERATIONS = 8;
/** In tolerances: an error this small is left for the next substep when the iterations run out. */
export const ACCEPTABLE = 100;
/** (ω·h)² above which sideways vibration of a loaded row would grow. The limit of stability is 4. */
export const UNSTABLE = 3.2;

/**
 * Redundant rows make J·M⁻¹·Jᵀ singular. This much compliance, relative to the row's own, makes them share their load
 * as equal springs would, and yields less than 10⁻⁸ of what a free body would move in a substep.
 */
export const REGULARISATION = 1e-8;
/** A small body on a long arm turns so easily that all of its turning would make that compliance far too large. */
export const TURNING_SHARE = 1e-4;
/**
 * Rows that are redundant but for a millimetre's inaccuracy would multiply any load a thousandfold among themselves. In
 * loops they yield this much more than usual, which is still at most 10⁻⁴ of a link's length under any stable load.
 */
export const LOOP_SOFTENING = 1e4;
