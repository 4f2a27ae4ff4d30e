import { cos, sin } from '../../math/portable';
import { SMALL_TURN } from '../tuning';
import { bytes, floats, ints, Table } from '../../math/table';

export const MOTION = { STATIC: 0, KINEMATIC: 1, DYNAMIC: 2 } as const;
export const ROLE = { RIGID: 0, ROPE_NODE: 1, CLOTH_NODE: 2 } as const;

/** See `Bodies.history`. */
export const HISTORY_WIDTH = 11;

/** Of each body's centre of mass. The cosine and sine of the angle are carried along, not recomputed. */
export class Poses extends Table {
  x = floats();
  y = floats();
  angle = floats();
  cos = floats();
  sin = floats();
}

/** Rigid bodies, and the nodes of ropes and cloth. */
export class Bodies extends Poses {
  vx = floats();
  vy = floats();
  omega = floats();
  /** The acceleration that applied forces alone would give. */
  ax = floats();
  ay = floats();
  alpha = floats();

  present = bytes();
  motion = bytes();
  role = bytes();
  mass = floats();
  inertia = floats();
  /** Zero for whatever forces cannot move or turn. */
  inverseMass = floats();
  inverseInertia = floats();
  /** The centre of mass in the body's frame. */
  centerX = floats();
  centerY = floats();
  /** The width of its thickest shape. Every tolerance is a fraction of it, so beads and suns are solved alike. */
  size = floats();
  /** How far its outline can move for each radian turned: zero for a centred disc. */
  swing = floats();
  /** The head of its list of shapes, or −1. */
  firstShape = ints();
  /** The body whose pair coefficients it uses: itself, or the one that it is a copy of. */
  model = ints();
  /** How many hinges hold it. */
  hinges = ints();

  gravityScale = floats();
  forceX = floats();
  forceY = floats();
  /** Whether the applied force turns with the body. */
  forceTurns = bytes();
  torque = floats();
  linearDrag = floats();
  quadraticDrag = floats();
  angularDamping = floats();
  /** A deceleration, m/s². */
  groundFriction = floats();
  /** What ground friction took from vx, vy and omega in the last half substep, each second. */
  groundDrag = floats(3);
  /** Half of the change that cloth made to vx, vy and omega in the last substep. */
  clothKick = floats(3);
  /** What free motion keeps from step to step, laid out in integrators/free-motion.ts. Zeroing its first value restarts a method. */
  history = floats(HISTORY_WIDTH);

  asleep = bytes();
  /** Set it on a body that something outside the engine may start moving. */
  restless = bytes();
  stillSteps = ints();
  /** The substeps that its island last needed, and for how many steps it has needed fewer. */
  lastSubsteps = ints();
  calmSteps = ints();
  /** An upper bound on how far any point of it has moved since its contacts were last looked at. */
  moved = floats();
  /** It, or a body of its island, has been put in its place, and may still be working free of an overlap. */
  placed = bytes();
  /** For how long it has been left deep in another body, or its joint open, by solves that did not converge, s. */
  unsolvedFor = floats();
  /** How often it has been teleported. */
  jumps = ints();
  /** Whether the scene's named integrator made its last step. */
  named = bytes();
}

/** The tables follow the centre of mass; this is the origin of the body's own frame. */
export function originX(bodies: Bodies, body: number): number {
  return bodies.x[body] - bodies.cos[body] * bodies.centerX[body] + bodies.sin[body] * bodies.centerY[body];
}

export function originY(bodies: Bodies, body: number): number {
  return bodies.y[body] - bodies.sin[body] * bodies.centerX[body] - bodies.cos[body] * bodies.centerY[body];
}

/** Sets `to`'s rotation to `from`'s turned by `turn`. They may be the same table. kernels/assembly/bodies.ts repeats it. */
export function turnPose(from: Poses, to: Poses, body: number, turn: number): void {
  const angle = from.angle[body] + turn;
  to.angle[body] = angle;
  if (!(Math.abs(turn) < SMALL_TURN)) {
    alignRotation(to, body);
    return;
  }
  const squared = turn * turn;
  const s = turn * (1 - squared * (1 / 6 - squared * (1 / 120 - squared * (1 / 5040 - squared / 362880))));
  const c = 1 - squared * (1 / 2 - squared * (1 / 24 - squared * (1 / 720 - squared / 40320)));
  const oldCos = from.cos[body];
  const oldSin = from.sin[body];
  to.cos[body] = oldCos * c - oldSin * s;
  to.sin[body] = oldSin * c + oldCos * s;
}

/** Recomputes the cosine and sine after the angle has been set. */
export function alignRotation(poses: Poses, body: number): void {
  poses.cos[body] = cos(poses.angle[body]);
  poses.sin[body] = sin(poses.angle[body]);
}
