import { bytes, floats, ints, Table } from '../../math/table';
import { COORDINATE, LAW } from '../codes';

// A joint is a few rows. Each row measures one coordinate C between two bodies and holds it to one law, so a new joint
// is a new combination and needs no solver code. A row's impulse λ acts along the gradient of C.

const { EQUAL, AT_LEAST, AT_MOST, SPRING, CORD } = LAW;

/** It holds C itself exactly, on one side or both. */
export function isRigid(law: number): boolean {
  return law === EQUAL || law === AT_LEAST || law === AT_MOST;
}

/** It stores energy. */
export function isElastic(law: number): boolean {
  return law === SPRING || law === CORD;
}

export function isOnRail(coordinate: number): boolean {
  return coordinate === COORDINATE.OFF_RAIL || coordinate === COORDINATE.ALONG_RAIL;
}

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
  /** A TERM row whose coordinate, times `ratio`, is added to this one's, as is that row's own term; or −1. */
  term = ints();
  ratio = floats();
  /** Which rail, how far along it the bead was last found, and its curvature there. Arm A and the axis are its point and tangent. */
  rail = ints();
  along = floats();
  bend = floats();
  /** `along` at the start of the step. */
  startAlong = floats();
  /** For a span of a cord: the guide that it leaves. */
  guide = ints();

  speed = floats();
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
  /** In the last substep. */
  force = floats();
  /** How much more C grows in a drift than its gradient says, over h²: as guessed for the next, and in the last. */
  curvature = floats(2);
  /** A list of the rows, island after island. */
  sorted = ints();
}

export class Joints extends Table {
  firstRow = ints();
  rowCount = ints();
  intact = bytes();
  /** It has broken in this step, which may yet be taken back. */
  isBreaking = bytes();
  /** A `BOND`. */
  bond = bytes();
  /** Whether any may be a tie, so that a scene without them need not look. */
  hasTies = false;
  /** In newtons; infinite if it never breaks. */
  breakForce = floats();
  /** The impulse carried so far in this step. */
  load = floats();
  /** For a gear, turns its torque into the force between the teeth, 1/m; otherwise zero. */
  toothFactor = floats();
  /** The shape that goes when it breaks, or −1. */
  shape = ints();
}
