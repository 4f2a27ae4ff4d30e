import { deleteEmptyGroups } from '../../../src/scene/edit/group';
import type { Scene } from '../../../src/scene/scene';
import type { Edit } from './edit';

/** A group goes with its last member, in the same undo step. */
export function dropEmptyGroups(draft: Scene, { before, patches }: Edit): void {
  const left = new Set<string>();
  for (const { path } of patches) {
    const mayHaveLeft = path[0] === 'objects' && (path.length === 2 || path[2] === 'group');
    const group = mayHaveLeft ? before.objects[path[1]]?.group : undefined;
    if (group !== undefined) left.add(group);
  }
  if (left.size > 0) deleteEmptyGroups(draft, left);
}
