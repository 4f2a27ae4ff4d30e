import { expandGroups, groupsAround } from '../../src/scene/groups';
import type { Scene } from '../../src/scene/scene';

/** What clicks on an object select in turn: its outermost group, each group within that, and then the object alone. */
export function selectionLevels(scene: Scene, id: string): (readonly string[])[] {
  const levels = [...groupsAround(scene, scene.objects[id]).reverse(), id].map((level) => expandGroups(scene, [level]));
  return levels.filter((level, depth) => level.length !== levels[depth + 1]?.length);
}

/** What a first click on an object selects. */
export function outermostOf(scene: Scene, id: string): string {
  return groupsAround(scene, scene.objects[id]).at(-1) ?? id;
}
