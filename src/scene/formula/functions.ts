import { acos, asin, atan2, clamp, cos, exp, hypot, ln, pow, sin, tan, tanh } from '../../math/portable';

export type Evaluate = () => number;

/** `random` gives uniform numbers in [0, 1). */
type Build = (operands: Evaluate[], random: Evaluate) => Evaluate;

export interface FormulaFunction {
  /** The numbers of operands that it takes; `many` is one or more. */
  counts: readonly number[] | 'many';
  build: Build;
}

export const CONSTANTS = new Map(
  Object.entries({ pi: Math.PI, π: Math.PI, tau: 2 * Math.PI, e: Math.E, true: 1, false: 0 }),
);

/** Takes the divisor's sign, so that mod(t, 2) keeps its rhythm below zero. */
function modulo(a: number, b: number): number {
  const rest = a % b;
  return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest;
}

/** Exact at the powers of its base, where a quotient of logarithms can fall just short. */
function logarithm(x: number, base: number): number {
  const value = ln(x) / ln(base);
  const whole = Math.round(value);
  return pow(base, whole) === x ? whole : value;
}

function cubeRoot(x: number): number {
  const guess = Math.sign(x) * pow(Math.abs(x), 1 / 3);
  // One Newton step corrects the rounding of 1/3.
  return guess === 0 ? 0 : guess - (guess - x / (guess * guess)) / 3;
}

// Each operator has a closure of its own, so that the engine can optimise each for its one operation.
export const OPERATORS: Record<string, (a: Evaluate, b: Evaluate, c: Evaluate) => Evaluate> = {
  negate: (a) => () => -a(),
  '!': (a) => () => (a() ? 0 : 1),
  '+': (a, b) => () => a() + b(),
  '-': (a, b) => () => a() - b(),
  '*': (a, b) => () => a() * b(),
  '/': (a, b) => () => a() / b(),
  '%': (a, b) => () => modulo(a(), b()),
  '^': (a, b) => () => pow(a(), b()),
  '<': (a, b) => () => (a() < b() ? 1 : 0),
  '<=': (a, b) => () => (a() <= b() ? 1 : 0),
  '>': (a, b) => () => (a() > b() ? 1 : 0),
  '>=': (a, b) => () => (a() >= b() ? 1 : 0),
  '==': (a, b) => () => (a() === b() ? 1 : 0),
  '!=': (a, b) => () => (a() === b() ? 0 : 1),
  '&&': (a, b) => () => (a() && b() ? 1 : 0),
  '||': (a, b) => () => (a() || b() ? 1 : 0),
  '?': (a, b, c) => () => (a() ? b() : c()),
};

function ofOne(f: (x: number) => number): FormulaFunction {
  return { counts: [1], build: (operands) => () => f(operands[0]()) };
}

function ofTwo(f: (x: number, y: number) => number): FormulaFunction {
  return { counts: [2], build: (operands) => () => f(operands[0](), operands[1]()) };
}

function ofThree(f: (x: number, y: number, z: number) => number): FormulaFunction {
  return { counts: [3], build: (operands) => () => f(operands[0](), operands[1](), operands[2]()) };
}

function ofMany(f: (x: number, y: number) => number): FormulaFunction {
  return { counts: 'many', build: (operands) => operands.reduce((a, b) => () => f(a(), b())) };
}

function ofChance(counts: number[], f: (a: number, b: number, random: Evaluate) => number): FormulaFunction {
  return {
    counts,
    build([a = () => 0, b = () => 1], random) {
      return () => f(a(), b(), random);
    },
  };
}

export const RANDOM_FUNCTIONS = new Map<string, FormulaFunction>(
  Object.entries({
    random: ofChance([0, 2], (from, to, random) => from + (to - from) * random()),
    randomInt: ofChance([2], (from, to, random) => {
      const least = Math.ceil(Math.min(from, to));
      return least + Math.floor((Math.floor(Math.max(from, to)) - least + 1) * random());
    }),
    normal: ofChance([0, 2], (mean, deviation, random) => {
      // Box-Muller; 1 − u is never zero.
      return mean + deviation * Math.sqrt(-2 * ln(1 - random())) * cos(2 * Math.PI * random());
    }),
  }),
);

export const FUNCTIONS = new Map<string, FormulaFunction>([
  ...Object.entries<FormulaFunction>({
    sin: ofOne(sin),
    cos: ofOne(cos),
    tan: ofOne(tan),
    asin: ofOne(asin),
    acos: ofOne(acos),
    atan: ofOne((x) => atan2(x, 1)),
    atan2: ofTwo(atan2),
    sinh: ofOne((x) => (Math.abs(x) < 1 ? (tanh(x) * (exp(x) + exp(-x))) / 2 : (exp(x) - exp(-x)) / 2)),
    cosh: ofOne((x) => (exp(x) + exp(-x)) / 2),
    tanh: ofOne(tanh),
    exp: ofOne(exp),
    ln: ofOne(ln),
    log: ofOne(ln),
    log10: ofOne((x) => logarithm(x, 10)),
    log2: ofOne((x) => logarithm(x, 2)),
    pow: ofTwo(pow),
    sqrt: ofOne(Math.sqrt),
    cbrt: ofOne(cubeRoot),
    hypot: ofTwo(hypot),
    abs: ofOne(Math.abs),
    sign: ofOne(Math.sign),
    floor: ofOne(Math.floor),
    ceil: ofOne(Math.ceil),
    round: ofOne((x) => Math.sign(x) * Math.round(Math.abs(x))),
    mod: ofTwo(modulo),
    min: ofMany(Math.min),
    max: ofMany(Math.max),
    clamp: ofThree(clamp),
    lerp: ofThree((from, to, fraction) => from + (to - from) * fraction),
    deg: ofOne((radians) => (radians * 180) / Math.PI),
    rad: ofOne((degrees) => (degrees * Math.PI) / 180),
    if: { counts: [3], build: ([a, b, c]) => OPERATORS['?'](a, b, c) },
  }),
  ...RANDOM_FUNCTIONS,
]);
