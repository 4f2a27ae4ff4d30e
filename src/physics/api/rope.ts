import { stretchAt } from '../../math/polyline';
import { distance, type Vec2 } from '../../math/vec2';
import { addJoint, addPin, type Attachment } from '../joints/create';
import { addRope, flattenKnot, type RopeDefinition, setNodeMaterial, type SoftMaterial } from '../particles/create';
import { excludeNodesInside, nodePoint, strokeCrosses } from '../particles/nodes';
import { carryJoint, carryNodes } from '../world/carry';
import { breakJoint } from '../world/edits';
import type { State } from '../world/state';
import { rowEnergy } from '../world/totals';
import { type OtherEngine, SOLVER } from './internals';

/** Where a node's values go within each `size` of them. `linked` is 1 if the link to the next node is whole. */
type NodeFormat = Readonly<Record<'x' | 'y' | 'linked' | 'size', number>>;

/** What `engine.addRope` returns. Its nodes are counted from 0 to the number of its links. */
export class Rope {
  private readonly firstNode: number;
  private readonly firstLink: number;
  private readonly segments: number;
  private readonly shares: readonly number[];

  constructor(
    private readonly state: State,
    definition: RopeDefinition,
  ) {
    ({ firstNode: this.firstNode, firstLink: this.firstLink } = addRope(state, definition));
    this.segments = definition.linkLengths.length;
    this.shares = definition.shares;
  }

  attach(node: number): Attachment {
    return { body: this.firstNode + node, arm: [0, 0] };
  }

  /** Pins an end node to `held`, and returns the joint. */
  tie(node: number, held: Attachment): number {
    const knot = addJoint(this.state);
    addPin(this.state, { a: held, b: this.attach(node) });
    if (this.state.bodies.inverseMass[held.body] === 0) flattenKnot(this.state, this.firstNode + node);
    return knot;
  }

  /** Lets the stretch of it that starts inside a body pass through. `tied` is the node, as a body, that holds that one. */
  passThrough(body: number, tied: number): void {
    excludeNodesInside(this.state, this.firstNode, this.segments + 1, body, tied);
  }

  /** Breaks the links that a stroke crosses. */
  cut(from: Vec2, to: Vec2): void {
    const { state, firstNode, firstLink } = this;
    for (let link = 0; link < this.segments; link++) {
      const isCut = strokeCrosses(state, from, to, firstNode + link, firstNode + link + 1);
      if (isCut && state.joints.intact[firstLink + link]) breakJoint(state, firstLink + link);
    }
  }

  /** Cuts its middle link, unless it is in two already. */
  sever(): void {
    const { state, firstLink, segments } = this;
    if (state.joints.intact.subarray(firstLink, firstLink + segments).includes(0)) return;
    breakJoint(state, firstLink + (segments >> 1));
  }

  /** Gives it these values. Only an elastic rope may be given a stiffness. */
  setMaterial(rope: SoftMaterial & Pick<RopeDefinition, 'stiffness' | 'damping' | 'breakForce'>): void {
    const { state, segments } = this;
    const { rows, joints } = state;
    setNodeMaterial(state, this.firstNode, segments + 1, rope);
    for (let link = 0; link < segments; link++) {
      joints.breakForce[this.firstLink + link] = rope.breakForce ?? Infinity;
      if (rope.stiffness !== undefined) rows.stiffness[this.rowOf(link)] = rope.stiffness / this.shareOf(link);
      rows.damping[this.rowOf(link)] = rope.damping / this.shareOf(link);
    }
  }

  /** What its stretch holds, J. */
  energy(): number {
    let sum = 0;
    for (let link = 0; link < this.segments; link++) sum += rowEnergy(this.state, this.rowOf(link));
    return sum;
  }

  /** Of the whole, N/m. Even a rope that does not stretch gives a little. */
  stiffness(): number {
    return this.state.rows.stiffness[this.rowOf(0)] * this.shareOf(0);
  }

  /** `loaded` is as for a joint's force. */
  tensionOf(link: number, loaded: OtherEngine): number {
    return this.state.joints.intact[this.firstLink + link]
      ? Math.max(0, -loaded[SOLVER].rows.force[this.rowOf(link)])
      : 0;
  }

  /** Of its whole links. */
  length(): number {
    const { state, firstNode } = this;
    let sum = 0;
    for (let link = 0; link < this.segments; link++) {
      if (state.joints.intact[this.firstLink + link])
        sum += distance(nodePoint(state, firstNode + link), nodePoint(state, firstNode + link + 1));
    }
    return sum;
  }

  writeNodes(values: Float64Array, start: number, { x, y, linked, size }: NodeFormat): void {
    const { bodies, joints } = this.state;
    for (let node = 0, at = start; node <= this.segments; node++, at += size) {
      values[at + x] = bodies.x[this.firstNode + node];
      values[at + y] = bodies.y[this.firstNode + node];
      const isThere = node < this.segments && bodies.present[this.firstNode + node] === 1;
      values[at + linked] = isThere ? joints.intact[this.firstLink + node] : 0;
    }
  }

  /** Takes over from a rope of the previous engine. If that was divided otherwise, each node starts where its share was. */
  carry(old: Rope): void {
    const { state, segments, shares } = this;
    if (segments === old.segments && shares.every((share, node) => share === old.shares[node])) {
      carryNodes(old.state, old.firstNode, state, this.firstNode, segments + 1);
      for (let link = 0; link < segments; link++)
        carryJoint(old.state, old.firstLink + link, state, this.firstLink + link);
      return;
    }
    const middleOf = (rope: Rope, link: number): number => rope.shares[link] + rope.shareOf(link) / 2;
    const isWhole = (link: number): boolean => old.state.joints.intact[old.firstLink + link] === 1;
    shares.forEach((share, node) => {
      const [link, along] = stretchAt(old.shares, share);
      const [from, to] = [old.firstNode + link, this.firstNode + node];
      // The two sides of a break have gone their own ways, so a node keeps to one.
      const side = share > middleOf(old, link) ? 1 : 0;
      carryNodes(old.state, from + side, state, to, 1);
      if (!isWhole(link)) return;
      for (const column of ['x', 'y', 'vx', 'vy'] as const) {
        const values = old.state.bodies[column];
        state.bodies[column][to] = values[from] + along * (values[from + 1] - values[from]);
      }
    });
    for (let link = 0; link < segments; link++)
      state.rows.force[this.rowOf(link)] =
        old.state.rows.force[old.rowOf(stretchAt(old.shares, middleOf(this, link))[0])];
    for (let link = 0; link < old.segments; link++) {
      const heir = this.firstLink + stretchAt(shares, middleOf(old, link))[0];
      if (!isWhole(link) && state.joints.intact[heir]) breakJoint(state, heir);
    }
  }

  private shareOf(link: number): number {
    return this.shares[link + 1] - this.shares[link];
  }

  /** A second term comes before the row that it belongs to. */
  private rowOf(link: number): number {
    const { firstRow, rowCount } = this.state.joints;
    return firstRow[this.firstLink + link] + rowCount[this.firstLink + link] - 1;
  }
}
