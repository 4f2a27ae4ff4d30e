// A fit as a lab report gives it.
import { pow } from '../../../math/portable';
import type { FitModel } from '../../../scene/kinds/fit-models';
import { superscript, unitProduct } from '../../../scene/units';
import type { Fit, Parameter } from './fit';

/** What the axes are called, and their units. */
export interface FitNames {
  x: string;
  y: string;
  xUnit?: string;
  yUnit?: string;
}

export interface FitRow {
  symbol: string;
  /** In English. */
  label: string;
  /** Such as `1.203 ± 0.014 m/s`. */
  text: string;
}

export interface FitDescription {
  /** In symbols. */
  equation: string;
  /** In numbers. */
  filled: string;
  rows: FitRow[];
}

const EQUATIONS: Record<FitModel, string> = {
  line: 'A·x + B',
  parabola: 'A·x² + B·x + C',
  power: 'A·x^n',
  exponential: 'A·e^(k·x) + C',
  dampedSine: 'A·e^(−γ·x)·sin(ω·x + φ) + C',
};

/** A run's points can lie on a curve to the last bit, and nobody wants to read that many digits. */
const MAX_DIGITS = 7;
/** As a share of the values. */
const ROUNDING = 1e-14;

const exponentOf = (value: number): number => Number(value.toExponential(MAX_DIGITS).split('e')[1]);
const withMinus = (text: string): string => text.replace(/^-(?=[0.]*$)/, '').replace('-', '−');
const withUnit = (text: string, unit?: string): string => (unit ? `${text} ${unit}` : text);

/** Values that end at the digit for 10^last, under one power of ten if they are very large or small. */
function printed(values: number[], last: number): string {
  const exponent = exponentOf(Math.max(...values.map(Math.abs)));
  const shared = exponent < -3 || exponent > 5 || last > 2 ? exponent : 0;
  const step = pow(10, last);
  const text = values
    .map((value) => (Math.round(value / step) * pow(10, last - shared)).toFixed(Math.max(0, shared - last)))
    .map(withMinus)
    .join(' ± ');
  return shared === 0 ? text : `${values.length > 1 ? `(${text})` : text}×10${superscript(shared)}`;
}

const plain = (value: number, digits: number): string =>
  value === 0 ? '0' : printed([value], exponentOf(value) + 1 - digits);

/** The error to two digits, and the value to match. One that cannot be known, or is too small to show, is left off. */
export function withError(value: number, error: number): string {
  if (!(error > 0 && error < Infinity)) return plain(value, 4);
  const least = value === 0 ? -Infinity : exponentOf(value) + 1 - MAX_DIGITS;
  if (error < pow(10, least) / 2) return printed([value], least);
  return printed([value, error], Math.max(least, exponentOf(error) - 1));
}

export function describeFit(fit: Fit, { x, y, xUnit, yUnit }: FitNames): FitDescription {
  const { parameters, origin, chiSquared, degreesOfFreedom, rSquared } = fit;
  const unitOf = ({ powers, isAngular }: Parameter): string | undefined => {
    const whole = Math.round(powers[0]);
    // The factor of a power law, unless its exponent is all but whole.
    if (Math.abs(powers[0] - whole) > 0.005) {
      return (
        xUnit && yUnit && [yUnit, `${xUnit}ⁿ`].map((unit) => unit.replace(/^(.*[/·²³].*?)(ⁿ?)$/, '($1)$2')).join('/')
      );
    }
    return unitProduct([
      ['rad', isAngular ? 1 : 0],
      [yUnit, powers[1]],
      [xUnit, whole],
    ]);
  };
  // Points that lie on the curve to their last bits leave a scatter, and perhaps an intercept, of mere rounding.
  const isExact = fit.rms <= ROUNDING * fit.size;
  const isRounding = ({ value, error }: Pick<Parameter, 'value' | 'error'>): boolean =>
    isExact && chiSquared === undefined && Math.abs(value) <= (error / fit.rms) * ROUNDING * fit.size;
  const name = /^[\p{L}\p{N}_.]+$/u.test(x) ? x : `(${x})`;
  const variable = origin === 0 ? name : `(${x} ${origin < 0 ? '+' : '−'} ${Math.abs(origin)})`;
  const written = (term: (symbol: string) => string): string =>
    `${y} = ${EQUATIONS[fit.model].replace(/x|[ABCkγωφ]|n$/g, (symbol) => (symbol === 'x' ? variable : term(symbol)))}`;
  const number = (symbol: string): string => {
    const { value, error } = parameters.find((each) => each.symbol === symbol)!;
    // What is lost in its error, as a fit of exact points leaves an intercept of 1e-17, reads as 0.
    return Math.abs(value) < error / 100 || isRounding({ value, error }) ? '0' : plain(value, 4);
  };
  const rows = [...parameters, ...fit.derived].map((each): FitRow => ({
    symbol: each.symbol,
    label: each.label,
    text: withUnit(isRounding(each) ? '0' : withError(each.value, each.error), unitOf(each)),
  }));
  rows.push({ symbol: 'RMS', label: 'Typical residual', text: withUnit(isExact ? '0' : plain(fit.rms, 2), yUnit) });
  if (Number.isFinite(rSquared)) {
    rows.push({ symbol: 'R²', label: 'Share of the variation explained', text: withMinus(rSquared.toFixed(5)) });
  }
  if (chiSquared !== undefined && degreesOfFreedom > 0) {
    const sum = isExact ? 0 : chiSquared;
    const text = `${plain(sum, 3)} / ${degreesOfFreedom} = ${plain(sum / degreesOfFreedom, 3)}`;
    rows.push({ symbol: 'χ²/ν', label: 'Near 1 if the error bars explain the scatter', text });
  }
  return {
    equation: written((symbol) => symbol).replace(/\^n$/, 'ⁿ'),
    filled: written(number).replaceAll('+ −', '− ').replaceAll('−−', ''),
    rows,
  };
}
