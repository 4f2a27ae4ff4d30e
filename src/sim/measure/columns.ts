// Measured data and tables of trials, as a plot sees them.
import { type DataSet, valuesOf } from '../../scene/kinds/data-set';
import type { Table } from '../../scene/kinds/table';
import type { SceneObject } from '../../scene/kinds';
import type { Scene } from '../../scene/scene';
import { conversion } from '../../scene/units';
import { type SortedPoints, sortedPoints } from './points';
import { workedColumns } from './worked-columns';

export interface Column {
  name: string;
  unit?: string;
  /** NaN for a blank, or for text. */
  readonly values: Float64Array;
}

/** Names of columns. */
export interface ColumnChoice {
  x: string;
  y: string;
  xError?: string;
  yError?: string;
}

export interface SeriesPoints {
  points: SortedPoints;
  /** The plot's, unless the column's cannot be converted to it. */
  xUnit?: string;
  yUnit?: string;
}

/** With the `scene`, a table's measured columns have the units of what they measure. */
export function columnsOf(object: SceneObject | undefined, scene?: Scene): Column[] | undefined {
  if (object?.kind === 'table') return workedColumns(object, scene);
  if (object?.kind !== 'dataSet') return undefined;
  return object.columns.map((column) => ({
    name: column.name,
    unit: column.unit,
    get values() {
      return valuesOf(column);
    },
  }));
}

interface Axis {
  values: Float64Array;
  errors?: Float64Array;
  unit?: string;
}

function axisOf(column: Column, error: Column | undefined, wanted: string | undefined): Axis {
  const factor = column.unit && wanted ? conversion(column.unit, wanted) : 1;
  const [scale, unit] = factor === undefined ? [1, column.unit] : [factor, wanted ?? column.unit];
  const own = column.values;
  const values = scale === 1 ? own : own.map((value) => value * scale);
  if (!error) return { values, unit };
  const bars = error.values;
  const isRelative = error.unit === '%' && column.unit !== '%';
  const errorScale = (error.unit && unit ? conversion(error.unit, unit) : undefined) ?? scale;
  const errors = own.map((value, row) => Math.abs(bars[row] * (isRelative ? (value * scale) / 100 : errorScale)));
  return { values, errors, unit };
}

/** By the array that holds the numbers, which outlasts a change of name or colour. */
const made = new WeakMap<
  object,
  Map<string, { key: string; plain: SeriesPoints; shift: number; series: SeriesPoints }>
>();

/** The points that two columns give, shifted, and converted to a plot's units. The result is kept while it holds. */
export function seriesPoints(
  source: DataSet | Table,
  choice: ColumnChoice,
  units: { x?: string; y?: string } = {},
  scene?: Scene,
): SeriesPoints | undefined {
  const columns = columnsOf(source, scene) ?? [];
  const names = [choice.x, choice.y, choice.xError, choice.yError];
  const [x, y, xError, yError] = names.map((name) => columns.find((column) => column.name === name));
  if (!x || !y) return undefined;
  const [holder, shift] = source.kind === 'table' ? [source, 0] : [source.columns, source.shift];
  const known = made.get(holder) ?? made.set(holder, new Map()).get(holder)!;
  // One entry for each use, so that dragging the shift does not keep every step of the drag.
  const [use, key] = [JSON.stringify([source.id, names, units.x, units.y]), JSON.stringify([x.unit, y.unit])];
  if (known.get(use)?.key !== key) {
    const [along, up] = [axisOf(x, xError, units.x), axisOf(y, yError, units.y)];
    const length = Math.min(along.values.length, up.values.length);
    const points = sortedPoints({ length, x: along.values, y: up.values, xError: along.errors, yError: up.errors });
    const plain = { points, xUnit: along.unit, yUnit: up.unit };
    known.set(use, { key, plain, shift: 0, series: plain });
  }
  const entry = known.get(use)!;
  if (entry.shift !== shift) {
    // A shift keeps the order, so only x is made again.
    const { points } = entry.plain;
    const shifted = points.x.slice();
    for (let i = 0; i < shifted.length; i++) shifted[i] += shift;
    [entry.shift, entry.series] = [shift, { ...entry.plain, points: { ...points, x: shifted } }];
  }
  return entry.series;
}
