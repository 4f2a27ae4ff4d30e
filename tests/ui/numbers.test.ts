import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSteps, formatNumber, fromShown, normalizeNumberText, toShown } from '../../renderer/ui/numbers';
import { evaluateFormula } from '../../src/scene/formula';

test('a number is shown to five digits at any size, and only zero as 0', () => {
  const size = fc.double({ min: -300, max: 300, noNaN: true }).map((exponent) => 10 ** exponent);
  fc.assert(
    fc.property(size, (value) => Math.abs(Number(formatNumber(value)) / value - 1) <= 5e-5),
    { seed: 1 },
  );
  expect([1e-7, -0, 6.6743e-11, 1.989e30, 123456.7, 0.1 + 0.2].map((value) => formatNumber(value))).toEqual([
    '1e-7',
    '0',
    '6.6743e-11',
    '1.989e30',
    '123457',
    '0.3',
  ]);
});

test.each([
  ['1,5', undefined, 1.5],
  ['.7', undefined, 0.7],
  ['6.67e-11', undefined, 6.67e-11],
  ['2*pi', undefined, 2 * Math.PI],
  ['max(1,5)', undefined, 5],
  ['−３。５', undefined, -3.5],
  ['2 kg', 'kg', 2],
  ['9,81 m/s²', 'm/s²', 9.81],
  ['20 cm', 'm', 0.2],
  ['1,5km', 'm', 1500],
  ['500 g', 'kg', 0.5],
  ['36 km/h', 'm/s', 10],
  ['20°', 'rad', 20],
])('%s is read as typed', (text, unit, value) => {
  expect(evaluateFormula(normalizeNumberText(text, unit))).toBe(value);
});

test('a variable that is spelt like the unit is kept', () => {
  expect(normalizeNumberText('2*m', 'm')).toBe('2*m');
});

test('a typed angle comes back as it was typed', () => {
  const tenths = Array.from({ length: 7201 }, (_, index) => (index - 3600) / 10);
  expect(tenths.filter((degrees) => toShown(fromShown(degrees, 'rad'), 'rad') !== degrees)).toEqual([]);
  expect(fromShown(90, 'rad')).toBe(Math.PI / 2);
});

test('steps add up without binary error', () => {
  expect([addSteps(0.1, 2, 0.1), addSteps(0.3, -3, 0.1), addSteps(1e-7, 1, 1e-8)]).toEqual([0.3, 0, 1.1e-7]);
});

test.each([
  ['0.25 kg', 'g', 250],
  ['250 g', 'g', 250],
  ['2,7 g/cm³', 'kg/m³', 2700],
  ['900 kg/m3', 'kg/m³', 900],
  ['2 MPa', 'Pa', 2e6],
])('%s in a box of %s is %d', (text, unit, value) => {
  expect(evaluateFormula(normalizeNumberText(text, unit))).toBeCloseTo(value, 9);
});
