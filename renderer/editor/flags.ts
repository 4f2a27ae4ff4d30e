import { expandGroups } from '../../src/scene/groups';
import { currentScene, edit } from './document';

const EDITS = {
  hidden: { on: { label: 'Hide' }, off: { label: 'Show' } },
  locked: { on: { label: 'Lock' }, off: { label: 'Unlock' } },
};

/** Hides, shows, locks or unlocks objects, and all that is in the groups among them. */
export function setFlag(ids: readonly string[], flag: 'hidden' | 'locked', on: boolean): void {
  const scene = currentScene();
  const changing = expandGroups(scene, ids).filter((id) => scene.objects[id][flag] !== on);
  edit(EDITS[flag][on ? 'on' : 'off'].label, (draft) => {
    for (const id of changing) draft.objects[id][flag] = on;
  });
}

/** The selected objects that a gesture on the canvas may change. */
export function unlocked(ids: readonly string[]): string[] {
  const { objects } = currentScene();
  return ids.filter((id) => !objects[id].locked);
}
