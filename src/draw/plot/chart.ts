// The one painter of charts: for the editor, an exported page, a video and a picture.
import type { Range } from '../../sim/measure/analysis';
import { extent } from '../../sim/measure/decimate';
import type { Painter, TextStyle } from '../painter';
import { shorten } from '../text';
import { type Theme, withAlpha } from '../theme';
import { type Frame, isInView, paintSeries, placeWithin, type Series } from './marks';
import { remembered } from './remembered';
import { limited, type Limits, padded, scaleOf, type Tick, ticksOf } from './scale';

export interface Axis extends Limits {
  /** From the fullest to the briefest. The first that fits is shown. */
  titles: string[];
  /** Left out, what the samples span, within the limits. */
  range?: Range;
  /** How much one unit of the axis stands for, as 86,400 when it counts days. */
  unit?: number;
  /** It counts things, and so has no ticks between whole numbers. */
  isWhole?: boolean;
  /** Values that are all smaller than this are the solver's noise, and are drawn level at 0. */
  noise?: number;
}

export interface Chart {
  /** From the bottom up. */
  series: Series[];
  x: Axis;
  y: Axis;
  /** A range of x, shaded. */
  chosen?: Range;
  /** Values of x: the run's time, and what is being read. */
  cursor?: number;
  pointed?: number;
  /** Drawn underneath, along the same x, or alone where there is no room for both. */
  residuals?: { series: Series; y: Axis };
}

export interface Surface {
  painter: Painter;
  theme: Theme;
  left: number;
  top: number;
  width: number;
  height: number;
  fontSize: number;
}

/** In text sizes. */
const MIN_HEIGHT_FOR_BOTH = 12;
const RESIDUALS_SHARE = 0.32;

/** What the series span along an axis, error bars included, over the samples whose x lies `within`. */
export function spanOf(series: readonly Series[], column: 'x' | 'y', log?: boolean, within?: Range): Range {
  const spans = series.map(({ trace, style, xError, yError }) => {
    const find = (): Range => extent([trace], column, within, log ? 0 : -Infinity, column === 'x' ? xError : yError);
    // Points never change, and may be a million.
    return style === 'points' ? remembered(trace, column, [log, within], find) : find();
  });
  return [Math.min(...spans.map(([least]) => least)), Math.max(...spans.map(([, greatest]) => greatest))];
}

function rangeOf(axis: Axis, series: readonly Series[], column: 'x' | 'y', within?: Range): Range {
  if (axis.range) return axis.range;
  const span = spanOf(series, column, axis.log, within);
  const isNoise = span.every((end) => Math.abs(end) < (axis.noise ?? 0));
  return limited(padded(isNoise ? [0, 0] : span, axis.log), axis);
}

function ticksAlong({ log, unit = 1, isWhole }: Axis, [from, to]: Range, room: number): Tick[] {
  return ticksOf([from / unit, to / unit], log, room)
    .filter(({ value }) => !isWhole || Number.isInteger(value))
    .map(({ value, label }) => ({ value: value * unit, label }));
}

function titleWithin(painter: Painter, { titles }: Axis, room: number, style: TextStyle & { size: number }): string {
  const fitting = titles.find((title) => painter.textWidth(title, style) <= room);
  return fitting ?? shorten(titles.at(-1) ?? '', room / style.size);
}

function paintGrid({ painter, theme }: Surface, { x, y }: Frame, across: Tick[], up: Tick[]): void {
  const line = (x0: number, y0: number, x1: number, y1: number, strength: number): void => {
    painter.begin();
    painter.moveTo(Math.round(x0) + 0.5, Math.round(y0) + 0.5);
    painter.lineTo(Math.round(x1) + 0.5, Math.round(y1) + 0.5);
    painter.stroke(withAlpha(theme.muted, strength), 1);
  };
  const strengthOf = ({ value, label }: Tick): number => (value === 0 ? 0.6 : label ? 0.2 : 0.08);
  for (const tick of across) line(x.place(tick.value), y.pixels[0], x.place(tick.value), y.pixels[1], strengthOf(tick));
  for (const tick of up) line(x.pixels[0], y.place(tick.value), x.pixels[1], y.place(tick.value), strengthOf(tick));
}

function paintContents({ painter, theme }: Surface, frame: Frame, chart: Chart, series: readonly Series[]): void {
  const { x, y, zoom } = frame;
  const [bottom, top] = y.pixels;
  if (chart.chosen) {
    const [from, to] = chart.chosen.map((end) => placeWithin(x, end));
    painter.tile((from + to) / 2, (top + bottom) / 2, (to - from) / 2, (bottom - top) / 2, 0, `${theme.accent}26`);
  }
  for (const each of series) paintSeries(painter, frame, each);
  for (const [value, dash] of [[chart.cursor], [chart.pointed, [2, 3]]] as [number?, number[]?][]) {
    if (value === undefined || value < x.range[0] || value > x.range[1]) continue;
    painter.begin();
    painter.moveTo(x.place(value), top);
    painter.lineTo(x.place(value), bottom);
    painter.stroke(theme.muted, zoom, dash);
  }
  for (const { trace, marked, color, style } of series) {
    if (marked === undefined || style === 'bars' || !isInView(frame, trace, marked)) continue;
    painter.dot(x.place(trace.x[marked]), y.place(trace.y[marked]), 4 * zoom, color, theme.paper);
  }
}

/** Gives the frame of the topmost panel, or nothing if there is no room for one. */
export function paintChart(chart: Chart, surface: Surface): Frame | undefined {
  const { painter, theme, fontSize: size, width, height } = surface;
  const [top, bottom] = [surface.top + 0.7 * size, surface.top + height - 2.9 * size];
  if (width < 10 * size || bottom - top < size) return undefined;
  const style = { color: theme.muted, size };
  const xRange = rangeOf(chart.x, chart.series, 'x');

  const lower = chart.residuals && { series: [chart.residuals.series], y: chart.residuals.y };
  const split = bottom - RESIDUALS_SHARE * (bottom - top);
  const hasBoth = lower && height >= MIN_HEIGHT_FOR_BOTH * size;
  const shown = hasBoth
    ? [
        { ...chart, pixels: [split - 1.2 * size, top] },
        { ...lower, pixels: [bottom, split] },
      ]
    : [{ ...(lower ?? chart), pixels: [bottom, top] }];
  const panels = shown.map(({ series, y: axis, pixels: [from, to] }) => {
    const y = scaleOf(rangeOf(axis, series, 'y', xRange), axis.log, [from, to]);
    return { series, axis, y, ticks: ticksAlong(axis, y.range, (from - to) / (2.2 * size)) };
  });
  const widest = (ticks: Tick[]): number =>
    Math.max(0, ...ticks.map(({ label = '' }) => painter.textWidth(label, style)));
  const left = surface.left + 2.3 * size + Math.max(2 * size, ...panels.map(({ ticks }) => widest(ticks)));
  const x = scaleOf(xRange, chart.x.log, [left, surface.left + width - 1.6 * size]);
  const ticksFor = (spacing: number): Tick[] => ticksAlong(chart.x, xRange, (x.pixels[1] - left) / spacing);
  const across = ticksFor(Math.max(4.5 * size, widest(ticksFor(4.5 * size)) + 1.5 * size));

  const titleStyle = { ...style, color: theme.ink, align: 'center' } as const;
  for (const { value, label } of across) {
    if (!label) continue;
    const at = Math.min(x.place(value), surface.left + width - painter.textWidth(label, style) / 2);
    painter.text(label, at, bottom + 0.9 * size, { ...style, align: 'center' });
  }
  const xTitle = titleWithin(painter, chart.x, x.pixels[1] - left, style);
  painter.text(xTitle, (left + x.pixels[1]) / 2, bottom + 2.1 * size, titleStyle);
  const frames = panels.map(({ series, axis, y, ticks }): Frame => {
    const frame = { x, y, zoom: Math.max(1, size / 11) };
    paintGrid(surface, frame, across, ticks);
    for (const { value, label } of ticks) {
      if (label) painter.text(label, left - 0.45 * size, y.place(value), { ...style, align: 'right' });
    }
    // The lowest title may reach down beside the labels of x.
    const [from, to] = [y.pixels[0] + (y.pixels[0] === bottom ? 2.6 : 0.5) * size, y.pixels[1] - 0.5 * size];
    const title = titleWithin(painter, axis, from - to, style);
    const middle = Math.max((y.pixels[0] + y.pixels[1]) / 2, to + painter.textWidth(title, style) / 2);
    painter.text(title, surface.left + size, middle, { ...titleStyle, turned: true });
    paintContents(surface, frame, chart, series);
    return frame;
  });
  return frames[0];
}
