import { distance } from '../../src/math/vec2';
import { beginEdit } from '../editor/document';
import { isDrag } from './dragging';
import type { DragOptions, PointerRecipe } from './gestures';
import type { Gesture, Pointer } from './tool';

/**
 * A gesture from one place to another, made by one drag or by two clicks, and shown live. The recipe returns the new
 * selection, or nothing where the pointer gives no result.
 */
export function linking(start: Pointer, { label, ...feedback }: DragOptions, recipe: PointerRecipe): Gesture {
  const transaction = beginEdit(label);
  let presses = 1;
  return {
    ...feedback,
    move(pointer) {
      const isApart = isDrag(start, pointer) && distance(start.snapped, pointer.snapped) > 0;
      transaction.update((draft) => (isApart ? recipe(draft, pointer) : undefined));
    },
    press() {
      presses++;
    },
    release(pointer) {
      if (presses === 1 && !isDrag(start, pointer)) return 'continue';
      return transaction.commit();
    },
    cancel: () => transaction.cancel(),
  };
}
