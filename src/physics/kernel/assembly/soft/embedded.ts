// Rigid shapes whose middles are within a solid, as when one is drawn over it. The skin would keep them in, as a bag does.
// So it lets them through, and its nearest link is drawn past their middles. From there on their contacts push them out.
import { FLAG, ROLE } from '../../../codes';
import { SKIN_MOST_PUSH, SOFT_INTRUDER_MASS } from '../../../soft/tuning';
import { isSection } from '../collision/arcs';
import { firstVertexOf, Vertex as Corner } from '../collision/hulls';
import { journeys } from '../collision/journeys';
import { unload } from '../collision/narrow-phase';
import { fractionAlong, pointOf } from '../collision/strands';
import { Body } from '../island/body';
import { island, pairs } from '../island/island';
import { Pair } from '../island/pair';
import { List } from '../memory';
import { addRow, directTolerance } from '../solver/problem';
import { bodies, exchange, shapes, softs } from '../tables';
import { add, both, clamp, dot, first, greater, pack, scale, second, sub } from '../vectors';
import { isWithin } from './intruders';
import { meshVertices, Soft, Vertex, vertexOfNode } from './records';
import { left, times } from './solid';

/** For each such shape: one of its contacts with the skin, the start of the nearest link, and how far along that. */
const found = new List<Pair>();
const links = new List<Vertex>();
const fractions = new List<f64>();

function middleOf(body: Body, shape: i32): v128 {
  const count = shapes.vertexCount[shape];
  let sum = both(0);
  for (let index = 0; index < count; index++) {
    const corner = changetype<Corner>(changetype<usize>(firstVertexOf(shape)) + index * offsetof<Corner>());
    sum = add(sum, pack(corner.x, corner.y));
  }
  return add(pointOf(body), times(scale(sum, 1 / <f64>count), pack(body.cos, body.sin)));
}

function isFound(shape: i32, soft: Soft): bool {
  for (let index = 0; index < found.count; index++)
    if (found[index].key.shapeA === shape && links[index].soft === soft) return true;
  return false;
}

function findExit(pair: Pair, middle: v128, soft: Soft): void {
  let nearest = meshVertices[soft.firstVertex];
  let along: f64 = 0;
  let least = Infinity;
  for (let place = soft.firstVertex; place < soft.endVertex && meshVertices[place].after; place++) {
    const vertex = meshVertices[place];
    const offset = sub(vertex.position, middle);
    const span = sub(vertex.after!.position, vertex.position);
    const fraction = clamp(fractionAlong(offset, span), 0, 1);
    const out = add(offset, scale(span, fraction));
    if (dot(out, out) >= least) continue;
    least = dot(out, out);
    nearest = vertex;
    along = fraction;
  }
  found.push(pair);
  links.push(nearest);
  fractions.push(along);
  const journey = journeys[nearest.node.id];
  journey.search = greater(journey.search, sqrt(least) + nearest.node.size);
}

function letThrough(pair: Pair, isEmbedded: bool): void {
  const key = pair.key;
  if (isEmbedded || key.flags & FLAG.EMBEDDED) pair.isCurrent = false;
  key.flags = isEmbedded ? key.flags | FLAG.EMBEDDED : key.flags & ~FLAG.EMBEDDED;
  if (!isEmbedded) return;
  unload(pair.contact);
  pair.contact.pointCount = 0;
}

/** After `findIntruders`. A gas may hold things, as a rattle does. */
export function findEmbedded(): void {
  found.count = links.count = fractions.count = 0;
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    const key = pair.key;
    if ((key.flags & (FLAG.SKIN | FLAG.ONE_WAY)) !== FLAG.SKIN || bodies.role[pair.a.id] !== ROLE.RIGID) continue;
    const soft = vertexOfNode[pair.b.id].soft;
    if (soft.endElement === soft.firstElement || isSection(key.shapeA)) continue;
    const middle = middleOf(pair.a, key.shapeA);
    const isEmbedded = isWithin(middle, soft);
    letThrough(pair, isEmbedded);
    if (isEmbedded && !isFound(key.shapeA, soft)) findExit(pair, middle, soft);
  }
  // The middle of a curve may lie in its hollow, so it goes by its body's core.
  for (let index = 0; index < pairs.count; index++) {
    const pair = pairs[index];
    if (!(pair.key.flags & FLAG.SKIN) || !isSection(pair.key.shapeA)) continue;
    let isEmbedded = false;
    for (let place = 0; place < found.count; place++)
      if (found[place].a === pair.a && links[place].soft === vertexOfNode[pair.b.id].soft) isEmbedded = true;
    letThrough(pair, isEmbedded);
  }
  island.softRows += found.count;
}

/** Before a drift. The speed that they ask is enough to lift either body, although they yield. */
export function addEmbeddedRows(): void {
  for (let index = 0; index < found.count; index++) {
    const body = found[index].a;
    const from = links[index].node;
    const to = links[index].after!.node;
    const soft = links[index].soft.index;
    const span = sub(pointOf(to), pointOf(from));
    const inward = scale(left(span), 1 / sqrt(dot(span, span)));
    const fraction = fractions[index];
    const row = addRow();
    row.bias = -(SKIN_MOST_PUSH * from.size) / exchange.timeStep - 2 * island.pull * exchange.timeStep;
    row.involve(body, -first(inward), -second(inward), 0);
    row.involve(from, (1 - fraction) * first(inward), (1 - fraction) * second(inward), 0);
    row.involve(to, fraction * first(inward), fraction * second(inward), 0);
    row.weigh(false);
    const mass = softs.density[soft] * softs.restArea[soft] + (body.isMovable ? 1 / body.inverseMass : 0);
    row.softness = exchange.timeStep / (island.kick * SOFT_INTRUDER_MASS * mass);
    row.tolerance = directTolerance();
  }
}
