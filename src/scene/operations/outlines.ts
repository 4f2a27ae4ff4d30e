import { boundsOfPoints } from '../../math/bounds';
import { buildCurve } from '../../math/curve';
import { mapCurve } from '../../math/curve-edits';
import type { Guide } from '../../math/guide';
import { selfCrosses } from '../../math/polygon';
import { type Region, subtractRegions, uniteRegions } from '../../math/regions';
import { curveHandles, type CurveShape } from '../../math/spline';
import { tidyPoint } from '../../math/tidy';
import { length, subtract, toWorld } from '../../math/vec2';
import { addObject, deleteObjects } from '../edit';
import { plainScene } from '../edit/draft';
import type { Body } from '../kinds/body';
import { flatRings } from '../kinds/body/polygon-checks';
import { textureOf } from '../kinds/body/art';
import { message, PlumbError } from '../message';
import { referencesOf } from '../references';
import { cloneData } from '../field-path';
import { createObject, findObject, type Scene } from '../scene';
import { type Shape, shapePose } from '../shape';
import { shapeCurves } from '../shape-curves';
import { polygonPoints } from '../shape-spans';
import { userDataOf } from '../user-data';
import { centered } from './rework';
import { chainShape, guidesOf, materialOf, polygonShape, shapeRegion, withCurves } from './solids';

/** Shapes given in the world, as the place and shapes of a body whose origin is its centre of mass. */
function placed(shapes: Shape[]): Pick<Body, 'position' | 'shapes'> {
  const body = centered(createObject({ id: 'body', kind: 'body', shapes }));
  return { position: body.position, shapes: body.shapes };
}

/** The same curves with Smooth switched on, for which its corners must say that they are corners. */
function asSmooth(shape: Shape): Shape {
  const rings = shapeCurves(shape)?.map((ring) => ({ points: [...ring.points], handles: curveHandles(ring) }));
  return rings && shape.type === 'polygon' ? { ...shape, ...polygonPoints(rings), smooth: true } : shape;
}

/** Their edges follow the guides' curves wherever they stand for those. */
export function placeRegions(
  regions: readonly Region[],
  guides: readonly Guide[] = [],
): Pick<Body, 'position' | 'shapes'> {
  return placed(regions.flatMap((region) => withCurves(polygonShape(region), guides)).map(asSmooth));
}

/** A curve of the world as a chain, whose body's origin is the curve's first point. */
export function placeChain(curve: CurveShape): Pick<Body, 'position' | 'shapes'> {
  const [position] = curve.points;
  const points = curve.points.map((point) => tidyPoint(subtract(point, position), length(point)));
  const { closed = false, smooth = false, handles } = curve;
  const chain = { ...chainShape(points, closed), smooth, ...(handles && { handles }) };
  return cloneData({ position, shapes: [chain as Shape] });
}

export function crossesItself(shape: Shape): boolean {
  return shape.type === 'polygon' && flatRings(shape).some(selfCrosses);
}

/** Replaces each outline that crosses itself by the plain outlines of what it goes round. */
export function repairOutlines(draft: Scene, ids: readonly string[]): void {
  const scene = plainScene(draft);
  for (const id of ids) {
    const body = findObject(scene, id, 'body');
    if (!body?.shapes.some(crossesItself)) continue;
    const shapes = body.shapes.flatMap((shape) => {
      if (!crossesItself(shape)) return [shape];
      const [outline, ...holes] = shapeRegion(shape).map((ring) => uniteRegions([[ring]]));
      const kept = { ...materialOf(shape), ...textureOf(shape), ...userDataOf(shape) };
      const alone = { ...body, shapes: [shape] };
      const guides = guidesOf([alone], alone);
      return subtractRegions(outline, holes.flat()).flatMap((region) => withCurves(polygonShape(region, kept), guides));
    });
    if (shapes.length === 0)
      throw new PlumbError({
        ...message('The outline of {{id}} encloses no area, so it cannot be repaired.', { id }),
        objectId: id,
      });
    draft.objects[id] = { ...body, shapes };
  }
}

function deleteUnused(draft: Scene, scene: Scene, ids: readonly string[]): void {
  const used = new Set(scene.order.flatMap((id) => referencesOf(scene.objects[id]).map(({ target }) => target)));
  deleteObjects(
    draft,
    ids.filter((id) => !used.has(id)),
  );
}

/** Makes a static chain with the points and handles of each path. The path itself goes, unless something runs on it. */
export function pathsToTerrain(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const paths = ids.flatMap((id) => findObject(scene, id, 'path') ?? []);
  const made = paths.map((path) => {
    if (buildCurve(path).length === 0)
      throw new PlumbError({
        ...message('{{id}} has no length. Add a point to it first.', { id: path.id }),
        objectId: path.id,
      });
    // A path may list more handles than it has points, or fewer.
    const handles = path.handles && path.points.map((_, index) => path.handles?.[index] ?? null);
    return addObject(draft, { kind: 'body', motion: 'static', ...placeChain({ ...path, handles }) }, 'terrain');
  });
  deleteUnused(
    draft,
    scene,
    paths.map(({ id }) => id),
  );
  return made;
}

export const isTerrain = ({ shapes }: Body): boolean =>
  shapes.length > 0 && shapes.every(({ type }) => type === 'chain');

/** Makes a path of each chain. A body of chains goes, unless something holds on to it or names it. */
export function terrainToPaths(draft: Scene, ids: readonly string[]): string[] {
  const scene = plainScene(draft);
  const bodies = ids.flatMap((id) => findObject(scene, id, 'body') ?? []).filter(isTerrain);
  const made = bodies.flatMap((body) =>
    body.shapes.flatMap((shape) => {
      if (shape.type !== 'chain') return [];
      const curve = mapCurve(shape, (point) =>
        tidyPoint(toWorld(body, toWorld(shapePose(shape), point)), length(point)),
      );
      return addObject(draft, { kind: 'path', ...curve, closed: shape.closed, smooth: shape.smooth });
    }),
  );
  deleteUnused(
    draft,
    scene,
    bodies.map(({ id }) => id),
  );
  return made;
}

export const isUnfilled = (shape: Shape): shape is Shape & { type: 'chain' } =>
  shape.type === 'chain' && !shape.closed && shape.fillBelow === undefined;

/** Of a chain's size. */
const GROUND_DEPTH = 0.05;

/** Makes each open chain the top of solid ground. */
export function fillBelow(draft: Scene, ids: readonly string[]): void {
  const scene = plainScene(draft);
  for (const body of ids.flatMap((id) => findObject(scene, id, 'body') ?? [])) {
    const shapes = body.shapes.map((shape) => {
      if (!isUnfilled(shape)) return shape;
      const { minX, minY, maxX, maxY } = boundsOfPoints(shape.points)!;
      const depth = Number((GROUND_DEPTH * Math.max(maxX - minX, maxY - minY)).toPrecision(1));
      return depth > 0 ? { ...shape, fillBelow: depth } : shape;
    });
    if (body.shapes.some(isUnfilled)) draft.objects[body.id] = { ...body, shapes };
  }
}
