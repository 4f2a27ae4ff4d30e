// Least squares for a sum of basis functions that may depend on a few rates, such as a decay and a frequency.
// The coefficients are solved for exactly at each guess of the rates (variable projection, with Kaufman's Jacobian), so
// only the rates need a start, and Levenberg-Marquardt searches in one or two dimensions.

export interface Samples {
  u: Float64Array;
  y: Float64Array;
  /** One over the standard deviation of each y. */
  weight: Float64Array;
}

export interface Basis {
  size: number;
  /** Writes the value of each function at `u`. */
  at(u: number, rates: readonly number[], out: Float64Array): void;
  /** The derivative of their sum by one of the rates, from the `values` that `at` wrote. */
  slope?(rate: number, u: number, values: Float64Array, coefficients: number[], rates: number[]): number;
}

export interface Solution {
  coefficients: number[];
  rates: number[];
  /** Of the weighted residuals. */
  sumOfSquares: number;
  /** R in the Jacobian's QR, by columns: those of the coefficients, then those of the rates. */
  triangle: number[][];
  /** The parts of the residual that lie along the rates' columns of Q. */
  pull: number[];
  /** Whether the samples cannot tell the parameters apart. */
  isSingular: boolean;
}

/** A column that keeps less than this share of its length, once the earlier ones are taken out, is one of them. */
const INDEPENDENT = 1e-11;
/** The search ends when its next step would lower the sum of squares by this share of it, which is its last digit. */
const SETTLED = 1e-15;
/** What rounding may add to a sum of squares, as a share of it. */
const ROUNDING = 1e-13;

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Takes from `column` its part along each unit vector in turn (modified Gram-Schmidt), and gives those parts. */
function project(column: Float64Array, units: readonly Float64Array[]): number[] {
  return units.map((unit) => {
    const part = dot(unit, column);
    for (let i = 0; i < column.length; i++) column[i] -= part * unit[i];
    return part;
  });
}

/** A QR decomposition that grows by a column at a time, and keeps the columns that it is given. */
class Decomposition {
  readonly units: Float64Array[] = [];
  readonly triangle: number[][] = [];
  isSingular = false;

  add(column: Float64Array): void {
    const before = Math.sqrt(dot(column, column));
    const parts = project(column, this.units);
    const length = Math.sqrt(dot(column, column));
    // An infinite diagonal gives a dependent column the coefficient 0.
    const diagonal = length > INDEPENDENT * before ? length : Infinity;
    this.isSingular ||= diagonal === Infinity;
    for (let i = 0; i < column.length; i++) column[i] /= diagonal;
    this.units.push(column);
    this.triangle.push([...parts, diagonal]);
  }

  /** Leaves the residual in `target`. */
  solve(target: Float64Array): number[] {
    const values = project(target, this.units);
    for (let j = values.length - 1; j >= 0; j--) {
      values[j] /= this.triangle[j][j];
      for (let i = 0; i < j; i++) values[i] -= this.triangle[j][i] * values[j];
    }
    return values;
  }
}

/** The best coefficients for these rates. */
export function solveAt({ u, y, weight }: Samples, basis: Basis, rates: number[]): Solution {
  const { size } = basis;
  const values = new Float64Array(size);
  const raw = new Float64Array(size * u.length);
  const columns = Array.from({ length: size + rates.length }, () => new Float64Array(u.length));
  const residual = new Float64Array(u.length);
  for (let i = 0; i < u.length; i++) {
    basis.at(u[i], rates, values);
    for (let j = 0; j < size; j++) columns[j][i] = weight[i] * (raw[i * size + j] = values[j]);
    residual[i] = weight[i] * y[i];
  }
  const qr = new Decomposition();
  for (const column of columns.slice(0, size)) qr.add(column);
  const coefficients = qr.solve(residual);
  const sumOfSquares = dot(residual, residual);
  columns.slice(size).forEach((column, rate) => {
    for (let i = 0; i < u.length; i++) {
      for (let j = 0; j < size; j++) values[j] = raw[i * size + j];
      column[i] = weight[i] * basis.slope!(rate, u[i], values, coefficients, rates);
    }
    qr.add(column);
  });
  const pull = project(residual, qr.units.slice(size));
  const { triangle, isSingular } = qr;
  return { coefficients, rates, sumOfSquares: sumOfSquares >= 0 ? sumOfSquares : Infinity, triangle, pull, isSingular };
}

/** Minimises |R·step − pull|² + damping·|D·step|², where D holds the lengths of the rates' columns of R. */
function dampedStep({ triangle, pull, coefficients }: Solution, damping: number): number[] {
  const qr = new Decomposition();
  triangle.slice(coefficients.length).forEach((whole, rate) => {
    const column = new Float64Array(2 * pull.length);
    column.set(whole.slice(coefficients.length).map((part) => (part === Infinity ? 0 : part)));
    column[pull.length + rate] = Math.sqrt(damping * dot(column, column));
    qr.add(column);
  });
  return qr.solve(Float64Array.of(...pull, ...pull.map(() => 0)));
}

/** Goes downhill from the rates `start`. */
export function minimise(samples: Samples, basis: Basis, start: number[], maxSteps = 60): Solution {
  let best = solveAt(samples, basis, start);
  for (let steps = 0, damping = 0; steps < maxSteps && damping < 1e6; steps++) {
    const gain = best.pull.reduce((sum, part) => sum + part * part, 0);
    if (!(gain > SETTLED * best.sumOfSquares)) break;
    const step = dampedStep(best, damping);
    // Points that lie exactly on the curve have no standard error to measure the step by.
    if (step.every((change, rate) => Math.abs(change) <= ROUNDING * (1 + Math.abs(best.rates[rate])))) break;
    const rates = best.rates.map((value, rate) => value + step[rate]);
    const next = solveAt(samples, basis, rates);
    if (next.sumOfSquares <= best.sumOfSquares * (1 + ROUNDING)) [best, damping] = [next, damping / 10];
    else damping = Math.max(0.1, 5 * damping);
  }
  return best;
}

/** The standard error of a function of the parameters, from its `gradient`, if the weights are true: |R⁻ᵀ·gradient|. */
export function spread({ triangle }: Solution, gradient: readonly number[]): number {
  const solved: number[] = [];
  triangle.forEach((column, j) => {
    solved.push(solved.reduce((rest, value, i) => rest - column[i] * value, gradient[j] ?? 0) / column[j]);
  });
  const largest = Math.max(...solved.map(Math.abs));
  return largest && largest * Math.sqrt(solved.reduce((sum, value) => sum + (value / largest) * (value / largest), 0));
}
