// A histogram's lines are bars, which share their edges.
import type { Plot } from '../../scene/kinds/plot';
import type { Range } from '../../sim/measure/analysis';
import { countBetween } from '../../sim/measure/histogram';
import { roundUp } from '../round-up';
import { type Line, traceOf } from './lines';
import { limited, padded, scaleOf } from './scale';

const USUAL_BINS = { least: 6, most: 50 };

function spanOfValues(all: readonly Float64Array[], above: number): Range {
  let [least, greatest] = [Infinity, -Infinity];
  for (const values of all) {
    for (const value of values) {
      if (!(value > above && value < Infinity)) continue;
      if (value < least) least = value;
      if (value > greatest) greatest = value;
    }
  }
  return [least, greatest];
}

/** Unless their number or a limit is typed, the bins have a round width, and so hold still while the values change. */
function edgesOf(all: readonly Float64Array[], { histogram, xAxis = {} }: Plot): number[] {
  const { log, min, max } = xAxis;
  const span = spanOfValues(all, log ? 0 : -Infinity);
  const isSpread = span[1] - span[0] > 1e-9 * Math.abs(span[1]);
  let [from, to] = limited(isSpread ? span : padded(span, log), xAxis);
  // Rice's rule.
  const usual = Math.ceil(2 * Math.cbrt(Math.max(0, ...all.map(({ length }) => length))));
  let bins = histogram?.bins ?? Math.min(USUAL_BINS.most, Math.max(USUAL_BINS.least, usual));
  if (!log && histogram?.bins === undefined && (min === undefined || max === undefined)) {
    const width = roundUp((to - from) / (1.5 * bins));
    if (from !== min && to !== max) from = Math.floor(from / width) * width;
    bins = Math.floor((to - from) / width) + 1;
    [from, to] = to === max ? [to - bins * width, to] : [from, from + bins * width];
  }
  const { valueAt } = scaleOf([from, to], log, [0, bins]);
  // Rounded, so that a value of 0.3 falls on an edge at 0.3.
  const edges = Array.from({ length: bins + 1 }, (_, index) => Number(valueAt(index).toPrecision(14)));
  return edges.with(0, from).with(bins, to);
}

/** `counted` is the title of the y axis. */
export function asBars(lines: readonly Line[], plot: Plot, counted: string): Line[] {
  const all = lines.map(({ values, trace }) => values ?? trace.y.subarray(0, trace.length));
  const edges = edgesOf(all, plot);
  const x = edges.slice(1).map((edge, index) => (edges[index] + edge) / 2);
  return lines.map(({ key, label, color, source, y }, index): Line => {
    const values = all[index];
    const trace = traceOf({ length: values.length > 0 ? x.length : 0, x, y: countBetween(values, edges) });
    return {
      key,
      label,
      color,
      source,
      trace,
      values,
      edges,
      style: 'bars',
      isOrdered: true,
      x: y,
      y: { title: counted },
    };
  });
}
