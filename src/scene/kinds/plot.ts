import { z } from 'zod';
import { color, commonFields, field, id, name } from '../fields';
import { type Curve, defineKind } from '../kind';
import type { Comparison } from './comparison';

const curveSchema = z.strictObject({
  formula: field(z.string(), { label: 'Formula', control: 'formula', help: 'A quantity, or a formula of any.' }),
  color: field(color.optional(), { label: 'Colour', control: 'color' }),
});

const plotSchema = z.strictObject({
  id,
  kind: z.literal('plot'),
  name,
  curves: field(
    z.array(curveSchema).default(() => []),
    { label: 'Curves' },
  ),
  against: field(z.string().default('t'), {
    label: 'Against',
    control: 'formula',
    help: 'What runs along the x axis.',
  }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Left out, that of the quantities.' }),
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

export const plotKind = defineKind(plotSchema, {
  title: 'Plot',
  role: 'instrument',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  watch: (plot, lookup) => ({ curves: plotCurves(plot, lookup.all<Comparison>('comparison')[0]) }),
});
