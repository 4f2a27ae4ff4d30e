import type { SceneObject } from '../scene/kinds';
import { spawnedParts, withPartCopies } from '../scene/part-copies';
import { BODY_BLOCK } from '../sim/blocks';
import type { Moment } from './kind';

const played = new WeakMap<SceneObject, SceneObject>();

/** A copy waits as a template, which is drawn faint. It is the same object each time, as drawing caches by that. */
function inPlay(object: SceneObject): SceneObject {
  if (object.kind !== 'body') return object;
  if (!played.has(object)) played.set(object, { ...object, template: false });
  return played.get(object)!;
}

/** The objects of the parts that have been spawned and are there at this moment, and the scene that has them. */
export function spawnedObjects({ scene: design, frame }: Moment): { scene: Moment['scene']; objects: SceneObject[] } {
  if (!frame) return { scene: design, objects: [] };
  const scene = withPartCopies(design);
  const isThere = (id: string): boolean =>
    scene.objects[id].kind === 'body' && frame.select(id) && frame.latest(BODY_BLOCK.present) === 1;
  const copies = [...spawnedParts(design).values()].flatMap((part) => part.copies);
  const ids = copies.flatMap(({ objects }) => (objects.some(isThere) ? objects : []));
  return { scene, objects: ids.map((id) => inPlay(scene.objects[id])).filter((object) => frame.shows(object)) };
}
