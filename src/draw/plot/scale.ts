// An axis: the values that it spans, where each lies, and its ticks.
import { superscript } from '../../scene/units';
import type { Range } from '../../sim/measure/analysis';
import { roundUp } from '../round-up';

export interface Limits {
  min?: number;
  max?: number;
  log?: boolean;
}

export interface Scale {
  range: Range;
  log?: boolean;
  /** Of the two ends of the range. */
  pixels: Range;
  /** Not finite for a value that a logarithmic axis cannot show. */
  place(value: number): number;
  valueAt(pixel: number): number;
}

/** One with no label is a minor line of the grid. */
export interface Tick {
  value: number;
  label?: string;
}

/** A quantity that is conserved to this share of itself is drawn level, and not as its rounding noise blown up. */
const MIN_SPAN = 2e-3;
const MIN_ABSOLUTE_SPAN = 1e-12;
const LARGEST = 1e300;
const MAX_ROOM = 100;

export function scaleOf(range: Range, log: boolean | undefined, pixels: Range): Scale {
  const [from, to] = log ? range.map(Math.log) : range;
  const [start, density] = [pixels[0], (pixels[1] - pixels[0]) / (to - from)];
  return {
    range,
    log,
    pixels,
    place: (value) => start + ((log ? Math.log(value) : value) - from) * density,
    valueAt: (pixel) => (log ? Math.exp : Number)(from + (pixel - start) / density),
  };
}

/** A little more than the values span, in round steps, so that the axis holds still while a curve grows within it. */
export function padded([least, greatest]: Range, log?: boolean): Range {
  if (!(least <= greatest)) return log ? [1, 10] : [0, 1];
  // A run that blows up reaches numbers whose margins would overflow.
  [least, greatest] = [least, greatest].map((end) => Math.min(LARGEST, Math.max(log ? 1 / LARGEST : -LARGEST, end)));
  if (log) {
    const [start, ratio] = [Math.log(least), Math.log(greatest) - Math.log(least)];
    const ends = padded([0, ratio < MIN_SPAN ? 0 : ratio]).map((end) => Math.exp(start + end));
    return [Math.max(0.1 / LARGEST, ends[0]), Math.min(10 * LARGEST, ends[1])];
  }
  const size = Math.max(Math.abs(least), Math.abs(greatest));
  if (size < MIN_ABSOLUTE_SPAN) return [-1, 1];
  const span = greatest - least;
  const margin = span < MIN_SPAN * size ? Math.max(span, span < 1e-9 * size ? size / 10 : MIN_SPAN * size) : span / 25;
  const step = roundUp(margin);
  return [Math.floor((least - margin) / step) * step, Math.ceil((greatest + margin) / step) * step];
}

/** Typed limits replace the automatic ones. Those that the axis cannot have are passed over. */
export function limited(automatic: Range, { min, max, log }: Limits = {}): Range {
  const [least, most] = [min, max].map((limit) => (log && !(limit! > 0) ? undefined : limit));
  const [from, to] = [least ?? automatic[0], most ?? automatic[1]];
  if (from < to) return [from, to];
  if (least !== undefined && most !== undefined) return automatic;
  // One limit lies beyond all the values.
  const { valueAt } = scaleOf(automatic, log, [0, 1]);
  const beyond = (limit: number, side: number): number =>
    log ? (limit * valueAt(side)) / automatic[0] : limit + side * Math.max(Math.abs(limit), valueAt(1) - automatic[0]);
  return least === undefined ? [beyond(to, -1), to] : [from, beyond(from, 1)];
}

/** All the labels of an axis are written alike, as suits a number of this `size`. */
function tickLabel(value: number, size: number): string {
  const short = Number(value.toPrecision(12));
  const [mantissa, exponent] = short.toExponential().split('e');
  const isPlain = short === 0 || (size >= 1e-3 && size < 1e6);
  const text = isPlain ? String(short) : `${mantissa}×10${superscript(Number(exponent))}`.replace(/^1×/, '');
  return text.replace('-', '−');
}

function linearTicks([from, to]: Range, room: number): Tick[] {
  const step = roundUp((to - from) / room);
  const [first, last] = [Math.ceil(from / step - 1e-9), Math.floor(to / step + 1e-9)];
  const size = step * Math.max(Math.abs(first), Math.abs(last));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step).map((value) => ({
    value,
    label: tickLabel(value, size),
  }));
}

function logTicks(range: Range, room: number): Tick[] {
  const [from, to] = range.map(Math.log10);
  // Within a decade the numbers crowd towards its upper end.
  if (to - from < 1) return linearTicks(range, room / 2);
  const perDecade = room / (to - from);
  const every = Math.ceil(1 / perDecade);
  const ticks: Tick[] = [];
  for (let power = Math.max(-324, Math.floor(from)); power <= Math.min(to, 308); power++) {
    for (let digit = 1; digit <= (perDecade >= 1.5 ? 9 : 1); digit++) {
      const value = Number(`${digit}e${power}`);
      const isLabelled = digit === 1 ? power % every === 0 : perDecade >= 3.3 && (digit === 2 || digit === 5);
      const label = isLabelled ? tickLabel(value, from < -4 ? 0 : range[1]) : undefined;
      if (value >= range[0] * (1 - 1e-9) && value <= range[1] * (1 + 1e-9) && (label || every === 1))
        ticks.push({ value, label });
    }
  }
  return ticks;
}

/** `room` is how many labels fit along the axis. It gets two even so, since one alone gives no scale. */
export function ticksOf(range: Range, log: boolean | undefined, room: number): Tick[] {
  const ticks = (log ? logTicks : linearTicks)(range, Math.max(1, room));
  const isEnough = ticks.filter(({ label }) => label).length >= 2 || room > MAX_ROOM;
  return isEnough ? ticks : ticksOf(range, log, 1.4 * Math.max(1, room));
}
