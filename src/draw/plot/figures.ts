// The numbers that stand under a plot.
import type { FitModel } from '../../scene/kinds/fit-models';
import type { Message } from '../../scene/message';
import { analyse, type Range } from '../../sim/measure/analysis';
import { extent } from '../../sim/measure/decimate';
import { type Fit, fit, isFit } from '../../sim/measure/fit';
import { spreadOf } from '../../sim/measure/histogram';
import type { Trace } from '../../sim/measure/trace';
import { productOf } from '../../sim/measure/units';
import { durationFor } from '../durations';
import { formatReading } from '../text';
import type { Line, PlotSources } from './lines';

export type Figure = [name: string, value: string, meaning?: string];

/** A figure this much smaller than the curve is rounding error. */
const NOISE = 1e-7;

const known = new WeakMap<Trace, Map<string, { version: string; result: unknown }>>();

/**
 * Going over an hour of samples takes longer than a frame, so while it plays that waits until they have grown by 2%.
 * A `slot` remembers one result for each trace.
 */
function remembered<Result>(
  trace: Trace,
  slot: string,
  asked: unknown,
  playing: boolean | undefined,
  work: () => Result,
): Result {
  const { length, y } = trace;
  const version = JSON.stringify([asked, playing ? Math.floor(50 * Math.log(length)) : [length, y[length - 1]]]);
  const slots = known.get(trace) ?? new Map();
  known.set(trace, slots);
  if (slots.get(slot)?.version !== version) slots.set(slot, { version, result: work() });
  return slots.get(slot).result;
}

/** Measured points are the same whether or not the scene plays. */
const isGrowing = (line: Line, { playing }: PlotSources): boolean => Boolean(playing && line.curve);

/** A message says why there is none. `owner` is the id of the plot that asks. */
export function fitOf(
  line: Line,
  model: FitModel,
  range: Range | undefined,
  owner: string,
  sources: PlotSources,
): Fit | Message {
  const { trace, xError, yError } = line;
  const points = { length: trace.length, x: trace.x, y: trace.y, xError, yError };
  return remembered(trace, `fit ${owner}`, [model, range], isGrowing(line, sources), () => fit(model, points, range));
}

/** A curve counts by its time, and measured points count alike, however they are spaced. */
function analysisOf({ trace, style }: Line, range: Range | undefined): ReturnType<typeof analyse> & { width: number } {
  const [from, to] = range ?? extent([trace], 'x');
  const analysis = { ...analyse(trace, range), width: to - from };
  if (style !== 'points') return analysis;
  const straight = fit('line', { length: trace.length, x: trace.x, y: trace.y }, range);
  const end = trace.countBefore(to + Number.EPSILON * Math.abs(to) + Number.MIN_VALUE);
  const { mean } = spreadOf(trace.y.subarray(trace.countBefore(from), end));
  return { ...analysis, mean, slope: isFit(straight) ? (straight.at(to) - straight.at(from)) / (to - from) : NaN };
}

export function figuresOf(line: Line, range: Range | undefined, owner: string, sources: PlotSources): Figure[] {
  const { t } = sources;
  const [xUnit, yUnit] = [line.x?.unit, line.y.unit];
  if (line.values) {
    const { count, mean, deviation } = spreadOf(line.values, range);
    return [
      [t('Count'), formatReading(count, undefined)],
      [t('Mean'), formatReading(mean, xUnit)],
      [t('Standard deviation'), formatReading(deviation, xUnit)],
    ];
  }
  const { slope, area, mean, period, least, greatest, width } = remembered(
    line.trace,
    `figures ${owner}`,
    range,
    isGrowing(line, sources),
    () => analysisOf(line, range),
  );
  const size = Math.max(Math.abs(least), Math.abs(greatest));
  const isLevel = greatest - least <= NOISE * size || Math.abs(slope * width) <= NOISE * (greatest - least);
  const duration = durationFor(period || 0);
  const periodText = line.curve
    ? formatReading(period / duration.seconds, t(duration.label))
    : formatReading(period, xUnit);
  return [
    [t('Slope'), formatReading(isLevel ? 0 : slope, productOf([yUnit, 1], [xUnit, -1]) || undefined)],
    [t('Area'), formatReading(area, productOf([yUnit, 1], [xUnit, 1]) || undefined)],
    [t('Mean'), formatReading(Math.abs(mean) < NOISE * size ? 0 : mean, yUnit)],
    [t('Period'), periodText],
  ];
}
