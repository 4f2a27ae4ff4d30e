import { MAX_HULL_VERTICES } from './decompose';
import { UNSET_FLOAT } from './unboxed';
import { normalize, subtract, type Vec2 } from './vec2';

/**
 * All that lies within `radius` of a convex core: one point for a circle, two for a capsule or a segment, more for a
 * polygon. The points run counter-clockwise, and no two are alike.
 */
export interface Hull {
  points: readonly Vec2[];
  radius: number;
}

/** A packed vertex. It carries the normal of the edge that it starts. */
export const VERTEX = { X: 0, Y: 1, NORMAL_X: 2, NORMAL_Y: 3, VERTEX_WIDTH: 4 } as const;

/** Writes the vertices, relative to `origin`, into `values` from vertex `first` on. */
export function packVertices(points: readonly Vec2[], origin: Vec2, values: Float64Array, first: number): void {
  points.forEach((point, i) => {
    const [ux, uy] = normalize(subtract(points[(i + 1) % points.length], point));
    values.set([point[0] - origin[0], point[1] - origin[1], uy, -ux], (first + i) * VERTEX.VERTEX_WIDTH);
  });
}

/** A hull packed for colliding, in a frame that it shares with the other. An origin near both keeps far-off scenes precise. */
export class PlacedHull {
  readonly values = new Float64Array(MAX_HULL_VERTICES * VERTEX.VERTEX_WIDTH);
  count = 0;
  radius = UNSET_FLOAT;

  set({ points, radius }: Hull, origin: Vec2): void {
    this.count = points.length;
    this.radius = radius;
    packVertices(points, origin, this.values, 0);
  }
}

/** Where two shapes touch, or would touch first. */
export class Manifold {
  count = 0;
  /** From the first shape to the second. */
  normalX = UNSET_FLOAT;
  normalY = UNSET_FLOAT;
  /** A lower bound on the distance; negative when they overlap. */
  gap = UNSET_FLOAT;
  /** Points on the first shape's surface, and the distance along the normal from each to the second's. */
  readonly x = new Float64Array(2);
  readonly y = new Float64Array(2);
  readonly separation = new Float64Array(2);
  /** Along a link, from 0 to 1. */
  fraction = UNSET_FLOAT;
  /**
   * Set beforehand: corners that overlap by less than this only graze, and get no point. Without it a body that has
   * sunk a hair into one tile would strike the side of the next.
   */
  graze = UNSET_FLOAT;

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
