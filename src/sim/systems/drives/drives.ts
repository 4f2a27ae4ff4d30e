import { cos, hypot, sin } from '../../../math/portable';
import type { Pose, Vec2 } from '../../../math/vec2';
import type { Evaluate } from '../../../scene/formula';
import type { DriveOf } from '../../../scene/kinds/body/motion';
import type { CompileWith } from '../../context';
import { type Motion, type MotionSample, Passage } from './motion';

const LINE = { x: 0, y: 1, vx: 2, vy: 3 };

/** Constant acceleration, of which constant velocity is a case. */
export class Straight implements Motion {
  readonly state: Float64Array;

  constructor(
    position: Vec2,
    velocity: Vec2,
    private readonly acceleration: Readonly<Vec2> = [0, 0],
  ) {
    this.state = Float64Array.of(...position, ...velocity);
  }

  sample(ahead: number, out: MotionSample): void {
    const { state, acceleration } = this;
    out.set(
      state[LINE.x] + ahead * (state[LINE.vx] + (acceleration[0] * ahead) / 2),
      state[LINE.y] + ahead * (state[LINE.vy] + (acceleration[1] * ahead) / 2),
      state[LINE.vx] + acceleration[0] * ahead,
      state[LINE.vy] + acceleration[1] * ahead,
    );
  }

  advance(seconds: number): void {
    for (let axis = 0; axis < 2; axis++) {
      const gained = this.acceleration[axis] * seconds;
      this.state[LINE.x + axis] += seconds * (this.state[LINE.vx + axis] + gained / 2);
      this.state[LINE.vx + axis] += gained;
    }
  }

  moveTo(x: number, y: number, vx: number, vy: number): void {
    this.state[LINE.x] = x;
    this.state[LINE.y] = y;
    this.state[LINE.vx] = vx;
    this.state[LINE.vy] = vy;
  }
}

/** A circle, an ellipse or an arc of either. Its state is the angle turned so far. */
export class Circling implements Motion {
  readonly state = new Float64Array(1);
  private readonly passage = new Passage();

  constructor(private readonly drive: DriveOf<'circle'>) {}

  sample(ahead: number, out: MotionSample): void {
    const { center, radius, radiusY = radius, tilt, startAngle, angularSpeed, arc } = this.drive;
    let turned = this.state[0] + angularSpeed * ahead;
    let omega = angularSpeed;
    if (arc) {
      this.passage.read(Math.abs(turned) / arc.sweep, arc.mode);
      turned = Math.sign(turned) * this.passage.fraction * arc.sweep;
      omega *= this.passage.direction;
    }
    const c = cos(startAngle + turned);
    const s = sin(startAngle + turned);
    const tiltCos = cos(tilt);
    const tiltSin = sin(tilt);
    out.set(
      center[0] + tiltCos * radius * c - tiltSin * radiusY * s,
      center[1] + tiltSin * radius * c + tiltCos * radiusY * s,
      omega * (-tiltCos * radius * s - tiltSin * radiusY * c),
      omega * (-tiltSin * radius * s + tiltCos * radiusY * c),
    );
  }

  advance(seconds: number): void {
    this.state[0] += this.drive.angularSpeed * seconds;
  }
}

/** The step of the central difference that gives a formula's velocity, as a fraction of the world's. */
const DIFFERENCE_STEP = 1e-3;

/** A position given by formulas of time. Its state is that time. */
export class Scripted implements Motion {
  readonly state = new Float64Array(1);
  private time = 0;
  private readonly x: Evaluate;
  private readonly y: Evaluate;
  private readonly angle: Evaluate | undefined;

  constructor(
    drive: DriveOf<'formula'>,
    start: Pose,
    private readonly timeStep: number,
    compile: CompileWith,
  ) {
    const locals = {
      t: () => this.time,
      x0: () => start.position[0],
      y0: () => start.position[1],
      angle0: () => start.angle,
    };
    this.x = compile('drive.x', drive.x, locals);
    this.y = compile('drive.y', drive.y, locals);
    this.angle = drive.angle === undefined ? undefined : compile('drive.angle', drive.angle, locals);
  }

  sample(ahead: number, out: MotionSample): void {
    const now = this.state[0] + ahead;
    // A formula such as sqrt(t) has no value before the start.
    const before = Math.max(0, now - DIFFERENCE_STEP * this.timeStep);
    const after = now + DIFFERENCE_STEP * this.timeStep;
    this.time = before;
    const fromX = this.x();
    const fromY = this.y();
    this.time = after;
    const vx = (this.x() - fromX) / (after - before);
    const vy = (this.y() - fromY) / (after - before);
    this.time = now;
    out.set(this.x(), this.y(), vx, vy);
    out.angle = this.angle ? this.angle() : NaN;
  }

  advance(seconds: number): void {
    this.state[0] += seconds;
  }
}

const GLIDE = { x: 0, y: 1, targetX: 2, targetY: 3, speed: 4 };

/** Straight to a target at a steady speed, stopping exactly on it. */
export class Glide implements Motion {
  readonly state: Float64Array;

  constructor(position: Vec2, target: Vec2, speed: number) {
    this.state = Float64Array.of(...position, ...target, speed);
  }

  aim(x: number, y: number): void {
    this.state[GLIDE.targetX] = x;
    this.state[GLIDE.targetY] = y;
  }

  setSpeed(speed: number): void {
    this.state[GLIDE.speed] = speed;
  }

  sample(ahead: number, out: MotionSample): void {
    const { state } = this;
    const dx = state[GLIDE.targetX] - state[GLIDE.x];
    const dy = state[GLIDE.targetY] - state[GLIDE.y];
    const gap = hypot(dx, dy);
    const pace = state[GLIDE.speed] / gap;
    if (state[GLIDE.speed] * ahead >= gap) out.set(state[GLIDE.targetX], state[GLIDE.targetY], 0, 0);
    else out.set(state[GLIDE.x] + dx * pace * ahead, state[GLIDE.y] + dy * pace * ahead, dx * pace, dy * pace);
  }

  advance(seconds: number): void {
    const { state } = this;
    const gap = hypot(state[GLIDE.targetX] - state[GLIDE.x], state[GLIDE.targetY] - state[GLIDE.y]);
    const travel = state[GLIDE.speed] * seconds;
    for (let axis = 0; axis < 2; axis++) {
      const here = state[GLIDE.x + axis];
      const target = state[GLIDE.targetX + axis];
      state[GLIDE.x + axis] = travel >= gap ? target : here + ((target - here) * travel) / gap;
    }
  }

  moveTo(x: number, y: number): void {
    this.state[GLIDE.x] = x;
    this.state[GLIDE.y] = y;
  }
}
