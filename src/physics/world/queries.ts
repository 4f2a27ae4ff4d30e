import type { Vec2 } from '../../math/vec2';
import { collideHulls } from '../../math/collide';
import { Manifold, PlacedHull, VERTEX } from '../../math/hull';
import { FORM } from './shapes';
import type { State } from './state';

const { VERTEX_WIDTH } = VERTEX;
const hull = new PlacedHull();
const probe = new PlacedHull();
const manifold = new Manifold();

/** A world point in a body's frame, from its centre of mass. */
export function armTo(state: State, body: number, [x, y]: Vec2): Vec2 {
  const { bodies } = state;
  const dx = x - bodies.x[body];
  const dy = y - bodies.y[body];
  return [bodies.cos[body] * dx + bodies.sin[body] * dy, bodies.cos[body] * dy - bodies.sin[body] * dx];
}

export function pointOf(state: State, body: number, [x, y]: Vec2): Vec2 {
  const { bodies } = state;
  return [
    bodies.x[body] + bodies.cos[body] * x - bodies.sin[body] * y,
    bodies.y[body] + bodies.sin[body] * x + bodies.cos[body] * y,
  ];
}

/** Negative inside. For a body without rigid shapes, the distance to its centre. */
export function distanceToBody(state: State, body: number, point: Vec2): number {
  const { bodies, shapes, vertices } = state;
  const arm = armTo(state, body, point);
  probe.count = 1;
  probe.radius = 0;
  probe.values.set(arm);
  let nearest = Infinity;
  for (
    let shape = bodies.firstShape[body];
    shape >= 0 && shapes.form[shape] === FORM.HULL;
    shape = shapes.next[shape]
  ) {
    const first = shapes.firstVertex[shape] * VERTEX_WIDTH;
    hull.count = shapes.vertexCount[shape];
    hull.radius = shapes.radius[shape];
    hull.values.set(vertices.values.subarray(first, first + hull.count * VERTEX_WIDTH));
    collideHulls(hull, probe, manifold);
    nearest = Math.min(nearest, manifold.gap);
  }
  return nearest < Infinity ? nearest : Math.sqrt(arm[0] * arm[0] + arm[1] * arm[1]);
}
