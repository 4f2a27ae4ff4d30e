// The lines, points and bars within a chart's frame. However many samples there are, only what can be seen is painted.
import { decimateByColumn, decimateByPixel, GAP } from '../../sim/measure/decimate';
import type { Trace } from '../../sim/measure/trace';
import type { Painter } from '../painter';
import { withAlpha } from '../theme';
import { remembered } from './remembered';
import type { Scale } from './scale';

export interface Series {
  trace: Trace;
  label: string;
  color: string;
  /** Left out, a line. `dotted` marks the line's samples too, as for the rows of a sweep. */
  style?: 'dotted' | 'points' | 'rings' | 'bars';
  /** Of a line, beside the usual 1.5 px. */
  weight?: number;
  dash?: number[];
  /** Whether x is the trace's time, and so never decreases. */
  isOrdered?: boolean;
  xError?: ArrayLike<number>;
  yError?: ArrayLike<number>;
  /** Of the bars, whose heights are the trace's values. */
  edges?: readonly number[];
  /** The sample that is being read. */
  marked?: number;
}

export interface Frame {
  x: Scale;
  y: Scale;
  /** How much larger than usual its lines and points are. */
  zoom: number;
}

/** More points than this in view are painted as a cloud. */
const MAX_SEPARATE_POINTS = 1500;
/** In pixels: the side of a cloud's cells. */
const CELL = 1.5;

/** Brings a place within the axis. What a logarithmic axis cannot show lies below it. */
export function placeWithin({ place, range: [from, to] }: Scale, value: number): number {
  return place(Math.min(to, Math.max(from, value)));
}

const holds = ({ range: [from, to] }: Scale, value: number): boolean =>
  value >= from - 1e-9 * Math.abs(from) && value <= to + 1e-9 * Math.abs(to);

export const isInView = ({ x, y }: Frame, trace: Trace, sample: number): boolean =>
  holds(x, trace.x[sample]) && holds(y, trace.y[sample]);

/** The shares of the way from `from` to `to` between which it lies within the pixels (Liang and Barsky). */
function crossing(from: number, to: number, [a, b]: readonly number[]): [number, number] {
  if (from === to) return (from - a) * (from - b) <= 1e-6 ? [0, 1] : [1, 0];
  const [first, second] = [(a - from) / (to - from), (b - from) / (to - from)];
  return [Math.min(first, second), Math.max(first, second)];
}

function paintLine(
  painter: Painter,
  { x, y, zoom }: Frame,
  { trace, color, weight = 1, dash, isOrdered }: Series,
): void {
  const [[left, right], [bottom, top]] = [x.pixels, y.pixels];
  const [columns, rows] = [2 * Math.ceil(right - left), 2 * Math.ceil(bottom - top)];
  const stroke = isOrdered
    ? decimateByColumn(trace, x.range, (column) => x.valueAt(left + column / 2))
    : decimateByPixel(
        trace,
        (at) => 2 * (x.place(at) - left),
        (at) => 2 * (y.place(at) - top),
        columns,
        rows,
      );
  let [x0, y0, isDown] = [NaN, NaN, false];
  painter.begin();
  for (const sample of stroke) {
    const [x1, y1] = sample === GAP ? [NaN, NaN] : [x.place(trace.x[sample]), y.place(trace.y[sample])];
    const [across, up] = [crossing(x0, x1, x.pixels), crossing(y0, y1, y.pixels)];
    const [enter, leave] = [Math.max(0, across[0], up[0]), Math.min(1, across[1], up[1])];
    const isSeen = Number.isFinite(x0 + y0 + x1 + y1) && enter <= leave;
    if (isSeen && !isDown) painter.moveTo(x0 + enter * (x1 - x0), y0 + enter * (y1 - y0));
    if (isSeen) painter.lineTo(x0 + leave * (x1 - x0), y0 + leave * (y1 - y0));
    [x0, y0, isDown] = [x1, y1, isSeen && leave === 1];
  }
  painter.stroke(
    color,
    1.5 * weight * zoom,
    dash?.map((run) => run * zoom),
  );
}

function paintErrorBars(painter: Painter, { x, y, zoom }: Frame, series: Series, samples: readonly number[]): void {
  const { trace, xError, yError } = series;
  const cap = 2.5 * zoom;
  const line = (x0: number, y0: number, x1: number, y1: number): void => {
    painter.moveTo(x0, y0);
    painter.lineTo(x1, y1);
  };
  for (const i of samples) {
    const [across, up] = [x.place(trace.x[i]), y.place(trace.y[i])];
    painter.begin();
    for (const side of [-1, 1]) {
      const [xEnd, yEnd] = [trace.x[i] + side * (xError?.[i] ?? NaN), trace.y[i] + side * (yError?.[i] ?? NaN)];
      if (xError?.[i]) line(across, up, placeWithin(x, xEnd), up);
      if (yError?.[i]) line(across, up, across, placeWithin(y, yEnd));
      // A bar that the frame cuts short has no cap.
      if (xError?.[i] && holds(x, xEnd)) line(x.place(xEnd), up - cap, x.place(xEnd), up + cap);
      if (yError?.[i] && holds(y, yEnd)) line(across - cap, y.place(yEnd), across + cap, y.place(yEnd));
    }
    painter.stroke(series.color, zoom);
  }
}

/** A column of cells, and the pixels that a strip of it lies between. */
type Strip = [column: number, from: number, to: number];

/** Each column's runs of cells that hold a point, and what the column's error bars span. */
function cloudOf({ x, y }: Frame, { trace, yError }: Series, cell: number): Record<'runs' | 'bars', Strip[]> {
  const [[left, right], [bottom, top]] = [x.pixels, y.pixels];
  const columns = Math.floor((right - left) / cell) + 1;
  // An empty row ends each column's last run.
  const rows = Math.floor((bottom - top) / cell) + 2;
  const filled = new Uint8Array(columns * rows);
  const [lows, highs] = [Infinity, -Infinity].map((start) => new Float64Array(columns).fill(start));
  const [[xFrom, xTo], [yFrom, yTo]] = [x.range, y.range];
  for (let i = 0; i < trace.length; i++) {
    const value = trace.y[i];
    if (!(trace.x[i] >= xFrom && trace.x[i] <= xTo && value >= yFrom && value <= yTo)) continue;
    const column = ((x.place(trace.x[i]) - left) / cell) | 0;
    filled[column * rows + (((y.place(value) - top) / cell) | 0)] = 1;
    if (!yError) continue;
    if (value - yError[i] < lows[column]) lows[column] = value - yError[i];
    if (value + yError[i] > highs[column]) highs[column] = value + yError[i];
  }
  const [runs, bars]: Strip[][] = [[], []];
  lows.forEach((low, column) => {
    if (low < highs[column]) bars.push([column, placeWithin(y, highs[column]), placeWithin(y, low)]);
  });
  for (let start = filled.indexOf(1), end = 0; start >= 0; start = filled.indexOf(1, end)) {
    end = filled.indexOf(0, start);
    const from = top + (start % rows) * cell;
    runs.push([Math.floor(start / rows), from, from + (end - start) * cell]);
  }
  return { runs, bars };
}

function paintCloud(painter: Painter, frame: Frame, series: Series): void {
  const { x, y } = frame;
  const cell = CELL * frame.zoom;
  const asked = [x.range, x.pixels, x.log, y.range, y.pixels, y.log, cell];
  const { runs, bars } = remembered(series.trace, 'cloud', asked, () => cloudOf(frame, series, cell));
  const paint = (strips: Strip[], color: string, overlap: number): void => {
    for (const [column, from, to] of strips)
      painter.tile(
        x.pixels[0] + (column + 0.5) * cell,
        (from + to) / 2,
        cell / 2 + overlap,
        (to - from) / 2 + overlap,
        0,
        color,
      );
  };
  paint(bars, withAlpha(series.color, 0.25), 0);
  painter.crowd(() => paint(runs, series.color, cell / 5));
}

function paintPoints(painter: Painter, frame: Frame, series: Series): void {
  const { trace, style, color } = series;
  const samples: number[] = [];
  const start = series.isOrdered ? Math.max(0, trace.countBefore(frame.x.range[0]) - 1) : 0;
  const end = series.isOrdered
    ? Math.min(trace.length, trace.countBefore(frame.x.range[1] + Math.abs(frame.x.range[1]) * 1e-9) + 1)
    : trace.length;
  for (let i = start; i < end && samples.length <= MAX_SEPARATE_POINTS; i++) {
    if (isInView(frame, trace, i)) samples.push(i);
  }
  if (samples.length > MAX_SEPARATE_POINTS) return paintCloud(painter, frame, series);
  if (series.xError || series.yError) paintErrorBars(painter, frame, series, samples);
  const radius = frame.zoom * (style === 'rings' ? 3.5 : samples.length > 150 ? 1.5 : 2.5);
  for (const i of samples) {
    const [x, y] = [frame.x.place(trace.x[i]), frame.y.place(trace.y[i])];
    painter.dot(x, y, radius, style === 'rings' ? '#00000000' : color, style === 'rings' ? color : undefined);
  }
}

function paintBars(painter: Painter, { x, y }: Frame, { trace, edges = [], color, marked }: Series): void {
  const base = placeWithin(y, 0);
  for (let i = 0; i < trace.length; i++) {
    const [left, right, top] = [placeWithin(x, edges[i]), placeWithin(x, edges[i + 1]), placeWithin(y, trace.y[i])];
    if (left === right || top === base) continue;
    const fill = withAlpha(color, i === marked ? 0.85 : 0.45);
    painter.tile((left + right) / 2, (top + base) / 2, (right - left) / 2, (base - top) / 2, 0, fill, color);
  }
}

export function paintSeries(painter: Painter, frame: Frame, series: Series): void {
  const { style } = series;
  if (style === 'bars') return paintBars(painter, frame, series);
  if (style === undefined || style === 'dotted') paintLine(painter, frame, series);
  if (style !== undefined) paintPoints(painter, frame, series);
}
