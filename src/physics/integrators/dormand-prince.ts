// Dormand and Prince's Runge-Kutta method of order 5, whose stages also give one of order 4, and so an estimate of the
// error. The last stage is at the result, so it serves as the first of the next substep.
import { floats, Table } from '../../math/table';
import type { Ode } from './methods';

export const STAGES = 7;
const FRACTIONS = Float64Array.of(0, 1 / 5, 3 / 10, 4 / 5, 8 / 9, 1, 1);
const TABLEAU = [
  [],
  [1 / 5],
  [3 / 40, 9 / 40],
  [44 / 45, -56 / 15, 32 / 9],
  [19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729],
  [9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656],
  [35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84],
];
/** The weights of order 5 less those of order 4. */
export const ERROR_WEIGHTS = Float64Array.of(71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40);

function flattened(entry: (stage: number, earlier: number) => number): Float64Array {
  return Float64Array.from({ length: STAGES * STAGES }, (_, at) => entry(Math.floor(at / STAGES), at % STAGES));
}

const FOR_VELOCITY = flattened((stage, earlier) => TABLEAU[stage][earlier] ?? 0);
/** The tableau times itself gives positions from accelerations, so the stages' velocities need not be kept. */
const FOR_POSITION = flattened((stage, earlier) =>
  TABLEAU[stage].reduce((sum, weight, between) => sum + weight * (TABLEAU[between][earlier] ?? 0), 0),
);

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

/** Sets `q`, `v` and `a` to what they are `h` after that start. It may be tried again with another `h`. */
export function trySubstep(ode: Ode, { accelerations }: Stages): void {
  const { q, v, a, startQ, startV, count } = ode.freedoms;
  const { h } = ode;
  for (let stage = 1; stage < STAGES; stage++) {
    const row = STAGES * stage;
    const fraction = (ode.fraction = FRACTIONS[stage]);
    for (let i = 0, at = 0; i < count; i++, at += STAGES) {
      let forV = 0;
      let forQ = 0;
      for (let earlier = 0; earlier < stage; earlier++) {
        forV += FOR_VELOCITY[row + earlier] * accelerations[at + earlier];
        forQ += FOR_POSITION[row + earlier] * accelerations[at + earlier];
      }
      q[i] = startQ[i] + h * (fraction * startV[i] + h * forQ);
      v[i] = startV[i] + h * forV;
    }
    ode.evaluate();
    for (let i = 0; i < count; i++) accelerations[STAGES * i + stage] = a[i];
  }
}

export function undoSubstep({ freedoms }: Ode): void {
  const { q, v, startQ, startV, count } = freedoms;
  for (let i = 0; i < count; i++) {
    q[i] = startQ[i];
    v[i] = startV[i];
  }
}
