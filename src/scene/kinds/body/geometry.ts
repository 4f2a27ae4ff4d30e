import { type Bounds, boundsOfPoints, growBounds } from '../../../math/bounds';
import { ringContains, segmentDistance } from '../../../math/polygon';
import { toLocal, toWorld, type Vec2 } from '../../../math/vec2';
import { shapeCore } from '../../shape';
import type { Body } from '.';

/** Whether a world point lies in the body, or within `margin` of it. */
export function bodyContains(body: Body, point: Vec2, margin = 0): boolean {
  const local = toLocal(body, point);
  return body.shapes.map(shapeCore).some(({ rings, radius, filled }) => {
    if (filled && rings.filter((ring) => ringContains(ring, local)).length % 2 === 1) return true;
    return rings.some((ring) =>
      ring.some((from, i) => {
        const to = ring[i + 1] ?? (filled ? ring[0] : from);
        return segmentDistance(local, from, to) <= radius + margin;
      }),
    );
  });
}

export function bodyBounds(body: Body): Bounds | null {
  const corners = body.shapes.map(shapeCore).flatMap(({ rings, radius }) => {
    const { minX, minY, maxX, maxY } = growBounds(
      boundsOfPoints(rings[0].map((point) => toWorld(body, point)))!,
      radius,
    );
    return [
      [minX, minY],
      [maxX, maxY],
    ] as [number, number][];
  });
  return boundsOfPoints(corners);
}
