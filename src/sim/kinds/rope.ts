import { nearestIndex, stretchAt } from '../../math/polyline';
import type { Attachment, Rope as EngineRope } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { type Rope, shareOf } from '../../scene/kinds/rope';
import { lengthUnder, tensionProblem } from '../../scene/kinds/rope-course';
import { lookupIn } from '../../scene/lookup';
import { PlumbError } from '../../scene/message';
import { type RopeLinks, ropeLinks } from '../../scene/rope-links';
import type { Assembly } from '../assembly';
import { ROPE_NODE } from '../blocks';
import { isCutting, type SimInput } from '../input';
import { bringNodes } from '../joining';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';

export class SimRope implements SimObject {
  private readonly assembly: Assembly;
  private readonly built: EngineRope;
  private readonly links: RopeLinks;
  private readonly segments: number;
  /** The joint that holds each end, or −1 if it is free. */
  private knots = [-1, -1];

  constructor(
    private readonly rope: Rope,
    { assembly, winches }: RunServices,
  ) {
    this.assembly = assembly;
    const { scene, engine } = assembly;
    this.links = ropeLinks(scene, rope);
    this.segments = this.links.linkLengths.length;
    const total = this.links.linkLengths.reduce((sum, link) => sum + link, 0);
    this.built = engine.addRope({
      ...rope,
      ...this.links,
      resistance: assembly.resistance(),
      paidOut:
        rope.tension === undefined
          ? winches.paidOut(rope.id, 'length', total)
          : winches.paidOut(rope.id, 'tension', 0, this.lengthening(rope.tension)),
    });
  }

  /** By how much each tension makes it longer than it starts, were its ends still where they start. */
  private lengthening(start: number): (tension: number) => number {
    const lookup = lookupIn(this.assembly.scene);
    const lengthAt = (tension: number): number =>
      lengthUnder(lookup, this.rope, tension, 1 / this.built.stiffness(), this.links.shares) ?? NaN;
    let [lastTension, lastChange] = [start, 0];
    return (tension) => {
      if (tension !== lastTension) [lastTension, lastChange] = [tension, lengthAt(tension) - lengthAt(start) || 0];
      return lastChange;
    };
  }

  connect(): void {
    const { rope, assembly, built } = this;
    this.knots = [rope.a, rope.b].map((anchor, end) => {
      if (anchor.object === undefined && anchor.free) return -1;
      const held = assembly.attach(anchor);
      const node = built.attach(end * this.segments);
      const knot = built.tie(end * this.segments, held);
      assembly.tie(held, node);
      // A pin to the world that lies in a wall ties the rope to that wall.
      const walls = anchor.object === undefined ? assembly.engine.bodies.wallsAt(held.arm, this.links.radius) : [];
      for (const wall of walls) this.passThrough(wall, node.body);
      return knot;
    });
  }

  attach(anchor: Anchor): Attachment {
    return this.built.attach(nearestIndex(this.links.shares, shareOf(anchor)));
  }

  passThrough(body: number, tied: number): void {
    this.built.passThrough(body, tied);
  }

  input(event: SimInput): void {
    if (isCutting(event, this.rope.id)) this.built.cut(event.from, event.to);
  }

  quantities(): QuantitiesOf<'rope'> {
    const { assembly, built, rope } = this;
    return {
      length: () => built.length(),
      force: () => this.pullOn(0),
      forceB: () => this.pullOn(1),
      gaugeForce: () => this.tensionAt(assembly.live.get(rope).gauge ?? 0.5),
      maxForce: () => {
        let most = Math.max(this.pullOn(0), this.pullOn(1));
        for (let link = 0; link < this.segments; link++)
          most = Math.max(most, built.tensionOf(link, assembly.loaded()));
        return most;
      },
    };
  }

  /** On what holds end a or b. */
  private pullOn(end: 0 | 1): number {
    const { assembly, built, knots } = this;
    const { body } = built.attach(end * this.segments);
    return knots[end] < 0 ? 0 : assembly.engine.joints.forceOf(knots[end], body, assembly.loaded());
  }

  /**
   * A link's tension is that at its middle, and changes evenly from one middle to the next. It jumps at a knot, so there
   * the slope is taken from the link's other side.
   */
  private tensionAt(share: number): number {
    const { shares, knots } = this.links;
    const [link, along] = stretchAt(shares, share);
    const tensionOf = (index: number): number => this.built.tensionOf(index, this.assembly.loaded());
    const middleOf = (index: number): number => (shares[index] + shares[index + 1]) / 2;
    const other = (along < 0.5 ? [link - 1, link + 1] : [link + 1, link - 1]).find(
      (index) => !knots.has(Math.max(index, link)),
    );
    if (other === undefined || tensionOf(link) === 0) return tensionOf(link);
    const slope = (tensionOf(other) - tensionOf(link)) / (middleOf(other) - middleOf(link));
    return Math.max(0, tensionOf(link) + slope * (share - middleOf(link)));
  }

  frameSize(): number {
    return (this.segments + 1) * ROPE_NODE.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    this.built.writeNodes(values, at, ROPE_NODE);
  }

  sever(): void {
    this.built.sever();
  }

  potentialEnergy(): number {
    return this.built.energy();
  }

  fieldChanged(field: string): void {
    if (!['length', 'tension', 'gauge'].includes(field)) this.resistanceChanged();
  }

  checkFields(): void {
    const { rope, assembly } = this;
    const { tension } = assembly.live.get(rope);
    const problem = tension === undefined ? undefined : tensionProblem(lookupIn(assembly.scene), { ...rope, tension });
    if (problem) throw new PlumbError({ ...problem, objectId: rope.id });
  }

  resistanceChanged(): void {
    this.built.setMaterial({ ...this.assembly.live.get(this.rope), resistance: this.assembly.resistance() });
  }

  carryFrom(previous: SimRope): void {
    this.built.carry(previous.built);
  }

  joinRun(): void {
    const { rope, built } = this;
    const nodes = Array.from({ length: this.segments + 1 }, (_, node) => built.attach(node).body);
    const held = [rope.a, rope.b].filter((_, end) => this.knots[end] >= 0);
    bringNodes(this.assembly, nodes, held);
  }
}
