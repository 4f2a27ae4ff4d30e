// A one-way shape is solid only to what comes from its body's +y side. To all else its manifold has no points. Having
// points is also the memory of where a body came from: one that overlaps without them is passing through.
import { FLAG, FORM, ROLE } from '../../../codes';
import { ONE_WAY_DEPTH, ONE_WAY_LEAN } from '../../../contacts/tuning';
import { Pose } from '../pose';
import { Contact, ContactKey, Manifold } from '../records';
import { bodies, exchange, shapes } from '../tables';
import { lesser } from '../vectors';
import { isSection } from './arcs';
import { firstVertexOf, Vertex } from './hulls';

/** Whether the skin of a soft body faces A there. Its inside is on the left of each link. */
function skinFaces(key: ContactKey, at: Manifold): bool {
  const node = key.bodyB;
  for (let shape = bodies.firstShape[node]; shape >= 0; shape = shapes.next[shape]) {
    if (shapes.form[shape] !== FORM.LINK) continue;
    const next = shapes.otherBody[shape];
    return at.normalX * (bodies.y[next] - bodies.y[node]) < at.normalY * (bodies.x[next] - bodies.x[node]);
  }
  return true;
}

/** The least height of a hull over its body's centre, along the normal. */
function lowestOf(shape: i32, pose: Pose, at: Manifold): f64 {
  const x = pose.cos * at.normalX + pose.sin * at.normalY;
  const y = pose.cos * at.normalY - pose.sin * at.normalX;
  const first = changetype<usize>(firstVertexOf(shape));
  let least = Infinity;
  for (let index = 0; index < shapes.vertexCount[shape]; index++) {
    const vertex = changetype<Vertex>(first + <usize>index * offsetof<Vertex>());
    least = lesser(least, x * vertex.x + y * vertex.y);
  }
  return least - shapes.radius[shape];
}

/** `way` is 1 if the one-way body is A, and −1 if it is B. */
function stops(key: ContactKey, contact: Contact, at: Manifold, own: Pose, other: Pose, way: f64): bool {
  if (way * (at.normalY * own.cos - at.normalX * own.sin) <= ONE_WAY_LEAN) return false;
  if (contact.pointCount > 0) return true;
  // The head of a body that has not got its middle through would hang there.
  if (bodies.role[key.bodyB] === ROLE.SOFT_NODE && !skinFaces(key, at)) return false;
  if (bodies.role[key.bodyB] === ROLE.RIGID && (way > 0 ? at.tangentArmB > 0 : at.tangentArmA < 0)) return false;
  let gap = at.pointCount === 2 ? lesser(at.gap0, at.gap1) : at.gap0;
  // A contact with a curve holds one corner, which may be above it while the next is through.
  if (key.flags & FLAG.CURVED && !(key.flags & FLAG.LINK) && way > 0 && !isSection(key.shapeB))
    gap += lowestOf(key.shapeB, other, at) - at.tangentArmB;
  // What is drawn a little way into the top is meant to lie on it.
  return gap >= -ONE_WAY_DEPTH * contact.size || (exchange.steps === 0 && !(key.flags & FLAG.CURVED));
}

export function isLetThrough(key: ContactKey, contact: Contact, at: Manifold, a: Pose, b: Pose): bool {
  if (shapes.oneWay[key.shapeA] && !stops(key, contact, at, a, b, 1)) return true;
  return shapes.oneWay[key.shapeB] !== 0 && !stops(key, contact, at, b, a, -1);
}
