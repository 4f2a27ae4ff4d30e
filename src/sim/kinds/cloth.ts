import { add, length, normalize, scale, subtract, type Vec2 } from '../../math/vec2';
import { MOTION } from '../../physics/world/bodies';
import { wake } from '../../physics/world/edits';
import { jointForce } from '../../physics/forces/report';
import { addJoint, type Attachment } from '../../physics/joints/create';
import { armTo } from '../../physics/world/queries';
import { measureStretch, tearLink, tearUnsupportedLinks } from '../../physics/particles/cloth-step';
import { addCloth } from '../../physics/particles/create';
import { acrossLink, downLink, weaveEnd } from '../../physics/particles/grid';
import type { Anchor } from '../../scene/anchor';
import { type Cloth, clothAnchorNode, clothNode } from '../../scene/kinds/cloth';
import type { Assembly } from '../assembly';
import { carryNodes } from '../carry';
import { CLOTH_NODE } from '../frame';
import type { SimInput } from '../input';
import type { Quantities, SimObject } from '../object';
import type { Run } from '../run';
import { addPin } from './joint/rows';
import { excludeNodesInside, nodePoint, softSurface, strokeCrosses, wallsAround } from './soft';

export class SimCloth implements SimObject {
  private readonly assembly: Assembly;
  /** In the engine. */
  private readonly index: number;
  private readonly firstNode: number;
  private readonly nodeCount: number;
  /** The joints that pin it to bodies, each with its node. */
  private bodyPins: [joint: number, node: number][] = [];

  constructor(
    private readonly cloth: Cloth,
    { assembly }: Run,
  ) {
    this.assembly = assembly;
    const { columns, rows } = cloth;
    this.nodeCount = columns * rows;
    const nodes = Array.from({ length: this.nodeCount }, (_, node) =>
      clothNode(cloth, node % columns, Math.floor(node / columns)),
    );
    const pinned = new Set(
      cloth.pins.filter(([column]) => column < columns).map(([column, row]) => row * columns + column),
    );
    this.index = addCloth(assembly.engine, { ...cloth, nodes, pinned, surface: softSurface(cloth) });
    this.firstNode = assembly.engine.cloths.firstNode[this.index];
    for (let node = 0; node < this.nodeCount; node++) assembly.exposeToWorld(this.firstNode + node, 1 / this.nodeCount);
  }

  connect(): void {
    const { cloth, assembly } = this;
    const { engine } = assembly;
    const isInside = ([column, row]: [number, number]): boolean => column < cloth.columns && row < cloth.rows;
    const tiedTo = new Set(
      cloth.pins.filter(isInside).flatMap((pin) => wallsAround(engine, clothNode(cloth, ...pin), 0)),
    );
    this.bodyPins = (cloth.bodyPins ?? [])
      .filter(({ node }) => isInside(node))
      .map(({ node, object }) => {
        const held = this.nodeAt(node);
        const { body } = assembly.attach({ object });
        const joint = addJoint(engine);
        addPin(engine, { a: { body, arm: armTo(engine, body, nodePoint(engine, held.body)) }, b: held });
        excludeNodesInside(engine, held.body, 1, body, held.body);
        tiedTo.add(body);
        return [joint, held.body];
      });
    for (const body of tiedTo) this.passThrough(body, -1);
  }

  attach(anchor: Anchor): Attachment {
    return this.nodeAt(clothAnchorNode(this.cloth, anchor));
  }

  passThrough(body: number, tied: number): void {
    excludeNodesInside(this.assembly.engine, this.firstNode, this.nodeCount, body, tied);
  }

  input(event: SimInput): void {
    if (event.type !== 'cut') return;
    const { engine } = this.assembly;
    const { a, b, intact } = engine.links;
    for (let link = engine.cloths.firstLink[this.index]; link < weaveEnd(engine, this.index); link++) {
      if (!intact[link] || !strokeCrosses(engine, event.from, event.to, a[link], b[link])) continue;
      tearLink(engine, this.index, link);
      wake(engine, a[link]);
      wake(engine, b[link]);
    }
    tearUnsupportedLinks(engine, this.index);
  }

  quantities(): Quantities {
    const { engine } = this.assembly;
    return { stretch: () => engine.cloths.stretch[this.index], force: () => length(this.pinForce()) };
  }

  frameSize(): number {
    return this.nodeCount * CLOTH_NODE.size;
  }

  writeFrame(values: Float64Array, start: number): void {
    const { engine } = this.assembly;
    const { columns, rows } = this.cloth;
    for (let row = 0, node = this.firstNode, at = start; row < rows; row++) {
      for (let column = 0; column < columns; column++, node++, at += CLOTH_NODE.size) {
        values[at + CLOTH_NODE.x] = engine.bodies.x[node];
        values[at + CLOTH_NODE.y] = engine.bodies.y[node];
        values[at + CLOTH_NODE.right] =
          column + 1 < columns ? engine.links.intact[acrossLink(engine, this.index, column, row)] : 0;
        values[at + CLOTH_NODE.down] =
          row + 1 < rows ? engine.links.intact[downLink(engine, this.index, column, row)] : 0;
      }
    }
  }

  /** With another grid it starts afresh. */
  carryFrom(previous: SimCloth): void {
    if (previous.cloth.columns !== this.cloth.columns || previous.cloth.rows !== this.cloth.rows) return;
    const from = previous.assembly.engine;
    const { engine } = this.assembly;
    carryNodes(from, previous.firstNode, engine, this.firstNode, this.nodeCount);
    const first = engine.cloths.firstLink[this.index];
    for (let link = first; link < weaveEnd(engine, this.index); link++) {
      if (!from.links.intact[from.cloths.firstLink[previous.index] + link - first]) tearLink(engine, this.index, link);
    }
    tearUnsupportedLinks(engine, this.index);
    measureStretch(engine, this.index);
  }

  private nodeAt([column, row]: [number, number]): Attachment {
    return { body: this.firstNode + row * this.cloth.columns + column, arm: [0, 0] };
  }

  /** What all its pins together exert on it. A pinned node's own weight goes straight to its pin. */
  private pinForce(): Vec2 {
    const { engine } = this.assembly;
    const loaded = this.assembly.loaded();
    const { bodies, links, cloths, settings } = engine;
    const isPinned = (node: number): number => (bodies.motion[node] === MOTION.STATIC ? 1 : 0);
    let total: Vec2 = [0, 0];
    for (let node = this.firstNode; node < this.firstNode + this.nodeCount; node++) {
      total = add(total, scale([settings.gravityX, settings.gravityY], -bodies.mass[node] * isPinned(node)));
    }
    for (let link = cloths.firstLink[this.index], end = link + cloths.linkCount[this.index]; link < end; link++) {
      const towardsPin = isPinned(links.b[link]) - isPinned(links.a[link]);
      if (towardsPin === 0) continue;
      const along = normalize(subtract(nodePoint(engine, links.b[link]), nodePoint(engine, links.a[link])));
      total = add(total, scale(along, towardsPin * loaded.links.tension[link]));
    }
    return this.bodyPins.reduce(
      (sum, [joint, node]) => add(sum, jointForce(engine, loaded, joint, node)?.force ?? [0, 0]),
      total,
    );
  }
}
