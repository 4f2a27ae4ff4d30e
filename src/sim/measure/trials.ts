// Recording a trial, and the other changes that are made to a table.
import { compileFormula, renameInFormula } from '../../scene/formula';
import { namesInFormula } from '../../scene/formula/names';
import { trialMeasure, type TrialSummary } from '../../scene/formula/trial';
import {
  type Cell,
  MAX_TABLE_COLUMNS,
  MAX_TRIALS,
  type Table,
  type TableColumn,
  trialSettings,
} from '../../scene/kinds/table';
import { lookupIn } from '../../scene/lookup';
import { message, PlumbError } from '../../scene/message';
import { hasObject, type Scene } from '../../scene/scene';
import { analyse, type Range } from './analysis';
import type { Readings } from './readings';
import type { Trace } from './trace';
import { curveKey } from './watchlist';
import { workedColumns } from './worked-columns';

/** The moment on screen. */
export interface TrialMoment {
  /** Left out, there is no run, and the readings are those of the design. */
  time?: number;
  readings: Readings | null | undefined;
  /** By `curveKey`. */
  traces: ReadonlyMap<string, Trace>;
}

function summarised(summary: TrialSummary, trace: Trace | undefined, range: Range): number {
  if (!trace) return NaN;
  const { greatest: max, least: min, ...others } = analyse(trace, range);
  return { max, min, ...others }[summary];
}

/** The time from which the settings have been as they are now. */
function trialStart(settings: readonly string[], { time = 0, readings, traces }: TrialMoment): number {
  const starts = settings.map((y) => {
    const trace = traces.get(curveKey({ x: 't', y }));
    if (!trace?.length) return -Infinity;
    let sample = trace.nearest(time);
    // It was moved while the run was paused.
    if ((readings?.values.get(y) ?? trace.y[sample]) !== trace.y[sample]) return time;
    while (sample > 0 && trace.y[sample - 1] === trace.y[sample]) sample--;
    return sample > 0 ? trace.time[sample] : -Infinity;
  });
  return Math.max(...starts);
}

function measured(measure: string, scene: Scene, start: number, { time, readings, traces }: TrialMoment): number {
  const hasId = (id: string): boolean => hasObject(scene, id);
  const reading = (formula: string): number => {
    const mistake = readings?.mistakes.get(formula);
    if (mistake) throw new PlumbError(mistake);
    return readings?.values.get(formula) ?? NaN;
  };
  const { outer, summaries } = trialMeasure(measure, hasId);
  if (summaries.length === 0) return reading(measure);
  if (!time) throw new PlumbError(message('It sums up a run. Play the scene, and record before you reset it.'));
  const resolve = (name: string): (() => number) => {
    const found = summaries.find((each) => each.name === name);
    if (!found) return () => reading(name);
    const { summary, operand } = found;
    if (trialMeasure(operand, hasId).summaries.length > 0) {
      throw new PlumbError(message('One summary of the run cannot stand inside another.'));
    }
    reading(operand);
    return () => summarised(summary, traces.get(curveKey({ x: 't', y: operand })), [start, time]);
  };
  return compileFormula(outer, { hasId, resolve })();
}

/** The row for this moment. What has no value yet is blank. Throws a `PlumbError` that names a column at fault. */
export function trialRow({ columns, rows }: Table, scene: Scene, moment: TrialMoment): Cell[] {
  if (rows.length >= MAX_TRIALS) throw new PlumbError(message('A table holds 1,000 rows at most.'));
  const start = trialStart(trialSettings(columns, lookupIn(scene)), moment);
  return columns.map(({ name, measure, formula }) => {
    try {
      const value = measure && !formula ? measured(measure, scene, start, moment) : NaN;
      return Number.isFinite(value) ? value : null;
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      const own = message('The column {{name}} could not be recorded.', { name });
      throw new PlumbError({ ...own, cause: error.problem, text: `${own.text} ${error.message}` });
    }
  });
}

/** A number, with either decimal mark, or else the text as it is. */
export function typedCell(typed: string): Cell {
  const text = typed.trim();
  const digits = text.replace('−', '-').replace(',', '.');
  const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(digits) && Number.isFinite(Number(digits));
  return isNumber ? Number(digits) : text || null;
}

/** Its name is numbered if it is taken. */
export function addColumn({ columns, rows }: Table, column: TableColumn): void {
  if (columns.length >= MAX_TABLE_COLUMNS) throw new PlumbError(message('A table holds 26 columns at most.'));
  let { name } = column;
  for (let copy = 2; columns.some((other) => other.name === name); copy++) name = `${column.name}${copy}`;
  // A file may leave cells at the end of a row out, or have too many.
  for (const row of rows) row.splice(0, Infinity, ...columns.map((_, index) => row[index] ?? null), null);
  columns.push({ ...column, name });
}

const PLOTTED = ['x', 'y', 'yError'] as const;

export function removeColumn(table: Table, index: number): void {
  const [{ name }] = table.columns.splice(index, 1);
  for (const row of table.rows) row.splice(index, 1);
  for (const key of PLOTTED) if (table[key] === name) delete table[key];
}

export function renameColumn(table: Table, index: number, name: string): void {
  const old = table.columns[index].name;
  if (name === old) return;
  const isUsed = table.columns.some(({ formula = '' }) => namesInFormula(formula, () => false).includes(old));
  if (name === '' || (isUsed && !/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name))) {
    throw new PlumbError(message('This column needs a name of one word, such as T or v_max.'));
  }
  if (table.columns.some((other) => other.name === name)) {
    throw new PlumbError(message('There is a column called {{name}} already.', { name }));
  }
  table.columns[index].name = name;
  for (const column of table.columns) {
    column.formula &&= renameInFormula(column.formula, (id, alone) => (alone && id === old ? name : undefined));
  }
  for (const key of PLOTTED) if (table[key] === old) table[key] = name;
}

/**
 * Makes a column typed in (for no text), worked out (if the text names other columns, or nothing of the scene), or
 * measured. What was recorded of another quantity is dropped. With no `scene`, nothing can be measured.
 */
export function defineColumn(table: Table, index: number, text: string, scene?: Scene): void {
  const column = table.columns[index];
  if (text === (column.formula ?? column.measure ?? '')) return;
  const hasId = (id: string): boolean => scene !== undefined && hasObject(scene, id);
  const isColumn = (name: string): boolean => table.columns.some((other, i) => i !== index && other.name === name);
  const names = namesInFormula(text, hasId);
  const isOfScene = (name: string): boolean => !isColumn(name) && (name === 't' || name.includes('.') || hasId(name));
  const isOfRun = trialMeasure(text, hasId).summaries.length > 0 || names.some(isOfScene);
  const isMeasured = scene && isOfRun && !names.some((name) => isColumn(name) && name !== 't' && !hasId(name));
  delete column.measure;
  delete column.formula;
  if (text === '') return;
  column[isMeasured ? 'measure' : 'formula'] = text;
  if (isMeasured) for (const row of table.rows) if (index < row.length) row[index] = null;
}

export const headingOf = ({ name, unit }: { name: string; unit?: string }): string =>
  unit ? `${name} (${unit})` : name;

/** The headings, and then each row with its formulas worked out. */
export function tableCells(table: Table, scene: Scene): Cell[][] {
  const columns = workedColumns(table, scene);
  const cells = table.rows.map((row, place) =>
    columns.map(({ values }, index): Cell => {
      if (Number.isFinite(values[place])) return values[place];
      return table.columns[index].formula ? null : (row[index] ?? null);
    }),
  );
  return [columns.map(headingOf), ...cells];
}
