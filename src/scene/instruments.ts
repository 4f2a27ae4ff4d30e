import { changedFields, differenceOf } from './difference';
import { kindOf, type SceneObject } from './kinds';
import type { Scene } from './scene';

/** Fields, of any object or of the world, that only say how a run is shown. */
const DISPLAY_FIELDS = new Set([
  'name',
  'color',
  'hidden',
  'locked',
  'custom',
  'showForces',
  'showComponents',
  'showVelocity',
  'showAcceleration',
  'arrowScales',
  'playbackSpeed',
  'camera',
  'background',
  'trail',
]);

export function isInstrument(object: SceneObject): boolean {
  return kindOf(object).role === 'instrument';
}

function physicalOrder(scene: Scene): string {
  return scene.order.filter((id) => !isInstrument(scene.objects[id])).join(' ');
}

/** Whether the two scenes could move differently. */
export function differsPhysically(before: Scene, after: Scene): boolean {
  const matters = (a: object, b: object): boolean => changedFields(a, b).some((key) => !DISPLAY_FIELDS.has(key));
  const { order, objects } = differenceOf(before, after);
  return (
    matters(before.world, after.world) ||
    (order !== undefined && physicalOrder(before) !== physicalOrder(after)) ||
    objects.some((object) => !isInstrument(object) && matters(before.objects[object.id], object))
  );
}
