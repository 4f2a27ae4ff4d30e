import { floats, ints, Table } from '../../math/table';

// The solver reads nearly all of a contact at once, so its numbers lie together in one record. Each step also makes several
// passes that need only a flag or a few numbers, and those have columns of their own.

/** The integers of a contact. When one side is a rope or cloth, it is B. */
export const KEY = { SHAPE_A: 0, SHAPE_B: 1, BODY_A: 2, BODY_B: 3, FLAGS: 4, POINT_COUNT: 5, KEY_WIDTH: 6 } as const;

export const FLAG = {
  /** The shapes could touch in this step. */
  NEAR: 1,
  /** They move so fast that they are collided anew every substep. */
  FAST: 2,
  /** It reports touching and exerts no force. */
  SENSES: 4,
  ROPE: 8,
  CLOTH: 16,
  /** Kinetic friction applies, not static. */
  SLIDING: 32,
  /** They touched at some time in the last step. */
  TOUCHING: 64,
  /** They touched in the step before that. */
  TOUCHED_BEFORE: 128,
  // The rest say which of its coefficients are not zero, so that a pass need not fetch the record.
  RESISTS_ROLLING: 256,
  BOUNCY: 512,
  ROUGH: 1024,
  /** Its static friction is above its kinetic. */
  STICKY: 2048,
  CONVEYS: 4096,
} as const;

/**
 * The normal n points from A to B and the tangent is t = (−ny, nx). An arm is r × n or r × t, r running from a body's
 * centre of mass to its surface. Impulses are those on B in one substep; WARM is the half of the last substep's that
 * each half kick applies ahead of the solver, which is warm starting.
 */
export const CONTACT = {
  NORMAL_X: 0,
  NORMAL_Y: 1,
  FRICTION: 2,
  STATIC_FRICTION: 3,
  SURFACE_SPEED: 4,
  RESTITUTION: 5,
  TANGENT_ARM_A: 6,
  TANGENT_ARM_B: 7,
  TANGENT_MASS: 8,
  TANGENT_IMPULSE: 9,
  TANGENT_WARM: 10,
  FIRST_POINT: 11,
  /** The greatest rolling torque for each newton of normal force, m. */
  ROLLING_ARM: 23,
  ROLLING_IMPULSE: 24,
  ROLLING_WARM: 25,
  /** Where on a link the contact lies, from 0 at BODY_B to 1 at its other node. */
  FRACTION: 26,
  /** Of a rope's contact: the overlap that it keeps without pushing back, m. Never positive. */
  ALLOWED_OVERLAP: 27,
  CONTACT_WIDTH: 28,
} as const;

/**
 * One of a contact's two points. Its separation is linear in the poses,
 * s = BASE + n·(xB − xA) + ARM_B·θB − ARM_A·θA, so that it stays current without colliding again.
 */
export const POINT = { ARM_A: 0, ARM_B: 1, BASE: 2, MASS: 3, IMPULSE: 4, WARM: 5, POINT_WIDTH: 6 } as const;

const { KEY_WIDTH } = KEY;
const { CONTACT_WIDTH } = CONTACT;

/** One record for each pair of shapes that may collide and whose boxes overlap. */
export class Contacts extends Table {
  keys = ints(KEY.KEY_WIDTH);
  values = floats(CONTACT.CONTACT_WIDTH);
  /** That of the smaller moving body. */
  size = floats();
  /** A lower bound on the distance when last collided, and on how much it can have changed since. */
  gap = floats();
  staleness = floats();
  /** The substep that the impulses belong to, s. */
  substep = floats();
  /** Impulses over the whole step, impacts included. */
  normalTotal = floats();
  tangentTotal = floats();

  /** Overrides both frictions for as long as the contact lasts. */
  setFriction(contact: number, friction: number): void {
    const at = contact * CONTACT_WIDTH;
    const flags = this.keys[contact * KEY_WIDTH + KEY.FLAGS] & ~(FLAG.ROUGH | FLAG.STICKY);
    this.values[at + CONTACT.FRICTION] = this.values[at + CONTACT.STATIC_FRICTION] = friction;
    this.keys[contact * KEY_WIDTH + KEY.FLAGS] = friction > 0 ? flags | FLAG.ROUGH : flags;
  }

  /** `from` may be this table. */
  copy(contact: number, from: Contacts, source: number): void {
    const { keys, values } = this;
    for (let offset = 0; offset < KEY_WIDTH; offset++)
      keys[contact * KEY_WIDTH + offset] = from.keys[source * KEY_WIDTH + offset];
    for (let offset = 0; offset < CONTACT_WIDTH; offset++)
      values[contact * CONTACT_WIDTH + offset] = from.values[source * CONTACT_WIDTH + offset];
    this.size[contact] = from.size[source];
    this.gap[contact] = from.gap[source];
    this.staleness[contact] = from.staleness[source];
    this.substep[contact] = from.substep[source];
    this.normalTotal[contact] = from.normalTotal[source];
    this.tangentTotal[contact] = from.tangentTotal[source];
  }

  /** Moves the last contact into the gap. */
  remove(contact: number): void {
    this.copy(contact, this, --this.count);
  }
}
