import { z } from 'zod';
import { commonFields, field, id, name, number } from '../fields';
import { defineKind } from '../kind';
import { message } from '../message';

export const MAX_ROWS = 1_000_000;

// A column is one string, so that an edit, its undo step and its check never walk a million numbers.
const columnSchema = z.strictObject({
  name: field(z.string(), { label: 'Name' }),
  unit: field(z.string().optional(), { label: 'Unit', help: 'Left out, that of the plot’s axis.' }),
  values: field(z.string().default(''), {
    label: 'Values',
    help: 'Numbers between commas, such as "0.5,,2e-3", where the second is blank.',
  }),
});

/** Measurements that were made outside Plumb. A plot shows them by naming two of the columns. */
const dataSetSchema = z.strictObject({
  id,
  kind: z.literal('dataSet'),
  name,
  columns: field(
    z.array(columnSchema).default(() => []),
    { label: 'Columns', control: 'none' },
  ),
  shift: field(number.default(0), {
    label: 'Shift along x',
    dimension: '1',
    help: 'Added to every x, in the unit of the plot’s axis, to line the points up with the run.',
  }),
  ...commonFields,
});

export type DataSet = z.output<typeof dataSetSchema>;
export type DataColumn = DataSet['columns'][number];

interface Decoded {
  values: Float64Array;
  /** Counted from 1. */
  badRow?: number;
  isTooLong: boolean;
}

const decodings = new WeakMap<DataColumn, Decoded>();

function decode(column: DataColumn): Decoded {
  let decoded = decodings.get(column);
  if (decoded) return decoded;
  const cells = column.values === '' ? [] : column.values.split(',', MAX_ROWS + 1);
  decoded = { values: new Float64Array(Math.min(cells.length, MAX_ROWS)), isTooLong: cells.length > MAX_ROWS };
  for (let row = 0; row < decoded.values.length; row++) {
    const isBlank = cells[row].trim() === '';
    const value = isBlank ? NaN : Number(cells[row]);
    if (!isBlank && !Number.isFinite(value)) decoded.badRow ??= row + 1;
    decoded.values[row] = value;
  }
  decodings.set(column, decoded);
  return decoded;
}

/** NaN for a blank. */
export const valuesOf = (column: DataColumn): Float64Array => decode(column).values;

export const dataSetKind = defineKind(dataSetSchema, {
  title: 'Measured data',
  role: 'instrument',
  check({ id, columns }, report) {
    columns.forEach((each, index) => {
      const { badRow: row, isTooLong } = decode(each);
      const [path, column] = [['columns', index], each.name];
      if (row !== undefined) {
        const problem = message('{{id}}: row {{row}} of {{column}} is not a number, and is not shown.', {
          id,
          row,
          column,
        });
        report('warning', path, problem);
      }
      if (!isTooLong) return;
      report(
        'warning',
        path,
        message('{{id}}: only the first 1,000,000 rows of {{column}} are shown.', { id, column }),
      );
    });
  },
  problem: null,
  anchors: null,
  quantities: {},
});
