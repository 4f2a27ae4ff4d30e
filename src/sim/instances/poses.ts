import type { Vec2 } from '../../math/vec2';
import { wake } from '../../physics/world/edits';
import type { State } from '../../physics/world/state';
import { originX, originY } from '../kinds/body';

export const originOf = (state: State, body: number): Vec2 => [originX(state, body), originY(state, body)];

/** Lets a body that is left as it was go on sleeping. */
export function setVelocity(state: State, body: number, vx: number, vy: number): void {
  const { bodies } = state;
  if (bodies.vx[body] === vx && bodies.vy[body] === vy) return;
  bodies.vx[body] = vx;
  bodies.vy[body] = vy;
  wake(state, body);
}
