import type { Range } from './analysis';
import type { Trace } from './trace';

/** The indices of the samples worth drawing, in order. `GAP` lifts the pen. */
export type Stroke = number[];
export const GAP = -1;
const MAX_COLUMNS = 1 << 15;

/**
 * For a curve against time: the first, least, greatest and last sample of each column of pixels, so no peak is lost.
 * `edgeOf` gives the time at which a column starts, and the first starts at `from`.
 */
export function decimateByColumn(trace: Trace, [from, to]: Range, edgeOf: (column: number) => number): Stroke {
  const { time, y } = trace;
  const end = Math.min(trace.length, trace.countBefore(to) + 1);
  let [column, edge] = [0, from];
  const stroke: Stroke = [];
  for (let next = Math.max(0, trace.countBefore(from) - 1); next < end;) {
    if (!Number.isFinite(y[next])) {
      if (stroke.at(-1) !== GAP) stroke.push(GAP);
      next++;
      continue;
    }
    const first = next;
    // Zoomed in far enough, columns are closer than numbers can be.
    while (edge <= time[first] && edge < to && column < MAX_COLUMNS) edge = edgeOf(++column);
    let least = first;
    let greatest = first;
    for (next++; next < end && time[next] < edge && Number.isFinite(y[next]); next++) {
      if (y[next] < y[least]) least = next;
      if (y[next] > y[greatest]) greatest = next;
    }
    for (const index of [first, Math.min(least, greatest), Math.max(least, greatest), next - 1]) {
      if (index !== stroke.at(-1)) stroke.push(index);
    }
  }
  return stroke;
}

/** For one quantity against another: leaves out the pieces that join two pixels which the curve has already visited. */
export function decimateByPixel(
  trace: Trace,
  columnOf: (x: number) => number,
  rowOf: (y: number) => number,
  columns: number,
  rows: number,
): Stroke {
  const visited = new Uint8Array(columns * rows);
  const stroke: Stroke = [];
  let lastPixel = NaN;
  let lastIndex = GAP;
  let lastWasNew = false;
  for (let i = 0; i < trace.length; i++) {
    const column = Math.floor(columnOf(trace.x[i]));
    const row = Math.floor(rowOf(trace.y[i]));
    if (!Number.isFinite(column + row)) {
      lastIndex = GAP;
      continue;
    }
    const inside = column >= 0 && column < columns && row >= 0 && row < rows;
    const pixel = inside ? row * columns + column : NaN;
    if (pixel === lastPixel) continue;
    const isNew = inside && visited[pixel] === 0;
    if (lastIndex !== GAP && (isNew || lastWasNew)) {
      if (stroke.at(-1) !== lastIndex) stroke.push(GAP, lastIndex);
      stroke.push(i);
    }
    if (inside) visited[pixel] = 1;
    lastPixel = pixel;
    lastIndex = i;
    lastWasNew = isNew;
  }
  return stroke;
}

/** The least and greatest finite value of a column that is `above` a bound, over the samples whose x lies in the range. */
export function extent(
  traces: readonly Trace[],
  column: 'x' | 'y',
  [from, to]: Range = [-Infinity, Infinity],
  above = -Infinity,
  errors?: ArrayLike<number>,
): Range {
  let least = Infinity;
  let greatest = -Infinity;
  for (const trace of traces) {
    const values = trace[column];
    for (let i = 0; i < trace.length; i++) {
      if (!(trace.x[i] >= from && trace.x[i] <= to) || !(values[i] > above && values[i] < Infinity)) continue;
      const error = errors?.[i] || 0;
      const low = values[i] - error > above ? values[i] - error : values[i];
      if (low < least) least = low;
      if (values[i] + error > greatest) greatest = values[i] + error;
    }
  }
  return [least, greatest];
}
