import { UNSET_FLOAT } from '../../../math/unboxed';

/** The most points in a swarm: few enough for all its columns to stay in the processor's cache. */
export const SWARM_SIZE = 128;
/** In substeps: an edge that is farther off than this has no bearing on the substep. */
export const EDGE_HORIZON = 1.05;

export const column = (width = 1): Float64Array => new Float64Array(width * SWARM_SIZE);

class Swarm {
  count = 0;
  mass = UNSET_FLOAT;
  readonly x = column();
  readonly y = column();
  readonly vx = column();
  readonly vy = column();
  readonly time = column();
  readonly subject = new Int32Array(SWARM_SIZE);
  /** Each one's substep, and the share of that which has passed. */
  readonly h = column();
  fraction = UNSET_FLOAT;
  /** One that crosses an edge feels the mean force along its substep. `anyCrossing` is whether any does. */
  readonly isCrossing = new Uint8Array(SWARM_SIZE);
  anyCrossing = false;
  readonly clearance = column();
  /** The laws add to these. The force of those that depend on place alone is kept apart, in the second half. */
  readonly fx = column(2);
  readonly fy = column(2);
  readonly damping = column();
}

/**
 * Points of one mass that are put to the fields together: a `Probe` in columns. It holds nothing from one use to the next,
 * so one serves all, and its columns can be constants. See math/unboxed.ts.
 */
export const swarm = new Swarm();
