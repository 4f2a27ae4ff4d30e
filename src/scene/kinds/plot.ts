import { z } from 'zod';
import { color, commonFields, field, id, identifier, name, number, off, vec2 } from '../fields';
import { type Curve, defineKind, type Population } from '../kind';
import { type Message, message } from '../message';
import type { Quantity } from '../quantity';
import type { Comparison } from './comparison';
import { FIT_MODELS } from './fit-models';

export const MAX_BINS = 500;

export const POPULATION_QUANTITIES: Record<Population['quantity'], Quantity> = {
  speed: { label: 'Speed', unit: 'm/s' },
  vx: { label: 'Velocity x', unit: 'm/s' },
  vy: { label: 'Velocity y', unit: 'm/s' },
  x: { label: 'Position x', unit: 'm' },
  y: { label: 'Position y', unit: 'm' },
  kinetic: { label: 'Kinetic energy', unit: 'J' },
};

const look = {
  name: field(z.string().optional(), { label: 'Name', help: 'Left out, it is named by what it shows.' }),
  color: field(color.optional(), { label: 'Colour', control: 'color' }),
};

const curveSchema = z.strictObject({
  formula: field(z.string(), { label: 'Formula', control: 'formula', help: 'A quantity, or a formula of any.' }),
  ...look,
});

const seriesSchema = z.strictObject({
  source: field(identifier, { label: 'Data', reference: { kinds: ['dataSet', 'table'], onDelete: 'block' } }),
  x: field(z.string(), { label: 'Column along x' }),
  y: field(z.string(), { label: 'Column along y', help: 'A histogram counts this one.' }),
  xError: field(z.string().optional(), { label: 'Error bars along x' }),
  yError: field(z.string().optional(), { label: 'Error bars along y' }),
  ...look,
});

const populationSchema = z.strictObject({
  quantity: field(z.enum(['speed', 'vx', 'vy', 'x', 'y', 'kinetic']).default('speed'), { label: 'Quantity' }),
  source: field(identifier.optional(), {
    label: 'Source',
    help: 'A body with its copies, or all that an emitter has made.',
    reference: { kinds: ['body', 'emitter'], onDelete: 'block' },
  }),
  tag: field(z.string().min(1).optional(), { label: 'Tag', help: 'With no source or tag, every dynamic body.' }),
  ...look,
});

const limit = { dimension: '1', geometry: 'none', help: 'Left out, it follows what is drawn.' } as const;

const axisSchema = z.strictObject({
  title: field(z.string().optional(), { label: 'Title', help: 'Left out, the name of the quantity.' }),
  min: field(number.optional(), { label: 'From', ...limit }),
  max: field(number.optional(), { label: 'To', ...limit }),
  log: field(z.boolean().optional(), { label: 'Logarithmic' }),
});

const histogramSchema = z.strictObject({
  bins: field(z.int().min(1).max(MAX_BINS).optional(), {
    label: 'Bins',
    help: 'Left out, as many as suit the values.',
  }),
});

const fitSchema = z.strictObject({
  model: field(z.enum(FIT_MODELS).default('line'), { label: 'Fit', control: 'none' }),
  line: field(z.string().optional(), {
    label: 'Fitted to',
    control: 'none',
    help: 'Such as "curves.1" or "series.0". Left out, the first that is drawn.',
  }),
  residuals: field(off, { label: 'Residuals' }),
});

const plotSchema = z.strictObject({
  id,
  kind: z.literal('plot'),
  name,
  curves: field(
    z.array(curveSchema).default(() => []),
    { label: 'Curves' },
  ),
  series: field(
    z.array(seriesSchema).default(() => []),
    { label: 'Measured points', control: 'none', help: 'Columns of measured data or of a table.' },
  ),
  populations: field(
    z.array(populationSchema).default(() => []),
    { label: 'Many bodies', control: 'none', help: 'What a histogram counts at the present moment.' },
  ),
  against: field(z.string().default('t'), {
    label: 'Against',
    control: 'formula',
    help: 'What runs along the x axis.',
  }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Left out, that of the quantities.' }),
  xAxis: field(axisSchema.optional(), { label: 'Horizontal axis', section: 'Axes' }),
  yAxis: field(axisSchema.optional(), { label: 'Vertical axis', section: 'Axes' }),
  histogram: field(histogramSchema.optional(), { label: 'Histogram', help: 'Counts how often each value comes.' }),
  range: field(vec2.optional(), {
    label: 'Chosen range',
    control: 'none',
    dimension: '1',
    geometry: 'none',
    help: 'The values of x that the figures and the fit cover. Left out, all.',
  }),
  fit: field(fitSchema.optional(), { label: 'Fit', control: 'none' }),
  ...commonFields,
});

export type Plot = z.output<typeof plotSchema>;

/** The plot's own curves. A comparison adds its exact solution, and the same curves of each of its runs. */
export function plotCurves(plot: Plot, comparison: Comparison | undefined): Curve[] {
  const formulas = plot.curves.map(({ formula }) => formula);
  const exact = plot.against === 't' && comparison && formulas.includes(comparison.quantity) && comparison.exact;
  const own = [...formulas, ...(exact && !formulas.includes(exact) ? [exact] : [])].map((y) => ({
    x: plot.against,
    y,
  }));
  const measured = own.filter(({ x, y }) => isMeasured(x) || isMeasured(y));
  return [...own, ...(comparison?.runs ?? []).flatMap((_, run) => measured.map((curve) => ({ ...curve, run })))];
}

/** False for a curve of time and variables alone, such as an exact solution: it is the same in every run. */
export function isMeasured(formula: string): boolean {
  return /[\p{L}_][\p{L}\p{N}_-]*\.[\p{L}_]/u.test(formula);
}

export function limitsProblem({ min, max, log }: z.output<typeof axisSchema>): Message | undefined {
  if (min !== undefined && max !== undefined && min >= max) return message('An axis must end after it starts.');
  if (log && [min, max].some((end) => end !== undefined && end <= 0))
    return message('The limits of a logarithmic axis must be more than 0.');
  return undefined;
}

export const plotKind = defineKind(plotSchema, {
  title: 'Plot',
  role: 'instrument',
  check(plot, report) {
    for (const axis of ['xAxis', 'yAxis'] as const) {
      const problem = limitsProblem(plot[axis] ?? {});
      if (problem) report('warning', [axis], problem);
    }
    if (plot.range && !(plot.range[0] < plot.range[1]))
      report('warning', ['range'], message('A range must end after it starts.'));
  },
  problem: null,
  anchors: null,
  quantities: {},
  watch: (plot, lookup) => ({
    curves: plotCurves(plot, lookup.all<Comparison>('comparison')[0]),
    populations: plot.histogram && plot.populations,
  }),
});
