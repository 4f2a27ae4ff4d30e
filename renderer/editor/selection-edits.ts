import type { Moment } from '../../src/draw/kind';
import type { Vec2 } from '../../src/math/vec2';
import { isLogic, withBelongings } from '../../src/scene/belongings';
import { deleteObjects, duplicateObjects } from '../../src/scene/edit';
import type { Kind, ObjectOf } from '../../src/scene/kinds';
import { isOnScreen } from '../../src/scene/kinds/cards';
import { bodiesOf, isLink, mechanismsOf } from '../../src/scene/mechanism/connected';
import { withJointsKept } from '../../src/scene/mechanism/posing';
import { moveObjects, placeObjects } from '../../src/scene/operations/transform';
import { findObject, type Scene } from '../../src/scene/scene';
import { currentScene, currentSelection, edit, select } from './document';
import { removableSelection, unlocked } from './flags';
import { sceneIndex } from './scene-index';
import { pixelsOf, shiftOnScreen } from './screen-cards';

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
  const hasPlace = (id: string): boolean => isOnScreen(objects[id]) || sceneIndex.boundsOf(id) !== null;
  select(order.filter((id) => !objects[id].hidden && !objects[id].locked && hasPlace(id)));
}

export function deleteSelection(): void {
  const ids = removableSelection();
  edit('Delete', (draft) => void deleteObjects(draft, ids));
}

/** Gives the copies to select: all but the rules and variables that came along unasked. */
export function duplicateBy(
  draft: Scene,
  ids: readonly string[],
  shift: Vec2,
  onCopied?: (copies: ReadonlyMap<string, string>) => void,
): string[] {
  const copies = duplicateObjects(draft, ids);
  onCopied?.(copies);
  placeObjects(draft, copies.values(), shift, true);
  const picked = new Set(ids);
  return [...copies].flatMap(([id, copy]) => (picked.has(id) || !isLogic(draft.objects[copy]) ? copy : []));
}

/** The copies lie `gap` to the right of the originals and above them, so that both can be seen. */
export function duplicateSelection(gap: number): void {
  edit('Duplicate', (draft) => duplicateBy(draft, currentSelection(), [gap, gap]));
}

/** Cards on the screen move too, if `view` says where they are. */
export function nudgeSelection(offset: Vec2, view?: Moment): void {
  const ids = unlocked(currentSelection());
  edit('Move', (draft) => {
    withJointsKept(draft, ids, () => moveObjects(draft, ids, offset));
    if (view) shiftOnScreen(draft, view, ids, pixelsOf(offset));
  });
}

/** Adds every link and connector of the mechanisms that the selection is in, so that they can be moved or scaled whole. */
export function selectMechanisms(): void {
  const scene = currentScene();
  const links = currentSelection().flatMap((id) => {
    const object = scene.objects[id];
    return object.kind === 'joint' ? bodiesOf(scene, object).flatMap((body) => (isLink(body) ? body.id : [])) : id;
  });
  const parts = mechanismsOf(scene, links).flatMap((mechanism) => [...mechanism.links, ...mechanism.joints]);
  const all = withBelongings(scene, [...links, ...parts.map(({ id }) => id)]).map((id) => scene.objects[id]);
  select([...currentSelection(), ...all.flatMap((object) => (object.locked || isLogic(object) ? [] : object.id))]);
}
