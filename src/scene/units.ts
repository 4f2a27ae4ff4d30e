// Units as people write them in the heading of a column: “cm/s”, “m s^-2”, “N·m”, “seconds”.
import { pow } from '../math/portable';

/** The power of each symbol. */
export type Factors = Map<string, number>;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const superscript = (power: number): string =>
  String(power).replace(/[-\d]/g, (digit) => (digit === '-' ? '⁻' : SUPERSCRIPTS[Number(digit)]));

const PREFIXES = new Map(
  Object.entries({ n: 1e-9, μ: 1e-6, u: 1e-6, m: 1e-3, c: 0.01, d: 0.1, h: 100, k: 1e3, M: 1e6 }),
);

/** Each is a multiple of a product of m, kg, s, A and rad. These take a prefix. */
const METRIC: Record<string, [number, string]> = {
  m: [1, 'm'],
  g: [1e-3, 'kg'],
  s: [1, 's'],
  A: [1, 'A'],
  rad: [1, 'rad'],
  N: [1, 'kg m/s2'],
  J: [1, 'kg m2/s2'],
  W: [1, 'kg m2/s3'],
  Pa: [1, 'kg/m s2'],
  bar: [1e5, 'kg/m s2'],
  Hz: [1, '1/s'],
  C: [1, 'A s'],
  V: [1, 'kg m2/A s3'],
  T: [1, 'kg/A s2'],
  L: [1e-3, 'm3'],
  Nm: [1, 'kg m2/s2'],
  Ns: [1, 'kg m/s'],
};

const OTHERS: [spellings: RegExp, size: number, base: string][] = [
  [/^(sec(ond)?s?|sek(unden?)?|с|сек|秒)$/i, 1, 's'],
  [/^(msecs?|milliseconds?|мс|毫秒)$/i, 1e-3, 's'],
  [/^(min(ute)?s?|分钟?)$/i, 60, 's'],
  [/^(h|hrs?|hours?|小时)$/, 3600, 's'],
  [/^(d|days?|天)$/, 86_400, 's'],
  [/^(met(er|re)s?|м|米)$/i, 1, 'm'],
  [/^(centimet(er|re)s?|см|厘米)$/i, 0.01, 'm'],
  [/^(millimet(er|re)s?|мм|毫米)$/i, 1e-3, 'm'],
  [/^(in|inch(es)?)$/, 0.0254, 'm'],
  [/^(ft|f(oo|ee)t)$/, 0.3048, 'm'],
  [/^mph$/, 0.447_04, 'm/s'],
  [/^kph$/, 1 / 3.6, 'm/s'],
  [/^(grams?|г|克)$/i, 1e-3, 'kg'],
  [/^(kg|kilograms?|кг|千克)$/i, 1, 'kg'],
  [/^(newtons?|Н|牛顿?)$/i, 1, 'kg m/s2'],
  [/^lbf$/, 4.448_221_615_260_5, 'kg m/s2'],
  [/^(joules?|Дж|焦耳?)$/i, 1, 'kg m2/s2'],
  [/^(°|deg(rees?)?|度)$/i, Math.PI / 180, 'rad'],
  [/^(radians?|弧度)$/i, 1, 'rad'],
  [/^(revs?|turns?)$/i, 2 * Math.PI, 'rad'],
  [/^rpm$/i, Math.PI / 30, 'rad/s'],
];

/** All that follows a slash divides, as in J/kg·K. Undefined if it is no product of powers. */
export function factorsOf(unit: string): Factors | undefined {
  const plain = unit
    .replaceAll('º', '°')
    .normalize('NFKC')
    .replaceAll('−', '-')
    .replace(/[(){}^]/g, '');
  const factors: Factors = new Map();
  for (const [place, part] of plain.split('/').entries()) {
    for (const word of part.split(/[\s·⋅*.]+/).filter((each) => each !== '' && each !== '1')) {
      const [, symbol, power] = /^([\p{L}°%]+)(-?\d)?$/u.exec(word) ?? [];
      if (!symbol) return undefined;
      factors.set(symbol, (factors.get(symbol) ?? 0) + Number(power ?? 1) * (place > 0 ? -1 : 1));
    }
  }
  return factors;
}

function unitText(factors: Factors): string {
  const side = (sign: number): string[] =>
    [...factors].flatMap(([symbol, power]) =>
      power * sign > 0 ? symbol + (power * sign === 1 ? '' : superscript(power * sign)) : [],
    );
  const [above, below] = [side(1).join('·'), side(-1)];
  return below.length === 0 ? above : `${above || 1}/${below.length > 1 ? `(${below.join('·')})` : below[0]}`;
}

/** `[['m/s', 1], ['s', -1]]` gives m/s². The empty text is a pure number, and undefined a unit that is not known. */
export function unitProduct(terms: readonly [unit: string | undefined, power: number][]): string | undefined {
  const product: Factors = new Map();
  for (const [unit, power] of terms.filter((term) => term[1] !== 0)) {
    const factors = unit === undefined ? undefined : factorsOf(unit);
    if (!factors) return undefined;
    for (const [symbol, own] of factors) product.set(symbol, (product.get(symbol) ?? 0) + own * power);
  }
  return [...product.values()].every(Number.isInteger) ? unitText(product) : undefined;
}

function symbolInSi(symbol: string): [number, string] | undefined {
  if (Object.hasOwn(METRIC, symbol)) return METRIC[symbol];
  const other = OTHERS.find(([spellings]) => spellings.test(symbol));
  if (other) return [other[1], other[2]];
  const [prefix, rest] = [PREFIXES.get(symbol[0]), symbol.slice(1)];
  return prefix && Object.hasOwn(METRIC, rest) ? [prefix * METRIC[rest][0], METRIC[rest][1]] : undefined;
}

function inSi(unit: string): { size: number; terms: [string, number][] } | undefined {
  const factors = factorsOf(unit);
  if (!factors?.size) return undefined;
  const result = { size: 1, terms: [] as [string, number][] };
  for (const [symbol, power] of factors) {
    const known = symbolInSi(symbol) ?? (/^[A-Z]+$/.test(symbol) ? symbolInSi(symbol.toLowerCase()) : undefined);
    if (!known) return undefined;
    result.size *= pow(known[0], power);
    result.terms.push([known[1], power]);
  }
  return result;
}

export const isKnownUnit = (unit: string): boolean => inSi(unit) !== undefined;

const STANDARD_GRAVITY = 9.806_65;

/** What a value in one unit is multiplied by to be in the other. Undefined if they do not measure the same thing. */
export function conversion(from: string, to: string): number | undefined {
  if (from === to) return 1;
  const [source, target] = [inSi(from), inSi(to)];
  if (!source || !target) return undefined;
  const inverse = target.terms.map(([unit, power]): [string, number] => [unit, -power]);
  if (unitProduct([...source.terms, ...inverse]) === '') return source.size / target.size;
  // To an accelerometer, g is no gram.
  const perAcceleration = from === 'g' ? conversion('m/s2', to) : undefined;
  return perAcceleration && STANDARD_GRAVITY * perAcceleration;
}
