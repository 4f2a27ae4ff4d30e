import { add, normalize, scale, subtract, type Vec2 } from '../../math/vec2';
import { MOTION } from '../codes';
import { jointForce } from '../forces/report';
import { addJoint, addPin, type Attachment } from '../joints/create';
import { measureStretch, tearLink, tearUnsupportedLinks } from '../particles/cloth-step';
import { addCloth, type ClothDefinition, setNodeMaterial, type SoftMaterial } from '../particles/create';
import { acrossLink, downLink, weaveEnd } from '../particles/grid';
import { excludeNodesInside, nodePoint, strokeCrosses } from '../particles/nodes';
import { carryNodes } from '../world/carry';
import { wake } from '../world/edits';
import { armTo } from '../world/queries';
import type { State } from '../world/state';
import { clothEnergy } from '../world/totals';
import { type OtherEngine, SOLVER } from './internals';

/** Where a node's values go within each `size` of them. `right` and `down` are 1 if the link to that neighbour is whole. */
type NodeFormat = Readonly<Record<'x' | 'y' | 'right' | 'down' | 'size', number>>;

/** What `engine.addCloth` returns. */
export class Cloth {
  private readonly index: number;
  private readonly firstNode: number;
  private readonly columns: number;
  private readonly rows: number;
  /** The joints that pin it to bodies, each with its node. */
  private readonly bodyPins: [joint: number, node: number][] = [];

  constructor(
    private readonly state: State,
    definition: ClothDefinition,
  ) {
    this.index = addCloth(state, definition);
    this.firstNode = state.cloths.firstNode[this.index];
    this.columns = definition.columns;
    this.rows = definition.rows;
  }

  get nodeCount(): number {
    return this.columns * this.rows;
  }

  attach(column: number, row: number): Attachment {
    return { body: this.firstNode + row * this.columns + column, arm: [0, 0] };
  }

  /** Pins a node to the point of the body where it now is. */
  pinTo(column: number, row: number, body: number): void {
    const { state } = this;
    const node = this.attach(column, row);
    this.bodyPins.push([addJoint(state), node.body]);
    addPin(state, { a: { body, arm: armTo(state, body, nodePoint(state, node.body)) }, b: node });
    excludeNodesInside(state, node.body, 1, body, node.body);
  }

  /** Lets what starts inside a body pass through it. `tied` is the node, as a body, that holds that one, or −1. */
  passThrough(body: number, tied: number): void {
    excludeNodesInside(this.state, this.firstNode, this.nodeCount, body, tied);
  }

  /** Tears the links that a stroke crosses. */
  cut(from: Vec2, to: Vec2): void {
    const { state, index } = this;
    const { a, b, intact } = state.links;
    for (let link = state.cloths.firstLink[index]; link < weaveEnd(state, index); link++) {
      if (!intact[link] || !strokeCrosses(state, from, to, a[link], b[link])) continue;
      tearLink(state, index, link);
      wake(state, a[link]);
      wake(state, b[link]);
    }
    tearUnsupportedLinks(state, index);
  }

  /** Gives it these values. */
  setMaterial(cloth: SoftMaterial & Pick<ClothDefinition, 'stiffness' | 'damping' | 'tearForce'>): void {
    const { state, index } = this;
    const { cloths, links } = state;
    setNodeMaterial(state, this.firstNode, this.nodeCount, cloth);
    links.compliance.fill(1 / (cloth.stiffness ?? Infinity), cloths.firstLink[index], weaveEnd(state, index));
    cloths.damping[index] = cloth.damping;
    cloths.tearForce[index] = cloth.tearForce ?? Infinity;
  }

  /** What its stretch holds, J. */
  energy(): number {
    return clothEnergy(this.state, this.index);
  }

  /** The strain of its worst link. */
  stretch(): number {
    return this.state.cloths.stretch[this.index];
  }

  /** What all its pins together exert on it, with `loaded` as in `forces.on`. A pinned node's weight goes straight to its pin. */
  pinForce(loaded: OtherEngine): Vec2 {
    const { state, index } = this;
    const { bodies, links, cloths, settings } = state;
    const isPinned = (node: number): number => (bodies.motion[node] === MOTION.STATIC ? 1 : 0);
    let total: Vec2 = [0, 0];
    for (let node = this.firstNode; node < this.firstNode + this.nodeCount; node++) {
      total = add(total, scale([settings.gravityX, settings.gravityY], -bodies.mass[node] * isPinned(node)));
    }
    for (let link = cloths.firstLink[index], end = link + cloths.linkCount[index]; link < end; link++) {
      const towardsPin = isPinned(links.b[link]) - isPinned(links.a[link]);
      if (towardsPin === 0) continue;
      const along = normalize(subtract(nodePoint(state, links.b[link]), nodePoint(state, links.a[link])));
      total = add(total, scale(along, towardsPin * loaded[SOLVER].links.tension[link]));
    }
    return this.bodyPins.reduce(
      (sum, [joint, node]) => add(sum, jointForce(state, loaded[SOLVER], joint, node)),
      total,
    );
  }

  /** Row by row. */
  writeNodes(values: Float64Array, start: number, { x, y, right, down, size }: NodeFormat): void {
    const { state, index, columns, rows } = this;
    const { bodies, links } = state;
    for (let row = 0, node = this.firstNode, at = start; row < rows; row++) {
      for (let column = 0; column < columns; column++, node++, at += size) {
        values[at + x] = bodies.x[node];
        values[at + y] = bodies.y[node];
        values[at + right] = column + 1 < columns ? links.intact[acrossLink(state, index, column, row)] : 0;
        values[at + down] = row + 1 < rows ? links.intact[downLink(state, index, column, row)] : 0;
      }
    }
  }

  /** Takes over from a cloth of the previous engine. With another grid it starts afresh. */
  carry(old: Cloth): void {
    const { state, index } = this;
    if (old.columns !== this.columns || old.rows !== this.rows) return;
    carryNodes(old.state, old.firstNode, state, this.firstNode, this.nodeCount);
    const first = state.cloths.firstLink[index];
    for (let link = first; link < weaveEnd(state, index); link++) {
      const oldLink = old.state.cloths.firstLink[old.index] + link - first;
      state.links.yielded[link] = old.state.links.yielded[oldLink];
      if (!old.state.links.intact[oldLink]) tearLink(state, index, link);
    }
    state.cloths.substeps[index] = old.state.cloths.substeps[old.index];
    tearUnsupportedLinks(state, index);
    measureStretch(state, index);
  }
}
