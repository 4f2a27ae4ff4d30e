// Bodies as they collide: their surfaces and convex hulls, and how they meet where they are placed.
import { type Bounds, boundsOfPoints, growBounds } from '../math/bounds';
import { lineHulls, outlineHulls } from '../math/curve-hulls';
import { collisionHulls } from '../math/decompose';
import { areCornerToCorner, chainHulls, type Hull, hullGap } from '../math/hull';
import { withoutJitter } from '../math/jitter';
import { type Coefficients, filtersCollide, lanesMeet, mixCoefficients, type Surface } from '../math/surface';
import { type Pose, toWorld } from '../math/vec2';
import type { Body } from './kinds/body';
import type { Pair } from './kinds/pair';
import { type Shape, shapeCore, shapePose } from './shape';
import { shapeCurves } from './shape-curves';

/** A shape takes from its body whatever it does not override. */
export function surfaceOf(body: Body, shape?: Shape): Surface {
  return {
    friction: shape?.friction ?? body.friction,
    staticFriction: shape?.staticFriction ?? shape?.friction ?? body.staticFriction ?? body.friction,
    restitution: shape?.restitution ?? body.restitution,
    rollingResistance: shape?.rollingResistance ?? body.rollingResistance,
    surfaceSpeed: shape?.surfaceSpeed ?? body.surfaceSpeed,
    sensor: shape?.sensor ?? body.sensor,
    layers: shape?.layers ?? body.layers,
    collidesWith: shape?.collidesWith ?? body.collidesWith,
    collisionGroup: shape?.collisionGroup ?? body.collisionGroup,
    lane: body.lane,
    sticky: body.sticky,
    oneWay: body.oneWay,
  };
}

export function contactCoefficients(a: Body, b: Body, pair?: Pair, shapes: readonly Shape[] = []): Coefficients {
  const mixed = { friction: 0, staticFriction: 0, restitution: 0 };
  mixCoefficients(surfaceOf(a, shapes[0]), surfaceOf(b, shapes[1]), pair, mixed);
  if (a.sticky || b.sticky) mixed.restitution = 0;
  return mixed;
}

export function surfacesCollide(a: Surface, b: Surface): boolean {
  if (a.sensor || b.sensor || !lanesMeet(a.lane, b.lane)) return false;
  return filtersCollide(a.collisionGroup, a.layers, a.collidesWith, b.collisionGroup, b.layers, b.collidesWith);
}

/** Its curves become fine polygons. */
function cutIntoHulls(shape: Shape, isLoose: boolean): Hull[] {
  const { rings, radius } = shapeCore(shape);
  const [ring, ...holes] = isLoose && shape.type === 'polygon' ? withoutJitter(rings) : rings;
  if (shape.type === 'polygon') return collisionHulls(ring, holes, radius);
  if (shape.type !== 'chain')
    return [{ points: shape.type === 'capsule' && shape.length === 0 ? [ring[0]] : ring, radius }];
  return chainHulls(ring, radius);
}

function isInert(body: Body, shape: Shape): boolean {
  const { sensor, collisionGroup } = surfaceOf(body, shape);
  return shape.density === 0 && shape.collidesWith === 0 && !sensor && collisionGroup <= 0;
}

/** A shape that weighs nothing and collides with nothing only colours the others, and costs a run nothing. */
export const isPaintOn = (body: Body, shape: Shape): boolean =>
  isInert(body, shape) && body.shapes.some((other) => !isInert(body, other));

// Emitters make many copies of one body, and every edit in mid-run builds all the bodies again.
function remembered(cut: typeof cutIntoHulls): (body: Body, shape: Shape) => Hull[] {
  const caches = [new WeakMap<Shape, Hull[]>(), new WeakMap<Shape, Hull[]>()];
  return (body, shape) => {
    if (isPaintOn(body, shape)) return [];
    const isLoose = body.motion === 'dynamic';
    const cache = caches[Number(isLoose)];
    const hulls = cache.get(shape) ?? cut(shape, isLoose);
    cache.set(shape, hulls);
    return hulls;
  };
}

const polygonalHullsOf = remembered(cutIntoHulls);
const curvedHullsOf = remembered((shape, isLoose) => {
  const curves = shapeCurves(shape)!;
  const pose = shapePose(shape);
  return shape.type === 'chain' ? lineHulls(curves[0], pose, isLoose) : outlineHulls(curves, pose, isLoose);
});

/** In the body's frame. The smallest bumps of terrain may be meant, so only a dynamic body's outline is smoothed. */
export const hullsOf = (body: Body, shape: Shape): Hull[] =>
  (shapeCurves(shape) ? curvedHullsOf : polygonalHullsOf)(body, shape);

type WorldHull = Hull & { shape: Shape; bounds: Bounds };

/** Terrain of many hulls is compared with everything that lies on it. Each pose belongs to one body. */
const placedCache = new WeakMap<Pose, WorldHull[]>();

function worldHulls(body: Body, pose: Pose): WorldHull[] {
  let placed = placedCache.get(pose);
  if (!placed) {
    placed = body.shapes.flatMap((shape) =>
      polygonalHullsOf(body, shape).map(({ points: own, radius }) => {
        const points = own.map((point) => toWorld(pose, point));
        return { shape, points, radius, bounds: growBounds(boundsOfPoints(points)!, radius) };
      }),
    );
    placedCache.set(pose, placed);
  }
  return placed;
}

export interface Meeting {
  /** Negative where they overlap. */
  gap: number;
  shapes: [Shape, Shape];
}

/** Where two bodies come closest, if that is within `reach`, counting only shapes that can collide. */
export function closestMeeting(a: Body, b: Body, reach: number, poseA: Pose = a, poseB: Pose = b): Meeting | undefined {
  let closest: Meeting | undefined;
  const theirs = worldHulls(b, poseB);
  for (const own of worldHulls(a, poseA)) {
    const { minX, minY, maxX, maxY } = growBounds(own.bounds, Math.max(0, reach));
    for (const other of theirs) {
      const { shape, bounds } = other;
      if (bounds.minX > maxX || bounds.maxX < minX || bounds.minY > maxY || bounds.maxY < minY) continue;
      if (!surfacesCollide(surfaceOf(a, own.shape), surfaceOf(b, shape))) continue;
      const gap = hullGap(own, other);
      if (gap <= (closest?.gap ?? reach) && !areCornerToCorner(own, other))
        closest = { gap, shapes: [own.shape, shape] };
    }
  }
  return closest;
}
