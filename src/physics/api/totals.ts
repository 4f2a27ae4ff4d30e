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

/** `engine.totals`: energy and momentum, of one body, or without one of all dynamic bodies that are present. */
export class TotalsApi {
  constructor(private readonly state: State) {}

  kineticEnergy(body?: number): number {
    return this.sum(kineticEnergy, body);
  }

  /** Of uniform gravity, zero at the origin. */
  gravitationalEnergy(body?: number): number {
    return this.sum(gravitationalEnergy, body);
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
