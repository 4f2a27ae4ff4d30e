import { collapseGroups } from '../../src/scene/groups';
import type { Scene } from '../../src/scene/scene';
import { currentScene, currentSelection } from './document';

/**
 * Works something out once for the scene and the selection as they stand. Dozens of commands ask the same question of
 * a selection that may hold thousands.
 */
export function perSelection<Result>(work: (scene: Scene, selection: readonly string[]) => Result): () => Result {
  const known = new WeakMap<readonly string[], WeakMap<Scene, Result>>();
  return () => {
    const [scene, selection] = [currentScene(), currentSelection()];
    if (!known.get(selection)?.has(scene)) known.set(selection, new WeakMap([[scene, work(scene, selection)]]));
    return known.get(selection)!.get(scene)!;
  };
}

/** The selection, with each whole group in place of its members. */
export const selectedTops = perSelection(collapseGroups);
