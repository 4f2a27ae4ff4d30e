import type { Bounds } from '../../math/bounds';
import type { Vec2 } from '../../math/vec2';
import { pictureBounds, type Surface, traceRing } from '../trace';

/** Counter-clockwise from the bottom left. */
export function cornersOf({ minX, minY, maxX, maxY }: Bounds): Vec2[] {
  // prettier-ignore
  return [[minX, minY], [maxX, minY], [maxX, maxY], [minX, maxY]];
}

/** Inside out if they do not meet. */
export function intersectBounds(a: Bounds, b: Bounds): Bounds {
  return {
    minX: Math.max(a.minX, b.minX),
    minY: Math.max(a.minY, b.minY),
    maxX: Math.min(a.maxX, b.maxX),
    maxY: Math.min(a.maxY, b.maxY),
  };
}

/** Covers the whole picture. */
export function paintVeil(surface: Surface, color: string): void {
  surface.painter.begin();
  traceRing(surface, cornersOf(pictureBounds(surface.camera, 1)));
  surface.painter.fill(color);
}
