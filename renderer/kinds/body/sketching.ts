import { timesDepth, WATER_DENSITY } from '../../../src/scene/depth';
import { addObject } from '../../../src/scene/edit';
import type { InputOf } from '../../../src/scene/kinds';
import type { Scene } from '../../../src/scene/scene';
import { dragEdit } from '../../tools/gestures';
import type { Dimension, Gesture, Pointer } from '../../tools/tool';

export type NewBody = Omit<InputOf<'body'>, 'id' | 'kind'>;

/** Returns its id, which is `stem` and a number. Its colour follows from that. It is as dense as water. */
export const addBody = (draft: Scene, body: NewBody, stem: string): string =>
  addObject(draft, { kind: 'body', density: timesDepth(WATER_DENSITY, draft.world), ...body }, stem);

interface Sketch {
  body: NewBody;
  dimensions: Dimension[];
}

/** A gesture that makes a body from a drag, or one of a handy size from a click. */
export function sketching(label: string, stem: string, sketch: (pointer: Pointer) => Sketch): Gesture {
  let dimensions: Dimension[] = [];
  return dragEdit({ label, onClick: true, dimensions: () => dimensions }, (draft, pointer) => {
    const made = sketch(pointer);
    dimensions = made.dimensions;
    return [addBody(draft, made.body, stem)];
  });
}
