import type { Engine, GravityLaw } from '../../../physics';
import type { System } from '../../system';

/** Mutual gravity between rigid bodies. */
export class Attraction implements System {
  constructor(
    private readonly engine: Engine,
    private readonly law: GravityLaw,
  ) {}

  connect(): void {
    this.engine.forces.addMutualGravity(this.law);
  }
}
