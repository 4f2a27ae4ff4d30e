// The certified values and their data are from NIST's Statistical Reference Datasets (itl.nist.gov/div898/strd): Norris
// (J. Norris), Pontius (P. Pontius), DanWood (Daniel and Wood, 1980), BoxBOD (Box, Hunter and Hunter, 1978) and
// MGH17 (Osborne, 1972).
import { expect, test } from 'vitest';
import { Random } from '../../../src/math/random';
import { describeFit, fit, isFit } from '../../../src/sim/measure/fit';
import { withError } from '../../../src/sim/measure/fit/describe';
import { minimise, spread } from '../../../src/sim/measure/fit/least-squares';

const list = (text) => text.trim().split(/\s+/).map(Number);
const points = (x, y, more = {}) => ({ length: x.length, x, y, ...more });
const evenly = (count, from, to) => Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));

function fitted(model, x, y, more = {}) {
  const result = fit(model, points(x, y, more));
  if (!isFit(result)) throw new Error(result.text);
  const { parameters } = result;
  return { ...result, values: parameters.map(({ value }) => value), errors: parameters.map(({ error }) => error) };
}

function expectDigits(found, expected, digits) {
  expected.forEach((value, i) => expect(Math.abs(found[i] / value - 1)).toBeLessThan(10 ** -digits));
}

const CURVES = {
  line: ([a, b], x) => a * x + b,
  parabola: ([a, b, c], x) => a * x * x + b * x + c,
  power: ([a, n], x) => a * x ** n,
  exponential: ([a, k, c], x) => a * Math.exp(k * x) + c,
  dampedSine: ([a, g, w, p, c], x) => a * Math.exp(-g * x) * Math.sin(w * x + p) + c,
};

const EXAMPLES = {
  line: [-2, 3],
  parabola: [-4.9, 6, 1.5],
  power: [-3, -1.5],
  exponential: [-5, -0.8, 20],
  dampedSine: [2, 0.3, 9, -2.5, 7],
};

test('a line has the certified values of Norris', () => {
  const x = list(`0.2 337.4 118.2 884.6 10.1 226.5 666.3 996.3 448.6 777.0 558.2 0.4 0.6 775.5 666.9 338.0 447.5 11.6
    556.0 228.1 995.8 887.6 120.2 0.3 0.3 556.8 339.1 887.2 999.0 779.0 11.1 118.3 229.2 669.1 448.9 0.5`);
  const y = list(`0.1 338.8 118.1 888.0 9.2 228.1 668.5 998.5 449.1 778.9 559.2 0.3 0.1 778.1 668.8 339.3 448.9 10.8
    557.7 228.3 998.0 888.8 119.6 0.3 0.6 557.6 339.3 888.0 998.5 778.9 10.2 117.6 228.9 668.4 449.2 0.2`);
  const { values, errors, rms, rSquared } = fitted('line', x, y);
  expectDigits(values, [1.00211681802045, -0.262323073774029], 11);
  expectDigits(errors, [0.429796848199937e-3, 0.232818234301152], 11);
  expectDigits([rms * Math.sqrt(36 / 34), rSquared], [0.884796396144373, 0.999993745883712], 11);
});

test('a parabola has the certified values of Pontius', () => {
  const y = list(`.11019 .21956 .32949 .43899 .54803 .65694 .76562 .87487 .98292 1.09146 1.20001 1.30822 1.41599 1.52399
    1.63194 1.73947 1.84646 1.95392 2.06128 2.16844 .11052 .22018 .32939 .43886 .54798 .65739 .76596 .87474 .98300 1.09150
    1.20004 1.30818 1.41613 1.52408 1.63159 1.73965 1.84696 1.95445 2.06177 2.16829`);
  const x = y.map((_, i) => 150_000 * ((i % 20) + 1));
  const { values, errors } = fitted('parabola', x, y);
  expectDigits(values, [-0.316081871345029e-14, 0.732059160401003e-6, 0.673565789473684e-3], 11);
  expectDigits(errors, [0.486652849992036e-16, 0.157817399981659e-9, 0.107938612033077e-3], 11);
});

test('a power has the certified values of DanWood', () => {
  const x = list('1.309 1.471 1.490 1.565 1.611 1.680');
  const { values, errors, rms } = fitted('power', x, list('2.138 3.421 3.597 4.340 4.882 5.660'));
  expectDigits([...values, ...errors], [7.6886226176e-1, 3.8604055871, 1.828197386e-2, 5.1726610913e-2], 8);
  expectDigits([6 * rms * rms], [4.3173084083e-3], 9);
});

// With one of its two exponentials taken away, the best fit of what is left is the other and the constant.
test('an exponential has the certified values of MGH17', () => {
  const all =
    list(`844 908 932 936 925 908 881 850 818 784 751 718 685 658 628 603 580 558 538 522 506 490 478 467 457 448
    438 431 424 420 414 411 406`);
  const x = all.map((_, i) => 10 * i);
  const y = all.map((value, i) => value / 1000 + 1.4646871366 * Math.exp(-2.2122699662e-2 * x[i]));
  const { values, rms } = fitted('exponential', x, y);
  expectDigits([...values, 33 * rms * rms], [1.9358469127, -1.286753464e-2, 3.7541005211e-1, 5.4648946975e-5], 8);
});

test('the search finds the certified values of BoxBOD from NIST’s far start', () => {
  const [u, y] = ['1 2 3 5 7 10', '109 149 149 191 213 224'].map((text) => Float64Array.from(list(text)));
  const basis = {
    size: 1,
    at: (x, [rate], out) => void (out[0] = 1 - Math.exp(-rate * x)),
    slope: (_, x, [value], [size]) => size * x * (1 - value),
  };
  const best = minimise({ u, y, weight: u.map(() => 1) }, basis, [1]);
  const errors = [[1], [0, 1]].map((gradient) => spread(best, gradient) * Math.sqrt(best.sumOfSquares / 4));
  expectDigits([...best.coefficients, ...best.rates], [2.1380940889e2, 5.4723748542e-1], 7);
  expectDigits(errors, [1.2354515176e1, 1.0455993237e-1], 7);
});

test.each(Object.entries(EXAMPLES))('exact points give back a %s at any scale', (model, truth) => {
  const x = evenly(50, 0.5, 4);
  const y = x.map((value) => CURVES[model](truth, value));
  expectDigits(fitted(model, x, y).values, truth, 9);
  for (const [xScale, yScale, offset] of [
    [1e9, 1e-9, 0],
    [1e-9, 1e12, 0],
    [1, 1e-9, model === 'power' ? 0 : 1e9],
  ]) {
    const far = x.map((value) => value * xScale + offset);
    const scaled = y.map((value) => value * yScale);
    const { values, origin, rms } = fitted(model, far, scaled);
    expect(rms / yScale).toBeLessThan(1e-5);
    far.forEach((value, i) => expect(CURVES[model](values, value - origin) / yScale).toBeCloseTo(y[i], 4));
  }
});

// Independent of the fit's own algebra: the sum of squares of the printed equation, differenced numerically.
test.each(Object.entries(EXAMPLES))('no nearby %s fits noisy points better', (model, truth) => {
  const random = new Random(1);
  const x = evenly(80, 0.5, 4);
  const y = x.map((value) => CURVES[model](truth, value) + 0.2 * random.normal());
  const { values, errors } = fitted(model, x, y);
  const squares = (tried) => x.reduce((sum, value, i) => sum + (y[i] - CURVES[model](tried, value)) ** 2, 0);
  values.forEach((value, i) => {
    for (const sign of [-1, 1]) {
      expect(squares(values.with(i, value + sign * 1e-4 * errors[i]))).toBeGreaterThan(squares(values));
    }
  });
});

test.each(Object.entries(EXAMPLES))('the standard errors of a %s are the scatter of repeated fits', (model, truth) => {
  const random = new Random(2);
  const x = evenly(30, 0.5, 4);
  const yError = x.map((_, i) => 0.01 * (1 + (i % 3)));
  const fits = Array.from({ length: 100 }, () => {
    const y = x.map((value, i) => CURVES[model](truth, value) + yError[i] * random.normal());
    return fitted(model, x, y, { yError });
  });
  const mean = (read) => fits.reduce((sum, each) => sum + read(each), 0) / fits.length;
  // A deviation from 100 samples is itself uncertain by 1/√200, or 7%. This allows three times that.
  truth.forEach((value, i) => {
    const pull = Math.sqrt(mean(({ values, errors }) => ((values[i] - value) / errors[i]) ** 2));
    expect(Math.abs(pull - 1)).toBeLessThan(0.21);
  });
  const reduced = mean(({ chiSquared, degreesOfFreedom }) => chiSquared / degreesOfFreedom);
  expect(Math.abs(reduced - 1)).toBeLessThan(3 * Math.sqrt(2 / 25 / 100));
});

test('a damped sine is found from half a cycle to hundreds, evenly sampled or not', () => {
  const random = new Random(3);
  const misses = [];
  for (let trial = 0; trial < 20; trial++) {
    const cycles = 0.6 * 600 ** random.next();
    const decay = trial % 3 === 0 ? 0 : random.between(-2, Math.min(60, 1 + cycles / 2));
    const truth = [random.between(-1, 1) < 0 ? -1 : 1, decay, 2 * Math.PI * cycles, random.between(-3, 3), 50];
    const even = evenly(Math.ceil(20 + cycles * random.between(2.5, 12)), 0, 1);
    const x = trial % 2 ? even : even.map(() => random.next());
    const noise = x.map(() => (trial % 5) * 0.04 * random.normal());
    const y = x.map((value, i) => CURVES.dampedSine(truth, value) + noise[i]);
    const result = fit('dampedSine', points(x, y));
    // The least squares are no more than those of the curve that made the points.
    const most = Math.hypot(...noise) / Math.sqrt(x.length) + 1e-9;
    if (!(isFit(result) && result.rms <= most))
      misses.push([trial, x.length, ...truth, result.rms ?? result.text, most].join(' '));
  }
  expect(misses).toEqual([]);
});

test('errors in x count through the slope', () => {
  const x = [0, 1, 2, 3, 4];
  const [xError, yError] = [x.map(() => 0.1), x.map(() => 0.4)];
  const { errors } = fitted('line', x, [1, 4, 7, 10, 13], { xError, yError });
  expect(errors[0]).toBeCloseTo(Math.hypot(0.4, 3 * 0.1) / Math.sqrt(10), 7);
});

test('only the points in the range count, and gaps do not', () => {
  const result = fit('line', points([3, 0, 1, 2, 9], [7, 50, 3, NaN, 0]), [1, 3]);
  expect(result).toMatchObject({ count: 2, range: [1, 3], parameters: [{ error: NaN }, { error: NaN }] });
  expect(result.at(2)).toBeCloseTo(5, 12);
});

test.each([
  ['line', [1, 1, 1], [1, 2, 3], 'needs 2 points at different x, and has 1'],
  ['parabola', [], [], 'needs 3 points'],
  ['power', [-1, 1, 2], [1, 1, 4], 'needs x above 0'],
  ['power', [1, 2, 3], [0, 0, 0], 'do not settle'],
  ['exponential', [1, 2, 3, 4], [5, 5, 5, 5], 'level'],
  ['exponential', [1, 2, 3, 4], [2, 4, 6, 8], 'Try a line'],
  ['dampedSine', evenly(20, 0, 1), evenly(20, 0, 1), 'do not swing'],
  ['dampedSine', evenly(20, 0, 1), evenly(20, 0, 3).map(Math.exp), 'do not swing'],
])('an impossible %s is refused in words', (model, x, y, words) => {
  expect(fit(model, points(x, y)).text).toContain(words);
});

test('a fit is described with its units, and its errors to two digits', () => {
  const x = [0, 1, 2, 3];
  const names = { x: 't', y: 'v', xUnit: 's', yUnit: 'm/s' };
  const { equation, filled, rows } = describeFit(fitted('line', x, [0, -1, -1, -2]), names);
  expect([equation, filled]).toEqual(['v = A·t + B', 'v = −0.6000·t − 0.1000']);
  expect(rows.slice(0, 2).map(({ text }) => text)).toEqual(['−0.60 ± 0.14 m/s²', '−0.10 ± 0.26 m/s']);
  expect(describeFit(fitted('power', [1, 4, 9], [2, 4, 6]), names).rows[0].text).toMatch(/^2\.0+ .*\(m\/s\)\/sⁿ$/);
  const late = x.map((value) => value + 1e9);
  expect(describeFit(fitted('line', late, [1, 3, 5, 7]), names).filled).toBe('v = 2.000·(t − 1000000000) + 1.000');
  expect([withError(6.674e-11, 1.5e-13), withError(123_456, 2345), withError(2, 1e-16)]).toEqual([
    '(6.674 ± 0.015)×10⁻¹¹',
    '123500 ± 2300',
    '2.000000',
  ]);
  const barred = describeFit(fitted('power', [1, 2, 3], [0.1, 0.4, 0.9], { yError: [0.1, 0.1, 0.1] }), names);
  expect([barred.equation, barred.rows.at(-1)!.text]).toEqual(['v = A·tⁿ', '0 / 1 = 0']);
  const along = [0.1, 0.2, 0.3, 0.7, 1.3];
  const exact = describeFit(
    fitted(
      'parabola',
      along,
      along.map((t) => 2 - 4.905 * t * t),
    ),
    names,
  );
  expect(exact.rows.map(({ text }) => text.split(' m')[0])).toEqual([
    '−4.905000',
    '0',
    '2.000000',
    '−9.810000',
    '0',
    '1.00000',
  ]);
});
