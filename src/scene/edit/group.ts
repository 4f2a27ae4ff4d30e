import type { Report } from '../checks/finding';
import { collapseGroups, groupsAround, membersOf } from '../groups';
import { checkGroup } from '../kinds/group';
import { lookupIn } from '../lookup';
import { PlumbError } from '../message';
import { findObject, hasObject, objectsOfKind, type Scene } from '../scene';
import { addObject } from './add';
import { deleteObjects } from './delete';
import { plainScene } from './draft';
import { reorderObjects } from './reorder';

/** Puts objects into a group, or with `undefined` into none. Throws if groups would nest too deep, or in a ring. */
export function moveToGroup(draft: Scene, ids: readonly string[], group: string | undefined): void {
  for (const id of ids) {
    if (group === undefined) delete draft.objects[id].group;
    else draft.objects[id].group = group;
  }
  const scene = plainScene(draft);
  const refuse: Report = (_severity, _path, problem) => {
    throw new PlumbError(problem);
  };
  for (const other of objectsOfKind(scene, 'group')) checkGroup(other, refuse, lookupIn(scene));
}

/** Makes a group of the objects, inside whatever group holds them all, and returns its id. */
export function groupObjects(draft: Scene, ids: readonly string[]): string {
  const scene = plainScene(draft);
  const members = collapseGroups(scene, ids);
  const parent = members
    .map((id) => groupsAround(scene, scene.objects[id]))
    .reduce((common, around) => common.filter((group) => around.includes(group)))[0];
  const id = addObject(draft, { kind: 'group', ...(parent && { group: parent }) });
  moveToGroup(draft, members, id);
  // It is listed where the frontmost of them was.
  const chosen = new Set(members);
  const next = scene.order[scene.order.findLastIndex((other) => chosen.has(other)) + 1];
  if (next !== undefined) reorderObjects(draft, [id], { before: next });
  return id;
}

/** Takes apart the outermost groups that the objects make up. */
export function ungroupObjects(draft: Scene, ids: readonly string[]): void {
  const scene = plainScene(draft);
  const groups = collapseGroups(scene, ids).flatMap((id) => findObject(scene, id, 'group') ?? []);
  for (const { id, group } of groups) moveToGroup(draft, membersOf(scene, id), group);
  deleteObjects(
    draft,
    groups.map(({ id }) => id),
  );
}

/** Deletes those of the groups that hold nothing any more, and then the groups that held only them. */
export function deleteEmptyGroups(draft: Scene, groups: Iterable<string>): void {
  const scene = plainScene(draft);
  const empty = [...groups].filter((id) => hasObject(scene, id) && membersOf(scene, id).length === 0);
  if (empty.length === 0) return;
  const parents = empty.flatMap((id) => scene.objects[id].group ?? []);
  deleteObjects(draft, empty);
  deleteEmptyGroups(draft, new Set(parents));
}
