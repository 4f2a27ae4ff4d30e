import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import type { Vec2 } from '../../math/vec2';
import type { Context } from '../context';

/** A point of the world, or of the body that it rides. While that body is gone, all its values are NaN. */
export class RidingPoint {
  x = UNSET;
  y = UNSET;
  vx = UNSET;
  vy = UNSET;

  constructor(
    private readonly context: Context,
    private readonly point: { position: Vec2; rides?: string },
  ) {}

  measure(): this {
    const { position, rides } = this.point;
    this.x = position[0];
    this.y = position[1];
    this.vx = this.vy = 0;
    if (rides === undefined) return this;
    const { bodies } = this.context.engine;
    const body = this.context.indexOf(rides);
    const { x, y, cos, sin } = bodies.poseOf(body);
    const { centerX, centerY, vx, vy, omega } = bodies.motionOf(body);
    this.x = x + cos * position[0] - sin * position[1];
    this.y = y + sin * position[0] + cos * position[1];
    this.vx = vx - omega * (this.y - centerY);
    this.vy = vy + omega * (this.x - centerX);
    if (!bodies.isPresent(body)) this.x = this.y = this.vx = this.vy = NaN;
    return this;
  }
}
