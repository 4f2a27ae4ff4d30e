import { distance } from 'fastest-levenshtein';
import { message, PlumbError } from '../message';
import { FormulaError, type Span } from './error';
import { CONSTANTS, type Evaluate, FUNCTIONS, OPERATORS, RANDOM_FUNCTIONS } from './functions';
import { type Expression, parseFormula } from './parse';
import type { HasId } from './tokens';

/** What the names in a formula mean. They hide the constants, so a variable may be called `e`. */
export interface FormulaScope {
  /** Gets a whole name, such as `t`, `m` or `ball.x`. It may throw a `PlumbError` that says more than "unknown". */
  resolve?(name: string): Evaluate | undefined;
  /** Names to suggest in place of an unknown one. */
  names?(): Iterable<string>;
  /** What an unknown name stands for, where its spelling is no guide to that. */
  meant?(name: string): string | undefined;
  hasId?: HasId;
  /** Uniform in [0, 1). Left out, the random functions are refused. */
  random?: Evaluate;
  /** Stands in for `max`, `min` or `mean` of one value. It may throw a `PlumbError`. */
  summarise?(summary: Summary, compileOperand: () => Evaluate): Evaluate;
  /** Stands in for a comparison of `a` with `b`, which would otherwise give `result`. */
  compare?(a: Evaluate, b: Evaluate, result: Evaluate): Evaluate;
}

export type Summary = 'max' | 'min' | 'mean';

const SUMMARIES = new Set(['max', 'min', 'mean']);
const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=']);

function nearestName(name: string, candidates: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let least = 1 + name.length / 3;
  for (const candidate of candidates) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < name.length) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

function unknownName(name: string, span: Span, candidates: Iterable<string>, meant?: string): FormulaError {
  const nearest = meant ?? nearestName(name, candidates);
  const at = span.start + 1;
  return new FormulaError(
    nearest === undefined
      ? message('“{{name}}” is unknown, at character {{at}}.', { name, at })
      : message('“{{name}}” is unknown, at character {{at}}. Did you mean “{{nearest}}”?', { name, at, nearest }),
    span,
  );
}

/** Gives a scope's refusal its place in the formula. */
function blaming<Result>(span: Span, ask: () => Result): Result {
  try {
    return ask();
  } catch (error) {
    throw error instanceof PlumbError && !(error instanceof FormulaError)
      ? new FormulaError(error.problem, span)
      : error;
  }
}

function compileName(name: string, span: Span, scope: FormulaScope): Evaluate {
  const evaluate = blaming(span, () => scope.resolve?.(name));
  if (evaluate) return evaluate;
  const constant = CONSTANTS.get(name);
  if (constant !== undefined) return () => constant;
  if (FUNCTIONS.has(name)) {
    const values = { name, at: span.start + 1 };
    throw new FormulaError(message('“{{name}}” needs brackets after it, at character {{at}}.', values), span);
  }
  throw unknownName(name, span, [...(scope.names?.() ?? []), ...CONSTANTS.keys()], scope.meant?.(name));
}

function compileCall({ name, span, operands }: Extract<Expression, { type: 'call' }>, scope: FormulaScope): Evaluate {
  if (scope.summarise && SUMMARIES.has(name) && operands.length === 1)
    return blaming(span, () => scope.summarise!(name as Summary, () => compileExpression(operands[0], scope)));
  const definition = FUNCTIONS.get(name);
  if (!definition) throw unknownName(name, span, FUNCTIONS.keys());
  const { counts } = definition;
  const at = span.start + 1;
  if (counts === 'many' ? operands.length === 0 : !counts.includes(operands.length)) {
    const values = { name, at, given: operands.length, needed: counts === 'many' ? '1, 2, …' : counts.join(' / ') };
    throw new FormulaError(
      message('The number of values for “{{name}}” must be {{needed}}, not {{given}}, at character {{at}}.', values),
      span,
    );
  }
  if (!scope.random && RANDOM_FUNCTIONS.has(name)) {
    throw new FormulaError(message('Random numbers cannot be used here, at character {{at}}.', { at }), span);
  }
  const compiled = operands.map((operand) => compileExpression(operand, scope));
  return definition.build(compiled, scope.random ?? (() => NaN));
}

export function compileExpression(expression: Expression, scope: FormulaScope): Evaluate {
  switch (expression.type) {
    case 'number': {
      const { value } = expression;
      return () => value;
    }
    case 'name':
      return compileName(expression.name, expression.span, scope);
    case 'call':
      return compileCall(expression, scope);
    case 'operator': {
      const [a, b, c] = expression.operands.map((operand) => compileExpression(operand, scope));
      const result = OPERATORS[expression.operator](a, b, c);
      return scope.compare && COMPARISONS.has(expression.operator) ? scope.compare(a, b, result) : result;
    }
  }
}

/** Turns a formula into nested closures; its text is never run. Throws a `FormulaError`. True is 1 and false is 0. */
export function compileFormula(text: string, scope: FormulaScope = {}): Evaluate {
  return compileExpression(parseFormula(text, scope.hasId), scope);
}

/** The mistake in a formula, if it has one. */
export function checkFormula(text: string, scope: FormulaScope = {}): FormulaError | undefined {
  try {
    compileFormula(text, scope);
    return undefined;
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

/** The finite value of what was typed into a number field, such as `2*pi` or `1,5`. Throws a `FormulaError`. */
export function evaluateFormula(text: string, scope: FormulaScope = {}): number {
  const value = compileFormula(withDecimalPoints(text), scope)();
  if (Number.isFinite(value)) return value;
  throw new FormulaError(message('“{{text}}” does not give a finite number.', { text }), {
    start: 0,
    end: text.length,
  });
}

/** A comma between digits is a decimal mark, unless it is inside the brackets of a function. */
export function withDecimalPoints(text: string): string {
  const inCall: boolean[] = [];
  return text.replace(/[\p{L}_][\p{L}\p{N}_]*\s*\(|[()]|,(?=\d)/gu, (found) => {
    if (found === ',') return inCall.includes(true) ? found : '.';
    if (found === ')') inCall.pop();
    else inCall.push(found !== '(');
    return found;
  });
}
