// What a body would meet if it were shifted. It looks only at its contacts, so see `contacts.lookAround`.
import type { List } from '../../math/table';
import { UNSET_FLOAT as UNSET } from '../../math/unboxed';
import { FLAG } from '../codes';
import { CONTACT, EXCHANGE, KEY } from '../kernel/layout.generated';
import { exchange, followMemory } from '../kernel/residence';
import type { State } from '../world/state';

/** A question and its answer. Every vector in it is along two axes of the asker's choosing. */
export class Cast {
  /** The axes, as unit vectors of the world. */
  rightX = UNSET;
  rightY = UNSET;
  upX = UNSET;
  upY = UNSET;
  /** Where the shift starts, from where the body is, and the shift. */
  fromX = UNSET;
  fromY = UNSET;
  x = UNSET;
  y = UNSET;
  /** For how long the others move meanwhile, s. */
  duration = UNSET;
  /** A meeting counts if its normal's y is within these, and it closes by more than this share of the shift. */
  leastUp = UNSET;
  mostUp = UNSET;
  leastClosing = UNSET;
  skipsOneWay = false;

  /** Of the first meeting: how much of the shift comes before it, and how far the whole shift goes against its normal. */
  share = UNSET;
  closing = UNSET;
  contact = -1;
  other = -1;
  /** Out of the other. */
  normalX = UNSET;
  normalY = UNSET;
  /** The height of the point over the body's centre. */
  pointY = UNSET;
  /** The velocity of the other's surface there. */
  vx = UNSET;
  vy = UNSET;
  /** Something round meets a corner of the other, so the normal is that of no surface. */
  isCorner = false;
  isOneWay = false;
}

function isSolid(flags: number): boolean {
  // The other branch of a track is never near.
  return !(flags & (FLAG.SENSES | FLAG.BONDED)) && (flags & (FLAG.CROSSING | FLAG.NEAR)) !== FLAG.CROSSING;
}

/** Returns whether it meets anything. */
export function castBody(state: State, body: number, own: List, cast: Cast): boolean {
  const kernel = state.residence.enter();
  const { bodies, contacts, shapes } = state;
  const { rightX, rightY, upX, upY } = cast;
  const fromX = cast.fromX * rightX + cast.fromY * upX;
  const fromY = cast.fromX * rightY + cast.fromY * upY;
  cast.share = Infinity;
  for (let place = 0; place < own.count; place++) {
    const contact = own.items[place];
    const key = contact * KEY.WIDTH;
    const isB = contacts.keys[key + KEY.bodyB] === body;
    const other = contacts.keys[key + (isB ? KEY.bodyA : KEY.bodyB)];
    const isOneWay = shapes.oneWay[contacts.keys[key + (isB ? KEY.shapeA : KEY.shapeB)]] === 1;
    if (!isSolid(contacts.keys[key + KEY.flags]) || (isOneWay && cast.skipsOneWay)) continue;
    const omega = bodies.omega[other];
    const passingX = bodies.vx[other] - omega * (bodies.y[body] - bodies.y[other]);
    const passingY = bodies.vy[other] + omega * (bodies.x[body] - bodies.x[other]);
    const x = cast.x * rightX + cast.y * upX - cast.duration * passingX;
    const y = cast.x * rightY + cast.y * upY - cast.duration * passingY;
    exchange[EXCHANGE.steps] = state.steps;
    exchange[EXCHANGE.x] = fromX;
    exchange[EXCHANGE.y] = fromY;
    exchange[EXCHANGE.vx] = x;
    exchange[EXCHANGE.vy] = y;
    const met = kernel.castContact(contact, body);
    followMemory();
    if (met === 0 || !(exchange[EXCHANGE.value] < cast.share)) continue;
    const nx = exchange[EXCHANGE.directionX];
    const ny = exchange[EXCHANGE.directionY];
    const normalY = nx * upX + ny * upY;
    const closing = -(nx * x + ny * y);
    if (normalY < cast.leastUp || normalY > cast.mostUp) continue;
    if (closing < cast.leastClosing * Math.sqrt(x * x + y * y)) continue;
    const share = (cast.share = Math.min(1, exchange[EXCHANGE.value]));
    const belt = contacts.values[contact * CONTACT.WIDTH + CONTACT.surfaceSpeed];
    const vx = passingX - omega * (fromY + share * y + exchange[EXCHANGE.y]) + belt * ny;
    const vy = passingY + omega * (fromX + share * x + exchange[EXCHANGE.x]) - belt * nx;
    cast.closing = closing;
    cast.contact = contact;
    cast.other = other;
    cast.normalX = nx * rightX + ny * rightY;
    cast.normalY = normalY;
    cast.pointY = exchange[EXCHANGE.x] * upX + exchange[EXCHANGE.y] * upY;
    cast.vx = vx * rightX + vy * rightY;
    cast.vy = vx * upX + vy * upY;
    cast.isCorner = met === 2;
    cast.isOneWay = isOneWay;
  }
  return cast.share <= 1;
}
