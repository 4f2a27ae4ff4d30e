import { hullGap } from '../../math/hull';
import type { Vec2 } from '../../math/vec2';
import { FORM, ROLE } from '../codes';
import { VERTEX } from './shapes';
import type { State } from './state';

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

/** A rigid body itself, the first node of a soft body, or else −1. */
export function wholeOf({ bodies: { role, model } }: State, body: number): number {
  return role[body] === ROLE.RIGID ? body : role[body] === ROLE.SOFT_NODE ? model[body] : -1;
}

/** Negative inside. For a body without rigid shapes, the distance to its centre. */
export function distanceToBody(state: State, body: number, point: Vec2): number {
  const { bodies, shapes, vertices } = state;
  const arm = armTo(state, body, point);
  let nearest = Infinity;
  for (
    let shape = bodies.firstShape[body];
    shape >= 0 && shapes.form[shape] === FORM.HULL;
    shape = shapes.next[shape]
  ) {
    const points = Array.from({ length: shapes.vertexCount[shape] }, (_, index): Vec2 => {
      const at = (shapes.firstVertex[shape] + index) * VERTEX.VERTEX_WIDTH;
      return [vertices.values[at + VERTEX.X], vertices.values[at + VERTEX.Y]];
    });
    nearest = Math.min(nearest, hullGap({ points, radius: shapes.radius[shape] }, { points: [arm], radius: 0 }));
  }
  return nearest < Infinity ? nearest : Math.sqrt(arm[0] * arm[0] + arm[1] * arm[1]);
}
