import type { Engine, GravityLaw, PotentialSource } from '../../../physics';
import type { System } from '../../system';

/** Mutual gravity between rigid bodies. */
export class Attraction implements System {
  private gravity!: PotentialSource;

  constructor(
    private readonly engine: Engine,
    private readonly law: GravityLaw,
  ) {}

  connect(): void {
    this.gravity = this.engine.forces.addMutualGravity(this.law);
  }

  potentialEnergy(): number {
    return this.gravity.potentialEnergy();
  }
}
