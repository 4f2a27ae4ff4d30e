// A table's columns, with their formulas worked out and their units found.
import { compileExpression } from '../../scene/formula/compile';
import { type Expression, parseFormula } from '../../scene/formula/parse';
import type { Table } from '../../scene/kinds/table';
import { type Message, message, PlumbError } from '../../scene/message';
import { hasObject, type Scene } from '../../scene/scene';
import { unitProduct } from '../../scene/units';
import { unitOf } from './quantities';

export interface WorkedColumn {
  name: string;
  unit?: string;
  values: Float64Array;
  /** In its formula. */
  mistake?: Message;
}

const ALIKE = new Set(['+', '-', 'negate', 'abs', 'min', 'max', 'mean', 'hypot']);
const RATIOS = new Set(['sin', 'cos', 'tan', 'ln', 'log', 'exp']);

/** Numbers are taken to have no unit. Where one does, the user types the column's. */
function unitIn(expression: Expression, unitOfName: (name: string) => string | undefined): string | undefined {
  if (expression.type === 'number') return '';
  if (expression.type === 'name') return expression.name === 'pi' ? '' : unitOfName(expression.name);
  const operation = expression.type === 'call' ? expression.name : expression.operator;
  const units = expression.operands.map((operand) => unitIn(operand, unitOfName));
  const product = (...powers: number[]): string | undefined =>
    unitProduct(powers.map((power, place) => [units[place], power]));
  const [, second] = expression.operands;
  if (operation === '*' || operation === '/') return product(1, operation === '*' ? 1 : -1);
  if (operation === '^' && second.type === 'number') return product(second.value);
  if (operation === 'sqrt') return product(0.5);
  if (operation === 'period') return 's';
  if (operation === 'deg') return '°';
  if (operation === 'slope' || operation === 'area') {
    units[1] = 's';
    return product(1, operation === 'area' ? 1 : -1);
  }
  if (RATIOS.has(operation)) return '';
  const named = new Set(units.filter((unit) => unit !== ''));
  return ALIKE.has(operation) && named.size <= 1 ? [...named][0] : undefined;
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
    column.unit ??= unitIn(expression, (name) => named(name)?.unit) || undefined;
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
      else if (measure && scene) {
        const expression = parseFormula(measure, (id) => hasObject(scene, id));
        column.unit ??= unitIn(expression, (each) => unitOf(each, scene)) || undefined;
      }
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      column.mistake = error.problem;
    }
    worked.set(index, column);
    return column;
  }

  return columns.map((_, index) => work(index));
}
