import type { Vec2 } from '../../math/vec2';
import { wake } from '../../physics/world/edits';
import type { State } from '../../physics/world/state';

/** The engine follows the centre of mass; the scene speaks of the origin. */
export function originX({ bodies }: State, body: number): number {
  return bodies.x[body] - bodies.cos[body] * bodies.centerX[body] + bodies.sin[body] * bodies.centerY[body];
}

export function originY({ bodies }: State, body: number): number {
  return bodies.y[body] - bodies.sin[body] * bodies.centerX[body] - bodies.cos[body] * bodies.centerY[body];
}

export const originOf = (state: State, body: number): Vec2 => [originX(state, body), originY(state, body)];

/** Lets a body that is left as it was go on sleeping. */
export function setVelocity(state: State, body: number, vx: number, vy: number): void {
  const { bodies } = state;
  if (bodies.vx[body] === vx && bodies.vy[body] === vy) return;
  bodies.vx[body] = vx;
  bodies.vy[body] = vy;
  wake(state, body);
}
