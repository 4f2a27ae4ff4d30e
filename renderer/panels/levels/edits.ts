import { addLevel, deleteLevel, duplicateLevel, moveLevel, renameLevel } from '../../../src/scene/edit/levels';
import { levelOf } from '../../../src/scene/levels';
import type { Scene } from '../../../src/scene/scene';
import { currentScene, showLevel } from '../../editor/document';
import { newScene } from '../../editor/new-scene';
import { showRefusal, tryEdit } from '../../fields/write';
import { reset } from '../../playback/controls';

const LABELS = {
  add: { label: 'Add a level' },
  copy: { label: 'Duplicate the level' },
  rename: { label: 'Rename a level' },
  move: { label: 'Reorder the levels' },
  remove: { label: 'Delete a level' },
};

export function goToLevel(id: string): void {
  if (id === levelOf(currentScene())) return;
  reset();
  showLevel(id);
}

function addAndOpen(label: string, add: (draft: Scene) => string): void {
  let id: string | undefined;
  const refusal = tryEdit(label, (draft) => void (id = add(draft)));
  showRefusal(refusal);
  if (!refusal && id !== undefined) goToLevel(id);
}

export const addEmptyLevel = (): void => addAndOpen(LABELS.add.label, (draft) => addLevel(draft, newScene()));

/** Left out, the open one. */
export const copyLevel = (id?: string): void => addAndOpen(LABELS.copy.label, (draft) => duplicateLevel(draft, id));

export const nameLevel = (id: string, name: string): string | undefined =>
  tryEdit(LABELS.rename.label, (draft) => renameLevel(draft, id, name));

export const placeLevel = (id: string, place: number): void =>
  showRefusal(tryEdit(LABELS.move.label, (draft) => moveLevel(draft, id, place)));

export function removeLevel(id: string): void {
  reset();
  const { levels = [] } = currentScene();
  const place = levels.findIndex((level) => level.id === id);
  const neighbour = levels[place - 1] ?? levels[place + 1];
  if (!neighbour) return;
  if (id === levelOf(currentScene())) showLevel(neighbour.id);
  showRefusal(tryEdit(LABELS.remove.label, (draft) => deleteLevel(draft, id)));
}
