// Manifolds of pairs of shapes.
import { FLAG, SLOT } from '../../../codes';
import { GRAZE, SAME_NORMAL } from '../../../tuning';
import { Pool } from '../memory';
import { Motion, Pose } from '../pose';
import { Contact, ContactKey, Manifold, Point } from '../records';
import { shapes } from '../tables';
import { greater, lesser, norm } from '../vectors';
import { isSection } from './arcs';
import { isGentle } from './bulges';
import { collideCurve, guestPose } from './curves';
import { collideHulls, collideLink, firstVertexOf, Hull, meeting, Vertex } from './hulls';
import { isLetThrough } from './one-way';
import { smoothSeam } from './seams';
import { collideSkins } from './skins';
import { collideStrands } from './strands';

/** The result of `collide`. */
export const manifold = changetype<Manifold>(memory.data(offsetof<Manifold>()));

/** The hull with more vertices stays in its body's frame, and the other is placed there. */
const home = changetype<Hull>(memory.data(offsetof<Hull>()));
const guest = changetype<Hull>(memory.data(offsetof<Hull>()));
const placed = new Pool<Vertex>();
const homeChord = memory.data(2 * offsetof<Vertex>());
const guestChord = memory.data(2 * offsetof<Vertex>());

function takeShape(hull: Hull, shape: i32): void {
  hull.vertices = changetype<usize>(firstVertexOf(shape));
  hull.count = shapes.vertexCount[shape];
  hull.radius = shapes.radius[shape];
}

/** A section stands in for a segment. Its last vertex has the normal of the way back to its first. */
function takeChord(hull: Hull, chord: usize): void {
  const start = hull.at(0);
  const end = hull.at(hull.count - 1);
  hull.vertices = chord;
  hull.count = 2;
  memory.copy(changetype<usize>(hull.at(1)), changetype<usize>(end), offsetof<Vertex>());
  hull.at(0).x = start.x;
  hull.at(0).y = start.y;
  hull.at(0).normalX = -end.normalX;
  hull.at(0).normalY = -end.normalY;
}

function placeHull(x: f64, y: f64, cos: f64, sin: f64): void {
  placed.reset(guest.count);
  for (let index = 0; index < guest.count; index++) {
    const from = guest.at(index);
    const to = placed[index];
    to.x = x + cos * from.x - sin * from.y;
    to.y = y + sin * from.x + cos * from.y;
    to.normalX = cos * from.normalX - sin * from.normalY;
    to.normalY = sin * from.normalX + cos * from.normalY;
  }
  guest.vertices = changetype<usize>(placed[0]);
}

function placeLink(x: f64, y: f64, dx: f64, dy: f64): void {
  const length = norm(dx, dy);
  placed.reset(2);
  const start = placed[0];
  const end = placed[1];
  start.x = x;
  start.y = y;
  end.x = x + dx;
  end.y = y + dy;
  start.normalX = length > 0 ? dy / length : 0;
  start.normalY = length > 0 ? -dx / length : 1;
  end.normalX = -start.normalX;
  end.normalY = -start.normalY;
  guest.vertices = changetype<usize>(start);
  guest.count = 2;
}

/** The cosine and sine are of the guest's turn in the frame of the home. */
function smoothSeams(homeShape: i32, guestShape: i32, cos: f64, sin: f64, size: f64): void {
  if (shapes.seamed[homeShape] && smoothSeam(home, shapes.firstVertex[homeShape], 1, 0, guest, size)) return;
  if (!shapes.seamed[guestShape]) return;
  meeting.flip();
  smoothSeam(guest, shapes.firstVertex[guestShape], cos, sin, home, size);
  meeting.flip();
}

/**
 * Sets `manifold`, and returns a lower bound on the distance. `node` is the other end of a link. The faces are chosen as
 * if B were `lean` farther on, and the gaps are those of where it is. On a curve, a contact that bears a load or
 * is `traced` keeps to its point.
 */
export function collide(
  key: ContactKey,
  contact: Contact,
  a: Pose,
  b: Pose,
  node: Pose,
  leanX: f64,
  leanY: f64,
  isTraced: bool = false,
): f64 {
  if (key.flags & FLAG.STRAND) {
    meeting.isAmbiguous = false;
    manifold.curvatureA = manifold.curvatureB = 0;
    manifold.sideA = manifold.sideB = manifold.vertex = 0;
    if (key.flags & FLAG.SKINS) return collideSkins(key, contact, a, b, node, manifold);
    return collideStrands(key, a, b, node, manifold);
  }
  const size = contact.size;
  const isCurved = (key.flags & FLAG.CURVED) !== 0;
  const hasChord = !isCurved && key.flags & FLAG.SENSES && isSection(key.shapeA);
  const isSwapped =
    !isCurved &&
    (hasChord ? shapes.vertexCount[key.shapeB] > 2 : shapes.vertexCount[key.shapeB] > shapes.vertexCount[key.shapeA]);
  const frame = isSwapped ? b : a;
  const other = isSwapped ? a : b;
  const homeShape = isSwapped ? key.shapeB : key.shapeA;
  const guestShape = isSwapped ? key.shapeA : key.shapeB;
  takeShape(home, homeShape);
  takeShape(guest, guestShape);
  if (hasChord && isSection(homeShape)) takeChord(home, homeChord);
  if (hasChord && isSection(guestShape)) takeChord(guest, guestChord);
  const side: f64 = isSwapped ? -1 : 1;
  const cos = frame.cos;
  const sin = frame.sin;
  const dx = b.x - a.x + leanX;
  const dy = b.y - a.y + leanY;
  const x = side * (cos * dx + sin * dy);
  const y = side * (cos * dy - sin * dx);
  meeting.graze = GRAZE * size;
  const turnCos = cos * other.cos + sin * other.sin;
  const turnSin = cos * other.sin - sin * other.cos;
  if (key.flags & FLAG.LINK)
    placeLink(x, y, cos * (node.x - b.x) + sin * (node.y - b.y), cos * (node.y - b.y) - sin * (node.x - b.x));
  else if (!isCurved || !isSection(guestShape)) placeHull(x, y, turnCos, turnSin);
  meeting.curvatureA = meeting.curvatureB = 0;
  if (isCurved) {
    guestPose.x = x;
    guestPose.y = y;
    guestPose.cos = turnCos;
    guestPose.sin = turnSin;
    collideCurve(key, contact, guest, isTraced || (contact.load > 0 && contact.pointCount > 0));
  } else if (key.flags & FLAG.LINK) collideLink(home, guest);
  else {
    const isSeamed = (shapes.seamed[homeShape] | shapes.seamed[guestShape]) !== 0 && !(key.flags & FLAG.SENSES);
    collideHulls(home, guest, isSeamed);
    if (isSeamed) smoothSeams(homeShape, guestShape, turnCos, turnSin, size);
  }
  if (isSwapped) meeting.flip();

  // Arms are the same in any frame. Here A's centre is at the origin unless they were swapped.
  const nx = meeting.normalX;
  const ny = meeting.normalY;
  const apart = side * (nx * x + ny * y);
  const aside = side * (x * ny - y * nx);
  const offset = isSwapped ? aside : 0;
  manifold.normalX = cos * nx - sin * ny;
  manifold.normalY = sin * nx + cos * ny;
  const leaned = manifold.normalX * leanX + manifold.normalY * leanY;
  manifold.clearance = meeting.gap - apart;
  manifold.angleA = a.angle;
  manifold.angleB = b.angle;
  manifold.pointCount = meeting.count;
  manifold.face = <i8>meeting.face;
  manifold.sideA = isCurved ? <i8>meeting.sideA : 0;
  manifold.sideB = isCurved ? <i8>meeting.sideB : 0;
  manifold.vertex = isCurved ? <u8>meeting.vertex : 0;
  manifold.curvatureA = <f32>meeting.curvatureA;
  manifold.curvatureB = <f32>meeting.curvatureB;
  manifold.fraction = meeting.fraction;
  manifold.armA0 = meeting.x0 * ny - meeting.y0 * nx + offset;
  manifold.armB0 = manifold.armA0 - aside;
  manifold.gap0 = meeting.gap0 - leaned;
  const hasTwo = meeting.count === 2;
  manifold.armA1 = hasTwo ? meeting.x1 * ny - meeting.y1 * nx + offset : 0;
  manifold.armB1 = hasTwo ? manifold.armA1 - aside : 0;
  manifold.gap1 = hasTwo ? meeting.gap1 - leaned : 0;
  const isSecond = hasTwo && meeting.gap1 < meeting.gap0;
  const reach = isSecond ? meeting.x1 * nx + meeting.y1 * ny : meeting.x0 * nx + meeting.y0 * ny;
  manifold.tangentArmA = reach + (isSwapped ? apart : 0);
  manifold.tangentArmB = manifold.tangentArmA + (isSecond ? meeting.gap1 : meeting.gap0) - apart;
  if (!(key.flags & (FLAG.EMBEDDED | FLAG.ONE_WAY))) return meeting.gap - leaned;
  if (!(key.flags & FLAG.EMBEDDED)) {
    if (manifold.pointCount === 0 || !isLetThrough(key, contact, manifold, a, b)) return meeting.gap - leaned;
    // While they are apart, it may yet come round to the solid side.
    manifold.pointCount = 0;
    if (meeting.gap - leaned > meeting.graze) return meeting.gap - leaned;
  }
  // It stays near, and has no point to push at.
  manifold.pointCount = 0;
  manifold.gap0 = size;
  manifold.clearance = -Infinity;
  return 0;
}

export function unload(contact: Contact): void {
  contact.force0 = contact.force1 = contact.tangentForce = contact.rollingTorque = 0;
}

/** A point that slides keeps its arm on one body, and one that is rolled over keeps it on the other. */
function shiftBetween(old: Point, point: Point): f64 {
  return lesser(abs(point.armA - old.armA), abs(point.armB - old.armB));
}

function isNearerSecond(old: Point): bool {
  return shiftBetween(old, manifold.point(1)) < shiftBetween(old, manifold.point(0));
}

/** Gives the contact `manifold`. Each old point's force goes to the nearer new point, so the solver starts from it. */
export function adopt(contact: Contact): void {
  let one = contact.force0;
  let two = contact.force1;
  if (one + two > 0) {
    const turn = contact.normalX * manifold.normalX + contact.normalY * manifold.normalY;
    if (manifold.pointCount === 0 || turn < SAME_NORMAL) one = two = contact.tangentForce = contact.rollingTorque = 0;
    else if (manifold.pointCount === 1) {
      one += two;
      two = 0;
    } else {
      const total = one + two;
      two =
        select<f64>(one, 0, isNearerSecond(contact.point(0))) + select<f64>(two, 0, isNearerSecond(contact.point(1)));
      one = greater(0, total - two);
    }
  }
  manifold.force0 = one;
  manifold.force1 = two;
  const from = changetype<usize>(manifold);
  const to = changetype<usize>(contact);
  for (let offset: usize = 0; offset < offsetof<Manifold>(); offset += 16)
    v128.store(to + offset, v128.load(from + offset));
}

/** A lower bound on the distance of two rigid shapes, from the plane that last lay between them. */
export function leastGap(plane: Manifold, a: Pose, swingA: f64, b: Pose, swingB: f64): f64 {
  const turned = swingA * abs(a.angle - plane.angleA) + swingB * abs(b.angle - plane.angleB);
  return plane.clearance + plane.normalX * (b.x - a.x) + plane.normalY * (b.y - a.y) - turned;
}

/** How fast the bodies part at a point. */
export function partingAt(at: Manifold, point: Point, a: Motion, b: Motion): f64 {
  return at.normalX * (b.vx - a.vx) + at.normalY * (b.vy - a.vy) + point.armB * b.omega - point.armA * a.omega;
}

/** How fast B slides over A along the tangent, conveyors aside. */
export function slipAt(at: Manifold, a: Motion, b: Motion): f64 {
  return at.normalX * (b.vy - a.vy) - at.normalY * (b.vx - a.vx) + at.tangentArmB * b.omega - at.tangentArmA * a.omega;
}

/** An arc's core is its centre, and its radius is negative in a hollow. */
function radiusOf(shape: i32, curvature: f64): f64 {
  return curvature === 0 ? shapes.radius[shape] : 1 / curvature;
}

/** The results of `measureBend`: how fast the normal turns, the sum of the radii, and the second derivative of the gap at constant velocities. */
export let normalSpin: f64 = 0;
export let radii: f64 = 0;
export let bend: f64 = 0;

/**
 * The gap is n·d less the radii, where d joins points of the two cores that are fixed in their bodies. With c the
 * component of each point's arm along n, s their relative speed along the tangent and ν the spin of n, its second
 * derivative is 2·ν·s − ν²·|d| + ωA²·cA − ωB²·cB.
 */
export function measureBend(key: ContactKey, at: Manifold, a: Motion, b: Motion): void {
  const radiusA = radiusOf(key.shapeA, at.curvatureA);
  const radiusB = radiusOf(key.shapeB, at.curvatureB);
  const slide = slipAt(at, a, b) + radiusA * a.omega + radiusB * b.omega;
  const apart = (radii = radiusA + radiusB);
  const spin = at.face > 0 ? a.omega : at.face < 0 ? b.omega : abs(apart) > GRAZE * abs(radiusA) ? slide / apart : 0;
  const turning = a.omega * a.omega * (at.tangentArmA - radiusA) - b.omega * b.omega * (at.tangentArmB + radiusB);
  normalSpin = spin;
  bend = spin * (2 * slide - spin * apart) + turning;
  // The lowest point of a gentle bulge soon runs off its end, so its radius says nothing.
  if (key.slot === SLOT.FACE && isGentle(key, 1 / abs(apart))) bend = 0;
}
