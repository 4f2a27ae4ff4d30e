import type { Pair } from '../../scene/kinds/pair';
import type { SimObject } from '../object';
import type { RunServices } from '../services';

export class SimPair implements SimObject {
  constructor(
    private readonly pair: Pair,
    private readonly run: RunServices,
  ) {}

  connect(): void {
    const [a, b] = [this.pair.a, this.pair.b].map((object) => this.run.assembly.attach({ object }).body);
    const { friction, staticFriction, restitution } = this.pair;
    this.run.assembly.engine.contacts.setPair(a, b, { friction, staticFriction, restitution });
  }
}
