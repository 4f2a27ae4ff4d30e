import { changedFields, differenceOf } from './difference';
import { dropReferences } from './edit/delete';
import { cloneData, type Container, sameData, setValueAt } from './field-path';
import { kindOf, type SceneObject } from './kinds';
import { everyLevel, levelOf, openLevel } from './levels';
import { formulasOf, namedIds, referencesOf } from './references';
import { hasObject, objectFilter, type Scene } from './scene';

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
  'showMoments',
  'showAreas',
  'screen',
  'textSize',
  'shows',
  'frame',
  'arrowScales',
  'screen',
  'textSize',
  'shows',
  'playbackSpeed',
  'background',
  'hideInPlay',
  'label',
  'texture',
  'page',
  'mystery',
  'link',
  'impactSounds',
  'soundsLike',
]);

export function isInstrument(object: SceneObject): boolean {
  return kindOf(object).role === 'instrument';
}

/** An instrument with quantities of its own, such as a centre of mass. A run keeps track of it from its start. */
export function isObserver(object: SceneObject): boolean {
  return isInstrument(object) && Object.keys(kindOf(object).quantities).length > 0;
}

const observersOf = objectFilter(isObserver);
const actorsWithFormulas = objectFilter((object) => !isInstrument(object) && formulasOf(object).length > 0);

/** The observers that the run reads, as a rule may. They are then as much a part of it as its bodies are. */
function steeringIds(scene: Scene): Set<string> {
  if (observersOf(scene).length === 0) return new Set();
  const observersNamedBy = (object: SceneObject): string[] =>
    namedIds(scene, object).filter((id) => isObserver(scene.objects[id]));
  const ids = new Set(actorsWithFormulas(scene).flatMap(observersNamedBy));
  // Iterating a set also visits what is added on the way.
  for (const id of ids) for (const next of observersNamedBy(scene.objects[id])) ids.add(next);
  return ids;
}

/** Tells the objects of a scene that its run depends on. */
function actorTest(scene: Scene): (object: SceneObject) => boolean {
  const steering = steeringIds(scene);
  return (object) => !isInstrument(object) || steering.has(object.id);
}

function physicalOrder(scene: Scene): string {
  const isActor = actorTest(scene);
  return scene.order.filter((id) => isActor(scene.objects[id])).join(' ');
}

const matters = (a: object, b: object): boolean => changedFields(a, b).some((key) => !DISPLAY_FIELDS.has(key));

/** Whether the same run would have to be played again to be read as `after` has it. */
export function observersDiffer(before: Scene, after: Scene): boolean {
  if (before === after) return false;
  const [old, now] = [before, after].map((scene) => {
    const steering = steeringIds(scene);
    return observersOf(scene).filter(({ id }) => !steering.has(id));
  });
  // One that is only taken away leaves the others as they were.
  const known = new Map(old.map((object) => [object.id, object]));
  const isNew = (object: SceneObject): boolean => !known.has(object.id) || matters(known.get(object.id)!, object);
  return !sameData(before.world.frame, after.world.frame) || now.some(isNew);
}

/** Whether the runs of the two scenes could differ. */
export function differsPhysically(before: Scene, after: Scene): boolean {
  if (before.levels === after.levels) return levelDiffers(before, after);
  const [old, now] = [before, after].map(everyLevel);
  return !sameData(old.map(levelOf), now.map(levelOf)) || now.some((level, place) => levelDiffers(old[place], level));
}

function levelDiffers(before: Scene, after: Scene): boolean {
  const isActor = actorTest(after);
  const { order, objects } = differenceOf(before, after);
  return (
    matters(before.world, after.world) ||
    (order !== undefined && physicalOrder(before) !== physicalOrder(after)) ||
    objects.some((object) => isActor(object) && matters(before.objects[object.id], object))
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
export function withLooksOf(latest: Scene, earlier: Scene): Scene {
  const design = openLevel(latest, levelOf(earlier));
  const isActor = actorTest(earlier);
  const actors = earlier.order.flatMap((id) => {
    const own = earlier.objects[id];
    if (!isActor(own)) return [];
    return hasObject(design, id) && design.objects[id].kind === own.kind ? restyled(own, design.objects[id]) : own;
  });
  const ids = new Set(actors.map(({ id }) => id));
  const isThere = (id: string): boolean => ids.has(id) || (hasObject(design, id) && isInstrument(design.objects[id]));
  const instruments = design.order
    .map((id) => design.objects[id])
    .filter((object) => isInstrument(object) && !ids.has(object.id))
    .flatMap((object) => {
      const missing = referencesOf(object).filter(({ target, onDelete }) => onDelete !== 'nothing' && !isThere(target));
      if (missing.length === 0) return object;
      if (missing.some(({ onDelete }) => onDelete === 'object')) return [];
      // A centre of mass does without the members that are yet to be added.
      const rest = cloneData(object);
      dropReferences(rest, missing);
      return rest;
    });
  const objects = [...actors, ...instruments];
  return {
    world: restyled(earlier.world, design.world),
    objects: Object.fromEntries(objects.map((object) => [object.id, object])),
    order: objects.map(({ id }) => id),
    ...(earlier.levels && { levels: earlier.levels }),
  };
}
