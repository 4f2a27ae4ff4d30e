// Dormand and Prince's Runge-Kutta method of order 5, whose stages also give one of order 4, and so an estimate of the
// error. The last stage is at the result, so it serves as the first of the next substep.
import { floats, Table } from '../../math/table';
import type { Ode } from './methods';

export const STAGES = 7;
/** The weights of order 5 less those of order 4. */
export const ERROR_WEIGHTS = Float64Array.of(71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40);

/** One record for each degree of freedom. */
export class Stages extends Table {
  accelerations = floats(STAGES);
}

/** Takes the present `q`, `v` and `a` as the start of a substep. */
export function beginSubstep({ freedoms }: Ode, { accelerations }: Stages): void {
  const { q, v, a, startQ, startV, count } = freedoms;
  for (let i = 0; i < count; i++) {
    startQ[i] = q[i];
    startV[i] = v[i];
    accelerations[STAGES * i] = a[i];
  }
}

/**
 * Sets `q`, `v` and `a` to what they are `h` after that start. It may be tried again with another `h`. The weights for `v`
 * are the method's tableau, and those for `q` are the tableau squared, so the stages' velocities need not be kept.
 */
export function trySubstep(ode: Ode, { accelerations: k }: Stages): void {
  const { q, v, a, startQ, startV, count } = ode.freedoms;
  const { h } = ode;
  const coupled = count - ode.integrals;
  for (let i = 0, at = 0; i < coupled; i++, at += STAGES) {
    q[i] = startQ[i] + h * ((1 / 5) * startV[i]);
    v[i] = startV[i] + h * ((1 / 5) * k[at]);
  }
  ode.fraction = 1 / 5;
  ode.evaluate();
  for (let i = coupled; i < count; i++) k[STAGES * i + 1] = a[i];
  for (let i = 0, at = 0; i < coupled; i++, at += STAGES) {
    k[at + 1] = a[i];
    q[i] = startQ[i] + h * ((3 / 10) * startV[i] + h * ((9 / 200) * k[at]));
    v[i] = startV[i] + h * ((3 / 40) * k[at] + (9 / 40) * a[i]);
  }
  ode.fraction = 3 / 10;
  ode.evaluate();
  for (let i = coupled; i < count; i++) k[STAGES * i + 2] = a[i];
  for (let i = 0, at = 0; i < coupled; i++, at += STAGES) {
    k[at + 2] = a[i];
    q[i] = startQ[i] + h * ((4 / 5) * startV[i] + h * (-(12 / 25) * k[at] + (4 / 5) * k[at + 1]));
    v[i] = startV[i] + h * ((44 / 45) * k[at] - (56 / 15) * k[at + 1] + (32 / 9) * a[i]);
  }
  ode.fraction = 4 / 5;
  ode.evaluate();
  for (let i = coupled; i < count; i++) k[STAGES * i + 3] = a[i];
  for (let i = 0, at = 0; i < coupled; i++, at += STAGES) {
    k[at + 3] = a[i];
    q[i] =
      startQ[i] +
      h * ((8 / 9) * startV[i] + h * (-(12248 / 6561) * k[at] + (7208 / 2187) * k[at + 1] - (6784 / 6561) * k[at + 2]));
    v[i] =
      startV[i] +
      h * ((19372 / 6561) * k[at] - (25360 / 2187) * k[at + 1] + (64448 / 6561) * k[at + 2] - (212 / 729) * a[i]);
  }
  ode.fraction = 8 / 9;
  ode.evaluate();
  for (let i = coupled; i < count; i++) k[STAGES * i + 4] = a[i];
  for (let i = 0, at = 0; i < coupled; i++, at += STAGES) {
    k[at + 4] = a[i];
    q[i] =
      startQ[i] +
      h *
        (startV[i] + h * (-(533 / 264) * k[at] + (91 / 22) * k[at + 1] - (56 / 33) * k[at + 2] + (7 / 88) * k[at + 3]));
    v[i] =
      startV[i] +
      h *
        ((9017 / 3168) * k[at] -
          (355 / 33) * k[at + 1] +
          (46732 / 5247) * k[at + 2] +
          (49 / 176) * k[at + 3] -
          (5103 / 18656) * a[i]);
  }
  ode.fraction = 1;
  ode.evaluate();
  for (let i = 0, at = 0; i < count; i++, at += STAGES) {
    k[at + 5] = a[i];
    q[i] =
      startQ[i] +
      h *
        (startV[i] +
          h * ((35 / 384) * k[at] + (50 / 159) * k[at + 2] + (25 / 192) * k[at + 3] - (243 / 6784) * k[at + 4]));
    v[i] =
      startV[i] +
      h *
        ((35 / 384) * k[at] +
          (500 / 1113) * k[at + 2] +
          (125 / 192) * k[at + 3] -
          (2187 / 6784) * k[at + 4] +
          (11 / 84) * a[i]);
  }
  ode.evaluate();
  for (let i = 0; i < count; i++) k[STAGES * i + 6] = a[i];
}

/** The same in one stage, to order 2: for a substep that is far shorter than its error requires. */
export function tryTrapezoid(ode: Ode, { accelerations: k }: Stages): void {
  const { q, v, a, startQ, startV, count } = ode.freedoms;
  const { h } = ode;
  for (let i = 0, at = 0; i < count; i++, at += STAGES) {
    q[i] = startQ[i] + h * (startV[i] + (h / 2) * k[at]);
    v[i] = startV[i] + h * k[at];
  }
  ode.fraction = 1;
  ode.evaluate();
  for (let i = 0, at = 0; i < count; i++, at += STAGES) v[i] = startV[i] + (h / 2) * (k[at] + a[i]);
}

export function undoSubstep({ freedoms }: Ode): void {
  const { q, v, startQ, startV, count } = freedoms;
  for (let i = 0; i < count; i++) {
    q[i] = startQ[i];
    v[i] = startV[i];
  }
}
