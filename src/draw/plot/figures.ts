// The numbers that stand under a plot.
import type { FitModel } from '../../scene/kinds/fit-models';
import { type Message, message } from '../../scene/message';
import { analyse, analysePoints, type Range } from '../../sim/measure/analysis';
import { extent } from '../../sim/measure/decimate';
import { type Fit, fit, withCurve } from '../../sim/measure/fit/fit';
import { spreadOf } from '../../sim/measure/histogram';
import type { Trace } from '../../sim/measure/trace';
import { productOf } from '../../sim/measure/units';
import { durationFor } from '../durations';
import { formatReading } from '../text';
import type { Line, PlotSources } from './lines';
import { remembered } from './remembered';

export type Figure = [name: string, value: string, meaning?: string];

/** A figure this much smaller than the curve is rounding error. */
const NOISE = 1e-7;
/** A fit of more points than this may take longer than a few frames. */
const MAX_QUICK_FIT = 5000;

/** Going over an hour of samples takes longer than a frame, so while it plays that waits until they have grown by 2%. */
function versionOf({ trace: { length, y }, curve }: Line, { playing }: PlotSources): unknown {
  return playing && curve ? Math.floor(50 * Math.log(length)) : [length, y[length - 1]];
}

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
  const asked = [model, range, versionOf(line, sources)];
  const kept = remembered(trace, `fit ${owner}`, asked, (): { result?: Fit | Message } => ({}));
  const { fitLater } = sources;
  // A run's curve grows faster than its fits would come back.
  if (kept.result || !fitLater || line.curve || trace.length <= MAX_QUICK_FIT)
    return (kept.result ??= fit(model, points, range));
  fitLater(kept, [model, points, range], (solved) => (kept.result = withCurve(solved)));
  return message('Fitting…');
}

function curveFigures(trace: Trace, range: Range | undefined): Record<'slope' | 'area' | 'mean' | 'period', number> {
  const [from, to] = range ?? extent([trace], 'x');
  const { slope, area, mean, period, least, greatest } = analyse(trace, range);
  const size = Math.max(Math.abs(least), Math.abs(greatest));
  const isLevel = greatest - least <= NOISE * size || Math.abs(slope * (to - from)) <= NOISE * (greatest - least);
  const cancels = Math.abs(area) < NOISE * size * Math.abs(to - from);
  return {
    slope: isLevel ? 0 : slope,
    area: cancels ? 0 : area,
    mean: Math.abs(mean) < NOISE * size ? 0 : mean,
    period,
  };
}

export function figuresOf(line: Line, range: Range | undefined, owner: string, sources: PlotSources): Figure[] {
  const { t } = sources;
  const { trace, values, curve } = line;
  const [xUnit, yUnit] = [line.x?.unit, line.y.unit];
  if (values) {
    const { count, mean, deviation } = spreadOf(values, range);
    return [
      [t('Count'), formatReading(count, undefined)],
      [t('Mean'), formatReading(mean, xUnit)],
      [t('Standard deviation'), formatReading(deviation, xUnit)],
    ];
  }
  const found = remembered(trace, `figures ${owner}`, [range, versionOf(line, sources)], () =>
    curve ? curveFigures(trace, range) : analysePoints(trace, range),
  );
  const shared: Figure[] = [
    [t('Slope'), formatReading(found.slope, productOf([yUnit, 1], [xUnit, -1]) || undefined)],
    [t('Area'), formatReading(found.area, productOf([yUnit, 1], [xUnit, 1]) || undefined)],
    [t('Mean'), formatReading(found.mean, yUnit)],
  ];
  // Scatter crosses the mean at random, so the period of points is left to a fit.
  if ('count' in found) return [...shared, [t('Count'), formatReading(found.count, undefined)]];
  const { seconds, label } = durationFor(found.period || 0);
  return [...shared, [t('Period'), formatReading(found.period / seconds, t(label))]];
}
