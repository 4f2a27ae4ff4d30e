import type { SceneObject } from './kinds';
import { MAX_GROUP_DEPTH } from './kinds/group';
import { inOrder } from './order';
import { findObject, type Scene } from './scene';
import { objectSearch } from './shards';

/** The groups around an object, the innermost first. It stops just past the limit, which also ends a cycle. */
export function groupsAround(scene: Scene, object: SceneObject): string[] {
  const around: string[] = [];
  let group = findObject(scene, object.group, 'group');
  while (group && around.length <= MAX_GROUP_DEPTH) {
    around.push(group.id);
    group = findObject(scene, group.group, 'group');
  }
  return around;
}

const searchByGroup = objectSearch(({ group }) => (group === undefined ? [] : [group]));
const membersCache = new WeakMap<Scene, Map<string, readonly string[]>>();

/** What a group holds directly, in the scene's order. */
export function membersOf(scene: Scene, group: string): readonly string[] {
  const known = membersCache.get(scene) ?? new Map<string, readonly string[]>();
  membersCache.set(scene, known);
  if (!known.has(group)) known.set(group, inOrder(scene.order, searchByGroup(scene.objects, new Set([group]))));
  return known.get(group)!;
}

/** The ids, with each group replaced by all that it holds. An empty group stands for itself. */
export function expandGroups(scene: Scene, ids: readonly string[]): readonly string[] {
  return ids.flatMap((id) => {
    const members = findObject(scene, id, 'group') && membersOf(scene, id);
    return members?.length ? expandGroups(scene, members) : id;
  });
}

/** The ids, and every group all of whose members are among them. */
export function withWholeGroups(scene: Scene, ids: Iterable<string>): Set<string> {
  const all = new Set(ids);
  const found = new Map<string, number>();
  // Iterating a set also visits what is added on the way.
  for (const id of all) {
    const { group } = scene.objects[id];
    if (group === undefined) continue;
    found.set(group, (found.get(group) ?? 0) + 1);
    if (found.get(group) === membersOf(scene, group).length) all.add(group);
  }
  return all;
}

/** The fewest ids that stand for the same objects: a whole group in place of its members. */
export function collapseGroups(scene: Scene, ids: Iterable<string>): string[] {
  const all = withWholeGroups(scene, ids);
  return [...all].filter((id) => !all.has(scene.objects[id].group ?? ''));
}
