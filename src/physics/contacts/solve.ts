// Sequential impulses on contacts between rigid bodies.
import type { Batch, Buckets } from '../step/batch';
import { CACHED_PUSH_OUT, CONTACT_TOLERANCE, HARDENING, KNEE, PUSH_OUT } from '../tuning';
import type { State } from '../world/state';
import * as softness from './softness';
import { CONTACT, FLAG, KEY, POINT } from './table';

const { BODY_A, BODY_B, FLAGS, POINT_COUNT, KEY_WIDTH } = KEY;
const { NORMAL_X, NORMAL_Y, FRICTION, STATIC_FRICTION, SURFACE_SPEED, RESTITUTION, FIRST_POINT } = CONTACT;
const { TANGENT_ARM_A, TANGENT_ARM_B, TANGENT_MASS, TANGENT_IMPULSE, TANGENT_WARM, CONTACT_WIDTH } = CONTACT;
const { ROLLING_ARM, ROLLING_IMPULSE, ROLLING_WARM } = CONTACT;
const { ARM_A, ARM_B, BASE, MASS, IMPULSE, WARM, POINT_WIDTH } = POINT;
const { SLIDING, RESISTS_ROLLING } = FLAG;
const { SOFTNESS, FIXED_SOFTNESS, RECOVERY, FIXED_RECOVERY } = softness;

/**
 * One Gauss-Seidel iteration; returns whether it changed anything much. Before the drift, contacts are soft and may not take
 * back what the second half kick has yet to apply. After it they `relax`: rigid, with no push-out, which takes away the
 * velocity that pushing out gave.
 *
 * kernels/assembly/contacts.ts does the same arithmetic, and must be changed with it.
 */
export function solveContacts(state: State, batch: Batch, contacts: Buckets, relax: boolean): boolean {
  const { keys, values, size } = state.contacts;
  const { x, y, angle, vx, vy, omega, inverseMass, inverseInertia } = state.bodies;
  const { items, start, end } = contacts;
  const inverseH = 1 / batch.h;
  const isCached = contacts === batch.cached;
  const hardening = isCached ? HARDENING : 0;
  const pushOut = (isCached ? CACHED_PUSH_OUT : PUSH_OUT) / state.settings.timeStep;
  const warmShare = relax ? 0 : 1;
  let unsettled = false;

  for (let place = start; place < end; place++) {
    const key = items[place] * KEY_WIDTH;
    const at = items[place] * CONTACT_WIDTH;
    const pointsEnd = at + FIRST_POINT + keys[key + POINT_COUNT] * POINT_WIDTH;
    const hasSecond = keys[key + POINT_COUNT] > 1;
    const before =
      values[at + FIRST_POINT + IMPULSE] + (hasSecond ? values[at + FIRST_POINT + POINT_WIDTH + IMPULSE] : 0);
    // Relaxing a bouncy contact that carries nothing would take away the speed that it is about to bounce with.
    if (pointsEnd === at + FIRST_POINT || (relax && before === 0 && values[at + RESTITUTION] > 0)) continue;

    const a = keys[key + BODY_A];
    const b = keys[key + BODY_B];
    const nx = values[at + NORMAL_X];
    const ny = values[at + NORMAL_Y];
    const massA = inverseMass[a];
    const massB = inverseMass[b];
    const inertiaA = inverseInertia[a];
    const inertiaB = inverseInertia[b];
    const apart = nx * (x[b] - x[a]) + ny * (y[b] - y[a]);
    const dvx = vx[b] - vx[a];
    const dvy = vy[b] - vy[a];
    const fixed = massA === 0 || massB === 0;
    let separating = nx * dvx + ny * dvy;
    let omegaA = omega[a];
    let omegaB = omega[b];
    let pushed = 0;
    let load = 0;
    let change = 0;

    for (let point = at + FIRST_POINT; point < pointsEnd; point += POINT_WIDTH) {
      const armA = values[point + ARM_A];
      const armB = values[point + ARM_B];
      const impulse = values[point + IMPULSE];
      const warm = warmShare * values[point + WARM];
      const separation = values[point + BASE] + apart + armB * angle[b] - armA * angle[a];
      let speed = separating + armB * omegaB - armA * omegaA;
      let give = 0;
      if (separation > 0) speed += separation * inverseH;
      else if (!relax) {
        give = fixed ? FIXED_SOFTNESS : SOFTNESS;
        const depth = separation + hardening * Math.min(0, separation + KNEE * size[items[place]]);
        speed += Math.max(depth * inverseH * (fixed ? FIXED_RECOVERY : RECOVERY), -pushOut * size[items[place]]);
      }
      const wanted = (1 - give) * (impulse - values[point + MASS] * speed);
      const next = wanted > warm ? wanted : warm;
      const delta = next - impulse;
      values[point + IMPULSE] = next;
      separating += (massA + massB) * delta;
      omegaA -= inertiaA * armA * delta;
      omegaB += inertiaB * armB * delta;
      pushed += delta;
      load += next - warm;
      change += Math.abs(delta);
    }
    if (before === 0 && load === 0 && values[at + TANGENT_IMPULSE] === 0) continue;

    const armA = values[at + TANGENT_ARM_A];
    const armB = values[at + TANGENT_ARM_B];
    const slip = nx * dvy - ny * dvx + armB * omegaB - armA * omegaA + values[at + SURFACE_SPEED];
    const grip = load * values[at + (keys[key + FLAGS] & SLIDING ? FRICTION : STATIC_FRICTION)];
    const warm = warmShare * values[at + TANGENT_WARM];
    const impulse = values[at + TANGENT_IMPULSE];
    const wanted = impulse - values[at + TANGENT_MASS] * slip - warm;
    const next = warm + (wanted > grip ? grip : wanted < -grip ? -grip : wanted);
    const dragged = next - impulse;
    values[at + TANGENT_IMPULSE] = next;
    omegaA -= inertiaA * armA * dragged;
    omegaB += inertiaB * armB * dragged;

    if (keys[key + FLAGS] & RESISTS_ROLLING && inertiaA + inertiaB > 0) {
      const limit = load * values[at + ROLLING_ARM];
      const warmTurn = warmShare * values[at + ROLLING_WARM];
      const stop = values[at + ROLLING_IMPULSE] - (omegaB - omegaA) / (inertiaA + inertiaB) - warmTurn;
      const turn = warmTurn + Math.max(-limit, Math.min(limit, stop)) - values[at + ROLLING_IMPULSE];
      values[at + ROLLING_IMPULSE] += turn;
      omegaA -= inertiaA * turn;
      omegaB += inertiaB * turn;
      change += Math.abs(turn) / size[items[place]];
    }

    const impulseX = nx * pushed - ny * dragged;
    const impulseY = ny * pushed + nx * dragged;
    vx[a] -= massA * impulseX;
    vy[a] -= massA * impulseY;
    vx[b] += massB * impulseX;
    vy[b] += massB * impulseY;
    omega[a] = omegaA;
    omega[b] = omegaB;
    if (change + Math.abs(dragged) > CONTACT_TOLERANCE * load) unsettled = true;
  }
  return unsettled;
}
