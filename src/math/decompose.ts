import earcut from 'earcut';
import { type Ring, turn } from './polygon';
import { distance, type Vec2 } from './vec2';

/** The sine of the smallest corner that counts as one. */
const STRAIGHT = 1e-9;

function cornerSine(a: Vec2, b: Vec2, c: Vec2): number {
  const scale = distance(a, b) * distance(b, c);
  return scale > 0 ? turn(a, b, c) / scale : 0;
}

function withoutStraightCorners(piece: Vec2[]): Vec2[] {
  return piece.filter(
    (point, i) => cornerSine(piece.at(i - 1) as Vec2, point, piece[(i + 1) % piece.length]) > STRAIGHT,
  );
}

function triangulate(points: Vec2[], outline: Ring, holes: readonly Ring[]): number[][] {
  let start = outline.length;
  const holeStarts = holes.map((hole) => (start += hole.length) - hole.length);
  const corners = earcut(points.flat(), holeStarts);
  const triangles: number[][] = [];
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = [corners[i], corners[i + 1], corners[i + 2]];
    const area = turn(points[a], points[b], points[c]);
    if (area !== 0) triangles.push(area > 0 ? [a, b, c] : [a, c, b]);
  }
  return triangles;
}

/** The piece's corners, starting at `first`. */
function from(piece: number[], first: number): number[] {
  const place = piece.indexOf(first);
  return [...piece.slice(place), ...piece.slice(0, place)];
}

/** The most vertices that a piece may have for the solver to collide it. */
export const MAX_HULL_VERTICES = 32;

/**
 * Cuts a polygon of either winding into counter-clockwise convex pieces, by Hertel and Mehlhorn's method: triangulate,
 * then remove each diagonal, longest first, whose removal leaves a convex piece.
 */
export function convexPieces(outline: Ring, holes: readonly Ring[] = [], maxVertices = Infinity): Vec2[][] {
  const points = [outline, ...holes].flat();
  const pieces = new Set(triangulate(points, outline, holes));
  const pieceLeftOf = new Map<number, number[]>();
  const edgeKey = (a: number, b: number): number => a * points.length + b;
  const register = (piece: number[]): void =>
    piece.forEach((corner, i) => pieceLeftOf.set(edgeKey(corner, piece[(i + 1) % piece.length]), piece));
  pieces.forEach(register);

  const diagonals = [...pieceLeftOf.keys()]
    .map((key) => [Math.floor(key / points.length), key % points.length])
    .filter(([a, b]) => a < b && pieceLeftOf.has(edgeKey(b, a)))
    .sort(([a, b], [c, d]) => distance(points[c], points[d]) - distance(points[a], points[b]));

  for (const [a, b] of diagonals) {
    const left = pieceLeftOf.get(edgeKey(a, b)) as number[];
    const right = pieceLeftOf.get(edgeKey(b, a)) as number[];
    if (left === right || left.length + right.length - 2 > maxVertices) continue;
    const bToA = from(left, b);
    const aToB = from(right, a);
    const convexAtA = cornerSine(points[bToA[bToA.length - 2]], points[a], points[aToB[1]]) >= -STRAIGHT;
    const convexAtB = cornerSine(points[aToB[aToB.length - 2]], points[b], points[bToA[1]]) >= -STRAIGHT;
    if (!convexAtA || !convexAtB) continue;
    const merged = [...bToA, ...aToB.slice(1, -1)];
    pieces.delete(left);
    pieces.delete(right);
    pieces.add(merged);
    register(merged);
  }
  return [...pieces]
    .map((piece) => withoutStraightCorners(piece.map((corner) => points[corner])))
    .filter((piece) => piece.length >= 3);
}
