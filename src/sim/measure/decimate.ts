import type { Range } from './analysis';
import type { Trace } from './trace';

/** The indices of the samples worth drawing, in order. `GAP` lifts the pen. */
export type Stroke = number[];
export const GAP = -1;

/** For a curve against time: the first, least, greatest and last sample of each column of pixels, so no peak is lost. */
export function decimateByColumn(trace: Trace, [from, to]: Range, columns: number): Stroke {
  const { time, y } = trace;
  const end = Math.min(trace.length, trace.countBefore(to) + 1);
  const width = (to - from) / columns;
  const stroke: Stroke = [];
  for (let next = Math.max(0, trace.countBefore(from) - 1); next < end;) {
    if (!Number.isFinite(y[next])) {
      if (stroke.at(-1) !== GAP) stroke.push(GAP);
      next++;
      continue;
    }
    const first = next;
    const edge = from + (Math.floor((time[first] - from) / width) + 1) * width;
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
export function decimateByPixel(trace: Trace, xRange: Range, yRange: Range, columns: number, rows: number): Stroke {
  const xScale = columns / (xRange[1] - xRange[0]);
  const yScale = rows / (yRange[1] - yRange[0]);
  const visited = new Uint8Array(columns * rows);
  const stroke: Stroke = [];
  let lastPixel = NaN;
  let lastIndex = GAP;
  let lastWasNew = false;
  for (let i = 0; i < trace.length; i++) {
    const column = Math.floor((trace.x[i] - xRange[0]) * xScale);
    const row = Math.floor((trace.y[i] - yRange[0]) * yScale);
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

/** The least and greatest finite value of a column, over the samples whose x lies in the range. */
export function extent(traces: readonly Trace[], column: 'x' | 'y', [from, to]: Range = [-Infinity, Infinity]): Range {
  let least = Infinity;
  let greatest = -Infinity;
  for (const trace of traces) {
    const values = trace[column];
    for (let i = 0; i < trace.length; i++) {
      if (!(trace.x[i] >= from && trace.x[i] <= to) || !Number.isFinite(values[i])) continue;
      if (values[i] < least) least = values[i];
      if (values[i] > greatest) greatest = values[i];
    }
  }
  return [least, greatest];
}
