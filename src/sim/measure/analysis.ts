import type { Trace } from './trace';

export type Range = [from: number, to: number];

/** NaN stands for a figure that the range does not define. */
export interface Analysis {
  /** Of the least-squares line. */
  slope: number;
  /** ∫y dx along the curve, so a loop of a phase portrait gives the area that it encloses. */
  area: number;
  /** Over time. */
  mean: number;
  /** In seconds. */
  period: number;
  least: number;
  greatest: number;
}

type SegmentVisitor = (t0: number, x0: number, y0: number, t1: number, x1: number, y1: number) => void;

/** Visits the straight pieces between samples, cut to the range of x. Gaps (NaN) are skipped. */
function eachSegment({ time, x, y, length }: Trace, [from, to]: Range, visit: SegmentVisitor): void {
  for (let i = 1; i < length; i++) {
    const dt = time[i] - time[i - 1];
    const dx = x[i] - x[i - 1];
    const dy = y[i] - y[i - 1];
    if (!Number.isFinite(dx + dy) || (dx === 0 && (x[i] < from || x[i] > to))) continue;
    const atFrom = dx === 0 ? 0 : (from - x[i - 1]) / dx;
    const atTo = dx === 0 ? 1 : (to - x[i - 1]) / dx;
    const enter = Math.max(0, Math.min(atFrom, atTo));
    const leave = Math.min(1, Math.max(atFrom, atTo));
    if (enter >= leave) continue;
    visit(
      time[i - 1] + enter * dt,
      x[i - 1] + enter * dx,
      y[i - 1] + enter * dy,
      time[i - 1] + leave * dt,
      x[i - 1] + leave * dx,
      y[i - 1] + leave * dy,
    );
  }
}

/**
 * The mean time between crossings of `level` in one direction. A crossing counts only after the curve has been
 * `margin` away on the other side, so that ripple at the level is not taken for a cycle.
 */
function crossingPeriod(trace: Trace, range: Range, level: number, margin: number, direction: 1 | -1): number {
  let armed = false;
  let count = 0;
  let first = 0;
  let last = 0;
  eachSegment(trace, range, (t0, _x0, y0, t1, _x1, y1) => {
    if ((y0 - level) * direction < -margin) armed = true;
    if (!armed || (y1 - level) * direction < 0) return;
    last = t0 + ((t1 - t0) * (level - y0)) / (y1 - y0);
    if (count++ === 0) first = last;
    armed = false;
  });
  return count > 1 ? (last - first) / (count - 1) : NaN;
}

export function analyse(trace: Trace, range: Range = [-Infinity, Infinity]): Analysis {
  let area = 0;
  let duration = 0;
  let xIntegral = 0;
  let yIntegral = 0;
  let least = Infinity;
  let greatest = -Infinity;
  eachSegment(trace, range, (t0, x0, y0, t1, x1, y1) => {
    area += ((x1 - x0) * (y0 + y1)) / 2;
    duration += t1 - t0;
    xIntegral += ((t1 - t0) * (x0 + x1)) / 2;
    yIntegral += ((t1 - t0) * (y0 + y1)) / 2;
    least = Math.min(least, y0, y1);
    greatest = Math.max(greatest, y0, y1);
  });
  if (duration === 0) return { slope: NaN, area: NaN, mean: NaN, period: NaN, least: NaN, greatest: NaN };

  // Centred sums, since raw ones cancel badly an hour into a run. For u and v linear over a piece of duration T,
  // ∫uv dt = T·(2u₀v₀ + u₀v₁ + u₁v₀ + 2u₁v₁)/6; the 6 cancels in the slope.
  const xMean = xIntegral / duration;
  const mean = yIntegral / duration;
  let covariance = 0;
  let variance = 0;
  eachSegment(trace, range, (t0, x0, y0, t1, x1, y1) => {
    const startWeight = (t1 - t0) * (2 * (x0 - xMean) + (x1 - xMean));
    const endWeight = (t1 - t0) * (x0 - xMean + 2 * (x1 - xMean));
    covariance += startWeight * (y0 - mean) + endWeight * (y1 - mean);
    variance += startWeight * (x0 - xMean) + endWeight * (x1 - xMean);
  });

  // A curve that is constant but for rounding has no period.
  const swing = greatest - least;
  const margin = Math.max(0.05 * swing, 1e-9 * Math.max(Math.abs(least), Math.abs(greatest)), 1e-14);
  const periods = ([1, -1] as const)
    .map((direction) => crossingPeriod(trace, range, mean, margin, direction))
    .filter(Number.isFinite);
  // Averaging both directions cancels the drift of the crossings in a damped swing that is not centred on the mean.
  const period = periods.reduce((sum, value) => sum + value, 0) / periods.length;
  return { slope: covariance / variance, area, mean, period, least, greatest };
}

/** Of measured points in order of x, which count alike however they are spaced. The area is under the lines between them. */
export function analysePoints(
  trace: Trace,
  [from, to]: Range = [-Infinity, Infinity],
): Record<'slope' | 'area' | 'mean' | 'count', number> {
  const { x, y, length } = trace;
  let [count, xMean, mean, covariance, variance, area] = [0, 0, 0, 0, 0, 0];
  for (let i = trace.countBefore(from); i < length && x[i] <= to; i++) {
    if (count > 0) area += ((x[i] - x[i - 1]) * (y[i] + y[i - 1])) / 2;
    // Welford's sums, which lose no digits to a large mean.
    const departure = x[i] - xMean;
    xMean += departure / ++count;
    mean += (y[i] - mean) / count;
    covariance += departure * (y[i] - mean);
    variance += departure * (x[i] - xMean);
  }
  return { slope: covariance / variance, area: count > 1 ? area : NaN, mean: count > 0 ? mean : NaN, count };
}
