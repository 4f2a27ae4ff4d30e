// What a plot shows: which samples, under what names and in what colours.
import { idsInFormula } from '../../scene/formula';
import { type Curve, nameOf } from '../../scene/kind';
import type { ComparedRun } from '../../scene/kinds/comparison';
import { isMeasured, type Plot, plotCurves, POPULATION_QUANTITIES } from '../../scene/kinds/plot';
import type { Message } from '../../scene/message';
import { optionTitle } from '../../scene/option-titles';
import { hasObject, objectsOfKind, type Scene } from '../../scene/scene';
import { seriesPoints } from '../../sim/measure/columns';
import type { FitJob, SolvedFit } from '../../sim/measure/fit/fit';
import type { KeptRun, Traces } from '../../sim/measure/kept-runs';
import type { Points } from '../../sim/measure/points';
import { populationKey } from '../../sim/measure/populations';
import { quantityLabel, unitOf } from '../../sim/measure/quantities';
import type { Readings } from '../../sim/measure/readings';
import { formulaTitle, type Translate } from '../../sim/measure/titles';
import { Trace } from '../../sim/measure/trace';
import { curveKey } from '../../sim/measure/watchlist';
import { seriesColor } from '../readouts/ghosts';
import { type Theme, withAlpha } from '../theme';
import { colorOfObject, Inks } from './colors';
import type { Series } from './marks';

export interface PlotSources {
  scene: Scene;
  traces: Traces;
  kept: readonly KeptRun[];
  readings?: Readings | null;
  theme: Theme;
  t: Translate;
  /** While it plays, figures and fits may lag a little behind the curve. */
  playing?: boolean;
  /** Given, a fit of many points is left to it, and is not shown until `keep` is called. */
  fitLater?(ticket: object, job: FitJob, keep: (solved: SolvedFit | Message) => void): void;
}

/** What runs along an axis. */
export interface Measure {
  /** Such as “Speed of Red ball”. */
  title: string;
  /** Such as “Speed”. */
  brief?: string;
  /** What it has in common with others of its unit, such as “Energy”. */
  family?: string;
  unit?: string;
}

export interface Line extends Series {
  /** Its place in the plot, such as `curves.0`. */
  key: string;
  x?: Measure;
  y: Measure;
  /** For one that a run draws. */
  curve?: Curve;
  /** Which run it belongs to, if not the scene's own present one. */
  source?: string;
  /** It is a formula of time and variables, beside the quantities that it predicts. */
  isTheory?: boolean;
  /** What a histogram counts. */
  values?: Float64Array;
}

const EMPTY = new Trace();
const KEPT_DASHES = [
  [7, 3],
  [2, 3],
];

const FAMILIES = [
  { unit: 'm', label: 'Position' },
  { unit: 'm/s', label: 'Velocity' },
  { unit: 'm/s²', label: 'Acceleration' },
  { unit: 'rad', label: 'Angle' },
  { unit: '°', label: 'Angle' },
  { unit: 'N', label: 'Force' },
  { unit: 'J', label: 'Energy' },
  { unit: 'kg·m/s', label: 'Momentum' },
];

export function runTitle({ integrator, divisions }: ComparedRun, t: Translate): string {
  return t(optionTitle(integrator)) + (divisions > 1 ? ` · h/${divisions}` : '');
}

const pointTraces = new WeakMap<Points, Trace>();

/** The same numbers, with x for their time. */
export function traceOf(points: Points): Trace {
  if (!pointTraces.has(points)) {
    const [x, y] = [points.x, points.y].map((each) => (each instanceof Float64Array ? each : Float64Array.from(each)));
    pointTraces.set(points, Object.assign(new Trace(), { length: points.length, time: x, x, y }));
  }
  return pointTraces.get(points)!;
}

export function measureOf(formula: string, { scene, t }: Pick<PlotSources, 'scene' | 't'>): Measure {
  const unit = unitOf(formula, scene);
  const family = FAMILIES.find((each) => each.unit === unit && (unit !== 'm' || /\.[xy]$/.test(formula)));
  const title = formulaTitle(formula, scene, t);
  return { title, brief: quantityLabel(scene, formula, t), family: family && t(family.label), unit };
}

/** The scene's own run first, and then the runs that it is compared with. */
function presentLines(plot: Plot, sources: PlotSources, inks: Inks): Line[] {
  const { scene, traces, theme, t } = sources;
  const [comparison] = objectsOfKind(scene, 'comparison');
  const curves = plotCurves(plot, comparison);
  const measured = plot.curves.filter(({ formula }) => isMeasured(formula));
  return curves.map((curve, index): Line => {
    const own = plot.curves[index] ?? plot.curves.find(({ formula }) => formula === curve.y);
    const isTheory = !isMeasured(curve.y) && (measured.length > 0 || plot.series.length > 0);
    const y = measureOf(curve.y, sources);
    // An exact solution takes the unit of the curves that it lies over.
    y.unit = plot.unit ?? (isTheory && measured[0] ? unitOf(measured[0].formula, scene) : y.unit);
    y.title = own ? own.name || y.title || t('Curve {{number}}', { number: index + 1 }) : t('Exact');
    const line = {
      key: `curves.${index}`,
      curve,
      trace: traces.get(curveKey(curve)) ?? EMPTY,
      isOrdered: curve.x === 't',
      x: measureOf(curve.x, sources),
      y,
      label: y.title,
    };
    if (curve.run !== undefined) {
      const source = runTitle(comparison.runs[curve.run], t);
      const label = measured.length > 1 ? `${y.title} · ${source}` : source;
      return { ...line, source, label, color: seriesColor(curve.run, theme) };
    }
    if (isTheory) return { ...line, isTheory, color: own?.color ?? theme.ink, dash: [5, 4] };
    const [subject] = idsInFormula(curve.y, (id) => hasObject(scene, id) && scene.objects[id].kind !== 'variable');
    // Beside compared runs, which have the colours, the scene's own is grey.
    return {
      ...line,
      color: own?.color ?? (comparison ? theme.muted : inks.take(colorOfObject(scene, subject, theme))),
    };
  });
}

function keptLines(present: readonly Line[], { kept }: PlotSources, inks: Inks): Line[] {
  const ofOwnRun = present.filter(({ source }) => source === undefined);
  // One line shows a theory well enough.
  const measured = ofOwnRun.filter(({ curve }) => [curve!.x, curve!.y].some(isMeasured));
  const own = measured.length > 0 ? measured : ofOwnRun;
  const several = own.length > 1;
  return kept.flatMap(({ traces, saved, number, label: source }) =>
    own.flatMap((line, index): Line[] => {
      const trace = traces.get(curveKey(line.curve!));
      if (!trace || saved.hidden) return [];
      const color = saved.color ?? (several ? withAlpha(line.color, 0.55) : inks.take(undefined, number));
      const dash = several ? KEPT_DASHES[number % 2] : undefined;
      const label = several ? `${line.label} · ${source}` : source;
      return [{ ...line, key: `${saved.id}.${index}`, trace, color, dash, label, source, weight: 0.85 }];
    }),
  );
}

/** Measured data and tables, in the units of the first line where they can be turned into those. */
function seriesLines(plot: Plot, { scene }: PlotSources, inks: Inks, first: Line | undefined): Line[] {
  const lines: Line[] = [];
  plot.series.forEach((series, index) => {
    const source = hasObject(scene, series.source) ? scene.objects[series.source] : undefined;
    if ((source?.kind !== 'dataSet' && source?.kind !== 'table') || (source.kind === 'dataSet' && source.hidden))
      return;
    const like = first ?? lines[0];
    // A histogram counts a column whatever stands beside it.
    const columns = plot.histogram ? { x: series.y, y: series.y } : series;
    const found = seriesPoints(source, columns, { x: like?.x?.unit, y: like?.y.unit }, scene);
    if (!found) return;
    const { points, xUnit, yUnit } = found;
    const isAlone = plot.series.filter((other) => other.source === series.source).length === 1;
    lines.push({
      key: `series.${index}`,
      trace: traceOf(points),
      style: 'points',
      isOrdered: true,
      xError: points.xError,
      yError: points.yError,
      x: { title: series.x, unit: xUnit },
      y: { title: series.y, unit: yUnit },
      label: series.name || (isAlone && source.name) || (source.name ? `${series.y} · ${source.name}` : series.y),
      color: series.color ?? source.color ?? inks.take(undefined),
    });
  });
  return lines;
}

function populationLines(plot: Plot, { scene, readings, theme, t }: PlotSources, inks: Inks): Line[] {
  return (plot.histogram ? plot.populations : []).map((population, index): Line => {
    const { quantity, source, tag } = population;
    const { label, unit } = POPULATION_QUANTITIES[quantity];
    const name = source !== undefined && hasObject(scene, source) ? nameOf(scene.objects[source]) : tag;
    const title =
      population.name || t('{{quantity}} of {{name}}', { quantity: t(label), name: name ?? t('all bodies') });
    const example = source ?? objectsOfKind(scene, 'body').find((body) => tag !== undefined && body.tag === tag)?.id;
    return {
      key: `populations.${index}`,
      trace: EMPTY,
      values: readings?.populations?.get(populationKey(population)) ?? new Float64Array(),
      y: { title, brief: t(label), unit },
      label: title,
      color: population.color ?? inks.take(colorOfObject(scene, example, theme)),
    };
  });
}

/** In the order of the legend. */
export function linesOf(plot: Plot, sources: PlotSources): Line[] {
  const { scene, theme } = sources;
  const chosen = [...plot.curves, ...plot.series, ...plot.populations].flatMap(({ color }) => color ?? []);
  const compared = objectsOfKind(scene, 'comparison').flatMap(({ runs }) =>
    runs.map((_, run) => seriesColor(run, theme)),
  );
  const inks = new Inks(theme, [...chosen, ...compared]);
  const present = [...presentLines(plot, sources, inks), ...populationLines(plot, sources, inks)];
  const measured = seriesLines(
    plot,
    sources,
    inks,
    present.find(({ isTheory }) => !isTheory),
  );
  return [
    ...present,
    ...measured,
    ...keptLines(
      present.filter(({ curve }) => curve),
      sources,
      inks,
    ),
  ];
}
