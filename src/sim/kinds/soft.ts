// What ropes and cloth have in common.
import { turn } from '../../math/polygon';
import type { Surface } from '../../math/surface';
import { distance, type Vec2 } from '../../math/vec2';
import { MOTION, ROLE } from '../../physics/world/bodies';
import { exclude } from '../../physics/world/create';
import { distanceToBody } from '../../physics/world/queries';
import type { State } from '../../physics/world/state';
import type { Cloth } from '../../scene/kinds/cloth';
import type { Rope } from '../../scene/kinds/rope';

export const nodePoint = ({ bodies }: State, node: number): Vec2 => [bodies.x[node], bodies.y[node]];

export function softSurface({ friction, layers, collidesWith }: Rope | Cloth): Surface {
  const inert = { restitution: 0, rollingResistance: 0, surfaceSpeed: 0, sensor: false, collisionGroup: 0 };
  return { ...inert, friction, staticFriction: friction, layers, collidesWith };
}

/**
 * The first node outside goes too if it touches the body, since its link would hold it pressed there. Farther nodes that
 * lie on the surface still collide, or a rope tied to the floor would fall through it.
 */
export function excludeNodesInside(state: State, firstNode: number, count: number, body: number, tied: number): void {
  const { bodies, shapes } = state;
  if (bodies.firstShape[body] < 0) return;
  const radiusOf = (node: number): number => (bodies.firstShape[node] < 0 ? 0 : shapes.radius[bodies.firstShape[node]]);
  const touching = Array.from({ length: count }, (_, index) => firstNode + index).filter(
    (node) => distanceToBody(state, body, nodePoint(state, node)) <= 2 * radiusOf(node),
  );
  const inside = new Set(
    touching.filter((node) => node === tied || isWithin(state, body, nodePoint(state, node), radiusOf(node) / 100)),
  );
  for (const node of touching) {
    const reach = 1.01 * bodies.size[node] + 2 * radiusOf(node);
    const isBeside = (other: number): boolean => distance(nodePoint(state, node), nodePoint(state, other)) <= reach;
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

/** A pin to the world that lies in a wall ties the rope or cloth to that wall. */
export function wallsAround(state: State, point: Vec2, margin: number): number[] {
  const { motion, role, firstShape, count } = state.bodies;
  const walls: number[] = [];
  for (let body = 0; body < count; body++) {
    const isWall = motion[body] === MOTION.STATIC && role[body] === ROLE.RIGID && firstShape[body] >= 0;
    if (isWall && distanceToBody(state, body, point) <= margin) walls.push(body);
  }
  return walls;
}

/** Whether a knife stroke crosses the link between two nodes. One through a node parts the link on one side of it only. */
export function strokeCrosses(state: State, from: Vec2, to: Vec2, a: number, b: number): boolean {
  const [first, second] = [nodePoint(state, a), nodePoint(state, b)];
  return (
    turn(from, to, first) > 0 !== turn(from, to, second) > 0 && turn(first, second, from) * turn(first, second, to) <= 0
  );
}
