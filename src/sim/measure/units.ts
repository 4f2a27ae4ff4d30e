// The unit of a formula, worked out from those of its names.
import type { Expression } from '../../scene/formula/parse';
import { conversion, unitProduct } from '../../scene/units';

/** The empty text is a pure number, and undefined a unit that is not known. */
type Unit = string | undefined;

const USUAL = ['m', 's', 'kg', 'N', 'J', 'W', 's²', 'm/s', 'm/s²', 'N/m', 'kg·m/s', '1/s', '1/s²'];

/** As a textbook would write it: kg·m²/s² is J. */
export function productOf(...terms: [unit: Unit, power: number][]): Unit {
  const unit = unitProduct(terms);
  return unit && (USUAL.find((usual) => conversion(unit, usual) === 1) ?? unit);
}

const KEEP_THE_UNIT = new Set(['+', '-', 'negate', 'abs', 'min', 'max', 'mean', 'hypot', 'clamp', '%', 'mod']);
const PURE = ['sin', 'cos', 'tan', 'sinh', 'cosh', 'tanh', 'exp', 'ln', 'log', 'log10', 'log2', 'sign'];
const GIVEN = new Map<string, string>([
  ['deg', '°'],
  ...['rad', 'asin', 'acos', 'atan', 'atan2'].map((name): [string, string] => [name, 'rad']),
  ...PURE.map((name): [string, string] => [name, '']),
]);

const numberIn = (expression: Expression): number => (expression.type === 'number' ? expression.value : NaN);
const isPi = (expression: Expression): boolean => expression.type === 'name' && /^(pi|π|tau)$/.test(expression.name);

/**
 * A number in a product may hide any unit, as 9.81 does, or the 100 that makes centimetres. Only a half, and a multiple
 * of π, are taken to be pure.
 */
export function unitOfExpression(expression: Expression, unitOfName: (name: string) => Unit): Unit {
  if (expression.type === 'number') return expression.value === 0.5 ? '' : undefined;
  if (expression.type === 'name') return unitOfName(expression.name) ?? (isPi(expression) ? '' : undefined);
  const operation = expression.type === 'call' ? expression.name : expression.operator;
  const [a, b] = expression.operands;
  const of = (operand: Expression): Unit => unitOfExpression(operand, unitOfName);
  if (operation === '*') return numberIn(a) > 0 && isPi(b) ? '' : productOf([of(a), 1], [of(b), 1]);
  if (operation === '/') return productOf([numberIn(a) === 1 ? '' : of(a), 1], [numberIn(b) === 2 ? '' : of(b), -1]);
  if ((operation === '^' || operation === 'pow') && b) return productOf([of(a), numberIn(b)]);
  if (operation === 'sqrt' && a) return productOf([of(a), 0.5]);
  if (!KEEP_THE_UNIT.has(operation)) return GIVEN.get(operation);
  const units = new Set(expression.operands.filter(({ type }) => type !== 'number').map(of));
  return units.size === 1 ? [...units][0] : undefined;
}
