import { addSpring, exclude } from '../../physics/world/create';
import { wake } from '../../physics/world/edits';
import { measureSpring, SPRING, spring as measured } from '../../physics/forces/springs';
import { springEnergy } from '../../physics/world/totals';
import type { Spring } from '../../scene/kinds/spring';
import type { Assembly } from '../assembly';
import { CONNECTOR_BLOCK } from '../frame';
import type { Quantities, SimObject } from '../object';
import type { Run } from '../run';
import { distanceBetween, type Ends, writeConnectorBlock } from './connector';

export class SimSpring implements SimObject {
  /** In the engine. */
  index = -1;
  private ends!: Ends;
  private readonly spring: Spring;
  private readonly assembly: Assembly;

  constructor(design: Spring, { assembly, live }: Run) {
    this.spring = live.get(design);
    this.assembly = assembly;
  }

  connect(): void {
    const { spring, assembly } = this;
    const { a, b } = (this.ends = { a: assembly.attach(spring.a), b: assembly.attach(spring.b) });
    this.index = addSpring(assembly.engine, a, b, {
      ...spring,
      length: spring.length ?? distanceBetween(assembly.engine, this.ends),
    });
    assembly.tie(a, b);
    if (!spring.collide) exclude(assembly.engine, a.body, b.body);
  }

  quantities(): Quantities {
    const { engine } = this.assembly;
    return {
      length: () => distanceBetween(engine, this.ends),
      force: () => this.tension(),
      elastic: () => springEnergy(engine, this.index),
    };
  }

  frameSize(): number {
    return CONNECTOR_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const { engine } = this.assembly;
    writeConnectorBlock(engine, this.ends, engine.springs.intact[this.index], this.tension(), values, at);
  }

  fieldChanged(field: 'stiffness' | 'damping' | 'length'): void {
    const { engine } = this.assembly;
    engine.springs[field][this.index] = this.spring[field] as number;
    wake(engine, this.ends.a.body);
    wake(engine, this.ends.b.body);
  }

  carryFrom(previous: SimSpring): void {
    this.assembly.engine.springs.intact[this.index] = previous.assembly.engine.springs.intact[previous.index];
  }

  private tension(): number {
    measureSpring(this.assembly.engine, this.index);
    return measured[SPRING.TENSION] + 0;
  }
}
