import { MAX_HULL_VERTICES } from '../../math/decompose';
import { VERTEX } from '../world/shapes';

/** A shape turned into the world's axes. The origin is body A's centre of mass, which keeps far-off scenes precise. */
export class PlacedHull {
  readonly values = new Float64Array(MAX_HULL_VERTICES * VERTEX.VERTEX_WIDTH);
  count = 0;
  radius = 0.5;
}

/** Where two shapes touch, or would touch first. */
export class Manifold {
  count = 0;
  /** From the first shape to the second. */
  normalX = 0.5;
  normalY = 0.5;
  /** A lower bound on the distance; negative when they overlap. */
  gap = 0.5;
  /** Points on the first shape's surface, and the distance along the normal from each to the second's. */
  readonly x = new Float64Array(2);
  readonly y = new Float64Array(2);
  readonly separation = new Float64Array(2);
  /** Along a link, from 0 to 1. */
  fraction = 0.5;
  /**
   * Set beforehand: corners that overlap by less than this only graze, and get no point. Without it a body that has
   * sunk a hair into one tile would strike the side of the next.
   */
  graze = 0.5;

  /** Exchanges the roles of the two shapes. */
  flip(): void {
    for (let point = 0; point < this.count; point++) {
      this.x[point] += this.normalX * this.separation[point];
      this.y[point] += this.normalY * this.separation[point];
    }
    this.normalX = -this.normalX;
    this.normalY = -this.normalY;
  }
}
