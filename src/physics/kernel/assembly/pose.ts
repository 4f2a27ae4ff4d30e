import { SMALL_TURN } from '../../tuning';
import { bodies } from './tables';

/** Of a centre of mass. The cosine and sine of the angle are carried along, not recomputed. */
@unmanaged
export class Pose {
  x: f64;
  y: f64;
  angle: f64;
  cos: f64;
  sin: f64;

  @inline
  read(body: i32): void {
    this.x = bodies.x[body];
    this.y = bodies.y[body];
    this.angle = bodies.angle[body];
    this.cos = bodies.cos[body];
    this.sin = bodies.sin[body];
  }

  @inline
  write(body: i32): void {
    bodies.x[body] = this.x;
    bodies.y[body] = this.y;
    bodies.angle[body] = this.angle;
    bodies.cos[body] = this.cos;
    bodies.sin[body] = this.sin;
  }

  /** Becomes `from`, which may be itself, moved and turned. */
  @inline
  follow(from: Pose, dx: f64, dy: f64, turn: f64): void {
    this.x = from.x + dx;
    this.y = from.y + dy;
    this.angle = from.angle + turn;
    const oldCos = from.cos;
    const oldSin = from.sin;
    if (turn === 0) {
      this.cos = oldCos;
      this.sin = oldSin;
    } else if (abs(turn) < SMALL_TURN) {
      const t2 = turn * turn;
      const s = turn * (1 - t2 * (1.0 / 6 - t2 * (1.0 / 120 - t2 * (1.0 / 5040 - t2 * (1.0 / 362880)))));
      const c = 1 - t2 * (1.0 / 2 - t2 * (1.0 / 24 - t2 * (1.0 / 720 - t2 * (1.0 / 40320))));
      this.cos = oldCos * c - oldSin * s;
      this.sin = oldSin * c + oldCos * s;
    } else this.align();
  }

  /** Recomputes the cosine and sine after the angle has been set. */
  align(): void {
    NativeMath.sincos(this.angle);
    this.cos = NativeMath.sincos_cos;
    this.sin = NativeMath.sincos_sin;
  }
}

/** A pose and its rate of change. In a `Pool`, the velocity starts a cache line. */
@unmanaged
export class Motion extends Pose {
  /** The width of its thickest shape, and how far its outline can move for each radian turned. */
  size: f64;
  swing: f64;
  /** How far into the substep it was last struck. It was not on its present path before that. */
  since: f64;
  vx: f64;
  vy: f64;
  omega: f64;

  @inline
  get velocity(): v128 {
    return v128.load(changetype<usize>(this), offsetof<Motion>('vx'));
  }

  @inline
  set velocity(value: v128) {
    v128.store(changetype<usize>(this), value, offsetof<Motion>('vx'));
  }
}
