import type { State } from '../world/state';
import {
  angularMomentum,
  type BodyMeasure,
  elasticEnergy,
  gravitationalEnergy,
  kineticEnergy,
  momentumX,
  momentumY,
  total,
} from '../world/totals';
import type { PotentialSource } from './ledger';

/** `engine.totals`: energy and momentum, of one body, or without one of all dynamic bodies that are present. */
export class TotalsApi {
  constructor(
    private readonly state: State,
    private readonly potentials: readonly PotentialSource[],
  ) {}

  /** Kinetic, potential and elastic. */
  energy(): number {
    return this.kineticEnergy() + this.potentialEnergy() + this.elasticEnergy();
  }

  /** Turned into heat so far by friction, drag, damping and inelastic blows, J. */
  dissipated(): number {
    return this.state.ledger.dissipated[0];
  }

  /** Done so far from outside: by applied forces, motors, drives, fields that have no potential, and edits, J. */
  work(): number {
    return this.state.ledger.work[0];
  }

  kineticEnergy(body?: number): number {
    return this.sum(kineticEnergy, body);
  }

  /** Of uniform gravity, zero at the origin. */
  gravitationalEnergy(body?: number): number {
    return this.sum(gravitationalEnergy, body);
  }

  /** Of uniform gravity, mutual gravity and the fields that have a potential. */
  potentialEnergy(): number {
    let sum = 0;
    for (const source of this.potentials) sum += source.potentialEnergy();
    return this.gravitationalEnergy() + sum;
  }

  /** In springs, in joints' springs, and in elastic ropes and cloth. */
  elasticEnergy(): number {
    return elasticEnergy(this.state);
  }

  momentumX(body?: number): number {
    return this.sum(momentumX, body);
  }

  momentumY(body?: number): number {
    return this.sum(momentumY, body);
  }

  /** About the origin. */
  angularMomentum(body?: number): number {
    return this.sum(angularMomentum, body);
  }

  private sum(measure: BodyMeasure, body: number | undefined): number {
    return body === undefined ? total(this.state, measure) : measure(this.state, body);
  }
}
