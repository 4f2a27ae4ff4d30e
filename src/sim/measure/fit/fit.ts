import { hypot, ln, pow } from '../../../math/portable';
import type { FitModel } from '../../../scene/kinds/fit-models';
import { type Message, message } from '../../../scene/message';
import type { Range } from '../analysis';
import { type Points, type SortedPoints, sortedPoints } from '../points';
import { type Basis, minimise, type Samples, type Solution, spread } from './least-squares';
import { type Estimate, MODELS, type Scaling } from './models';

export interface Parameter extends Omit<Estimate, 'gradient'> {
  /** The standard error: from the error bars if the fit is weighted, and otherwise from the scatter. NaN if neither tells. */
  error: number;
}

export interface Fit {
  model: FitModel;
  parameters: Parameter[];
  /** What follows from them, such as a period. */
  derived: Parameter[];
  /** The equation counts x from here. It is 0 unless the points lie so far off that the parameters would be useless. */
  origin: number;
  at(x: number): number;
  /** Of the points that were used. */
  range: Range;
  count: number;
  /** Measured less fitted. */
  residuals: SortedPoints;
  /** The root of their mean square. */
  rms: number;
  /** Of the largest value. */
  size: number;
  rSquared: number;
  /** If every point has an error bar, and so a weight. */
  chiSquared?: number;
  degreesOfFreedom: number;
}

/** A fit as plain data, which can pass between threads. */
export interface SolvedFit extends Omit<Fit, 'at'> {
  scaling: Scaling;
  solution: Solution;
}

export type FitJob = [model: FitModel, points: Points, range?: Range];

export const isFit = (result: Fit | Message): result is Fit => 'model' in result;

/** Points this many times their own span from x = 0 get an origin of their own. */
const FAR = 1000;
/** So does an exponential that would change by more than e to this power on the way. */
const MAX_GROWTH = 20;
/** Weights that depend on the curve's slope settle in this many rounds. */
const REWEIGHTINGS = 4;

function originOf({ start, span }: Scaling, growth: number): number {
  const distance = Math.abs(start / span);
  if (distance <= FAR && distance * Math.abs(growth) <= MAX_GROWTH) return 0;
  const step = pow(10, Math.floor(ln(span / Math.max(1, Math.abs(growth))) / Math.LN10) - 1);
  return Number((Math.round(start / step) * step).toPrecision(15));
}

function weightedMean(values: Float64Array, weight: Float64Array): number {
  let [sum, total] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    sum += (values[i] - values[0]) * weight[i] * weight[i];
    total += weight[i] * weight[i];
  }
  return values[0] + sum / total;
}

function refusalOf(model: FitModel, { x, y }: SortedPoints): Message | undefined {
  // Some sine passes through any five points.
  const needed = MODELS[model].size + Number(model === 'dampedSine');
  const count = x.reduce((sum, value, i) => sum + Number(value !== x[i - 1]), 0);
  if (model === 'power' && x[0] < 0)
    return message('A power needs x above 0. Choose a range that leaves out the rest.');
  if (count < needed) {
    return message('This fit needs {{needed}} points at different x, and has {{count}}.', { needed, count });
  }
  if (MODELS[model].growth && y.every((value) => value === y[0])) return message('The points are level. Try a line.');
  return undefined;
}

function sumAt(basis: Basis, { rates, coefficients }: Solution, u: number, values: Float64Array): number {
  basis.at(u, rates, values);
  let sum = 0;
  for (let j = 0; j < values.length; j++) sum += values[j] * coefficients[j];
  return sum;
}

export function withCurve(solved: SolvedFit | Message): Fit | Message {
  if (!('model' in solved)) return solved;
  const { scaling, solution, ...rest } = solved;
  const [{ basis }, [first]] = [MODELS[rest.model], rest.range];
  const values = new Float64Array(basis.size);
  const along = (x: number): number => (rest.model === 'power' ? ln(x / first) : x - first) / scaling.span;
  return { ...rest, at: (x) => scaling.level + scaling.scale * sumAt(basis, solution, along(x), values) };
}

/** The curve of this kind with the least sum of squared residuals, or a sentence on why there is none. */
export const fit = (...job: FitJob): Fit | Message => withCurve(solveFit(...job));

export function solveFit(model: FitModel, all: Points, [from, to]: Range = [-Infinity, Infinity]): SolvedFit | Message {
  const isPower = model === 'power';
  // At x = 0 a power is 0 or infinite whatever its parameters, so such a point says nothing of them.
  const points = sortedPoints(all, (x) => x >= from && x <= to && !(isPower && x === 0));
  const refusal = refusalOf(model, points);
  if (refusal) return refusal;

  const { x, y, xError, yError, length: count } = points;
  const { basis, size, solve, growth, estimates } = MODELS[model];
  const along = (value: number): number => (isPower ? ln(value / x[0]) : value - x[0]);
  const span = along(x[count - 1]);
  const bars = yError?.every((error) => error > 0 && error < Infinity) ? yError : undefined;
  const leastBar = bars?.reduce((least, error) => Math.min(least, error)) ?? 1;
  const weight = y.map((_, i) => (bars ? leastBar / bars[i] : 1));
  const level = isPower ? 0 : weightedMean(y, weight);
  const scale = y.reduce((most, value) => Math.max(most, Math.abs(value - level)), 0) || 1;
  const scaling = { start: isPower ? ln(x[0]) : x[0], span, level, scale };
  const samples: Samples = { u: x.map((value) => along(value) / span), y: y.map((v) => (v - level) / scale), weight };

  const values = new Float64Array(basis.size);
  let solution: Solution = solve(samples, basis);
  const scaledAt = (u: number): number => sumAt(basis, solution, u, values);
  // An error in x moves y by the slope times as much (the method of effective variance).
  for (let round = 0; bars && xError && round < REWEIGHTINGS; round++) {
    samples.u.forEach((u, i) => {
      const slope = ((scaledAt(u + 1e-8) - scaledAt(u - 1e-8)) * scale) / 2e-8 / span / (isPower ? x[i] : 1);
      weight[i] = 1 / hypot(bars[i] / leastBar, (slope * xError[i] || 0) / leastBar);
    });
    solution = minimise(samples, basis, solution.rates);
  }

  const degreesOfFreedom = count - size;
  const { sumOfSquares } = solution;
  const scatter = degreesOfFreedom > 0 ? Math.sqrt(sumOfSquares / degreesOfFreedom) : NaN;
  const origin = isPower ? 0 : originOf(scaling, growth?.(solution) ?? 0);
  const found = estimates(solution, scaling, (origin - scaling.start) / span).map(({ gradient, ...estimate }) => ({
    ...estimate,
    error: spread(solution, gradient) * (bars ? leastBar / scale : scatter),
  }));
  const unsuited = MODELS[model].refusal?.(solution);
  if (unsuited) return unsuited;
  const isOutOfRange = found.some(({ value }) => !Number.isFinite(value)) || (isPower && found[0].value === 0);
  if (solution.isSingular || isOutOfRange) return message('The points do not settle the parameters of this curve.');

  const misses = samples.u.map((u, i) => samples.y[i] - scaledAt(u));
  const mean = weightedMean(samples.y, weight);
  const total = samples.y.reduce((sum, value, i) => sum + (value - mean) * (value - mean) * weight[i] * weight[i], 0);
  return {
    model,
    parameters: found.slice(0, size),
    derived: found.slice(size),
    origin,
    scaling,
    solution,
    size: Math.abs(level) + scale,
    range: [x[0], x[count - 1]],
    count,
    residuals: { ...points, y: misses.map((miss) => miss * scale) },
    rms: scale * Math.sqrt(misses.reduce((sum, miss) => sum + miss * miss, 0) / count),
    rSquared: total > 0 ? 1 - sumOfSquares / total : NaN,
    chiSquared: bars && sumOfSquares * (scale / leastBar) * (scale / leastBar),
    degreesOfFreedom,
  };
}
