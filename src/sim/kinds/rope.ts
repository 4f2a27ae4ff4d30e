import { polylineLength } from '../../math/polygon';
import { distance, length } from '../../math/vec2';
import { breakJoint } from '../../physics/world/edits';
import { jointForce } from '../../physics/forces/report';
import { addJoint, type Attachment } from '../../physics/joints/create';
import { addRope, flattenKnot } from '../../physics/particles/create';
import type { Anchor } from '../../scene/anchor';
import { type Rope, ropeAnchorNode, ropeLength, ropeNodes, ropeThickness } from '../../scene/kinds/rope';
import { lookupIn } from '../../scene/lookup';
import type { Assembly } from '../assembly';
import { carryJoint, carryNodes } from '../carry';
import { ROPE_NODE } from '../frame';
import type { SimInput } from '../input';
import type { Quantities, SimObject } from '../object';
import type { Run } from '../run';
import { addPin } from './joint/rows';
import { excludeNodesInside, nodePoint, softSurface, strokeCrosses, wallsAround } from './soft';

/** In metres: what a rope whose ends start at one point is given, since a link of no length has no direction. */
const SHORTEST = 1e-3;

export class SimRope implements SimObject {
  private readonly assembly: Assembly;
  private readonly firstNode: number;
  private readonly firstLink: number;
  private readonly radius: number;
  /** The joint that holds each end, or −1 if it is free. */
  private knots = [-1, -1];

  constructor(
    private readonly rope: Rope,
    { assembly }: Run,
  ) {
    this.assembly = assembly;
    const { scene, engine } = assembly;
    const nodes = ropeNodes(lookupIn(scene), rope);
    const total = ropeLength(lookupIn(scene), rope) || SHORTEST;
    // Laid round a wheel, its links cut the corners by differing amounts, and should all start taut.
    const chords = nodes.slice(1).map((node, link) => distance(nodes[link], node));
    const laid = rope.via?.length && chords.every((chord) => chord > 0) ? polylineLength(nodes) : 0;
    const linkLengths = chords.map((chord) => (laid > 0 ? (chord * total) / laid : total / rope.segments));
    this.radius = (ropeThickness(lookupIn(scene), rope) || SHORTEST / 200) / 2;
    const built = addRope(engine, { ...rope, nodes, linkLengths, radius: this.radius, surface: softSurface(rope) });
    this.firstNode = built.firstNode;
    this.firstLink = built.firstLink;
    for (let node = this.firstNode; node <= this.firstNode + rope.segments; node++) {
      assembly.exposeToWorld(node, engine.bodies.mass[node] / rope.mass);
    }
  }

  connect(): void {
    const { rope, assembly } = this;
    const { engine } = assembly;
    this.knots = [rope.a, rope.b].map((anchor, end) => {
      if (anchor.object === undefined && anchor.free) return -1;
      const held = assembly.attach(anchor);
      const node: Attachment = { body: this.firstNode + end * rope.segments, arm: [0, 0] };
      const knot = addJoint(engine);
      addPin(engine, { a: held, b: node });
      assembly.tie(held, node);
      if (engine.bodies.inverseMass[held.body] === 0) flattenKnot(engine, node.body);
      const walls = anchor.object === undefined ? wallsAround(engine, held.arm, this.radius) : [];
      for (const wall of walls) this.passThrough(wall, node.body);
      return knot;
    });
  }

  attach(anchor: Anchor): Attachment {
    return { body: this.firstNode + ropeAnchorNode(this.rope, anchor), arm: [0, 0] };
  }

  passThrough(body: number, tied: number): void {
    excludeNodesInside(this.assembly.engine, this.firstNode, this.rope.segments + 1, body, tied);
  }

  input(event: SimInput): void {
    if (event.type !== 'cut') return;
    const { engine } = this.assembly;
    for (let link = 0; link < this.rope.segments; link++) {
      const isCut = strokeCrosses(engine, event.from, event.to, this.firstNode + link, this.firstNode + link + 1);
      if (isCut && engine.joints.intact[this.firstLink + link]) breakJoint(engine, this.firstLink + link);
    }
  }

  quantities(): Quantities {
    const { assembly, firstNode, firstLink } = this;
    const { engine } = assembly;
    return {
      length: () => {
        let sum = 0;
        for (let link = 0; link < this.rope.segments; link++) {
          if (engine.joints.intact[firstLink + link])
            sum += distance(nodePoint(engine, firstNode + link), nodePoint(engine, firstNode + link + 1));
        }
        return sum;
      },
      force: () =>
        this.knots[0] < 0
          ? 0
          : length(jointForce(engine, assembly.loaded(), this.knots[0], firstNode)?.force ?? [0, 0]),
    };
  }

  frameSize(): number {
    return (this.rope.segments + 1) * ROPE_NODE.size;
  }

  writeFrame(values: Float64Array, start: number): void {
    const { bodies, joints } = this.assembly.engine;
    for (let node = 0, at = start; node <= this.rope.segments; node++, at += ROPE_NODE.size) {
      values[at + ROPE_NODE.x] = bodies.x[this.firstNode + node];
      values[at + ROPE_NODE.y] = bodies.y[this.firstNode + node];
      values[at + ROPE_NODE.linked] = node < this.rope.segments ? joints.intact[this.firstLink + node] : 0;
    }
  }

  /** With another number of segments, each node starts from the nearest old one. */
  carryFrom(previous: SimRope): void {
    const { segments } = this.rope;
    const from = previous.assembly.engine;
    const { engine } = this.assembly;
    for (let node = 0; node <= segments; node++) {
      carryNodes(
        from,
        previous.firstNode + Math.round((node * previous.rope.segments) / segments),
        engine,
        this.firstNode + node,
        1,
      );
    }
    if (segments !== previous.rope.segments) return;
    for (let link = 0; link < segments; link++)
      carryJoint(from, previous.firstLink + link, engine, this.firstLink + link);
  }
}
