import { type Container, sameData } from './field-path';
import type { SceneObject } from './kinds';
import { inOrder } from './order';
import { type Level, type Scene, withoutSamples } from './scene';
import { changedIds } from './shards';
import type { World } from './world';

/** What turns one scene into another. It is small when an edit is, so it is cheap to send to a worker. */
export interface SceneDifference {
  world?: World;
  order?: string[];
  /** Null if there no longer are any. */
  levels?: Level[] | null;
  /** Added and changed objects, without their samples. */
  objects: SceneObject[];
}

export function differenceOf(before: Scene, after: Scene): SceneDifference {
  const changed = inOrder(after.order, new Set(changedIds(before.objects, after.objects)));
  return {
    world: after.world === before.world ? undefined : after.world,
    order: after.order === before.order ? undefined : after.order,
    levels: after.levels === before.levels ? undefined : (after.levels ?? null),
    objects: changed.map((id) => withoutSamples(after.objects[id])),
  };
}

/** The result shares with `scene` whatever did not change. */
export function withDifference(scene: Scene, difference: SceneDifference): Scene {
  const { world = scene.world, order = scene.order, levels = scene.levels } = difference;
  const changed = new Map(difference.objects.map((object) => [object.id, object]));
  const objects = Object.fromEntries(order.map((id) => [id, changed.get(id) ?? scene.objects[id]]));
  return { world, order, objects, ...(levels && { levels }) };
}

/** The top-level fields in which two versions of an object, or of the world, differ. */
export function changedFields(before: object, after: object): string[] {
  if (before === after) return [];
  const keys = Object.keys({ ...before, ...after });
  return keys.filter((key) => !sameData((before as Container)[key], (after as Container)[key]));
}
