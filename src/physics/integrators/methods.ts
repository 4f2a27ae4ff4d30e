// The textbook methods for q̈ = a(t, q, q̇), each exactly as printed.
import type { Integrator } from '../../math/integrators';
import { floats, Table } from '../../math/table';

/** One record for each degree of freedom. */
export class Freedoms extends Table {
  q = floats();
  v = floats();
  a = floats();
  /** Adams-Bashforth's velocity and acceleration at the start of the step before; Verlet's acceleration at its end. */
  lastV = floats();
  lastA = floats();
  startQ = floats();
  startV = floats();
  sumQ = floats();
  sumV = floats();
}

export interface Ode {
  readonly freedoms: Freedoms;
  /** So many of the last freedoms have no part in the forces. Only their value at the end of a step matters. */
  readonly integrals: number;
  h: number;
  /** Whether `lastV` and `lastA` come from a step of this length. */
  hasHistory: boolean;
  /** How much of the step has passed at the next evaluation, from 0 to 1. */
  fraction: number;

  /** Sets `a` from `q` and `v`. */
  evaluate(): void;
}

function evaluateAt(ode: Ode, halfSteps: 0 | 1 | 2): void {
  ode.fraction = halfSteps / 2;
  ode.evaluate();
}

function euler(ode: Ode): void {
  const { q, v, a, count } = ode.freedoms;
  evaluateAt(ode, 0);
  for (let i = 0; i < count; i++) {
    q[i] += ode.h * v[i];
    v[i] += ode.h * a[i];
  }
}

function semiImplicit(ode: Ode): void {
  const { q, v, a, count } = ode.freedoms;
  evaluateAt(ode, 0);
  for (let i = 0; i < count; i++) {
    v[i] += ode.h * a[i];
    q[i] += ode.h * v[i];
  }
}

/** Velocity Verlet. The new acceleration is taken at an Euler estimate of the new velocity, to stay second order under drag. */
function verlet(ode: Ode): void {
  const { q, v, a, lastA, startV, count } = ode.freedoms;
  if (!ode.hasHistory) evaluateAt(ode, 0);
  else for (let i = 0; i < count; i++) a[i] = lastA[i];
  for (let i = 0; i < count; i++) {
    startV[i] = v[i] + (ode.h / 2) * a[i];
    q[i] += ode.h * startV[i];
    v[i] += ode.h * a[i];
  }
  evaluateAt(ode, 2);
  for (let i = 0; i < count; i++) {
    v[i] = startV[i] + (ode.h / 2) * a[i];
    lastA[i] = a[i];
  }
  ode.hasHistory = true;
}

function rungeKutta(ode: Ode): void {
  const { q, v, a, lastV, lastA, startQ, startV, sumQ, sumV, count } = ode.freedoms;
  evaluateAt(ode, 0);
  for (let i = 0; i < count; i++) {
    startQ[i] = q[i];
    startV[i] = lastV[i] = sumQ[i] = v[i];
    lastA[i] = sumV[i] = a[i];
  }
  for (let stage = 1; stage < 4; stage++) {
    const reach = stage < 3 ? ode.h / 2 : ode.h;
    const weight = stage < 3 ? 2 : 1;
    for (let i = 0; i < count; i++) {
      q[i] = startQ[i] + reach * v[i];
      v[i] = startV[i] + reach * a[i];
    }
    evaluateAt(ode, stage < 3 ? 1 : 2);
    for (let i = 0; i < count; i++) {
      sumQ[i] += weight * v[i];
      sumV[i] += weight * a[i];
    }
  }
  for (let i = 0; i < count; i++) {
    q[i] = startQ[i] + (ode.h / 6) * sumQ[i];
    v[i] = startV[i] + (ode.h / 6) * sumV[i];
  }
}

/** Two-step. It needs a step behind it, so it starts, and starts again after any interruption, with one of RK4. */
function adamsBashforth(ode: Ode): void {
  if (!ode.hasHistory) {
    rungeKutta(ode);
    ode.hasHistory = true;
    return;
  }
  const { q, v, a, lastV, lastA, count } = ode.freedoms;
  evaluateAt(ode, 0);
  for (let i = 0; i < count; i++) {
    q[i] += ode.h * (1.5 * v[i] - 0.5 * lastV[i]);
    lastV[i] = v[i];
    v[i] += ode.h * (1.5 * a[i] - 0.5 * lastA[i]);
    lastA[i] = a[i];
  }
}

export const METHODS: Record<Exclude<Integrator, 'auto'>, (ode: Ode) => void> = {
  euler,
  'semi-implicit': semiImplicit,
  verlet,
  rk4: rungeKutta,
  'adams-bashforth': adamsBashforth,
};
