import { deepen } from '../../../src/scene/operations/deepen';
import type { Scene } from '../../../src/scene/scene';
import type { Edit } from './edit';

/** Steel is still steel when the scene is given another depth. */
export function keepMaterials(draft: Scene, { before, after }: Edit): void {
  if (after.world.depth !== before.world.depth) deepen(draft, after, after.world.depth / before.world.depth);
}
