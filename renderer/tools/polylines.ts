import { tidyPoint } from '../../src/math/tidy';
import { add, distance, length, rotate, subtract, type Vec2 } from '../../src/math/vec2';
import type { Scene } from '../../src/scene/scene';
import { edit } from '../editor/document';
import { angleOf, constrainDirection } from '../editor/snapping';
import type { Gesture, Mark, Pointer } from './tool';

export interface PolylinePlan {
  /** Names the undo step. */
  label: string;
  hint: string;
  /** A polygon closes whether or not its first point is clicked. */
  alwaysCloses?: boolean;
  /** Returns the new object's id. */
  make(draft: Scene, points: Vec2[], closed: boolean): string;
}

/** Gathers a point for each click, or for each end of a drag, and changes the document only at the end. */
export function clickingPoints(plan: PolylinePlan, start: Pointer): Gesture {
  const points = [start.snapped];
  let next = start.snapped;
  let closing = false;

  function aim(pointer: Pointer): void {
    const { typed, pixel } = pointer;
    const last = points[points.length - 1];
    closing = points.length > 2 && distance(pointer.point, points[0]) <= (pointer.reach + 3) * pixel;
    const aimed = closing
      ? points[0]
      : pointer.shift
        ? constrainDirection(last, pointer.point, pixel)
        : pointer.snapped;
    const span = subtract(aimed, last);
    const isTyped = typed.length !== undefined || typed.angle !== undefined;
    closing &&= !isTyped;
    next = isTyped
      ? tidyPoint(add(last, rotate([typed.length ?? length(span), 0], typed.angle ?? angleOf(span))), length(last))
      : aimed;
  }

  function finish(closed: boolean): void {
    if (points.length >= (plan.alwaysCloses ? 3 : 2)) edit(plan.label, (draft) => [plan.make(draft, points, closed)]);
  }

  return {
    hint: plan.hint,
    move: aim,
    press: aim,
    release({ clicks, pixel, reach }) {
      const repeats = distance(next, points[points.length - 1]) <= reach * pixel;
      if (closing || (repeats && clicks === 2 && points.length > 1)) return finish(closing);
      if (!repeats) points.push(next);
      return 'continue';
    },
    finish: () => finish(false),
    back() {
      if (points.length > 1) points.pop();
    },
    cancel() {},
    marks: (): Mark[] => [
      { type: 'line', points: [...points, next], filled: plan.alwaysCloses },
      ...points.map((point): Mark => ({ type: 'dot', point, look: 'round' })),
      { type: 'dot', point: next, look: closing ? 'halo' : 'solid' },
    ],
    dimensions() {
      const span = subtract(next, points[points.length - 1]);
      return [
        { key: 'length', label: 'Length', unit: 'm', value: length(span) },
        { key: 'angle', label: 'Angle', unit: 'rad', value: angleOf(span), signed: true },
      ];
    },
  };
}

export const OPEN_LINE = {
  hint: 'Click the next point. A double click or Enter ends it, and the first point closes it; Backspace takes one back.',
};
