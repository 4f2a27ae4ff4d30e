import type { SceneObject } from '../scene/kinds';
import { spawnedParts, withPartCopies } from '../scene/part-copies';
import { BODY_BLOCK } from '../sim/blocks';
import type { Moment } from './kind';

/** The objects of the parts that have been spawned and are there at this moment, and the scene that has them. */
export function spawnedObjects({ scene: design, frame }: Moment): { scene: Moment['scene']; objects: SceneObject[] } {
  if (!frame) return { scene: design, objects: [] };
  const scene = withPartCopies(design);
  const isThere = (id: string): boolean =>
    scene.objects[id].kind === 'body' && frame.select(id) && frame.latest(BODY_BLOCK.present) === 1;
  const copies = [...spawnedParts(design).values()].flatMap((part) => part.copies);
  const ids = copies.flatMap(({ objects }) => (objects.some(isThere) ? objects : []));
  return { scene, objects: ids.map((id) => scene.objects[id]).filter(({ hidden }) => !hidden) };
}
