// A table's columns, with their formulas worked out and their units found.
import { compileExpression } from '../../scene/formula/compile';
import { parseFormula } from '../../scene/formula/parse';
import { trialMeasure } from '../../scene/formula/trial';
import type { Table } from '../../scene/kinds/table';
import { type Message, message, PlumbError } from '../../scene/message';
import { hasObject, type Scene } from '../../scene/scene';
import { unitOf } from './quantities';
import { productOf, unitOfExpression } from './units';

export interface WorkedColumn {
  name: string;
  unit?: string;
  values: Float64Array;
  /** In its formula. */
  mistake?: Message;
}

function measuredUnit(measure: string, scene: Scene): string | undefined {
  const hasId = (id: string): boolean => hasObject(scene, id);
  const { outer, summaries } = trialMeasure(measure, hasId);
  function unitOfName(name: string): string | undefined {
    const found = summaries.find((each) => each.name === name);
    if (!found) return unitOf(name, scene);
    if (found.summary === 'period') return 's';
    const unit = unitOfExpression(parseFormula(found.operand, hasId), (each) => unitOf(each, scene));
    return found.summary === 'slope' || found.summary === 'area'
      ? productOf([unit, 1], ['s', found.summary === 'area' ? 1 : -1])
      : unit;
  }
  return unitOfExpression(parseFormula(outer, hasId), unitOfName);
}

export function workedColumns({ columns, rows }: Table, scene?: Scene): WorkedColumn[] {
  const worked = new Map<number, WorkedColumn | 'under way'>();

  function named(name: string): WorkedColumn | undefined {
    const index = columns.findIndex((column) => column.name === name);
    return index < 0 ? undefined : work(index);
  }

  function fill(column: WorkedColumn, formula: string): void {
    let row = 0;
    const expression = parseFormula(formula);
    const evaluate = compileExpression(expression, {
      names: () => columns.map(({ name }) => name),
      resolve(name) {
        const { values, mistake } = named(name) ?? {};
        if (mistake) throw new PlumbError(mistake);
        return values && (() => values[row]);
      },
    });
    for (; row < rows.length; row++) column.values[row] = evaluate();
    column.unit ??= unitOfExpression(expression, (name) => named(name)?.unit) || undefined;
  }

  function work(index: number): WorkedColumn {
    const { name, unit, measure, formula } = columns[index];
    const known = worked.get(index);
    if (known === 'under way') throw new PlumbError(message('The column {{name}} depends on itself.', { name }));
    if (known) return known;
    worked.set(index, 'under way');
    const values = Float64Array.from(rows, (row) => (!formula && typeof row[index] === 'number' ? row[index] : NaN));
    const column: WorkedColumn = { name, unit, values };
    try {
      if (formula) fill(column, formula);
      else if (measure && scene) column.unit ??= measuredUnit(measure, scene) || undefined;
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      column.mistake = error.problem;
    }
    worked.set(index, column);
    return column;
  }

  return columns.map((_, index) => work(index));
}
