// What ropes and cloth have in common.
import { strokeCuts } from '../../math/polygon';
import { distance, type Vec2 } from '../../math/vec2';
import { ROLE } from '../codes';
import { exclude } from '../world/create';
import { distanceToBody } from '../world/queries';
import type { State } from '../world/state';

export const nodePoint = ({ bodies }: State, node: number): Vec2 => [bodies.x[node], bodies.y[node]];

/**
 * The first node outside goes too if it touches the body, since its link would hold it pressed there. Farther nodes that
 * lie on the surface still collide, or a rope tied to the floor would fall through it.
 */
export function excludeNodesInside(state: State, firstNode: number, count: number, body: number, tied: number): void {
  const { bodies, shapes } = state;
  if (bodies.firstShape[body] < 0) return;
  bodies.drums[2 * firstNode + (tied - firstNode < count / 2 ? 0 : 1)] = body;
  const radiusOf = (node: number): number => (bodies.firstShape[node] < 0 ? 0 : shapes.radius[bodies.firstShape[node]]);
  const touching = Array.from({ length: count }, (_, index) => firstNode + index).filter(
    (node) => distanceToBody(state, body, nodePoint(state, node)) <= 2 * radiusOf(node),
  );
  const inside = new Set(
    touching.filter((node) => node === tied || isWithin(state, body, nodePoint(state, node), radiusOf(node) / 100)),
  );
  for (const node of touching) {
    const reach = 1.01 * bodies.size[node] + 2 * radiusOf(node);
    // Other turns of a rope on a drum pass as near to its knot.
    const isBeside = (other: number): boolean =>
      bodies.role[node] === ROLE.ROPE_NODE
        ? Math.abs(node - other) === 1
        : distance(nodePoint(state, node), nodePoint(state, other)) <= reach;
    if (inside.has(node) || [...inside].some(isBeside)) exclude(state, body, node);
  }
}

/** A point on the seam between two pieces of a body is deep in neither, so its neighbours are asked. */
function isWithin(state: State, body: number, [x, y]: Vec2, depth: number): boolean {
  if (distanceToBody(state, body, [x, y]) > depth) return false;
  return [0, 1, 2, 3].every(
    (corner) =>
      distanceToBody(state, body, [x + (corner & 1 ? depth : -depth), y + (corner & 2 ? depth : -depth)]) <= 0,
  );
}

/** Whether a knife stroke crosses the link between two nodes. */
export function strokeCrosses(state: State, from: Vec2, to: Vec2, a: number, b: number): boolean {
  return strokeCuts(from, to, nodePoint(state, a), nodePoint(state, b));
}
