import { addObject, type NewObject } from '../../src/scene/edit';
import type { Scene } from '../../src/scene/scene';
import { beginEdit } from '../editor/document';
import type { Dimension, Gesture, Pointer } from './tool';

export type PointerRecipe = (draft: Scene, pointer: Pointer) => readonly string[] | void;

export interface DragOptions extends Pick<Gesture, 'marks' | 'dimensions' | 'ignore' | 'snaps' | 'hint' | 'cursor'> {
  /** Names the undo step. It is read again at the end. */
  label: string;
  /** Whether a plain click runs the recipe too, with `pointer.dragged` false. Otherwise it changes nothing. */
  onClick?: boolean;
}

/** A drag that edits the scene live and makes one undo step. The recipe always starts from the scene at the press. */
export function dragEdit(options: DragOptions, recipe: PointerRecipe): Gesture {
  const { label, onClick, ...feedback } = options;
  const transaction = beginEdit(label);
  return {
    ...feedback,
    move(pointer) {
      if (pointer.dragged) transaction.update((draft) => recipe(draft, pointer));
    },
    release(pointer) {
      if (onClick && !pointer.dragged) transaction.update((draft) => recipe(draft, pointer));
      transaction.commit(options.label);
    },
    cancel: () => transaction.cancel(),
  };
}

/** A gesture that makes an object, with the dimensions that can be typed over it, from a drag or a click. */
export function placing(label: string, stem: string, make: (pointer: Pointer) => [NewObject, Dimension[]]): Gesture {
  let dimensions: Dimension[] = [];
  return dragEdit({ label, onClick: true, dimensions: () => dimensions }, (draft, pointer) => {
    const [object, sizes] = make(pointer);
    dimensions = sizes;
    return [addObject(draft, object, stem)];
  });
}
