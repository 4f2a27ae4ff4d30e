import { type Bounds, uniteBounds } from '../math/bounds';
import { clamp } from '../math/portable';
import type { SceneObject } from '../scene/kinds';
import { objectBounds } from './geometry';
import type { Moment } from './kind';
import { drawingOf } from './kinds';
import { roomForMotion } from './surroundings/framing';
import { paintOrder } from './paint';

/** A floor is this many times wider than it is thick. */
const FLOOR_ASPECT = 30;

const widthOf = ({ minX, maxX }: Bounds): number => maxX - minX;

export function isFloor(object: SceneObject, bounds: Bounds): boolean {
  const isFlat = widthOf(bounds) > FLOOR_ASPECT * (bounds.maxY - bounds.minY);
  return isFlat && (drawingOf(object).isFixed?.(object) ?? false);
}

/** What a picture of the whole scene should show: all of it, but of a long floor only the stretch beneath the rest. */
export function subjectBounds(
  moment: Moment,
  boundsOf: (object: SceneObject) => Bounds | null = (object) => objectBounds(object, moment),
): Bounds | null {
  let contents = roomForMotion(moment);
  let whole = contents;
  for (const object of paintOrder(moment.scene)) {
    const bounds = boundsOf(object);
    if (!bounds) continue;
    whole = uniteBounds(whole, bounds);
    if (!isFloor(object, bounds)) contents = uniteBounds(contents, bounds);
  }
  if (!whole || !contents || widthOf(whole) < 2 * widthOf(contents)) return whole;
  const margin = widthOf(contents) / 4;
  const { minX, maxX } = whole;
  return { ...whole, minX: clamp(contents.minX - margin, minX, maxX), maxX: clamp(contents.maxX + margin, minX, maxX) };
}
