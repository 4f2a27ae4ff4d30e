// A formula over many points at once. Each operation is one loop, so its numbers stay in registers and arrays, where a
// formula's closures would hand every one of them over on the heap.
import { exp, pow } from '../../math/portable';
import { sines } from '../../math/sines';
import { checkFormula, compileExpression, type FormulaScope } from './compile';
import { type Evaluate, FUNCTIONS, type FormulaFunction, OPERATORS } from './functions';
import { type Expression, parseFormula } from './parse';

/** The places in the columns that are asked for: those of `items` from `start` up to `end`. */
interface Selection {
  readonly items: Int32Array;
  readonly start: number;
  readonly end: number;
}

export interface ColumnFormula {
  readonly values: Float64Array;
  /** Sets the selected `values`. */
  evaluate(selection: Selection): void;
}

type Loop = (selection: Selection, out: Float64Array, a: Float64Array, b: Float64Array) => void;

/** The common operations. Any other calls its closure for each point. */
const LOOPS: Record<string, Loop | undefined> = {
  negate({ items, start, end }, out, a) {
    for (let n = start; n < end; n++) out[items[n]] = -a[items[n]];
  },
  '+'({ items, start, end }, out, a, b) {
    for (let n = start; n < end; n++) out[items[n]] = a[items[n]] + b[items[n]];
  },
  '-'({ items, start, end }, out, a, b) {
    for (let n = start; n < end; n++) out[items[n]] = a[items[n]] - b[items[n]];
  },
  '*'({ items, start, end }, out, a, b) {
    for (let n = start; n < end; n++) out[items[n]] = a[items[n]] * b[items[n]];
  },
  '/'({ items, start, end }, out, a, b) {
    for (let n = start; n < end; n++) out[items[n]] = a[items[n]] / b[items[n]];
  },
  '^'({ items, start, end }, out, a, b) {
    for (let n = start; n < end; n++) out[items[n]] = pow(a[items[n]], b[items[n]]);
  },
  sqrt({ items, start, end }, out, a) {
    for (let n = start; n < end; n++) out[items[n]] = Math.sqrt(a[items[n]]);
  },
  abs({ items, start, end }, out, a) {
    for (let n = start; n < end; n++) out[items[n]] = Math.abs(a[items[n]]);
  },
  exp({ items, start, end }, out, a) {
    for (let n = start; n < end; n++) out[items[n]] = exp(a[items[n]]);
  },
  sin: (selection, out, a) => sines(selection, out, a, 0),
  cos: (selection, out, a) => sines(selection, out, a, 1),
};

type Operation = Extract<Expression, { operands: Expression[] }>;

function loopOverClosure(operation: Operation, operands: Float64Array[]): Loop {
  let place = 0;
  const readers = operands.map(
    (column): Evaluate =>
      () =>
        column[place],
  );
  const evaluate =
    operation.type === 'call'
      ? (FUNCTIONS.get(operation.name) as FormulaFunction).build(readers, () => NaN)
      : OPERATORS[operation.operator](readers[0], readers[1], readers[2]);
  return ({ items, start, end }, out) => {
    for (let n = start; n < end; n++) {
      place = items[n];
      out[place] = evaluate();
    }
  };
}

function fillWith(evaluate: Evaluate): Loop {
  return ({ items, start, end }, out) => {
    const value = evaluate();
    for (let n = start; n < end; n++) out[items[n]] = value;
  };
}

/**
 * The names in `columns`, all of one length, differ from point to point, and those in `scope` do not. Returns nothing for
 * a formula that has a mistake or random numbers, which must be drawn point by point.
 */
export function compileOverColumns(
  text: string,
  columns: Record<string, Float64Array>,
  { resolve, hasId }: FormulaScope,
): ColumnFormula | undefined {
  const isColumn = (name: string): boolean => Object.hasOwn(columns, name);
  if (checkFormula(text, { hasId, resolve: (name) => (isColumn(name) ? () => 0 : resolve?.(name)) })) return undefined;
  const [{ length }] = Object.values(columns);
  const program: { loop: Loop; out: Float64Array; a: Float64Array; b: Float64Array }[] = [];
  const varies = (part: Expression): boolean =>
    part.type === 'name' ? isColumn(part.name) : part.type !== 'number' && part.operands.some(varies);

  function columnOf(part: Expression): Float64Array {
    if (part.type === 'name' && varies(part)) return columns[part.name];
    const out = new Float64Array(length);
    if (part.type === 'number') return out.fill(part.value);
    if (part.type === 'name' || !varies(part)) {
      program.push({ loop: fillWith(compileExpression(part, { resolve })), out, a: out, b: out });
      return out;
    }
    const operands = part.operands.map(columnOf);
    const loop = LOOPS[part.type === 'call' ? part.name : part.operator] ?? loopOverClosure(part, operands);
    program.push({ loop, out, a: operands[0], b: operands[1] ?? out });
    return out;
  }

  return {
    values: columnOf(parseFormula(text, hasId)),
    evaluate(selection) {
      for (let index = 0; index < program.length; index++) {
        const { loop, out, a, b } = program[index];
        loop(selection, out, a, b);
      }
    },
  };
}
