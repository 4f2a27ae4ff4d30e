import { pairKey } from '../../physics/world/state';
import type { Pair } from '../../scene/kinds/pair';
import type { Assembly } from '../assembly';
import type { Part } from '../part';

export class PairPart implements Part {
  constructor(
    private readonly pair: Pair,
    private readonly assembly: Assembly,
  ) {}

  connect(): void {
    const [a, b] = [this.pair.a, this.pair.b].map((object) => this.assembly.attach({ object }).body);
    const { friction, staticFriction, restitution } = this.pair;
    this.assembly.engine.pairs.set(pairKey(a, b), { friction, staticFriction, restitution });
  }
}
