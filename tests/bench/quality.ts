// How sound a scene's state is, from its bodies' poses alone, so that every engine is measured alike. Lengths are in m.
import { boundsOfPoints, growBounds } from '../../src/math/bounds';
import { filtersCollide } from '../../src/math/surface';
import { distance, toLocal, toWorld } from '../../src/math/vec2';
import { hullsOf, surfaceOf } from '../../src/scene/contact';
import { anchorPoint } from '../../src/scene/layout';

const ORIGIN = { position: [0, 0], angle: 0 };

const edgesOf = (points) => points.map((point, index) => [point, points[(index + 1) % points.length]]);

function distanceToEdge([x, y], [[x0, y0], [x1, y1]]) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
}

/** The greatest distance by which all of `others` lie outside one edge of the convex `points`. */
function separation(points, others) {
  if (points.length === 1) return -Infinity;
  const beyond = ([[x0, y0], [x1, y1]]) =>
    Math.min(...others.map(([x, y]) => (x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))) / Math.hypot(x1 - x0, y1 - y0);
  return Math.max(...edgesOf(points).map(beyond));
}

const nearest = (points, others) =>
  Math.min(...points.flatMap((point) => edgesOf(others).map((edge) => distanceToEdge(point, edge))));

/** The least move that would part two hulls; negative if they are apart. */
function depthOf(a, b) {
  const apart = Math.max(separation(a.points, b.points), separation(b.points, a.points));
  const coresCross = apart < 0 && apart > -Infinity;
  return (
    a.radius + b.radius - (coresCross ? apart : Math.min(nearest(a.points, b.points), nearest(b.points, a.points)))
  );
}

const placedHulls = (body, pose) =>
  body.shapes.flatMap((shape) =>
    hullsOf(body, shape).map(({ points: own, radius }) => {
      const points = own.map((point) => toWorld(pose, point));
      return { body, surface: surfaceOf(body, shape), points, radius, ...growBounds(boundsOfPoints(points), radius) };
    }),
  );

/** How far a joint is from holding, as a function of its two bodies' poses. */
function gapMeasure(scene, joint) {
  const [from, to] = [joint.a, joint.b].map((anchor) => anchorPoint(scene, anchor));
  const length = joint.length ?? distance(from, to);
  const start = toLocal(scene.objects[joint.a.object] ?? ORIGIN, to);
  return (poseA, poseB) => {
    const [a, b] = [joint.a.point ?? [0, 0], toLocal(poseA, toWorld(poseB, joint.b.point ?? [0, 0]))];
    if (joint.type === 'hinge') return distance(a, b);
    if (joint.type === 'weld') return distance(start, b);
    if (joint.type === 'rod') return Math.abs(distance(a, b) - length);
    if (joint.type === 'string') return Math.max(0, distance(a, b) - length);
    if (!joint.axis) return 0;
    const [x, y] = joint.axis;
    return Math.abs((b[0] - start[0]) * y - (b[1] - start[1]) * x) / Math.hypot(x, y);
  };
}

/**
 * Gives a function of `read(quantity)` that finds the depth of every overlap, the widest joint gap, and how many bodies
 * have escaped from the box round all that is fixed. Under gravity that box has no lid.
 */
export function qualityInspector(scene) {
  const objects = scene.order.map((id) => scene.objects[id]);
  const bodies = objects.filter(({ kind }) => kind === 'body');
  const joints = objects.filter(({ kind }) => kind === 'joint');
  const gaps = joints.map((joint) => gapMeasure(scene, joint));
  const joined = new Set(
    joints.flatMap(({ a, b, collide }) => (collide ? [] : [`${a.object} ${b.object}`, `${b.object} ${a.object}`])),
  );
  const collide = ({ body: a, surface: s }, { body: b, surface: t }) =>
    a !== b &&
    (a.motion === 'dynamic' || b.motion === 'dynamic') &&
    !s.sensor &&
    !t.sensor &&
    !joined.has(`${a.id} ${b.id}`) &&
    filtersCollide(s.collisionGroup, s.layers, s.collidesWith, t.collisionGroup, t.layers, t.collidesWith);
  const hasLid = scene.world.gravity[1] === 0;

  return (read) => {
    const poses = new Map(
      bodies.map(({ id }) => [id, { position: [read(`${id}.x`), read(`${id}.y`)], angle: read(`${id}.angle`) }]),
    );
    const hulls = bodies.flatMap((body) => placedHulls(body, poses.get(body.id))).sort((a, b) => a.minX - b.minX);
    const overlaps = [];
    hulls.forEach((hull, index) => {
      for (let next = index + 1; next < hulls.length && hulls[next].minX < hull.maxX; next++) {
        const other = hulls[next];
        const depth =
          other.minY < hull.maxY && hull.minY < other.maxY && collide(hull, other) ? depthOf(hull, other) : 0;
        if (depth > 0) overlaps.push(depth);
      }
    });

    const poseAt = ({ object }) => poses.get(object) ?? ORIGIN;
    const gap = Math.max(0, ...joints.map(({ a, b }, index) => gaps[index](poseAt(a), poseAt(b))));

    const fixed = hulls.filter(({ body }) => body.motion !== 'dynamic');
    const pen = boundsOfPoints(
      fixed.flatMap(({ minX, minY, maxX, maxY }) => [
        [minX, minY],
        [maxX, maxY],
      ]),
    );
    const isPenned = ([x, y]) =>
      pen ? x >= pen.minX && x <= pen.maxX && y >= pen.minY && (!hasLid || y <= pen.maxY) : Number.isFinite(x + y);
    const escaped = bodies.filter(({ id, motion }) => motion === 'dynamic' && !isPenned(poses.get(id).position)).length;
    return { overlaps, gap, escaped };
  };
}

/** Sums up an inspector's findings over a run. The mean is over the pairs that overlap. */
export function qualityOf(findings) {
  const overlaps = findings.flatMap((finding) => finding.overlaps);
  return {
    meanOverlap: overlaps.reduce((sum, depth) => sum + depth, 0) / Math.max(1, overlaps.length),
    worstOverlap: overlaps.reduce((worst, depth) => Math.max(worst, depth), 0),
    widestGap: Math.max(...findings.map(({ gap }) => gap)),
    escaped: Math.max(...findings.map(({ escaped }) => escaped)),
  };
}
