import { bytes, floats, ints, Table } from '../../math/table';

// A joint is a few rows. Each row measures one coordinate C between two bodies and holds it to one law, so a new joint
// is a new combination and needs no solver code. A row's impulse λ acts along the gradient of C.

export const COORDINATE = {
  DISTANCE: 0,
  OFFSET_X: 1,
  OFFSET_Y: 2,
  ANGLE: 3,
  /** How far b's point lies beyond a's along an axis fixed in a. */
  TRAVEL: 4,
  OFF_RAIL: 5,
  ALONG_RAIL: 6,
} as const;

export const LAW = {
  /** C = 0, C ≥ 0 and C ≤ 0. */
  EQUAL: 0,
  AT_LEAST: 1,
  AT_MOST: 2,
  /** A force of −k·C − c·Ċ. A cord only pulls. */
  SPRING: 3,
  CORD: 4,
  /** Ċ = speed − gain·C, with no more than the greatest force. */
  MOTOR: 5,
  /** A rope's contact with a body. These come from the contact table. */
  CONTACT: 6,
  FRICTION: 7,
  /** Never solved: the second term of another row's coordinate. */
  TERM: 8,
} as const;
const { EQUAL, AT_LEAST, AT_MOST, SPRING, CORD, CONTACT, FRICTION } = LAW;

/** It holds C itself exactly, on one side or both. */
export function isRigid(law: number): boolean {
  return law === EQUAL || law === AT_LEAST || law === AT_MOST;
}

/** It stores energy. */
export function isElastic(law: number): boolean {
  return law === SPRING || law === CORD;
}

/** Its equation comes from the contact table, not from a row. */
export function isContact(law: number): boolean {
  return law === CONTACT || law === FRICTION;
}

export function isOnRail(coordinate: number): boolean {
  return coordinate === COORDINATE.OFF_RAIL || coordinate === COORDINATE.ALONG_RAIL;
}

/** How much of C a rigid law forbids: all of it, or what lies on the wrong side. */
export function violation(law: number, value: number): number {
  return law === EQUAL ? value : law === AT_MOST ? Math.max(0, value) : Math.min(0, value);
}

/** Where a row's impulse stands between its bounds. */
export const STATE = { FREE: 0, LOWER: 1, UPPER: 2, LOCKED: 3 } as const;

export class Rows extends Table {
  joint = ints();
  coordinate = bytes();
  law = bytes();
  a = ints();
  b = ints();
  /** In each body's frame, from its centre of mass. */
  armAX = floats();
  armAY = floats();
  armBX = floats();
  armBY = floats();
  axisX = floats();
  axisY = floats();
  /** Subtracted from the coordinate to give C. */
  rest = floats();
  /** A TERM row whose coordinate, times `ratio`, is added to this one's; or −1. */
  term = ints();
  ratio = floats();
  /** Which rail, how far along it the bead was last found, and its curvature there. Arm A and the axis are its point and tangent. */
  rail = ints();
  along = floats();
  bend = floats();

  speed = floats();
  gain = floats();
  greatestForce = floats();
  /** The deceleration that the pointer's motors count on to stop in time, m/s². */
  braking = floats();
  /** On an AT_MOST row, infinite unless it is a rope's link. */
  stiffness = floats();
  damping = floats();
  /** A typical size of the coordinate, which scales its tolerances. */
  scale = floats();

  /** A violation that is held, not solved, so that position projection can remove it gently. */
  error = floats();
  /** 1 while projection can do no more for that error. */
  stuck = bytes();
  state = bytes();
  /** In the last substep. */
  force = floats();
  /** How much faster C grew than its gradient said in the last substep, for each second of that substep. */
  curvature = floats();
  /** The squared frequency of sideways vibration for each newton that the row carries. */
  sway = floats();
}

export class Joints extends Table {
  firstRow = ints();
  rowCount = ints();
  intact = bytes();
  /** In newtons; infinite if it never breaks. */
  breakForce = floats();
  /** The impulse carried so far in this step. */
  load = floats();
  /** For a gear, turns its torque into the force between the teeth, 1/m; otherwise zero. */
  toothFactor = floats();
  /** The shape that goes when it breaks, or −1. */
  shape = ints();
}
