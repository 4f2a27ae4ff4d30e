import type { Vec2 } from '../../src/math/vec2';
import { deleteObjects, duplicateObjects } from '../../src/scene/edit';
import type { Kind, ObjectOf } from '../../src/scene/kinds';
import { moveObjects } from '../../src/scene/operations/transform';
import { findObject } from '../../src/scene/scene';
import { currentScene, currentSelection, edit, select } from './document';
import { unlocked } from './flags';
import { sceneIndex } from './scene-index';

/** The selected objects of one kind, or the first `most` of them. */
export function selectedOfKind<K extends Kind>(kind: K, most = Infinity): ObjectOf<K>[] {
  const found: ObjectOf<K>[] = [];
  for (const id of currentSelection()) {
    const object = findObject(currentScene(), id, kind);
    if (object && found.push(object) >= most) break;
  }
  return found;
}

/** Everything that the pointer could pick. */
export function selectAll(): void {
  const { order, objects } = currentScene();
  select(order.filter((id) => !objects[id].hidden && !objects[id].locked && sceneIndex.boundsOf(id)));
}

export function deleteSelection(): void {
  edit('Delete', (draft) => void deleteObjects(draft, currentSelection()));
}

/** The copies lie `gap` to the right of the originals and above them, so that both can be seen. */
export function duplicateSelection(gap: number): void {
  edit('Duplicate', (draft) => {
    const copies = [...duplicateObjects(draft, currentSelection()).values()];
    moveObjects(draft, copies, [gap, gap]);
    return copies;
  });
}

export function nudgeSelection(offset: Vec2): void {
  edit('Move', (draft) => moveObjects(draft, unlocked(currentSelection()), offset));
}
