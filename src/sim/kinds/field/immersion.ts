import { counterClockwise, signedArea } from '../../../math/polygon';
import { cos, sin } from '../../../math/portable';
import type { Vec2 } from '../../../math/vec2';
import type { ForceFieldOf } from '../../../scene/kinds/field';
import { type Shape, shapeRings } from '../../../scene/shape';

const ROUND_SIDES = 64;
const POOL_SIDES = 24;

/** A ring about the body's centre of mass, as x, y pairs. `weight` is −1 for a hole. */
interface Ring {
  points: Float64Array;
  weight: number;
}

export type Hull = readonly Ring[];

function trueArea(shape: Shape): number | undefined {
  if (shape.type === 'circle') return Math.PI * shape.radius * shape.radius;
  return shape.type === 'capsule' ? shape.radius * (Math.PI * shape.radius + 2 * shape.length) : undefined;
}

/** Round shapes become polygons, weighted to the true area so that a sunken one displaces exactly that. */
export function hullOf(shapes: readonly Shape[], center: Vec2): Hull {
  return shapes
    .filter((shape) => shape.type !== 'chain')
    .flatMap((shape) =>
      shapeRings(shape, ROUND_SIDES).map((ring, index) => {
        const area = Math.abs(signedArea(ring));
        const points = Float64Array.from(counterClockwise(ring).flatMap(([x, y]) => [x - center[0], y - center[1]]));
        return { points, weight: index > 0 ? -1 : area > 0 ? (trueArea(shape) ?? area) / area : 0 };
      }),
    );
}

const POOL_NORMALS = Array.from({ length: POOL_SIDES }, (_, side): Vec2 => {
  const angle = (2 * Math.PI * side) / POOL_SIDES;
  return [cos(angle), sin(angle)];
});

/** Finds the part of a body that lies in a liquid, by cutting its rings against each side of the region. */
export class Immersion {
  /** The body: its centre of mass and the cosine and sine of its angle. */
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;
  /** The part in the liquid: its area, and its centroid and polar moment relative to the centre of mass. */
  area = 0;
  centroidX = 0;
  centroidY = 0;
  moment = 0;
  private points = new Float64Array(0);
  private spare = new Float64Array(0);
  private size = 0;

  measure(hull: Hull, liquid: ForceFieldOf<'buoyancy'>): void {
    this.area = this.centroidX = this.centroidY = this.moment = 0;
    for (let index = 0; index < hull.length; index++) {
      this.place(hull[index].points);
      this.cutTo(liquid);
      this.addMoments(hull[index].weight);
    }
    if (this.area <= 0) return;
    this.centroidX /= this.area;
    this.centroidY /= this.area;
  }

  private place(ring: Float64Array): void {
    // A concave ring gains at most half as many points again from each of a box's four sides.
    const needed = 6 * ring.length + 4 * POOL_SIDES;
    if (this.points.length < needed) [this.points, this.spare] = [new Float64Array(needed), new Float64Array(needed)];
    this.size = ring.length;
    for (let i = 0; i < ring.length; i += 2) {
      this.points[i] = this.cos * ring[i] - this.sin * ring[i + 1];
      this.points[i + 1] = this.sin * ring[i] + this.cos * ring[i + 1];
    }
  }

  private cutTo({ position, region }: ForceFieldOf<'buoyancy'>): void {
    const x = position[0] - this.x;
    const y = position[1] - this.y;
    if (!region) {
      this.cut(0, 1, y);
    } else if (region.type === 'box') {
      this.cut(0, 1, y + region.height / 2);
      this.cut(0, -1, region.height / 2 - y);
      this.cut(1, 0, x + region.width / 2);
      this.cut(-1, 0, region.width / 2 - x);
    } else {
      for (const normal of POOL_NORMALS) this.cut(normal[0], normal[1], normal[0] * x + normal[1] * y + region.radius);
    }
  }

  /** Sutherland-Hodgman: keeps what has n·p ≤ limit. */
  private cut(nx: number, ny: number, limit: number): void {
    const { points, spare, size } = this;
    let kept = 0;
    for (let to = 0, from = size - 2; to < size; from = to, to += 2) {
      const before = nx * points[from] + ny * points[from + 1] - limit;
      const after = nx * points[to] + ny * points[to + 1] - limit;
      if (before <= 0 !== after <= 0) {
        const fraction = before / (before - after);
        spare[kept++] = points[from] + (points[to] - points[from]) * fraction;
        spare[kept++] = points[from + 1] + (points[to + 1] - points[from + 1]) * fraction;
      }
      if (after <= 0) {
        spare[kept++] = points[to];
        spare[kept++] = points[to + 1];
      }
    }
    this.points = spare;
    this.spare = points;
    this.size = kept;
  }

  /** Sums the triangles that each edge makes with the centre of mass. */
  private addMoments(weight: number): void {
    const { points, size } = this;
    for (let to = 0, from = size - 2; to < size; from = to, to += 2) {
      const ax = points[from];
      const ay = points[from + 1];
      const bx = points[to];
      const by = points[to + 1];
      const area = (weight * (ax * by - ay * bx)) / 2;
      this.area += area;
      this.centroidX += (area * (ax + bx)) / 3;
      this.centroidY += (area * (ay + by)) / 3;
      this.moment += (area * (ax * ax + ay * ay + ax * bx + ay * by + bx * bx + by * by)) / 6;
    }
  }
}
