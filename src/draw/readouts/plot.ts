// Plots that are only looked at, as in an exported page or a video. The editor's own have a cursor and zoom.
import { seriesColor } from './ghosts';
import { formatReading } from '../text';
import type { Painter } from '../painter';
import type { Theme } from '../theme';
import { type Plot, plotCurves } from '../../scene/kinds/plot';
import { objectsOfKind, type Scene } from '../../scene/scene';
import type { Range } from '../../sim/measure/analysis';
import { decimateByColumn, decimateByPixel, extent, GAP } from '../../sim/measure/decimate';
import { unitOf } from '../../sim/measure/quantities';
import { Trace } from '../../sim/measure/trace';
import { curveKey } from '../../sim/measure/watchlist';
import { roundUp } from '../round-up';

// In pixels.
const MARGIN = { left: 60, right: 20, bottom: 36 };
const LEGEND = { margin: 13, line: 15 };
const TICK_SPACING = { x: 80, y: 32 };
const TEXT = 11;

interface Axis {
  range: Range;
  ticks: number[];
  place(value: number): number;
}

/** Widens a range to whole ticks, so that the axis holds still while the curve grows within it. */
function axisFor([least, greatest]: Range, start: number, end: number, spacing: number): Axis {
  if (!(least <= greatest)) [least, greatest] = [0, 1];
  const size = Math.max(Math.abs(least), Math.abs(greatest));
  // A curve that is constant but for rounding is shown as constant.
  if (greatest - least <= 1e-9 * size)
    [least, greatest] = size > 0 ? [least - size / 10, greatest + size / 10] : [0, 1];
  const step = roundUp((greatest - least) / Math.max(2, Math.abs(end - start) / spacing));
  const [first, last] = [Math.floor(least / step), Math.ceil(greatest / step)];
  return {
    range: [first * step, last * step],
    ticks: Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step),
    place: (value) => start + ((value / step - first) / (last - first)) * (end - start),
  };
}

function paintAxes(painter: Painter, theme: Theme, x: Axis, y: Axis): void {
  const [[left, right], [bottom, top]] = [x.range.map(x.place), y.range.map(y.place)];
  const label = (value: number): string => formatReading(value, undefined, 10);
  painter.begin();
  for (const tick of x.ticks) {
    painter.moveTo(Math.round(x.place(tick)) + 0.5, top);
    painter.lineTo(Math.round(x.place(tick)) + 0.5, bottom);
    painter.text(label(tick), x.place(tick), bottom + 10, { color: theme.muted, size: TEXT, align: 'center' });
  }
  for (const tick of y.ticks) {
    painter.moveTo(left, Math.round(y.place(tick)) + 0.5);
    painter.lineTo(right, Math.round(y.place(tick)) + 0.5);
    painter.text(label(tick), left - 6, y.place(tick), { color: theme.muted, size: TEXT, align: 'right' });
  }
  painter.stroke(theme.gridMajor, 1);
}

function withUnit(formula: string, unit: string | undefined): string {
  return unit ? `${formula} (${unit})` : formula;
}

/** By `curveKey`. */
type Traces = ReadonlyMap<string, Trace>;

interface Line {
  label: string;
  color: string;
  trace: Trace;
}

/** Beside compared runs, which have the colours, the scene's own is grey and the exact solution is in ink. */
function linesOf(plot: Plot, scene: Scene, traces: Traces, theme: Theme): Line[] {
  const [comparison] = objectsOfKind(scene, 'comparison');
  return plotCurves(plot, comparison).map((curve, index) => {
    const trace = traces.get(curveKey(curve)) ?? new Trace();
    if (curve.run !== undefined) {
      const { integrator, divisions } = comparison.runs[curve.run];
      return {
        trace,
        label: divisions > 1 ? `${integrator} h/${divisions}` : integrator,
        color: seriesColor(curve.run, theme),
      };
    }
    const usual = !comparison ? seriesColor(index, theme) : index < plot.curves.length ? theme.muted : theme.ink;
    return {
      trace,
      label: withUnit(curve.y, plot.unit ?? unitOf(curve.y, scene)),
      color: plot.curves[index]?.color ?? usual,
    };
  });
}

/** Gives the y at which it ends. */
function paintLegend(painter: Painter, entries: Omit<Line, 'trace'>[], width: number): number {
  let [x, y] = [LEGEND.margin, LEGEND.margin];
  for (const { label, color } of entries) {
    const style = { color, size: TEXT, bold: true };
    const size = painter.textWidth(label, style);
    if (x > LEGEND.margin && x + size > width - LEGEND.margin) [x, y] = [LEGEND.margin, y + LEGEND.line];
    painter.text(label, x, y, style);
    x += size + LEGEND.margin;
  }
  return y + LEGEND.line;
}

interface Surface {
  painter: Painter;
  theme: Theme;
  width: number;
  height: number;
}

/** An axis of time reaches at least to `until`, so that it need not grow. */
export function paintPlot(plot: Plot, scene: Scene, traces: Traces, surface: Surface, until = -Infinity): void {
  const { painter, theme, width, height } = surface;
  const lines = linesOf(plot, scene, traces, theme);
  const top = paintLegend(painter, plot.name ? [{ label: plot.name, color: theme.ink }, ...lines] : lines, width);
  const [columns, rows] = [width - MARGIN.left - MARGIN.right, height - top - MARGIN.bottom];
  if (columns < 1 || rows < 1) return;

  const shown = lines.map(({ trace }) => trace);
  const [least, greatest] = extent(shown, 'x');
  const reach: Range = [least, plot.against === 't' ? Math.max(greatest, until) : greatest];
  const x = axisFor(reach, MARGIN.left, width - MARGIN.right, TICK_SPACING.x);
  const y = axisFor(extent(shown, 'y'), height - MARGIN.bottom, top, TICK_SPACING.y);
  paintAxes(painter, theme, x, y);
  const across = withUnit(plot.against, unitOf(plot.against, scene));
  painter.text(across, width - MARGIN.right, height - 10, { color: theme.muted, size: TEXT, align: 'right' });
  for (const { trace, color } of lines) {
    const stroke =
      plot.against === 't'
        ? decimateByColumn(trace, x.range, columns)
        : decimateByPixel(trace, x.range, y.range, columns, rows);
    painter.begin();
    stroke.forEach((sample, at) => {
      if (sample !== GAP)
        painter[stroke[at - 1] === GAP ? 'moveTo' : 'lineTo'](x.place(trace.x[sample]), y.place(trace.y[sample]));
    });
    painter.stroke(color, 1.5);
  }
}

export const shownPlots = (scene: Scene): Plot[] => objectsOfKind(scene, 'plot').filter((plot) => !plot.hidden);
