// What a centre of mass and a frame of reference are made of in the design.
import { add, lerp, scale, toWorld, type Vec2 } from '../math/vec2';
import { nameOf } from './kind';
import type { ObjectOf, SceneObject } from './kinds';
import { MATTER } from './kinds/center-of-mass';
import { clothNode } from './kinds/cloth';
import { courseOf } from './kinds/rope-course';
import { formOf, softMass } from './kinds/soft/form';
import { lookupIn } from './lookup';
import { bodyMass } from './mass';
import { findObject, hasObject, objectsOfKind, type Scene } from './scene';

export type Matter = ObjectOf<(typeof MATTER)[number]>;

export const isMatter = (object: SceneObject): object is Matter => MATTER.some((kind) => kind === object.kind);

/** The members of a centre of mass, or else the object itself. */
export const matterIds = (scene: Scene, id: string): readonly string[] =>
  findObject(scene, id, 'centerOfMass')?.members ?? [id];

/** A rope's centre is the mean of this many points, evenly spread along it. */
const ROPE_SAMPLES = 64;

function weighed(scene: Scene, object: Matter): [mass: number, center: Vec2] {
  switch (object.kind) {
    case 'body': {
      const { mass, center } = bodyMass(object);
      // In a run only a dynamic body has its mass anywhere but at its origin.
      return [object.template ? 0 : mass, object.motion === 'dynamic' ? toWorld(object, center) : object.position];
    }
    case 'softBody':
      return [softMass(object), toWorld(object, formOf(object).center)];
    case 'cloth':
      return [object.mass, lerp(object.position, clothNode(object, object.columns - 1, object.rows - 1), 0.5)];
    case 'rope': {
      const course = courseOf(lookupIn(scene), object);
      const points = Array.from({ length: ROPE_SAMPLES }, (_, index) => course.pointAt((index + 0.5) / ROPE_SAMPLES));
      return [object.mass, scale(points.reduce(add), 1 / ROPE_SAMPLES)];
    }
  }
}

/** Where the design has the centre of mass of a body or of a centre's members. Null if there is no mass. */
export function designCenter(scene: Scene, id: string): Vec2 | null {
  let total = 0;
  let moment: Vec2 = [0, 0];
  for (const member of new Set(matterIds(scene, id))) {
    const object = hasObject(scene, member) ? scene.objects[member] : undefined;
    if (!object || !isMatter(object)) continue;
    const [mass, center] = weighed(scene, object);
    total += mass;
    moment = add(moment, scale(center, mass));
  }
  return total > 0 ? scale(moment, 1 / total) : null;
}

/** What the scene's frame of reference is on. After a rewind, that may be something that is yet to be added. */
export function frameObject(scene: Scene): SceneObject | undefined {
  const id = scene.world.frame?.object;
  return id !== undefined && hasObject(scene, id) ? scene.objects[id] : undefined;
}

export const canTurnFrame = (object: SceneObject): boolean => object.kind === 'body' && !object.template;

export const isFrameTurning = (scene: Scene): boolean => {
  const object = frameObject(scene);
  return object !== undefined && scene.world.frame!.turning && canTurnFrame(object);
};

/** Whether a frame on it would differ from the ground's. */
export const canCarryFrame = (object: SceneObject): boolean =>
  object.kind === 'centerOfMass' ||
  object.kind === 'softBody' ||
  (object.kind === 'body' && object.motion !== 'static' && !object.template);

/** A list that is offered holds no more than this. */
const MAX_CHOICES = 30;

/** The frames to offer in a list: centres of mass first, and always the one in use. */
export function frameChoices(scene: Scene): { id: string; name: string }[] {
  const all = [...objectsOfKind(scene, 'centerOfMass'), ...objectsOfKind(scene, 'body', 'softBody')];
  const offered = new Set<SceneObject>(all.filter((each) => !each.hidden && canCarryFrame(each)).slice(0, MAX_CHOICES));
  const inUse = frameObject(scene);
  if (inUse) offered.add(inUse);
  return [...offered].map((object) => ({ id: object.id, name: nameOf(object) }));
}

/** Whether an exported page lets students choose. A scene with neither a frame nor a centre of mass is not about that. */
export const offersFrames = (scene: Scene): boolean =>
  (scene.world.page?.frame ?? true) &&
  (scene.world.frame !== undefined || objectsOfKind(scene, 'centerOfMass').some(({ hidden }) => !hidden));
