import type { Bounds } from '../../src/math/bounds';
import { tidyPoint } from '../../src/math/tidy';
import { add, length, normalize, rotate, scale, subtract, type Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import { currentScene } from './document';
import { gridAt, roundTo } from './rounding';
import { sceneIndex } from './scene-index';

/** How near the pointer must come, in pixels. */
export const POINT_REACH = 8;
export const EDGE_REACH = 6;
/** Among more objects than this, snapping to any one of them would be chance. */
const MAX_NEIGHBOURS = 64;

const ANGLE_STEP = Math.PI / 12;
const ANGLE_REACH = Math.PI / 120;

/** The visible objects in an area that stand still during this gesture. */
export function neighboursIn(area: Bounds, ignore?: ReadonlySet<string>): SceneObject[] {
  const { objects } = currentScene();
  const ids = sceneIndex.restingIn(area);
  if (ids.length > MAX_NEIGHBOURS) return [];
  return ids.filter((id) => !ignore?.has(id) && !objects[id].hidden).map((id) => objects[id]);
}

/** The candidate that is nearest, if any is within reach. Of equals, the first. */
export function nearest<T>(candidates: readonly T[], gap: (candidate: T) => number, reach: number): T | undefined {
  let best: T | undefined;
  for (const candidate of candidates) {
    const own = gap(candidate);
    if (own < reach) [best, reach] = [candidate, own];
  }
  return best;
}

export function snapToGrid([x, y]: Vec2, pixel: number): Vec2 {
  const { snap } = gridAt(pixel);
  return [roundTo(x, snap), roundTo(y, snap)];
}

/** `always`: to a multiple of 15°. `near`: only when close to one, and otherwise to a multiple of `fine`, if not 0. */
export function snapAngle(angle: number, when: 'always' | 'near' | 'never', fine = Math.PI / 180): number {
  const stepped = Math.round(angle / ANGLE_STEP) * ANGLE_STEP + 0;
  if (when === 'always' || (when === 'near' && Math.abs(stepped - angle) < ANGLE_REACH)) return stepped;
  return when === 'never' || fine === 0 ? angle : Math.round(angle / fine) * fine;
}

export const angleOf = ([x, y]: Vec2): number => Math.atan2(y, x);

/** The point in the nearest 15° direction from `from`, a round distance away. */
export function constrainDirection(from: Vec2, to: Vec2, pixel: number): Vec2 {
  const offset = subtract(to, from);
  const direction = normalize(rotate([1, 0], snapAngle(angleOf(offset), 'always')));
  return tidyPoint(add(from, scale(direction, roundTo(length(offset), gridAt(pixel).snap))), length(offset));
}
