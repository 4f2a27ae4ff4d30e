/** Points of a plot, in any order. One with NaN for x or y is a gap. An error is half the length of its bar. */
export interface Points {
  length: number;
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  xError?: ArrayLike<number>;
  yError?: ArrayLike<number>;
}

/** In order of x, and without gaps. */
export interface SortedPoints extends Points {
  x: Float64Array;
  y: Float64Array;
  xError?: Float64Array;
  yError?: Float64Array;
}

/** A copy of the points whose x is wanted. */
export function sortedPoints(points: Points, isWanted: (x: number) => boolean = () => true): SortedPoints {
  const { x, y, xError, yError } = points;
  const all = new Uint32Array(points.length);
  let length = 0;
  let isSorted = true;
  for (let i = 0; i < points.length; i++) {
    if (!Number.isFinite(x[i]) || !Number.isFinite(y[i]) || !isWanted(x[i])) continue;
    if (length > 0 && x[i] < x[all[length - 1]]) isSorted = false;
    all[length++] = i;
  }
  const order = all.subarray(0, length);
  if (!isSorted) order.sort((a, b) => x[a] - x[b]);
  const pick = (values: ArrayLike<number>): Float64Array => {
    const picked = new Float64Array(length);
    for (let i = 0; i < length; i++) picked[i] = values[order[i]];
    return picked;
  };
  return { length, x: pick(x), y: pick(y), xError: xError && pick(xError), yError: yError && pick(yError) };
}
