import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkFormula,
  compileFormula,
  compileOverColumns,
  evaluateFormula,
  idsInFormula,
  renameInFormula,
} from '../../src/scene/formula';

const values = new Map(Object.entries({ t: 2, e: 0.5, 'ball.x': 3, 'left-wall.x': 7, 质量: 4 }));
const scope = {
  resolve: (name) => (values.has(name) ? () => values.get(name) : undefined),
  names: () => values.keys(),
  hasId: (id) => ['ball', 'left-wall', 'e', '质量'].includes(id),
};

describe('values', () => {
  test.each([
    ['1 + 2*3', 7],
    ['10 - 4 - 3', 3],
    ['-2^2', -4],
    ['2^3^2', 512],
    ['2^-1*4', 2],
    ['2**3 × 2 ÷ 4', 4],
    ['-1 % 3', 2],
    ['0 < t < 1', 0],
    ['1 < t <= 2', 1],
    ['not t > 3 and (0 or 5)', 1],
    ['t = 2 ? 10 : t > 0 ? 20 : 30', 10],
    ['if(t != 2, 1, max(1, 5, 3))', 5],
    ['log10(1000) + log2(8) + cbrt(-27)', 3],
    ['round(-2.5)', -3],
    ['left-wall.x-ball.x', 4],
    ['质量*e', 2],
  ])('%s is %d', (text, expected) => expect(compileFormula(text, scope)()).toBe(expected));

  test.each(['sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'sinh', 'cosh', 'tanh', 'exp', 'log', 'sqrt', 'cbrt'])(
    '%s agrees with Math',
    (name) => {
      for (const x of [1e-9, 0.3, 0.99]) expect(evaluateFormula(`${name}(${x})`) / Math[name](x)).toBeCloseTo(1, 14);
    },
  );

  test.each([
    ['1,5', 1.5],
    ['.7', 0.7],
    ['6.67e-11', 6.67e-11],
    ['2*pi', 2 * Math.PI],
    ['(1,5 + 1)*max(1,2)', 5],
  ])('a number field reads %s', (text, expected) => expect(evaluateFormula(text)).toBe(expected));

  test('a number field refuses what is not finite', () => expect(() => evaluateFormula('1/0')).toThrow('finite'));

  test('random functions draw from the scope', () => {
    const chance = { random: () => 0.75 };
    expect(compileFormula('random(2, 6)', chance)()).toBe(5);
    expect(compileFormula('randomInt(1, 6)', chance)()).toBe(5);
    expect(compileFormula('normal(3, 1)', chance)()).toBeCloseTo(3, 12);
  });
});

describe('mistakes', () => {
  test.each([
    ['1 +', 3, 'value is missing at character 4'],
    ['2 t', 2, 'operator'],
    ['(1 + 2', 6, '“)” is missing'],
    ['1 + $', 4, '“$” is out of place at character 5'],
    ['1 + bal.x', 4, 'Did you mean “ball.x”?'],
    ['sqr(2)', 0, 'Did you mean “sqrt”?'],
    ['1 + sin', 4, 'brackets'],
    ['atan2(1)', 0, 'must be 2, not 1'],
    ['random()', 0, 'Random numbers'],
    ['constructor(1)', 0, 'unknown'],
    ['('.repeat(100), 64, '64 deep'],
  ])('%s', (text, start, words) => {
    const error = checkFormula(text, scope);
    expect(error.span.start).toBe(start);
    expect(error.message).toContain(words);
  });

  test('any text gives a number or a mistake inside the text', () => {
    const piece = fc.constantFrom(...'1 . e t ball.x - + ^ ( ) , ? : < ! not min sin $ 😀 __proto__'.split(' '), ' ');
    const holds = (pieces) => {
      const text = pieces.join('');
      const error = checkFormula(text, scope);
      return error ? error.span.end <= text.length : typeof compileFormula(text, scope)() === 'number';
    };
    fc.assert(fc.property(fc.array(piece), holds), { seed: 1, numRuns: 2000 });
  });
});

describe('names', () => {
  test('renaming leaves functions, longer names and spacing alone, even beside a mistake', () => {
    const rename = (id) => ({ ball: 'bob', wall: 'no', sin: 'no' })[id];
    expect(renameInFormula('sin( ball.x )+ball2.ball-left-wall.x $', rename, scope.hasId)).toBe(
      'sin( bob.x )+ball2.ball-left-wall.x $',
    );
  });

  test('a formula lists the objects that it uses', () => {
    expect(idsInFormula('ball.x + ball.y*e + t', scope.hasId)).toEqual(['ball', 'e']);
  });
});

describe('over columns', () => {
  const items = Int32Array.of(0, 1, 3, 4);
  const selection = { items, start: 1, end: 4 };

  test.each([
    'x',
    '2',
    't * ball.x - left-wall.x',
    '-x + y * t / (x - 质量)^2',
    'sqrt(abs(x)) * exp(-abs(y)) + pi',
    'x > y ? min(x, y, 1) : clamp(x % 3, 0, hypot(y, e))',
    'if(x < 0 && !(y < 0), atan2(y, x), floor(y))',
  ])('%s is what it is point by point', (text) => {
    const points = fc.float64Array({ min: -50, max: 50, noNaN: true, minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(points, points, (x, y) => {
        const formula = compileOverColumns(text, { x, y }, scope);
        formula.evaluate(selection);
        for (const place of items.subarray(1)) {
          const own = { x: () => x[place], y: () => y[place] };
          const resolve = (name) => own[name] ?? scope.resolve(name);
          expect(formula.values[place]).toBe(compileFormula(text, { ...scope, resolve })());
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test.each(['sin', 'cos'])('%s is right to rounding at any angle', (name) => {
    const sweep = Array.from({ length: 4000 }, (_, i) => (-1) ** i * 1.01 ** (i - 1500));
    const quarters = Array.from({ length: 200 }, (_, i) => (i ** 2 * Math.PI) / 2);
    const x = Float64Array.of(...sweep, ...quarters, Infinity, NaN);
    const formula = compileOverColumns(`${name}(x)`, { x }, {});
    formula.evaluate({ items: Int32Array.from(x.keys()), start: 0, end: x.length });
    const errors = x.slice(0, -2).map((angle, place) => Math.abs(formula.values[place] - Math[name](angle)));
    expect(Math.max(...errors)).toBeLessThan(3e-16);
    expect([...formula.values.slice(-2)]).toEqual([NaN, NaN]);
  });

  test.each(['x + random()', 'x + nothing', 'x +'])('%s is left to be evaluated point by point', (text) => {
    expect(compileOverColumns(text, { x: new Float64Array(1) }, { ...scope, random: Math.random })).toBeUndefined();
  });
});
