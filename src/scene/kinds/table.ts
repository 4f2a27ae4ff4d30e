import { z } from 'zod';
import { commonFields, field, id, name, number } from '../fields';
import { namesInFormula } from '../formula/names';
import { trialMeasure } from '../formula/trial';
import { defineKind, type Lookup } from '../kind';
import { FIT_MODELS } from './fit-models';
import type { VariableSlider } from './cards';
import type { Plot } from './plot';

export const MAX_TRIALS = 1000;
export const MAX_TABLE_COLUMNS = 26;

const columnSchema = z.strictObject({
  name: field(z.string(), { label: 'Name', help: 'Heads the column, and stands for it in the formulas of others.' }),
  measure: field(z.string().optional(), {
    label: 'What to measure',
    control: 'formula',
    help: 'Read from the run when a row is recorded. With neither this nor a formula, values are typed in.',
  }),
  formula: field(z.string().optional(), { label: 'Formula', help: 'Of the other columns, such as "T^2".' }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Only shown; values are never converted.' }),
});

/** A row for each trial of an experiment. */
const tableSchema = z.strictObject({
  id,
  kind: z.literal('table'),
  name,
  columns: field(
    z
      .array(columnSchema)
      .max(MAX_TABLE_COLUMNS)
      .default(() => []),
    { label: 'Columns', control: 'none' },
  ),
  rows: field(
    z
      .array(z.array(z.union([number, z.string()]).nullable()))
      .max(MAX_TRIALS)
      .default(() => []),
    {
      label: 'Rows',
      control: 'none',
      dimension: '1',
      geometry: 'none',
      help: 'A cell for each column, which is null if it is blank or has a formula.',
    },
  ),
  x: field(z.string().optional(), {
    label: 'Column along x',
    control: 'none',
    help: 'By its name. Left out, the first.',
  }),
  y: field(z.string().optional(), {
    label: 'Column along y',
    control: 'none',
    help: 'By its name. Left out, the last.',
  }),
  yError: field(z.string().optional(), { label: 'Error bars of y', control: 'none', help: 'A column, by its name.' }),
  fit: field(z.enum(FIT_MODELS).optional(), { label: 'Fit', control: 'none' }),
  ...commonFields,
});

export type Table = z.output<typeof tableSchema>;
export type TableColumn = Table['columns'][number];
export type Cell = Table['rows'][number][number];

/** The variables that sliders set and that a row records. A trial starts anew when one of them changes. */
export function trialSettings(columns: readonly TableColumn[], lookup: Lookup): string[] {
  const names = columns.flatMap(({ measure = '' }) => trialMeasure(measure, (id) => lookup.has(id)).readings);
  const read = names.flatMap((formula) => namesInFormula(formula, (id) => lookup.has(id)));
  return lookup
    .all<VariableSlider>('variableSlider')
    .flatMap(({ variable }) => (read.includes(variable) ? variable : []));
}

export const tableKind = defineKind(tableSchema, {
  title: 'Table',
  role: 'instrument',
  check: null,
  problem: null,
  anchors: null,
  quantities: {},
  // Plots that show a column follow a change of its name.
  afterEdit({ id, columns }, { before, after, draft }) {
    const old = before.find<Table>(id, 'table')?.columns ?? [];
    const place = old.length === columns.length ? old.findIndex(({ name }, i) => name !== columns[i].name) : -1;
    for (const plot of place < 0 ? [] : after.all<Plot>('plot')) {
      for (const series of draft.find<Plot>(plot.id, 'plot')!.series.filter(({ source }) => source === id)) {
        for (const key of ['x', 'y', 'xError', 'yError'] as const) {
          if (series[key] === old[place].name) series[key] = columns[place].name;
        }
      }
    }
  },
  watch({ columns }, lookup) {
    const measures = columns.flatMap(({ measure }) => (measure ? trialMeasure(measure, (id) => lookup.has(id)) : []));
    const summed = measures.flatMap(({ summaries }) => summaries.map(({ operand }) => operand));
    const curves = summed.length > 0 ? [...summed, ...trialSettings(columns, lookup)] : [];
    return {
      formulas: measures.flatMap(({ readings }) => readings),
      curves: curves.map((y) => ({ x: 't', y })),
    };
  },
});
