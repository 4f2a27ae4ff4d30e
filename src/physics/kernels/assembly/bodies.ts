// The pipeline's kicks and drift, `turnPose` and the warm starting of `CachedContacts`, operation for operation.
import { SMALL_TURN } from '../../tuning';
import {
  ANGLE_AND_INERTIA,
  BODY_WIDTH,
  COS,
  HALF_KICK,
  HALF_KICK_OMEGA,
  WARM_OMEGA,
  WARM_VELOCITY,
  MOTION_WIDTH,
  OMEGA_AND_MASS,
  POSITION,
  SIN,
  VELOCITY,
} from '../layout';
import { add, both, firsts, mul, read, readOne, seconds, sub, write, writeOne } from './vectors';

/** Those of src/math/portable. */
declare function cos(angle: f64): f64;
declare function sin(angle: f64): f64;

/** Of two bodies, one in each lane. */
export function writeVelocities(first: i32, second: i32, vx: v128, vy: v128, omega: v128): void {
  write(first, VELOCITY, firsts(vx, vy));
  write(second, VELOCITY, seconds(vx, vy));
  v128.store64_lane(first, omega, 0, 8 * OMEGA_AND_MASS);
  v128.store64_lane(second, omega, 1, 8 * OMEGA_AND_MASS);
}

/** Also keeps the velocities, for `noteWarm`. */
export function kickFirst(motions: i32, count: i32): void {
  for (let index = 0; index < count; index++) {
    const body = 8 * BODY_WIDTH * index;
    const motion = motions + 8 * MOTION_WIDTH * index;
    const velocity = add(read(body, VELOCITY), read(motion, HALF_KICK));
    const omega = readOne(body, OMEGA_AND_MASS) + readOne(motion, HALF_KICK_OMEGA);
    write(body, VELOCITY, velocity);
    write(motion, WARM_VELOCITY, velocity);
    writeOne(body, OMEGA_AND_MASS, omega);
    writeOne(motion, WARM_OMEGA, omega);
  }
}

export function noteWarm(motions: i32, count: i32): void {
  for (let index = 0; index < count; index++) {
    const body = 8 * BODY_WIDTH * index;
    const motion = motions + 8 * MOTION_WIDTH * index;
    write(motion, WARM_VELOCITY, sub(read(body, VELOCITY), read(motion, WARM_VELOCITY)));
    writeOne(motion, WARM_OMEGA, readOne(body, OMEGA_AND_MASS) - readOne(motion, WARM_OMEGA));
  }
}

function turnBody(body: i32, motion: i32, turn: f64): void {
  const angle = readOne(body, ANGLE_AND_INERTIA) + turn;
  writeOne(body, ANGLE_AND_INERTIA, angle);
  if (!(abs(turn) < SMALL_TURN)) {
    writeOne(motion, COS, cos(angle));
    writeOne(motion, SIN, sin(angle));
    return;
  }
  const squared = turn * turn;
  const s = turn * (1 - squared * (1 / 6 - squared * (1 / 120 - squared * (1 / 5040 - squared / 362880))));
  const c = 1 - squared * (1 / 2 - squared * (1 / 24 - squared * (1 / 720 - squared / 40320)));
  const oldCos = readOne(motion, COS);
  const oldSin = readOne(motion, SIN);
  writeOne(motion, COS, oldCos * c - oldSin * s);
  writeOne(motion, SIN, oldSin * c + oldCos * s);
}

export function driftAndKick(motions: i32, count: i32, h: f64): void {
  for (let index = 0; index < count; index++) {
    const body = 8 * BODY_WIDTH * index;
    const motion = motions + 8 * MOTION_WIDTH * index;
    const velocity = read(body, VELOCITY);
    const omega = readOne(body, OMEGA_AND_MASS);
    write(body, POSITION, add(read(body, POSITION), mul(both(h), velocity)));
    write(body, VELOCITY, add(add(velocity, read(motion, HALF_KICK)), read(motion, WARM_VELOCITY)));
    writeOne(body, OMEGA_AND_MASS, omega + readOne(motion, HALF_KICK_OMEGA) + readOne(motion, WARM_OMEGA));
    if (omega !== 0) turnBody(body, motion, h * omega);
  }
}
