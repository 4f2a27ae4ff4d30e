import { UNSET_FLOAT } from '../../../math/unboxed';
import type { FieldProbe } from '../../../physics';

/** A body or a particle that is put to the fields. `FieldProbe` says what its members mean. */
export class Probe implements FieldProbe {
  x = UNSET_FLOAT;
  y = UNSET_FLOAT;
  vx = UNSET_FLOAT;
  vy = UNSET_FLOAT;
  cos = UNSET_FLOAT;
  sin = UNSET_FLOAT;
  omega = UNSET_FLOAT;
  mass = UNSET_FLOAT;
  ax = UNSET_FLOAT;
  ay = UNSET_FLOAT;
  clearance = UNSET_FLOAT;
  /** On the game's clock. */
  time = UNSET_FLOAT;
  /** As a `Stage`'s. They start as those of an instant. */
  before = UNSET_FLOAT;
  after = UNSET_FLOAT;
  fastestDecay = Infinity;
  /** Tells one body or particle from another, for a formula's random numbers. */
  subject = 0;
  fx = UNSET_FLOAT;
  fy = UNSET_FLOAT;
  torque = UNSET_FLOAT;
  upthrustX = UNSET_FLOAT;
  upthrustY = UNSET_FLOAT;
  armX = UNSET_FLOAT;
  armY = UNSET_FLOAT;
  heatRate = UNSET_FLOAT;
  workRate = UNSET_FLOAT;
  damping = UNSET_FLOAT;
  stiffness = UNSET_FLOAT;

  constructor() {
    this.before = this.after = 0;
  }

  clear(): void {
    this.fx = this.fy = this.damping = this.stiffness = this.heatRate = this.workRate = 0;
  }
}
