// `solveContacts` and `warmStart` for two contacts at once, operation for operation. They explain the physics.
import { HARDENING, KNEE } from '../../tuning';
import {
  ANGLE_AND_INERTIA,
  ARM_A,
  ARM_B,
  BASE,
  ENDS,
  FIRST_POINT,
  FRICTION,
  WARM,
  IMPULSE,
  MASS,
  NORMAL_TOTAL,
  NORMAL_X,
  NORMAL_Y,
  OMEGA_AND_MASS,
  PAIR_WIDTH,
  POINT_COUNTS,
  POINT_WIDTH,
  POSITION,
  RESTITUTION,
  SIZE,
  SURFACE_SPEED,
  TANGENT_ARM_A,
  TANGENT_ARM_B,
  TANGENT_WARM,
  TANGENT_IMPULSE,
  TANGENT_MASS,
  TANGENT_TOTAL,
  VELOCITY,
} from '../layout';
import { FIXED_RECOVERY, FIXED_SOFTNESS, RECOVERY, SOFTNESS } from '../../contacts/softness';
import { writeVelocities } from './bodies';
import { add, both, choose, gatherFirsts, gatherSeconds, isZero, mul, read, sub, write } from './vectors';

/** `end` is 0 or 1 for a lane's body A, and 2 or 3 for its body B. */
function bodyAt(pair: i32, end: i32): i32 {
  return load<i32>(pair + 8 * ENDS + 4 * end);
}

function hasSecondPoint(pair: i32): bool {
  return ((load<i32>(pair, 8 * POINT_COUNTS) | load<i32>(pair, 8 * POINT_COUNTS + 4)) & 2) !== 0;
}

/** To two bodies, one in each lane. */
function giveImpulse(first: i32, second: i32, x: v128, y: v128, turn: v128): void {
  const mass = gatherSeconds(first, second, OMEGA_AND_MASS);
  const inertia = gatherSeconds(first, second, ANGLE_AND_INERTIA);
  const vx = add(gatherFirsts(first, second, VELOCITY), mul(mass, x));
  const vy = add(gatherSeconds(first, second, VELOCITY), mul(mass, y));
  writeVelocities(first, second, vx, vy, add(gatherFirsts(first, second, OMEGA_AND_MASS), mul(inertia, turn)));
}

/** `pairs` and `secondPoints` are the addresses of those arrays. */
export function warmStart(pairs: i32, secondPoints: i32, count: i32, addToTotals: bool): void {
  const half = both(0.5);
  for (let index = 0; index < count; index++) {
    const pair = pairs + 8 * PAIR_WIDTH * index;
    const point = pair + 8 * FIRST_POINT;
    const first = mul(read(point, IMPULSE), half);
    const tangent = mul(read(pair, TANGENT_IMPULSE), half);
    write(point, WARM, first);
    write(pair, TANGENT_WARM, tangent);
    let whole = read(point, IMPULSE);
    let normal = first;
    let turnA = mul(read(point, ARM_A), first);
    let turnB = mul(read(point, ARM_B), first);
    if (hasSecondPoint(pair)) {
      const other = secondPoints + 8 * POINT_WIDTH * index;
      const second = mul(read(other, IMPULSE), half);
      write(other, WARM, second);
      whole = add(whole, read(other, IMPULSE));
      normal = add(normal, second);
      turnA = add(turnA, mul(read(other, ARM_A), second));
      turnB = add(turnB, mul(read(other, ARM_B), second));
    }
    if (addToTotals) {
      write(pair, NORMAL_TOTAL, add(read(pair, NORMAL_TOTAL), whole));
      write(pair, TANGENT_TOTAL, add(read(pair, TANGENT_TOTAL), read(pair, TANGENT_IMPULSE)));
    }
    const dragged = v128.andnot(tangent, isZero(normal));
    turnA = add(turnA, mul(read(pair, TANGENT_ARM_A), dragged));
    turnB = add(turnB, mul(read(pair, TANGENT_ARM_B), dragged));
    const nx = read(pair, NORMAL_X);
    const ny = read(pair, NORMAL_Y);
    const impulseX = sub(mul(nx, normal), mul(ny, dragged));
    const impulseY = add(mul(ny, normal), mul(nx, dragged));
    giveImpulse(bodyAt(pair, 0), bodyAt(pair, 1), f64x2.neg(impulseX), f64x2.neg(impulseY), f64x2.neg(turnA));
    giveImpulse(bodyAt(pair, 2), bodyAt(pair, 3), impulseX, impulseY, turnB);
  }
}

/** A lane that the scalar solver would skip keeps its impulses, and so gives its bodies nothing. */
export function solveContacts(
  pairs: i32,
  secondPoints: i32,
  count: i32,
  relax: bool,
  inverseSubstep: f64,
  pushOut: f64,
): void {
  const inverseH = both(inverseSubstep);
  const warmShare = both(relax ? 0 : 1);
  for (let index = 0; index < count; index++) {
    const pair = pairs + 8 * PAIR_WIDTH * index;
    const second = secondPoints + 8 * POINT_WIDTH * index;
    const hasSecond = hasSecondPoint(pair);
    let before = read(pair, FIRST_POINT + IMPULSE);
    if (hasSecond) before = add(before, read(second, IMPULSE));
    const awaitsBounce = relax ? v128.and(isZero(before), f64x2.gt(read(pair, RESTITUTION), both(0))) : both(0);

    const a0 = bodyAt(pair, 0);
    const a1 = bodyAt(pair, 1);
    const b0 = bodyAt(pair, 2);
    const b1 = bodyAt(pair, 3);
    const nx = read(pair, NORMAL_X);
    const ny = read(pair, NORMAL_Y);
    const massA = gatherSeconds(a0, a1, OMEGA_AND_MASS);
    const massB = gatherSeconds(b0, b1, OMEGA_AND_MASS);
    const inertiaA = gatherSeconds(a0, a1, ANGLE_AND_INERTIA);
    const inertiaB = gatherSeconds(b0, b1, ANGLE_AND_INERTIA);
    const dx = sub(gatherFirsts(b0, b1, POSITION), gatherFirsts(a0, a1, POSITION));
    const dy = sub(gatherSeconds(b0, b1, POSITION), gatherSeconds(a0, a1, POSITION));
    const apart = add(mul(nx, dx), mul(ny, dy));
    const angleA = gatherFirsts(a0, a1, ANGLE_AND_INERTIA);
    const angleB = gatherFirsts(b0, b1, ANGLE_AND_INERTIA);
    const vxA = gatherFirsts(a0, a1, VELOCITY);
    const vyA = gatherSeconds(a0, a1, VELOCITY);
    const vxB = gatherFirsts(b0, b1, VELOCITY);
    const vyB = gatherSeconds(b0, b1, VELOCITY);
    const dvx = sub(vxB, vxA);
    const dvy = sub(vyB, vyA);
    const fixed = v128.or(isZero(massA), isZero(massB));
    let separating = add(mul(nx, dvx), mul(ny, dvy));
    let omegaA = gatherFirsts(a0, a1, OMEGA_AND_MASS);
    let omegaB = gatherFirsts(b0, b1, OMEGA_AND_MASS);
    let pushed = both(0);
    let load = both(0);

    for (let point = pair + 8 * FIRST_POINT; ; point = second) {
      const armA = read(point, ARM_A);
      const armB = read(point, ARM_B);
      const impulse = read(point, IMPULSE);
      const warm = mul(warmShare, read(point, WARM));
      const separation = sub(add(add(read(point, BASE), apart), mul(armB, angleB)), mul(armA, angleA));
      const speed = sub(add(separating, mul(armB, omegaB)), mul(armA, omegaA));
      const isOpen = f64x2.gt(separation, both(0));
      let bias = v128.and(isOpen, mul(separation, inverseH));
      let firmness = both(1);
      if (!relax) {
        const size = read(pair, SIZE);
        const depth = add(
          separation,
          mul(both(HARDENING), f64x2.pmin(both(0), add(separation, mul(both(KNEE), size)))),
        );
        const recovery = mul(mul(depth, inverseH), choose(fixed, both(FIXED_RECOVERY), both(RECOVERY)));
        bias = choose(isOpen, bias, f64x2.pmax(recovery, mul(both(-pushOut), size)));
        firmness = sub(firmness, v128.andnot(choose(fixed, both(FIXED_SOFTNESS), both(SOFTNESS)), isOpen));
      }
      const wanted = mul(firmness, sub(impulse, mul(read(point, MASS), add(speed, bias))));
      const next = f64x2.pmax(warm, v128.andnot(wanted, awaitsBounce));
      const delta = sub(next, impulse);
      write(point, IMPULSE, next);
      separating = add(separating, mul(add(massA, massB), delta));
      omegaA = sub(omegaA, mul(mul(inertiaA, armA), delta));
      omegaB = add(omegaB, mul(mul(inertiaB, armB), delta));
      pushed = add(pushed, delta);
      load = add(load, sub(next, warm));
      if (!hasSecond || point === second) break;
    }

    const armA = read(pair, TANGENT_ARM_A);
    const armB = read(pair, TANGENT_ARM_B);
    const sliding = add(sub(mul(nx, dvy), mul(ny, dvx)), mul(armB, omegaB));
    const slip = add(sub(sliding, mul(armA, omegaA)), read(pair, SURFACE_SPEED));
    const grip = mul(load, read(pair, FRICTION));
    const warm = mul(warmShare, read(pair, TANGENT_WARM));
    const impulse = read(pair, TANGENT_IMPULSE);
    const wanted = sub(sub(impulse, mul(read(pair, TANGENT_MASS), slip)), warm);
    const isIdle = v128.or(awaitsBounce, v128.and(v128.and(isZero(before), isZero(impulse)), isZero(load)));
    const next = choose(isIdle, impulse, add(warm, f64x2.pmax(f64x2.pmin(wanted, grip), f64x2.neg(grip))));
    const dragged = sub(next, impulse);
    write(pair, TANGENT_IMPULSE, next);

    const impulseX = sub(mul(nx, pushed), mul(ny, dragged));
    const impulseY = add(mul(ny, pushed), mul(nx, dragged));
    omegaA = sub(omegaA, mul(mul(inertiaA, armA), dragged));
    omegaB = add(omegaB, mul(mul(inertiaB, armB), dragged));
    writeVelocities(a0, a1, sub(vxA, mul(massA, impulseX)), sub(vyA, mul(massA, impulseY)), omegaA);
    writeVelocities(b0, b1, add(vxB, mul(massB, impulseX)), add(vyB, mul(massB, impulseY)), omegaB);
  }
}
