import { UNSET_FLOAT } from '../../math/unboxed';
import type { Settings } from '../world/state';
import {
  ALLOWANCE,
  LEAST_FOR_STABILITY,
  MANY_SPRINGS,
  MOST_ALLOWED,
  MOST_FOR_STABILITY,
  NAMED_STABLE,
  STABILITY_BUDGET,
  VERLET_RESOLVED,
} from './tuning';

/** What one free island may spend on a step. Set `squaredRate` and `work`, and call `assess`. */
export class FreePlan {
  /** Of its fastest force, in 1/s². */
  squaredRate = UNSET_FLOAT;
  work = UNSET_FLOAT;
  /** How many it has; only `allowance` depends on it. */
  springs = 0;

  /** ω·dt. */
  phase = UNSET_FLOAT;
  /** Substeps under error control. */
  allowance = UNSET_FLOAT;
  /** The most equal substeps that it may have. */
  most = 1;
  /** How many it takes when they are equal: as the scene says, or else the fewest that resolve its forces. */
  substeps = 1;

  assess({ integrator, substeps, timeStep }: Settings): void {
    const phase = (this.phase = Math.sqrt(this.squaredRate) * timeStep);
    const forSprings = (MANY_SPRINGS * MANY_SPRINGS) / (this.springs * this.springs);
    this.allowance = Math.min(ALLOWANCE / this.work, forSprings, MOST_ALLOWED);
    const most = Math.min(Math.max(STABILITY_BUDGET / this.work, LEAST_FOR_STABILITY), MOST_FOR_STABILITY);
    this.most = 1 << (31 - Math.clz32(Math.floor(most)));
    const needed = phase / (integrator === 'auto' ? VERLET_RESOLVED : NAMED_STABLE);
    // Powers of two change seldom, and each change disturbs a symplectic method's energy.
    let count = 1;
    while (count < this.most && count < needed) count *= 2;
    this.substeps = substeps || count;
  }
}
