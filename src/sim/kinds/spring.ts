import type { Ends } from '../../physics';
import type { Spring } from '../../scene/kinds/spring';
import type { Assembly } from '../assembly';
import { CONNECTOR_BLOCK } from '../blocks';
import { isCutting, type SimInput } from '../input';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';
import { excludeEnds, isHandedOn, isSnipped, writeConnectorBlock } from './connector';

export class SimSpring implements SimObject {
  /** In the engine. */
  index = -1;
  private built!: Ends;
  private readonly spring: Spring;
  private readonly assembly: Assembly;

  constructor(design: Spring, { assembly, live }: RunServices) {
    this.spring = live.get(design);
    this.assembly = assembly;
  }

  /** A piece may have taken one over. */
  private get ends(): Ends {
    return this.assembly.engine.heirs.ofSpring(this.index, this.built);
  }

  connect(): void {
    const { spring, assembly } = this;
    const { a, b } = (this.built = { a: assembly.attach(spring.a), b: assembly.attach(spring.b) });
    this.index = assembly.engine.springs.add(this.built, {
      ...spring,
      length: spring.length ?? assembly.engine.bodies.distanceBetween(this.built),
    });
    assembly.tie(a, b);
    excludeEnds(assembly, spring, this.ends);
  }

  holdsPieceOf(body: number): boolean {
    return isHandedOn(body, this.built, this.ends);
  }

  input(event: SimInput): void {
    const { engine } = this.assembly;
    if (isCutting(event, this.spring.id) && isSnipped(engine, this.ends, event)) engine.springs.cut(this.index);
  }

  quantities(): QuantitiesOf<'spring'> {
    const { engine } = this.assembly;
    return {
      length: () => engine.bodies.distanceBetween(this.ends),
      force: () => engine.springs.tensionOf(this.index),
      elastic: () => engine.springs.energyOf(this.index),
    };
  }

  frameSize(): number {
    return CONNECTOR_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const { engine } = this.assembly;
    writeConnectorBlock(
      engine,
      this.ends,
      engine.springs.isIntact(this.index),
      engine.springs.tensionOf(this.index),
      values,
      at,
    );
  }

  sever(): void {
    this.assembly.engine.springs.cut(this.index);
  }

  fieldChanged(field: 'stiffness' | 'damping' | 'length' | 'breakForce'): void {
    this.assembly.engine.springs.set(this.index, field, this.spring[field] as number);
  }

  carryFrom(previous: SimSpring): void {
    this.assembly.engine.springs.carry(this.index, previous.assembly.engine, previous.index);
  }
}
