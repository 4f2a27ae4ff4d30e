import { clamp, hypot } from './portable';
import { lerp, type Vec2 } from './vec2';

/** A closed outline; the last point joins the first. */
export type Ring = readonly Vec2[];

/** Positive when a, b, c turn counter-clockwise; twice the triangle's area. */
export function turn(a: Vec2, b: Vec2, c: Vec2): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** Positive for a counter-clockwise ring. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) twice += turn(ring[0], ring[i - 1], ring[i]);
  return twice / 2;
}

export function counterClockwise(ring: Ring): Ring {
  return signedArea(ring) < 0 ? ring.toReversed() : ring;
}

export interface AreaMoments {
  area: number;
  centroid: Vec2;
  /** The polar second moment of area about the centroid, m⁴. */
  moment: number;
}

/** Sums a fan of triangles from the first point, so that a ring far from the origin loses no digits. */
export function ringMoments(ring: Ring): AreaMoments {
  const [originX, originY] = ring[0];
  let area = 0;
  let firstX = 0;
  let firstY = 0;
  let second = 0;
  for (let i = 2; i < ring.length; i++) {
    const ax = ring[i - 1][0] - originX;
    const ay = ring[i - 1][1] - originY;
    const bx = ring[i][0] - originX;
    const by = ring[i][1] - originY;
    const triangle = (ax * by - ay * bx) / 2;
    area += triangle;
    firstX += (triangle * (ax + bx)) / 3;
    firstY += (triangle * (ay + by)) / 3;
    second += (triangle * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by)) / 6;
  }
  if (area === 0) return { area, centroid: [originX, originY], moment: 0 };
  const x = firstX / area;
  const y = firstY / area;
  return {
    area: Math.abs(area),
    centroid: [originX + x, originY + y],
    moment: Math.abs(second - area * (x * x + y * y)),
  };
}

/** By the even-odd rule. */
export function ringContains(ring: Ring, [x, y]: Vec2): boolean {
  let inside = false;
  for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
    const [ax, ay] = ring[j];
    const [bx, by] = ring[i];
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return inside;
}

/** How far from a to b, 0 to 1, the point of the segment nearest to `point` lies. */
export function segmentFraction(point: Vec2, a: Vec2, b: Vec2): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const squared = dx * dx + dy * dy;
  return squared > 0 ? clamp(((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / squared, 0, 1) : 0;
}

export function segmentDistance(point: Vec2, a: Vec2, b: Vec2): number {
  const t = segmentFraction(point, a, b);
  return hypot(a[0] + (b[0] - a[0]) * t - point[0], a[1] + (b[1] - a[1]) * t - point[1]);
}

/** True only when each passes through the other; touching does not count. */
export function segmentsCross(a: Vec2, b: Vec2, c: Vec2, d: Vec2): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

/** Whether a stroke crosses a segment. One through the end that two segments share cuts only one of them. */
export function strokeCuts(from: Vec2, to: Vec2, a: Vec2, b: Vec2): boolean {
  return turn(from, to, a) > 0 !== turn(from, to, b) > 0 && turn(a, b, from) * turn(a, b, to) <= 0;
}

/**
 * A point at which the ring crosses itself, if there is one.
 * Scans the edges from left to right, comparing only those that overlap in x. A ring of thousands of edges that nearly
 * all overlap would take minutes, so after an ample number of comparisons it is given the benefit of the doubt.
 */
export function selfCrossing(ring: Ring): Vec2 | undefined {
  const edges = ring
    .map((from, i) => {
      const to = ring[(i + 1) % ring.length];
      return from[0] <= to[0] ? [from, to] : [to, from];
    })
    .sort((first, second) => first[0][0] - second[0][0]);
  let patience = 2_000_000 + 100 * edges.length;
  for (let i = 0; i < edges.length && patience > 0; i++) {
    const [left, right] = edges[i];
    for (let j = i + 1; j < edges.length && edges[j][0][0] <= right[0]; j++, patience--) {
      const other = edges[j];
      if (!segmentsCross(left, right, other[0], other[1])) continue;
      const [before, after] = [turn(other[0], other[1], left), turn(other[0], other[1], right)];
      return lerp(left, right, before / (before - after));
    }
  }
  return undefined;
}

export const selfCrosses = (ring: Ring): boolean => selfCrossing(ring) !== undefined;

export function polylineLength(points: readonly Vec2[]): number {
  let total = 0;
  for (let i = 1; i < points.length; i++) {
    total += hypot(points[i][0] - points[i - 1][0], points[i][1] - points[i - 1][1]);
  }
  return total;
}
