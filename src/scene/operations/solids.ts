// Shapes as regions, and regions as shapes.
import { boundsOfPoints } from '../../math/bounds';
import type { Guide } from '../../math/guide';
import { ringContains } from '../../math/polygon';
import { lineDistance, type Region, regionDistance } from '../../math/regions';
import { retraceLine, retraceRing } from '../../math/retrace';
import { mapSpan } from '../../math/span-geometry';
import { tidyPoint } from '../../math/tidy';
import { length, type Pose, toLocal, toWorld, type Vec2 } from '../../math/vec2';
import { withDefaults } from '../file/read-value';
import type { Body } from '../kinds/body';
import { bodyMass } from '../mass';
import { message, PlumbError } from '../message';
import { findObject, type Scene } from '../scene';
import { type Shape, shapeCore, shapeRings, shapeSchema } from '../shape';
import { isFilledBelow } from '../shape-curves';
import { fineGuide, fineLine, hasLoop, retracedPolygon, ROUNDING, shapeSpans } from '../shape-spans';

/** What a shape may have of its own instead of its body's. */
export const MATERIAL_KEYS = [
  'density',
  'friction',
  'staticFriction',
  'restitution',
  'rollingResistance',
  'surfaceSpeed',
  'sensor',
  'layers',
  'collidesWith',
  'collisionGroup',
  'color',
] as const;

export type Material = Pick<Shape, (typeof MATERIAL_KEYS)[number]>;

export function materialOf(owner: Material): Material {
  return Object.fromEntries(MATERIAL_KEYS.filter((key) => owner[key] !== undefined).map((key) => [key, owner[key]]));
}

export function withoutMaterial(shape: Shape): Shape {
  const bare = { ...shape };
  for (const key of MATERIAL_KEYS) delete bare[key];
  return bare;
}

/** Whether it is a mere line. Ground is an area, unless its line crosses itself, which an area could not keep. */
export function isOpenChain(shape: Shape): boolean {
  return shape.type === 'chain' && !shape.closed && (!isFilledBelow(shape) || hasLoop(shape));
}

/** As much of it as set operations work on: of a line, nothing that is filled below it. */
const workedOn = (shape: Shape): Shape =>
  shape.type === 'chain' && isFilledBelow(shape) && isOpenChain(shape) ? { ...shape, fillBelow: undefined } : shape;

/**
 * In its body's frame, with curves as fine polygons, which `withCurves` turns back. A closed chain counts as what it
 * encloses; an open one gives its line.
 */
export function shapeRegion(shape: Shape): Region {
  const closed = !isOpenChain(shape);
  return shapeSpans(workedOn(shape))?.map((spans) => fineLine(spans, closed)) ?? shapeCore(workedOn(shape)).rings;
}

/** The curves of the bodies, in one frame. `slack` is how far an operation moves points, beyond its rounding. */
export function guidesOf(bodies: readonly Body[], frame: Pose, slack = 0): Guide[] {
  const inFrame = (body: Body) => (point: Vec2) => (body === frame ? point : toLocal(frame, toWorld(body, point)));
  const all = bodies.flatMap((body) => body.shapes.flatMap((shape) => shapeRings(shape, 8)[0].map(inFrame(body))));
  const { minX, minY, maxX, maxY } = boundsOfPoints(all)!;
  const rounding = ROUNDING * Math.max(maxX - minX, maxY - minY);
  return bodies.flatMap((body) =>
    body.shapes.flatMap((shape) =>
      (shapeSpans(workedOn(shape)) ?? []).map((spans) => {
        const placed = spans.map((span) => mapSpan(span, inFrame(body)));
        return fineGuide(placed, !isOpenChain(shape), rounding + slack);
      }),
    ),
  );
}

/** A shape that a set operation made, with the curves that it has from the guides. A sliver between two of them goes. */
export function withCurves(shape: Shape, guides: readonly Guide[]): Shape[] {
  if (shape.type === 'chain') {
    const curve = (shape.closed ? retraceRing : retraceLine)(shape.points, guides);
    return curve ? [{ ...shape, ...curve }] : [];
  }
  if (shape.type !== 'polygon') return [shape];
  const { holes = [], ...rest } = shape;
  const points = retracedPolygon([shape.points, ...holes], guides);
  return points ? [{ ...rest, ...points }] : [];
}

/** One area, and the shapes that bound it: a single shape, or a closed chain and then those that are its holes. */
export interface Solid {
  shapes: Shape[];
  region: Region;
}

/** A closed chain that lies inside an odd number of others is a hole in the innermost of them, as a cave is in rock. */
export function solidsOf(shapes: readonly Shape[]): Solid[] {
  const solids = shapes
    .filter((shape) => !isOpenChain(shape))
    .map((shape): Solid => ({ shapes: [shape], region: shapeRegion(shape) }));
  const loops = solids.filter((solid) => solid.shapes[0].type === 'chain');
  const encloses = (outer: Solid, inner: Solid): boolean =>
    outer !== inner && inner.region[0].every((point) => ringContains(outer.region[0], point));
  const around = new Map(loops.map((inner) => [inner, loops.filter((outer) => encloses(outer, inner))]));
  const holes = new Set<Solid>();
  for (const [loop, outers] of around) {
    const parent = outers.length % 2 === 1 && outers.find((outer) => around.get(outer)?.length === outers.length - 1);
    if (!parent) continue;
    parent.shapes.push(loop.shapes[0]);
    parent.region = [...parent.region, loop.region[0]];
    holes.add(loop);
  }
  return solids.filter((solid) => !holes.has(solid));
}

/** `size` is that of an earlier change of frame, whose rounding is dropped too. */
export const changeFrame = (point: Vec2, from: Pose, to: Pose, size = 0): Vec2 =>
  tidyPoint(toLocal(to, toWorld(from, point)), length(from.position) + 10 * size);

/** The area that a body covers, in another frame. */
export function bodyRegions(body: Body, frame: Pose = body): Region[] {
  const regions = solidsOf(body.shapes).map(({ region }) => region);
  if (frame === body) return regions;
  return regions.map((region) => region.map((ring) => ring.map((point) => changeFrame(point, body, frame))));
}

export function polygonShape([points, ...holes]: Region, material: Material & Pick<Shape, 'texture'> = {}): Shape {
  return withDefaults(
    shapeSchema,
    { type: 'polygon', points, ...(holes.length > 0 && { holes }), ...material },
    'shape',
  );
}

export function chainShape(points: Vec2[], closed: boolean, material: Material = {}): Shape {
  return withDefaults(shapeSchema, { type: 'chain', points, closed, ...material }, 'shape');
}

/** From a point in the body's frame; zero inside. */
export function shapeDistance(shape: Shape, point: Vec2): number {
  const { rings, radius, filled } = shapeCore(shape);
  return filled ? regionDistance(rings, point) : Math.max(0, lineDistance(rings[0], point) - radius);
}

/** The item with the least cost; the first of them in a tie. */
export function cheapest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  const costs = items.map(cost);
  return items[costs.indexOf(costs.reduce((least, next) => Math.min(least, next)))];
}

/** The mass that these shapes would have by the body's densities. */
export const massByDensity = (body: Body, shapes: Shape[]): number =>
  bodyMass({ ...body, shapes, mass: undefined }).mass;

/** The bodies among the ids, from the back to the front. Throws if one is a point mass. */
export function shapedBodies(scene: Scene, ids: readonly string[]): Body[] {
  const chosen = new Set(ids);
  const bodies = scene.order.flatMap((id) => (chosen.has(id) && findObject(scene, id, 'body')) || []);
  const bare = bodies.find((body) => body.shapes.length === 0);
  if (!bare) return bodies;
  throw new PlumbError({
    ...message('{{id}} is a point mass, so it has no shape to work on.', { id: bare.id }),
    objectId: bare.id,
  });
}
