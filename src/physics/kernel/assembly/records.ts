// Records that TypeScript reads too. build/kernel.js lists their fields' offsets, so keep to one field on a line.
import { within } from './memory';

/** What passes between TypeScript and the kernel besides the tables. */
@unmanaged
export class Exchange {
  /** The settings, and the time at the start of the step. */
  time: f64;
  steps: f64;
  timeStep: f64;
  substeps: f64;
  gravityX: f64;
  gravityY: f64;
  windX: f64;
  windY: f64;
  /** 1 if the host wants the step's blows. */
  listens: f64;
  /** 1 while the host takes the step back: every body that has been advanced is then recalled. */
  takesBack: f64;
  /** For a call to the host: the moment that it concerns, and the substep. */
  moment: f64;
  substep: f64;
  /** A driven body's motion. */
  x: f64;
  y: f64;
  angle: f64;
  vx: f64;
  vy: f64;
  omega: f64;
  /** A joint's row as last measured: its value, and the direction of its force on b. */
  value: f64;
  directionX: f64;
  directionY: f64;
}

/** Two bodies' striking each other within a step. */
@unmanaged
export class Blow {
  a: f64;
  b: f64;
  x: f64;
  y: f64;
  /** From a to b. */
  normalX: f64;
  normalY: f64;
  /** Along the normal: the impulse, and the speed at which they closed. */
  impulse: f64;
  speed: f64;
  time: f64;
  /** 1 if applied forces could give that speed within a step, as they do while things settle. */
  isFaint: f64;
}

@unmanaged
export class ContactKey {
  shapeA: i32;
  shapeB: i32;
  bodyA: i32;
  bodyB: i32;
  flags: i32;
  slot: i32;
}

/** One of a contact's two points. An arm is r × n, r running from a body's centre of mass to the point. */
@unmanaged
export class Point {
  armA: f64;
  armB: f64;
  gap: f64;
  /** On B along the normal in the last solve, N. The next solve starts from it. */
  force: f64;
}

/** Where two shapes touch, or would touch first. The normal n points from A to B, and the tangent is (−ny, nx). */
@unmanaged
export class Manifold {
  normalX: f64;
  normalY: f64;
  /** The shapes are at least clearance + n·(xB − xA) apart for as long as the bodies keep these angles. */
  clearance: f64;
  angleA: f64;
  angleB: f64;
  pointCount: i32;
  /** The body that the normal turns with: 1 for A, −1 for B, and 0 if it joins two corners or centres. */
  face: i8;
  /** On a curve: the side from which each section is met, as in `Arc`; the vertex or face of B; and the curvatures there. */
  sideA: i8;
  sideB: i8;
  vertex: u8;
  curvatureA: f32;
  curvatureB: f32;
  /** r·n, each to its own body's surface. Both points lie on one tangent line, so one row of friction serves them. */
  tangentArmA: f64;
  tangentArmB: f64;
  /** Where on a link the contact lies, from 0 at body B to 1 at its other node. */
  fraction: f64;
  /** Two `Point`s. */
  armA0: f64;
  armB0: f64;
  gap0: f64;
  force0: f64;
  armA1: f64;
  armB1: f64;
  gap1: f64;
  force1: f64;

  @inline
  point(index: i32): Point {
    return within<Point, Manifold>(this, offsetof<Manifold>('armA0') + <usize>index * offsetof<Point>());
  }
}

@unmanaged
export class Contact extends Manifold {
  /** That of the smaller moving body. */
  size: f64;
  friction: f64;
  staticFriction: f64;
  restitution: f64;
  surfaceSpeed: f64;
  /** The greatest rolling torque for each newton of normal force, m. */
  rollingArm: f64;
  tangentForce: f64;
  rollingTorque: f64;
  /** Impulses on B over the whole step, impacts included. */
  normalTotal: f64;
  tangentTotal: f64;
  /** Of cloth, in m: how far it has slipped while friction should have held it, and since friction last did. */
  creep: f64;
  slid: f64;

  @inline
  get load(): f64 {
    return this.force0 + this.force1;
  }
}
