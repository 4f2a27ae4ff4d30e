// Soft bodies as they are between steps.
import { ringContains } from '../../math/polygon';
import { distance, type Vec2 } from '../../math/vec2';
import { EXCHANGE } from '../kernel/layout.generated';
import { exchange, followMemory } from '../kernel/residence';
import type { State } from '../world/state';

/** Has the kernel set the stress of its points. It may move the tables, so hold none of their arrays across it. */
export function measureSoft(state: State, soft: number): void {
  state.residence.enter().measureSoft(soft);
  followMemory();
}

export function softEnergy(state: State, soft: number): number {
  if (!state.bodies.present[state.softs.firstBody[soft]]) return 0;
  measureSoft(state, soft);
  return exchange[EXCHANGE.value];
}

/** That of its gas, or the mean over a solid, N/m. */
export function softPressure(state: State, soft: number): number {
  measureSoft(state, soft);
  return exchange[EXCHANGE.directionX];
}

/** If the point is within the soft body's skin, the nearest of its bodies, and otherwise −1. */
export function nodeAround({ softs, points, bodies }: State, soft: number, point: Vec2): number {
  const placeOf = (body: number): Vec2 => [bodies.x[body], bodies.y[body]];
  let ring: Vec2[] = [];
  let isInside = false;
  let nearest = points.body[softs.firstPoint[soft]];
  for (let at = softs.firstPoint[soft], end = at + softs.pointCount[soft]; at < end; at++) {
    if (distance(placeOf(points.body[at]), point) < distance(placeOf(nearest), point)) nearest = points.body[at];
    if (points.after[at] < 0) continue;
    ring.push(placeOf(points.node[at]));
    // The points of a skin are consecutive.
    if (points.after[at] > at) continue;
    isInside = isInside !== ringContains(ring, point);
    ring = [];
  }
  return isInside ? nearest : -1;
}
