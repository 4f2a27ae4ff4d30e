import { length } from '../../math/vec2';
import type { Attachment, Cloth as EngineCloth } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { type Cloth, clothAnchorNode, clothNode } from '../../scene/kinds/cloth';
import { anchorOn } from '../../scene/layout';
import type { Assembly } from '../assembly';
import { CLOTH_NODE } from '../blocks';
import { isCutting, type SimInput } from '../input';
import { bringNodes } from '../joining';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';

export class SimCloth implements SimObject {
  private readonly assembly: Assembly;
  private readonly built: EngineCloth;

  constructor(
    private readonly cloth: Cloth,
    { assembly }: RunServices,
  ) {
    this.assembly = assembly;
    const { columns, rows } = cloth;
    const nodes = Array.from({ length: columns * rows }, (_, node) =>
      clothNode(cloth, node % columns, Math.floor(node / columns)),
    );
    const pinned = new Set(
      cloth.pins.filter(([column]) => column < columns).map(([column, row]) => row * columns + column),
    );
    this.built = assembly.engine.addCloth({ ...cloth, nodes, pinned, resistance: assembly.resistance() });
  }

  connect(): void {
    const { cloth, assembly } = this;
    const isInside = ([column, row]: [number, number]): boolean => column < cloth.columns && row < cloth.rows;
    // A pin to the world that lies in a wall ties the cloth to that wall.
    const tiedTo = new Set(
      cloth.pins.filter(isInside).flatMap((pin) => assembly.engine.bodies.wallsAt(clothNode(cloth, ...pin), 0)),
    );
    for (const { node, object } of cloth.bodyPins ?? []) {
      if (!isInside(node)) continue;
      const { body } = assembly.attach({ object });
      this.built.pinTo(...node, body);
      tiedTo.add(body);
    }
    for (const body of tiedTo) this.passThrough(body, -1);
  }

  attach(anchor: Anchor): Attachment {
    return this.built.attach(...clothAnchorNode(this.cloth, anchor));
  }

  passThrough(body: number, tied: number): void {
    this.built.passThrough(body, tied);
  }

  input(event: SimInput): void {
    if (isCutting(event, this.cloth.id)) this.built.cut(event.from, event.to);
  }

  quantities(): QuantitiesOf<'cloth'> {
    const { built, assembly } = this;
    return { stretch: () => built.stretch(), force: () => length(built.pinForce(assembly.loaded())) };
  }

  frameSize(): number {
    return this.built.nodeCount * CLOTH_NODE.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    this.built.writeNodes(values, at, CLOTH_NODE);
  }

  potentialEnergy(): number {
    return this.built.energy();
  }

  fieldChanged(): void {
    this.resistanceChanged();
  }

  resistanceChanged(): void {
    this.built.setMaterial({ ...this.assembly.live.get(this.cloth), resistance: this.assembly.resistance() });
  }

  carryFrom(previous: SimCloth): void {
    this.built.carry(previous.built);
  }

  joinRun(): void {
    const { cloth, built, assembly } = this;
    const nodes = Array.from(
      { length: built.nodeCount },
      (_, node) => built.attach(node % cloth.columns, Math.floor(node / cloth.columns)).body,
    );
    const pins = (cloth.bodyPins ?? []).map(({ node, object }) =>
      anchorOn(assembly.scene, assembly.scene.objects[object], clothNode(cloth, ...node)),
    );
    if (cloth.pins.length === 0) bringNodes(assembly, nodes, pins);
  }
}
