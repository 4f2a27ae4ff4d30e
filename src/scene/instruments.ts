import { changedFields, differenceOf } from './difference';
import { type Container, setValueAt } from './field-path';
import { kindOf, type SceneObject } from './kinds';
import { referencesOf } from './references';
import { hasObject, type Scene } from './scene';

/** Fields, of any object or of the world, that only say how a run is shown. Trails and the camera's path are the run's work. */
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
  'background',
  'page',
  'mystery',
]);

export function isInstrument(object: SceneObject): boolean {
  return kindOf(object).role === 'instrument';
}

function physicalOrder(scene: Scene): string {
  return scene.order.filter((id) => !isInstrument(scene.objects[id])).join(' ');
}

/** Whether the runs of the two scenes could differ. */
export function differsPhysically(before: Scene, after: Scene): boolean {
  const matters = (a: object, b: object): boolean => changedFields(a, b).some((key) => !DISPLAY_FIELDS.has(key));
  const { order, objects } = differenceOf(before, after);
  return (
    matters(before.world, after.world) ||
    (order !== undefined && physicalOrder(before) !== physicalOrder(after)) ||
    objects.some((object) => !isInstrument(object) && matters(before.objects[object.id], object))
  );
}

function restyled<Styled extends object>(own: Styled, model: object): Styled {
  const keys = changedFields(own, model).filter((key) => DISPLAY_FIELDS.has(key));
  if (keys.length === 0) return own;
  const copy = { ...own };
  for (const key of keys) setValueAt(copy, [key], (model as Container)[key]);
  return copy;
}

/** An earlier scene of a run, which moves as it did, with the looks and the instruments that the design has now. */
export function withLooksOf(design: Scene, earlier: Scene): Scene {
  const actors = earlier.order.flatMap((id) => {
    const own = earlier.objects[id];
    if (isInstrument(own)) return [];
    return hasObject(design, id) && design.objects[id].kind === own.kind ? restyled(own, design.objects[id]) : own;
  });
  const ids = new Set(actors.map(({ id }) => id));
  const isThere = (id: string): boolean => ids.has(id) || (hasObject(design, id) && isInstrument(design.objects[id]));
  const instruments = design.order
    .map((id) => design.objects[id])
    .filter((object) => isInstrument(object) && !ids.has(object.id))
    .filter((object) =>
      referencesOf(object).every(({ target, onDelete }) => onDelete === 'nothing' || isThere(target)),
    );
  const objects = [...actors, ...instruments];
  return {
    world: restyled(earlier.world, design.world),
    objects: Object.fromEntries(objects.map((object) => [object.id, object])),
    order: objects.map(({ id }) => id),
  };
}
