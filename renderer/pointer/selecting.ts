import { type Bounds, boundsCorners, boundsOfPoints } from '../../src/math/bounds';
import { expandGroups, groupsAround } from '../../src/scene/groups';
import { currentScene, currentSelection, select } from '../editor/document';
import { selectionLevels } from '../editor/groups';
import type { Gesture, Mark, Pointer } from '../tools/tool';
import { pickIn } from './picking';

/** `picked` lies under the pointer, topmost first. Shift adds or removes; clicking again enters a group, then reaches what lies beneath. */
export function clickSelection(
  selection: readonly string[],
  picked: readonly string[],
  shift: boolean,
): readonly string[] {
  if (picked.length === 0) return shift ? selection : [];
  const levels = picked.flatMap((id) => selectionLevels(currentScene(), id));
  const [top, selected] = [new Set(levels[0]), new Set(selection)];
  if (shift) return selected.has(picked[0]) ? selection.filter((id) => !top.has(id)) : [...selection, ...top];
  const isCurrent = (level: readonly string[]): boolean =>
    level.length === selected.size && level.every((id) => selected.has(id));
  const distinct = levels.filter(
    (level, index) => levels.findIndex((other) => other[0] === level[0] && other.length === level.length) === index,
  );
  return distinct[(distinct.findIndex(isCurrent) + 1) % distinct.length];
}

function withTheirGroups(ids: readonly string[]): readonly string[] {
  const scene = currentScene();
  const outermost = (id: string): string => groupsAround(scene, scene.objects[id]).at(-1) ?? id;
  return expandGroups(scene, [...new Set(ids.map(outermost))]);
}

export function marquee(start: Pointer): Gesture {
  const kept = start.shift ? currentSelection() : [];
  select(kept);
  let area: Bounds | null = null;
  let caught: readonly string[] = [];
  return {
    snaps: false,
    hint: 'Selects what the box touches, and static bodies that lie wholly inside it.',
    move({ point, dragged }) {
      area = dragged ? boundsOfPoints([start.point, point]) : null;
      caught = area ? withTheirGroups(pickIn(area)) : [];
    },
    release: () => select([...kept, ...caught]),
    cancel() {},
    marks() {
      if (!area) return [];
      const outlines = caught.map((id): Mark => ({ type: 'outline', id }));
      return [...outlines, { type: 'line', points: boundsCorners(area), closed: true, filled: true }];
    },
  };
}
