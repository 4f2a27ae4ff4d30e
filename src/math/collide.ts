// Manifolds of convex hulls with rounding radii, by the separating axis theorem and clipping.
import { type Hull, Manifold, PlacedHull, VERTEX } from './hull';

const { X, Y, NORMAL_X, NORMAL_Y, VERTEX_WIDTH } = VERTEX;

/** A corner's normal within about 3.6° of a face's becomes the face's, so that round shapes roll smoothly over seams. */
const NEARLY_PARALLEL = 0.998;

/** Results of the searches below; see unboxed.ts. */
const found = new Float64Array(3);
const SEPARATION = 0;
const CORNER_X = 1;
const CORNER_Y = 2;

const following = (hull: PlacedHull, at: number): number =>
  at + VERTEX_WIDTH < hull.count * VERTEX_WIDTH ? at + VERTEX_WIDTH : 0;

/** The face of `hull` that `other` lies farthest outside. Leaves that distance, radii aside, in `found`. */
function bestFace(hull: PlacedHull, other: PlacedHull): number {
  const own = hull.values;
  const theirs = other.values;
  let best = 0;
  let greatest = -Infinity;
  for (let at = 0; at < hull.count * VERTEX_WIDTH; at += VERTEX_WIDTH) {
    const nx = own[at + NORMAL_X];
    const ny = own[at + NORMAL_Y];
    let least = Infinity;
    for (let vertex = 0; vertex < other.count * VERTEX_WIDTH; vertex += VERTEX_WIDTH) {
      const height = nx * theirs[vertex + X] + ny * theirs[vertex + Y];
      if (height < least) least = height;
    }
    least -= nx * own[at + X] + ny * own[at + Y];
    if (least > greatest) {
      greatest = least;
      best = at;
    }
  }
  found[SEPARATION] = greatest;
  return best;
}

/** One point, between `first`'s vertex at `from` and `second`'s at `to`. `face` is the face to snap to, or −1. */
function betweenVertices(
  first: PlacedHull,
  from: number,
  second: PlacedHull,
  to: number,
  face: number,
  out: Manifold,
): void {
  const dx = second.values[to + X] - first.values[from + X];
  const dy = second.values[to + Y] - first.values[from + Y];
  const distance = Math.sqrt(dx * dx + dy * dy);
  let nx = distance > 0 ? dx / distance : 0;
  let ny = distance > 0 ? dy / distance : 1;
  if (face >= 0 && nx * first.values[face + NORMAL_X] + ny * first.values[face + NORMAL_Y] > NEARLY_PARALLEL) {
    nx = first.values[face + NORMAL_X];
    ny = first.values[face + NORMAL_Y];
  }
  out.count = 1;
  out.normalX = nx;
  out.normalY = ny;
  out.gap = out.separation[0] = distance - first.radius - second.radius;
  out.x[0] = second.values[to + X] - nx * (distance - first.radius);
  out.y[0] = second.values[to + Y] - ny * (distance - first.radius);
}

function hullAndCircle(hull: PlacedHull, circle: PlacedHull, out: Manifold): void {
  const { values } = hull;
  const face = bestFace(hull, circle);
  const height = found[SEPARATION];
  const nx = values[face + NORMAL_X];
  const ny = values[face + NORMAL_Y];
  const x = circle.values[X];
  const y = circle.values[Y];
  if (height >= 0 || hull.count === 2) {
    const end = following(hull, face);
    const beforeStart = (y - values[face + Y]) * nx - (x - values[face + X]) * ny < 0;
    if (beforeStart || (y - values[end + Y]) * nx - (x - values[end + X]) * ny > 0) {
      betweenVertices(hull, beforeStart ? face : end, circle, 0, face, out);
      return;
    }
  }
  out.count = 1;
  out.normalX = nx;
  out.normalY = ny;
  out.gap = out.separation[0] = height - hull.radius - circle.radius;
  out.x[0] = x - nx * (height - hull.radius);
  out.y[0] = y - ny * (height - hull.radius);
}

/** The edge of `hull` that most nearly faces the normal of `reference`'s `face`. */
function incidentEdge(hull: PlacedHull, reference: PlacedHull, face: number): number {
  const nx = reference.values[face + NORMAL_X];
  const ny = reference.values[face + NORMAL_Y];
  let best = 0;
  let least = Infinity;
  for (let at = 0; at < hull.count * VERTEX_WIDTH; at += VERTEX_WIDTH) {
    const facing = nx * hull.values[at + NORMAL_X] + ny * hull.values[at + NORMAL_Y];
    if (facing < least) {
      least = facing;
      best = at;
    }
  }
  return best;
}

/** Whether `second`'s vertex `to` and `first`'s vertex `from` are the nearest points of the edges that end in them. */
function cornersAreNearest(
  first: PlacedHull,
  from: number,
  fromOther: number,
  second: PlacedHull,
  to: number,
  toOther: number,
): boolean {
  const a = first.values;
  const b = second.values;
  const dx = (found[CORNER_X] = b[to + X] - a[from + X]);
  const dy = (found[CORNER_Y] = b[to + Y] - a[from + Y]);
  return (
    dx * (a[fromOther + X] - a[from + X]) + dy * (a[fromOther + Y] - a[from + Y]) <= 0 &&
    dx * (b[toOther + X] - b[to + X]) + dy * (b[toOther + Y] - b[to + Y]) >= 0
  );
}

/** Rounded hulls that meet corner to corner have a normal that is no face's. Returns whether that is the case. */
function roundedCorners(
  reference: PlacedHull,
  face: number,
  incident: PlacedHull,
  edge: number,
  overlapping: boolean,
  out: Manifold,
): boolean {
  const faceEnd = following(reference, face);
  const edgeEnd = following(incident, edge);
  for (let pairing = 0; pairing < 4; pairing++) {
    const from = pairing & 1 ? faceEnd : face;
    const to = pairing & 2 ? edgeEnd : edge;
    if (!cornersAreNearest(reference, from, face + faceEnd - from, incident, to, edge + edgeEnd - to)) continue;
    const along =
      found[CORNER_X] * reference.values[face + NORMAL_X] + found[CORNER_Y] * reference.values[face + NORMAL_Y];
    const distance = Math.sqrt(found[CORNER_X] * found[CORNER_X] + found[CORNER_Y] * found[CORNER_Y]);
    if (overlapping && along >= NEARLY_PARALLEL * distance) return false;
    betweenVertices(reference, from, incident, to, face, out);
    return true;
  }
  return false;
}

/** Clips the incident edge to the reference face, in coordinates u along the face and height above it. */
function clipToFace(reference: PlacedHull, face: number, incident: PlacedHull, out: Manifold): void {
  const own = reference.values;
  const theirs = incident.values;
  const nx = own[face + NORMAL_X];
  const ny = own[face + NORMAL_Y];
  const originX = own[face + X];
  const originY = own[face + Y];
  const faceEnd = following(reference, face);
  const length = (own[faceEnd + Y] - originY) * nx - (own[faceEnd + X] - originX) * ny;
  // The incident edge runs against the face, so it starts at the upper end.
  const upper = incidentEdge(incident, reference, face);
  const lower = following(incident, upper);
  const upperU = (theirs[upper + Y] - originY) * nx - (theirs[upper + X] - originX) * ny;
  const lowerU = (theirs[lower + Y] - originY) * nx - (theirs[lower + X] - originX) * ny;
  const upperHeight = (theirs[upper + X] - originX) * nx + (theirs[upper + Y] - originY) * ny;
  const lowerHeight = (theirs[lower + X] - originX) * nx + (theirs[lower + Y] - originY) * ny;

  const radii = reference.radius + incident.radius;
  const graze = radii > 0 ? 0 : Math.min(out.graze, length / 4);
  const overlapping = upperU > graze && lowerU < length - graze;
  const apart = out.gap + radii >= 0;
  if (radii > 0 && (apart || !overlapping) && roundedCorners(reference, face, incident, upper, overlapping, out))
    return;
  out.normalX = nx;
  out.normalY = ny;
  out.count = 0;
  if (!overlapping) return;

  const span = upperU - lowerU;
  const endOn = span <= 1e-9 * Math.abs(upperHeight - lowerHeight);
  out.count = endOn ? 1 : 2;
  for (let point = 0; point < out.count; point++) {
    const u = point === 0 ? Math.max(lowerU, 0) : Math.min(upperU, length);
    const height = endOn
      ? Math.min(lowerHeight, upperHeight)
      : lowerHeight + ((upperHeight - lowerHeight) * (u - lowerU)) / span;
    out.x[point] = originX - ny * u + nx * reference.radius;
    out.y[point] = originY + nx * u + ny * reference.radius;
    out.separation[point] = height - radii;
  }
}

function twoHulls(first: PlacedHull, second: PlacedHull, out: Manifold): void {
  const firstFace = bestFace(first, second);
  const firstSeparation = found[SEPARATION];
  const secondFace = bestFace(second, first);
  // Favouring the first keeps the choice from flickering between two parallel faces.
  const flipped = found[SEPARATION] > firstSeparation + 1e-3 * out.graze;
  out.gap = (flipped ? found[SEPARATION] : firstSeparation) - first.radius - second.radius;
  if (flipped) {
    clipToFace(second, secondFace, first, out);
    out.flip();
  } else clipToFace(first, firstFace, second, out);
}

export function collideHulls(first: PlacedHull, second: PlacedHull, out: Manifold): void {
  if (first.count === 1 && second.count === 1) betweenVertices(first, 0, second, 0, -1, out);
  else if (second.count === 1) hullAndCircle(first, second, out);
  else if (first.count > 1) twoHulls(first, second, out);
  else {
    hullAndCircle(second, first, out);
    out.flip();
  }
}

const measuring = { first: new PlacedHull(), second: new PlacedHull(), manifold: new Manifold() };

/**
 * How far apart two hulls in one frame are along the normal of their contact, or minus the least move that separates them.
 * It is infinite for sharp corners that face each other across a gap, since they have no contact.
 */
export function hullGap(a: Hull, b: Hull): number {
  const { first, second, manifold } = measuring;
  first.set(a, a.points[0]);
  second.set(b, a.points[0]);
  manifold.graze = 0;
  collideHulls(first, second, manifold);
  return manifold.count > 0 ? manifold.gap : Infinity;
}

/**
 * A hull's vertex against the inside of a link. The link's ends are left to its nodes, so that a rope lying on a face
 * has one contact for each node and no more.
 */
export function collideLink(hull: PlacedHull, link: PlacedHull, out: Manifold): void {
  const face = bestFace(link, hull);
  const height = found[SEPARATION];
  const nx = link.values[face + NORMAL_X];
  const ny = link.values[face + NORMAL_Y];
  const edgeX = link.values[VERTEX_WIDTH + X] - link.values[X];
  const edgeY = link.values[VERTEX_WIDTH + Y] - link.values[Y];
  const squaredLength = edgeX * edgeX + edgeY * edgeY;
  let nearest = Infinity;
  out.count = 0;
  for (let at = 0; at < hull.count * VERTEX_WIDTH; at += VERTEX_WIDTH) {
    const dx = hull.values[at + X] - link.values[X];
    const dy = hull.values[at + Y] - link.values[Y];
    const fraction = squaredLength > 0 ? (dx * edgeX + dy * edgeY) / squaredLength : -1;
    const clamped = Math.max(0, Math.min(1, fraction));
    const offX = dx - clamped * edgeX;
    const offY = dy - clamped * edgeY;
    nearest = Math.min(nearest, offX * offX + offY * offY);
    if (fraction !== clamped || dx * nx + dy * ny > height + out.graze) continue;
    out.count = 1;
    out.fraction = fraction;
    out.x[0] = hull.values[at + X] - nx * hull.radius;
    out.y[0] = hull.values[at + Y] - ny * hull.radius;
    out.separation[0] = dx * nx + dy * ny - hull.radius - link.radius;
  }
  out.normalX = -nx;
  out.normalY = -ny;
  out.gap = Math.sqrt(nearest) - hull.radius - link.radius;
  if (out.count === 0 || hull.count === 1) return;
  // A vertex beyond the link's line has only crossed the link if no face of the hull keeps the two apart.
  bestFace(hull, link);
  if (height < 0 && found[SEPARATION] > height) out.count = 0;
  else out.gap = Math.min(out.gap, out.separation[0]);
}
