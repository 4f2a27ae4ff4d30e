import type { Solver } from '../solver';

/** The key to what lies behind the door. index.ts does not export it, so nothing outside can name it. */
export const SOLVER = Symbol('solver');

/** An `Engine`, to a method that reads a second one: the run before an edit, or a trial step. */
export interface OtherEngine {
  readonly [SOLVER]: Solver;
}
