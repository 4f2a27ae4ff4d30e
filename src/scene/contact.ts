// How bodies meet as they are placed, for the editor's hints. The simulation finds its own contacts.
import { type Bounds, boundsOfPoints, growBounds } from '../math/bounds';
import { convexPieces, MAX_HULL_VERTICES } from '../math/decompose';
import { segmentDistance } from '../math/polygon';
import { dot, normalize, type Pose, subtract, toWorld, type Vec2 } from '../math/vec2';
import type { Body } from './kinds/body';
import type { Pair } from './kinds/pair';
import { shapeCore } from './layout';
import type { Shape } from './shape';

export interface Coefficients {
  friction: number;
  staticFriction: number;
  restitution: number;
}

function surfaceOf(body: Body, shape?: Shape): Coefficients {
  const friction = shape?.friction ?? body.friction;
  const staticFriction = shape?.staticFriction ?? shape?.friction ?? body.staticFriction ?? friction;
  return { friction, staticFriction, restitution: shape?.restitution ?? body.restitution };
}

/** The geometric mean of the frictions and the larger restitution, unless the pair has values of its own. */
export function contactCoefficients(a: Body, b: Body, pair?: Pair, shapes: readonly Shape[] = []): Coefficients {
  const [first, second] = [surfaceOf(a, shapes[0]), surfaceOf(b, shapes[1])];
  const friction = pair?.friction ?? Math.sqrt(first.friction * second.friction);
  const grip = pair?.staticFriction ?? pair?.friction ?? Math.sqrt(first.staticFriction * second.staticFriction);
  const restitution = pair?.restitution ?? Math.max(first.restitution, second.restitution);
  return { friction, staticFriction: Math.max(grip, friction), restitution };
}

function shapesCollide(a: Body, shapeA: Shape, b: Body, shapeB: Shape): boolean {
  if ((shapeA.sensor ?? a.sensor) || (shapeB.sensor ?? b.sensor)) return false;
  const group = shapeA.collisionGroup ?? a.collisionGroup;
  if (group !== 0 && group === (shapeB.collisionGroup ?? b.collisionGroup)) return group > 0;
  const meets = (from: Body, fromShape: Shape, to: Body, toShape: Shape): boolean =>
    ((fromShape.collidesWith ?? from.collidesWith) & (toShape.layers ?? to.layers)) !== 0;
  return meets(a, shapeA, b, shapeB) && meets(b, shapeB, a, shapeA);
}

/** A point, a segment or a convex polygon, swept by a radius. */
interface Piece {
  shape: Shape;
  points: Vec2[];
  radius: number;
}

const piecesCache = new WeakMap<Shape, Piece[]>();

function piecesOf(shape: Shape): Piece[] {
  let pieces = piecesCache.get(shape);
  if (!pieces) {
    const { rings, radius } = shapeCore(shape);
    const [ring, ...holes] = rings;
    let parts = [ring];
    if (shape.type === 'polygon') parts = convexPieces(ring, holes, MAX_HULL_VERTICES);
    if (shape.type === 'chain') parts = ring.slice(1).map((to, index) => [ring[index], to]);
    piecesCache.set(shape, (pieces = parts.map((points) => ({ shape, points, radius }))));
  }
  return pieces;
}

const edgesOf = (points: Vec2[]): [Vec2, Vec2][] =>
  points.map((from, index) => [from, points[(index + 1) % points.length]]);

/** The distance between two convex sets, or minus the least move that parts them. */
function convexGap(a: Vec2[], b: Vec2[]): number {
  let separation = -Infinity;
  for (const [from, to] of [...edgesOf(a), ...edgesOf(b)]) {
    if (from[0] === to[0] && from[1] === to[1]) continue;
    const [x, y] = normalize(subtract(to, from));
    const [alongA, alongB] = [a, b].map((points) => points.map((point) => dot(point, [-y, x])));
    separation = Math.max(
      separation,
      Math.min(...alongA) - Math.max(...alongB),
      Math.min(...alongB) - Math.max(...alongA),
    );
  }
  if (separation < 0 && separation > -Infinity) return separation;
  const nearest = (points: Vec2[], other: Vec2[]): number =>
    Math.min(...edgesOf(other).flatMap(([from, to]) => points.map((point) => segmentDistance(point, from, to))));
  return Math.min(nearest(a, b), nearest(b, a));
}

type PlacedPiece = Piece & { bounds: Bounds };

/** Terrain of many pieces is compared with everything that lies on it. Each pose belongs to one body. */
const placedCache = new WeakMap<Pose, PlacedPiece[]>();

function placedPieces(body: Body, pose: Pose): PlacedPiece[] {
  let placed = placedCache.get(pose);
  if (!placed) {
    placed = body.shapes.flatMap(piecesOf).map((piece) => {
      const points = piece.points.map((point) => toWorld(pose, point));
      return { ...piece, points, bounds: growBounds(boundsOfPoints(points)!, piece.radius) };
    });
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
  const theirs = placedPieces(b, poseB);
  for (const own of placedPieces(a, poseA)) {
    const { minX, minY, maxX, maxY } = growBounds(own.bounds, Math.max(0, reach));
    for (const { shape, points, radius, bounds } of theirs) {
      if (bounds.minX > maxX || bounds.maxX < minX || bounds.minY > maxY || bounds.maxY < minY) continue;
      if (!shapesCollide(a, own.shape, b, shape)) continue;
      const gap = convexGap(own.points, points) - own.radius - radius;
      if (gap <= (closest?.gap ?? reach)) closest = { gap, shapes: [own.shape, shape] };
    }
  }
  return closest;
}
