// Reading a plot at the pointer, or at the run's time.
import { withError } from '../../sim/measure/fit/describe';
import { MIN_READING, NOISE } from '../../sim/measure/reader';
import { formatReading } from '../text';
import type { Chart } from './chart';
import type { Line } from './lines';
import type { Frame } from './marks';
import type { PlotModel } from './model';

/** A time, which all the plots share, or a value of x among one plot's points or bars. */
export interface Pointing {
  place: number;
  isTime: boolean;
}

/** Whether a place along this line is a time. */
export const isTimed = ({ againstTime }: PlotModel, line: Line | undefined): boolean =>
  againstTime || Boolean(line?.curve);

/** Whether a present run draws it, so that it is read at that run's time. */
export const isFollowed = ({ curve, isTheory, source }: Line): boolean =>
  curve !== undefined && !isTheory && (source === undefined || curve.run !== undefined);

/** The place of the plot's focus that is nearest to a pixel. */
export function placeAt(model: PlotModel, { x, y }: Frame, across: number, down: number): number | undefined {
  const { focus, againstTime } = model;
  if (againstTime || focus?.isOrdered) return x.valueAt(Math.min(x.pixels[1], Math.max(x.pixels[0], across)));
  if (!focus) return undefined;
  const { trace } = focus;
  let [least, time]: [number, number?] = [Infinity];
  for (let i = 0; i < trace.length; i++) {
    const [dx, dy] = [x.place(trace.x[i]) - across, y.place(trace.y[i]) - down];
    if (dx * dx + dy * dy < least) [least, time] = [dx * dx + dy * dy, trace.time[i]];
  }
  return time;
}

/** The sample of a line that is being read. `time` is the run's. */
export function sampleOf(
  model: PlotModel,
  line: Line,
  pointing: Pointing | undefined,
  time: number | undefined,
): number | undefined {
  const { trace, curve } = line;
  const place = pointing?.isTime === isTimed(model, line) ? pointing.place : curve && time;
  if (place === undefined || trace.length === 0) return undefined;
  return curve && place > trace.time[trace.length - 1] * (1 + 1e-9) ? undefined : trace.nearest(place);
}

/** As on a meter: whether a curve's value is no more than rounding error beside those before it. */
function isNoise({ trace: { y } }: Line, sample: number, least = 0): boolean {
  const size = Math.abs(y[sample]);
  for (let i = 0; i < sample; i++) if (size < NOISE * Math.abs(y[i])) return true;
  return size < Math.max(MIN_READING, least);
}

/** A curve against time gives its value alone, since the cursor tells the time. */
export function readingOf({ againstTime, chart }: PlotModel, line: Line, sample: number): string {
  const { trace, edges, yError, x, y } = line;
  // A logarithmic axis is there to show the smallest values.
  const isZero = line.curve && !chart.y.log && isNoise(line, sample, chart.y.noise);
  const value = yError?.[sample]
    ? `${withError(trace.y[sample], yError[sample])} ${y.unit ?? ''}`.trim()
    : formatReading(isZero ? 0 : trace.y[sample], y.unit, 4, true);
  if (againstTime && line.curve) return value;
  if (edges)
    return `${formatReading(edges[sample], undefined)} – ${formatReading(edges[sample + 1], x?.unit)}: ${value}`;
  return `${formatReading(trace.x[sample], x?.unit, 4, true)}, ${value}`;
}

/** The chart with its cursors, and a dot on each sample that is being read. */
export function withCursors(model: PlotModel, pointing: Pointing | undefined, time: number | undefined): Chart {
  const { chart, lines, focus, againstTime } = model;
  const series = chart.series.map((each) => {
    const line = lines.find((other) => other === each);
    return line && (line === focus || isFollowed(line))
      ? { ...each, marked: sampleOf(model, line, pointing, time) }
      : each;
  });
  return againstTime
    ? { ...chart, series, cursor: time, pointed: pointing?.isTime ? pointing.place : undefined }
    : { ...chart, series };
}
