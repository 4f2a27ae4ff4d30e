// From a plot of the scene to the chart that is painted of it.
import type { Plot } from '../../scene/kinds/plot';
import type { Message } from '../../scene/message';
import type { Range } from '../../sim/measure/analysis';
import { describeFit, type Fit, isFit } from '../../sim/measure/fit';
import { restingResidue } from '../../sim/measure/reader';
import { withUnit } from '../../sim/measure/titles';
import { durationFor } from '../durations';
import type { ChartPicture } from '../readouts/plot';
import { roundScale } from '../readouts/round';
import { asBars } from './bars';
import { type Axis, type Chart, spanOf } from './chart';
import { type Figure, fitOf } from './figures';
import { type Line, linesOf, type Measure, measureOf, type PlotSources, traceOf } from './lines';
import type { Series } from './marks';
import { limited, padded, scaleOf } from './scale';

/** How a plot is being looked at, which is no part of the scene. */
export interface Viewing {
  /** The key of the line that was picked in the legend. */
  picked?: string;
  /** The compared run whose lines are read in every plot. */
  pickedRun?: number | null;
  zoom?: Range;
  /** An axis of time reaches at least this far, so that it need not grow. */
  until?: number;
}

export interface ShownFit {
  result: Fit;
  equation: string;
  /** The same, with the values put in. */
  filled: string;
  figures: Figure[];
}

export interface PlotModel {
  title: string;
  lines: Line[];
  /** The line that the figures and the fit are of. */
  focus?: Line;
  /** Whether x is the run's time. */
  againstTime: boolean;
  xUnit?: string;
  /** Of x, with no zoom. */
  whole: Range;
  chart: Chart;
  fit?: ShownFit;
  /** Why the fit that is asked for cannot be made. */
  misfit?: Message;
}

/** Enough for a sine of a hundred swings. */
const FIT_SAMPLES = 2000;

/** Names the quantity where the lines agree on it, and otherwise only their units. */
function axisOf(measures: readonly Measure[], typed: Plot['xAxis'] = {}): Axis {
  const distinct = (key: keyof Measure): (string | undefined)[] => [...new Set(measures.map((each) => each[key]))];
  const unit = distinct('unit').filter(Boolean).join(', ');
  const shared = (['title', 'brief', 'family'] as const).flatMap((key) =>
    distinct(key).length === 1 ? (distinct(key)[0] ?? []) : [],
  );
  // A typed title that ends in brackets has its own unit.
  if (typed.title) return { ...typed, titles: [withUnit(typed.title, /[)）\]]$/.test(typed.title) ? '' : unit)] };
  return { ...typed, titles: [...shared, ...(unit ? [''] : [])].map((name) => withUnit(name, unit)) };
}

/** It grows in round steps, so that it holds still while the curve is drawn. It never hides the chosen range. */
function timeRange(plot: Plot, lines: readonly Line[], atLeast: number): Range {
  const drawn = lines.filter(({ trace }) => trace.length > 0);
  const end = Math.max(atLeast, plot.range?.[1] ?? 0, ...drawn.map(({ trace }) => trace.time[trace.length - 1]));
  const unit = durationFor(end).seconds;
  const to = roundScale(end / unit) * unit;
  if (!plot.xAxis?.log) return [Math.min(0, ...drawn.map(({ trace }) => trace.time[0])), to];
  return [Math.min(to / 10, spanOf(drawn, 'x', true)[0]), to];
}

/** Kept runs lie beneath, then the present ones, then theories and points, and on top the line that the user picked. */
function inPaintOrder(lines: readonly Line[], picked: Line | undefined): Line[] {
  const height = (line: Line): number =>
    line === picked ? 3 : line.source !== undefined && line.curve?.run === undefined ? 0 : line.isTheory ? 2 : 1;
  return lines.toSorted((a, b) => height(a) - height(b));
}

function withFit(model: PlotModel, plot: Plot, sources: PlotSources): PlotModel {
  const { focus, chart } = model;
  if (!plot.fit || !focus || focus.trace.length === 0) return model;
  const result = fitOf(focus, plot.fit.model, plot.range, plot.id, sources);
  if (!isFit(result)) return { ...model, misfit: result };
  const { t, theme } = sources;
  // A column's own symbol is used, unless it could be taken for a parameter.
  const symbolOf = (title = ''): string | undefined =>
    /^(?![ABCknγωφ]$)\p{L}[\p{L}\p{N}_]?$/u.test(title) ? title : undefined;
  const along = symbolOf(focus.x?.title) ?? (focus.x?.unit === 's' ? 't' : 'x');
  const names = { x: along, y: symbolOf(focus.y.title) ?? 'y', xUnit: focus.x?.unit, yUnit: focus.y.unit };
  const { equation, filled, rows } = describeFit(result, names);
  const figures = rows.map(({ symbol, label, text }): Figure => [symbol, text, t(label)]);

  const view = chart.x.range!;
  const drawn: Range = [Math.max(view[0], result.range[0]), Math.min(view[1], result.range[1])];
  const { valueAt } = scaleOf(drawn, chart.x.log, [0, FIT_SAMPLES]);
  const x = Float64Array.from({ length: drawn[0] < drawn[1] ? FIT_SAMPLES + 1 : 0 }, (_, index) => valueAt(index));
  const trace = traceOf({ length: x.length, x, y: x.map((value) => result.at(value)) });
  const curve: Series = {
    trace,
    label: filled,
    color: theme.ink,
    isOrdered: true,
    dash: focus.style ? undefined : [6, 5],
  };

  const { label, color, isOrdered } = focus;
  const { yError } = result.residuals;
  const left: Series = {
    trace: traceOf(result.residuals),
    label,
    color,
    isOrdered,
    yError,
    style: focus.style && 'points',
  };
  const y = axisOf([{ title: t('Residual'), unit: focus.y.unit }]);
  return {
    ...model,
    fit: { result, equation, filled, figures },
    chart: {
      ...chart,
      series: [...chart.series, curve],
      residuals: plot.fit.residuals ? { series: left, y } : undefined,
    },
  };
}

export function modelOf(plot: Plot, sources: PlotSources, viewing: Viewing = {}): PlotModel {
  const { scene, t } = sources;
  const plain = linesOf(plot, sources);
  const lines = plot.histogram ? asBars(plain, plot, t('Count')) : plain;
  const chosen = lines.find(({ key }) => key === (plot.fit?.line ?? viewing.picked));
  const usual: Line | undefined = chosen ?? lines.find(({ trace }) => trace.length > 0) ?? lines[0];
  const ofRun = lines.find(
    ({ curve }) => curve && curve.run === (viewing.pickedRun ?? -1) && curve.y === usual?.curve?.y,
  );
  const focus = ofRun ?? usual;

  // Curves name the axes if there are any: data that is laid over them measures the same things.
  const curves = lines.filter(({ curve, isTheory }) => curve && !isTheory);
  const naming = curves.length > 0 ? curves : lines.filter(({ isTheory }) => !isTheory);
  const across = lines.length > 0 ? naming.map(({ x }) => x!) : [measureOf(plot.against, sources)];
  const againstTime = !plot.histogram && plot.against === 't' && (plot.curves.length > 0 || lines.length === 0);
  const { log } = plot.xAxis ?? {};
  const { edges } = lines[0] ?? {};
  const automatic: Range = edges
    ? [edges[0], edges.at(-1)!]
    : againstTime && naming.every(({ curve }) => curve)
      ? timeRange(plot, lines, Math.max(scene.world.playbackSpeed, viewing.until ?? 0))
      : padded(spanOf(lines, 'x', log), log);
  const whole = limited(automatic, plot.xAxis);
  const duration = againstTime && across[0]?.unit === 's' ? durationFor(whole[1]) : undefined;
  const x = axisOf(duration ? [{ title: t('Time'), unit: t(duration.label) }] : across, plot.xAxis);
  const { zoom = whole } = viewing;
  const zoomed: Range = [Math.max(whole[0], zoom[0]), Math.min(whole[1], zoom[1])];
  const y = axisOf(
    naming.map((line) => line.y),
    plot.yAxis,
  );
  if (plot.histogram && !y.log) y.min ??= 0;
  if (plot.histogram) y.isWhole = true;
  if (!y.log) y.noise = Math.min(...lines.map((line) => (line.curve ? restingResidue(line.y.unit, scene) : 0)));

  const chart: Chart = {
    series: inPaintOrder(lines, ofRun ?? chosen),
    x: { ...x, unit: duration?.seconds, range: zoomed[0] < zoomed[1] ? zoomed : whole },
    y,
    chosen: plot.range,
  };
  const own = lines
    .filter(({ source }) => source === undefined)
    .slice(0, plot.curves.length + plot.series.length + plot.populations.length);
  const title = plot.name || own.map(({ label }) => label).join(', ');
  return withFit({ title, lines, focus, againstTime, xUnit: across[0]?.unit, whole, chart }, plot, sources);
}

export function pictureOf({ name }: Plot, { chart, lines, fit }: PlotModel): ChartPicture {
  return {
    name,
    chart,
    legend: fit ? [...lines, { ...chart.series.at(-1)!, label: fit.equation }] : lines,
    notes: fit?.figures.map(([symbol, value]) => `${symbol} = ${value}`),
  };
}

/** A view that would reach past one end slides back along the axis. One that holds the whole plot is no zoom. */
export function zoomWithin({ whole, chart }: PlotModel, range: Range): Range | undefined {
  const { place, valueAt } = scaleOf(whole, chart.x.log, [0, 1]);
  const [from, to] = range.map(place);
  if (from >= 0 && to <= 1 && to - from < 1) return range;
  const shift = from < 0 ? -from : 1 - to;
  return to - from < 1 - 1e-9 ? [valueAt(from + shift), valueAt(to + shift)] : undefined;
}
