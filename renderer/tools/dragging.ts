// Sizes, angles and velocities as a drag gives them.
import { tidy, tidyPoint } from '../../src/math/tidy';
import { add, distance, length, subtract, type Vec2 } from '../../src/math/vec2';
import { gridAt, roundTo } from '../editor/rounding';
import { snapAngle } from '../editor/snapping';
import type { Dimension, Pointer } from './tool';

/** Drags shorter than this many pixels are slips, and count as clicks. */
const SHORTEST_DRAG = 5;

export const isDrag = (start: Pointer, pointer: Pointer): boolean =>
  distance(start.point, pointer.point) >= SHORTEST_DRAG * pointer.pixel;

/** A length that the pointer gives: round unless snapping is off or it ends on an object, and never zero. */
export function draggedLength(value: number, { snapping, onObject, pixel }: Pointer): number {
  const step = snapping && !onObject ? gridAt(pixel).snap / 2 : 0;
  return step > 0 ? Math.max(step, roundTo(value, step)) : Math.max(pixel, tidy(value));
}

export function draggedAngle(angle: number, { shift, snapping, onObject }: Pointer): number {
  return snapAngle(angle, shift ? 'always' : snapping && !onObject ? 'near' : 'never');
}

/** The rectangle from the press to the pointer. Shift makes it square, and Alt draws it from its middle. */
export function draggedRectangle(start: Pointer, pointer: Pointer, clicked: Vec2): { center: Vec2; size: Vec2 } {
  const { typed, pixel } = pointer;
  if (!isDrag(start, pointer))
    return { center: start.snapped, size: [typed.width ?? clicked[0], typed.height ?? clicked[1]] };
  const span = tidyPoint(subtract(pointer.snapped, start.snapped), length(start.snapped));
  const least = pointer.snapping ? gridAt(pixel).snap : pixel;
  const free = span.map((side) => (Math.abs(side) < pixel ? least : Math.abs(side)) * (pointer.alt ? 2 : 1));
  const [width, height] = pointer.shift ? [0, 1].map(() => typed.width ?? Math.max(...free)) : free;
  const size: Vec2 = [typed.width ?? width, typed.height ?? height];
  const half = size.map((side, axis) => (span[axis] < 0 ? -side : side) / 2) as Vec2;
  return { center: pointer.alt ? start.snapped : tidyPoint(add(start.snapped, half), length(half)), size };
}

export const sizeDimensions = ([width, height]: Vec2): Dimension[] => [
  { key: 'width', label: 'Width', unit: 'm', value: width },
  { key: 'height', label: 'Height', unit: 'm', value: height },
];
