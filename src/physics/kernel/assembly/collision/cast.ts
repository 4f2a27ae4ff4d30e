// Between steps: how far one body of a contact can be shifted before it meets the other.
import { FLAG } from '../../../codes';
import { CAST_ROUNDS, CAST_TOLERANCE } from '../../../contacts/tuning';
import { GRAZE } from '../../../tuning';
import { Pose } from '../pose';
import { bodies, contactAt, exchange, keyAt, shapes } from '../tables';
import { greater, lesser, norm } from '../vectors';
import { collide, manifold } from './narrow-phase';

const a = changetype<Pose>(memory.data(offsetof<Pose>()));
const b = changetype<Pose>(memory.data(offsetof<Pose>()));
const node = changetype<Pose>(memory.data(offsetof<Pose>()));

/**
 * The body starts `exchange.x` and `y` from where it is, and moves by `vx` and `vy`. Returns 0 if they do not meet, 2 if
 * something round meets a corner of the other, and otherwise 1. Then `value` is the share of the move, the direction is the
 * normal out of the other, and `x` and `y` lead from the body's centre to the point.
 */
export function castContact(index: i32, body: i32): i32 {
  const key = keyAt(index);
  const contact = contactAt(index);
  const isB = key.bodyB === body;
  const way: f64 = isB ? 1 : -1;
  const own = isB ? b : a;
  a.read(key.bodyA);
  b.read(key.bodyB);
  node.read(key.flags & FLAG.LINK ? shapes.otherBody[key.shapeB] : key.bodyB);
  const fromX = own.x + exchange.x;
  const fromY = own.y + exchange.y;
  const length = norm(exchange.vx, exchange.vy);
  const tolerance = CAST_TOLERANCE * bodies.size[body];
  let share: f64 = 0;
  for (let round = 0; round < CAST_ROUNDS; round++) {
    own.x = fromX + share * exchange.vx;
    own.y = fromY + share * exchange.vy;
    const least = collide(key, contact, a, b, node, 0, 0);
    const closing = -way * (manifold.normalX * exchange.vx + manifold.normalY * exchange.vy);
    if (!(closing > 1e-9 * length)) return 0;
    const point = manifold.point(i32(manifold.pointCount === 2 && manifold.gap1 < manifold.gap0));
    if (manifold.pointCount > 0 && point.gap <= tolerance) {
      const outward = isB ? manifold.tangentArmB : manifold.tangentArmA;
      const aside = isB ? point.armB : point.armA;
      exchange.value = greater(0, share + point.gap / closing);
      exchange.directionX = way * manifold.normalX;
      exchange.directionY = way * manifold.normalY;
      exchange.x = manifold.normalX * outward + manifold.normalY * aside;
      exchange.y = manifold.normalY * outward - manifold.normalX * aside;
      const hasCorners = shapes.vertexCount[isB ? key.shapeA : key.shapeB] > 1 && !(key.flags & FLAG.CURVED);
      return manifold.face === 0 && hasCorners ? 2 : 1;
    }
    if (share === 1) return 0;
    // Corners that pass each other have no point, and are followed on.
    const gap = least > tolerance && !(key.flags & FLAG.CURVED) ? least : point.gap;
    const ahead = gap > tolerance ? gap / closing : (2 * GRAZE * contact.size) / length;
    if (share + ahead > 1 && gap > tolerance) return 0;
    share = lesser(1, share + ahead);
  }
  return 0;
}
