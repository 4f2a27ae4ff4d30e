// Which forces can act on a body, known from the design, so that a menu offers only those.
import { distance } from '../../math/vec2';
import { FORCE_TYPES, type ForceType } from '../../scene/force-quantities';
import type { SceneObject } from '../../scene/kinds';
import type { Body } from '../../scene/kinds/body';
import { jointTypeOf } from '../../scene/kinds/joint/types';
import { inOrder } from '../../scene/order';
import { referrersTo } from '../../scene/references';
import { objectsOfKind, type Scene } from '../../scene/scene';

export interface ForceSource {
  object: SceneObject;
  types: ForceType[];
}

function pullsOf(object: SceneObject): ForceType[] {
  if (object.kind === 'spring') return ['spring'];
  if (object.kind === 'joint') return [jointTypeOf(object).forceIsTension ? 'tension' : 'joint'];
  if (object.kind === 'rope' || object.kind === 'cloth') return ['tension'];
  if (object.kind !== 'field') return [];
  return object.type === 'buoyancy' ? ['upthrust', 'drag'] : [object.type === 'drag' ? 'drag' : 'field'];
}

/** What holds it, then the fields, and then what it may touch: static things first, and the nearest first. */
export function forceSources(scene: Scene, body: Body): ForceSource[] {
  const holders = inOrder(scene.order, referrersTo(scene, new Set([body.id]))).map((id) => scene.objects[id]);
  const fields = body.motion === 'dynamic' ? objectsOfKind(scene, 'field') : [];
  const pulling = [...holders, ...fields].map((object) => ({ object, types: pullsOf(object) }));
  const isFixed = (object: SceneObject): number => Number(object.kind === 'body' && object.motion === 'static');
  const away = (object: SceneObject): number => (object.kind === 'body' ? distance(object.position, body.position) : 0);
  const touching = objectsOfKind(scene, 'body', 'softBody', 'rope', 'cloth')
    .filter((object) => object !== body && !holders.includes(object))
    .sort((a, b) => isFixed(b) - isFixed(a) || away(a) - away(b))
    .map((object) => {
      const isSolid = body.shapes.length > 0 && (object.kind !== 'body' || object.shapes.length > 0);
      const attracts = scene.world.attraction && (object.kind === 'body' || object.kind === 'softBody');
      return {
        object,
        types: [...(attracts ? ['weight'] : []), ...(isSolid ? ['normal', 'friction'] : [])] as ForceType[],
      };
    });
  return [...pulling, ...touching].filter(({ types }) => types.length > 0);
}

/** In the order of `FORCE_TYPES`. */
export function possibleForces({ world }: Scene, body: Body, sources: readonly ForceSource[]): ForceType[] {
  const isFree = body.motion === 'dynamic';
  const own: Partial<Record<ForceType, unknown>> = {
    weight: isFree,
    applied: isFree,
    grab: isFree,
    normal: body.shapes.length > 0,
    friction: body.shapes.length > 0,
    drag: isFree && (body.air || world.air || body.angularDamping),
    groundFriction: isFree && (body.groundFriction ?? world.groundFriction),
  };
  const all = Object.keys(FORCE_TYPES) as ForceType[];
  return all.filter((type) => own[type] || sources.some(({ types }) => types.includes(type)));
}
