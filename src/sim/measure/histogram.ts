import type { Range } from './analysis';

/** How many of the values lie between each edge and the next. A value on an edge counts above it, except on the last. */
export function countBetween(values: Float64Array, edges: readonly number[]): Float64Array {
  const counts = new Float64Array(edges.length - 1);
  for (const value of values) {
    if (!(value >= edges[0] && value <= edges[counts.length])) continue;
    let [low, high] = [0, counts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if (edges[middle] <= value) low = middle;
      else high = middle - 1;
    }
    counts[low]++;
  }
  return counts;
}

/** Of the finite values within the range. The deviation is that of a sample, with n − 1. */
export function spreadOf(
  values: Float64Array,
  [from, to]: Range = [-Number.MAX_VALUE, Number.MAX_VALUE],
): { count: number; mean: number; deviation: number } {
  // Welford's sums, which lose no digits to a large mean.
  let [count, mean, squares] = [0, 0, 0];
  for (const value of values) {
    if (!(value >= from && value <= to)) continue;
    const departure = value - mean;
    mean += departure / ++count;
    squares += departure * (value - mean);
  }
  return { count, mean: count > 0 ? mean : NaN, deviation: count > 1 ? Math.sqrt(squares / (count - 1)) : NaN };
}
