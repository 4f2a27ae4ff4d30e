// Union, subtract and intersect. Each keeps the backmost body, and gives the ids of what it made.
import { intersectRegions, type Region, regionsArea, uniteRegions } from '../../math/regions';
import { deleteObjects } from '../edit';
import { plainScene } from '../edit/draft';
import type { Body } from '../kinds/body';
import { textureOf } from '../kinds/body/art';
import { bodyMass } from '../mass';
import { message, PlumbError } from '../message';
import type { Scene } from '../scene';
import type { Shape } from '../shape';
import { userDataOf } from '../user-data';
import { carve } from './carve';
import { centered, replaceWithPieces, replaceWithWhole, withShapes } from './rework';
import { bodyRegions, guidesOf, isOpenChain, polygonShape, shapedBodies, withCurves } from './solids';

function refuseLines(bodies: readonly Body[]): void {
  const id = bodies.find((body) => body.shapes.some(isOpenChain))?.id;
  if (id === undefined) return;
  throw new PlumbError({ ...message('{{id}} is an open chain, which encloses no area.', { id }), objectId: id });
}

const noOverlap = (): PlumbError =>
  new PlumbError(message('These bodies do not overlap. Move one over the other first.'));

/** What a set operation has left of the bodies, in the frame of the first. */
function shapesOf(regions: readonly Region[], bodies: readonly Body[]): Shape[] {
  const guides = guidesOf(bodies, bodies[0]);
  const [first] = bodies[0].shapes;
  const kept = { ...textureOf(first), ...userDataOf(first) };
  return regions.flatMap((region) => withCurves(polygonShape(region, kept), guides));
}

/** The result has the bodies' mean density, so that bodies which only touch keep their total mass. */
export function uniteBodies(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const bodies = shapedBodies(scene, ids);
  refuseLines(bodies);
  const [kept] = bodies;
  const regions = bodies.flatMap((body) => bodyRegions(body, kept));
  const united = uniteRegions(regions);
  const whole = withShapes(kept, shapesOf(united, bodies));
  const isOneStuff = bodies.every(
    ({ mass, density, shapes }) =>
      mass === undefined && density === kept.density && shapes.every((shape) => shape.density === undefined),
  );
  const mass = bodies.reduce((sum, body) => sum + bodyMass(body).mass, 0);
  if (!isOneStuff) whole.mass = (mass * regionsArea(united)) / regionsArea(regions);
  replaceWithWhole(draft, scene, bodies, whole);
  return [kept.id];
}

export function intersectBodies(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const bodies = shapedBodies(scene, ids);
  refuseLines(bodies);
  const [kept] = bodies;
  const shared = shapesOf(bodies.map((body) => bodyRegions(body, kept)).reduce(intersectRegions), bodies);
  if (shared.length === 0) throw noOverlap();
  replaceWithWhole(draft, scene, bodies, centered(withShapes(kept, shared)));
  return [kept.id];
}

/** The bodies in front are used up, and the pieces that they separate become bodies of their own. */
export function subtractBodies(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const [kept, ...cutters] = shapedBodies(scene, ids);
  refuseLines(cutters);
  const guides = guidesOf([kept, ...cutters], kept);
  const pieces = carve(
    kept,
    cutters.flatMap((cutter) => bodyRegions(cutter, kept)),
  )
    ?.map((shapes) => shapes.flatMap((shape) => (kept.shapes.includes(shape) ? shape : withCurves(shape, guides))))
    .filter((shapes) => shapes.length > 0)
    .map((shapes) => withShapes(kept, shapes));
  if (!pieces) throw noOverlap();
  if (pieces.length === 0) {
    throw new PlumbError(
      message('Nothing would be left of {{id}}. The bodies in front are taken from the one at the back.', {
        id: kept.id,
      }),
    );
  }
  const made = replaceWithPieces(draft, scene, new Map([[kept, pieces.length > 1 ? pieces.map(centered) : pieces]]));
  deleteObjects(
    draft,
    cutters.map(({ id }) => id),
  );
  return made;
}
