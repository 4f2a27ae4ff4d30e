import { expect, test } from 'vitest';
import { Random } from '../../src/math/random';
import { ball, box, floor, g, hingeAt, start } from './run';

/** Bars of 0.25 m and 1 kg along y = 2 from x = 0, their hinges in any order and either way round. */
function chain(count, { seed = 1, isBridge = false, hinge = {}, last = {} } = {}) {
  const random = new Random(seed);
  const bars = Array.from({ length: count }, (_, index) =>
    box(`bar${index}`, [0.25 * index + 0.125, 2], 0.25, 0.05, { mass: 1, ...(index === count - 1 && last) }),
  );
  const hinges = Array.from({ length: isBridge ? count + 1 : count }, (_, index) => {
    const ends = [bars[index - 1] ?? null, bars[index] ?? null];
    return hingeAt(`hinge${index}`, [0.25 * index, 2], ...(random.next() < 0.5 ? ends : ends.toReversed()), hinge);
  });
  const shuffled = hinges.map((joint) => [random.next(), joint]).sort(([a], [b]) => a - b);
  return [...bars, ...shuffled.map(([, joint]) => joint)];
}

const widestGap = (run, count) =>
  Math.max(...Array.from({ length: count }, (_, index) => run.read(`hinge${index}.length`)));

test.each([
  ['a free chain', (hinge) => chain(6, { hinge })],
  [
    'a bridge under a ball',
    (hinge) => [...chain(6, { seed: 3, isBridge: true, hinge }), ball('load', [0.6, 2.2], 0.1)],
  ],
])('%s moves the same whether or not its hinges could break', (_, make) => {
  const [breakable, plain] = [{ breakForce: 1e12 }, {}].map((hinge) =>
    start(make(hinge), { substeps: 16 }).advance(0.5),
  );
  for (let index = 0; index < 6; index++) {
    for (const name of [`bar${index}.x`, `bar${index}.y`])
      expect(plain.read(name), name).toBeCloseTo(breakable.read(name), 5);
    expect(plain.read(`hinge${index}.force`) / breakable.read(`hinge${index}.force`)).toBeCloseTo(1, 2);
  }
});

test('each hinge of a hanging chain bears the bars below it', () => {
  const run = start(chain(8), { air: { linear: 4 } }).advance(20);
  for (let index = 0; index < 8; index++) expect(run.read(`hinge${index}.force`) / ((8 - index) * g)).toBeCloseTo(1, 4);
});

test('a chain that falls on the floor stays whole, and comes to lie on it', () => {
  const run = start([{ ...floor(), position: [0, 1] }, ...chain(8, { seed: 2 })]);
  expect(run.greatest(4, () => widestGap(run, 8))).toBeLessThan(1e-6);
  expect(run.read('bar7.y')).toBeCloseTo(1.525, 3);
});

test('a chain under a load of 3,000 times a bar holds at four substeps, and gains no energy', () => {
  const run = start(chain(12, { last: { mass: 3000 } }), { substeps: 4 });
  const energy = run.read('world.energy');
  let gained = 0;
  const gap = run.greatest(3, () => {
    gained = Math.max(gained, run.read('world.energy') - energy);
    return widestGap(run, 12);
  });
  expect(gap).toBeLessThan(1e-3);
  expect(gained).toBeLessThan(0.01 * 3000 * g * 3);
});

test.each([
  [
    'branch',
    (_, second) => {
      const twig = ball('twig', [0.375, 1.8], 0.05, { mass: 1 });
      return [twig, hingeAt('hinge3', [0.375, 2], second, twig)];
    },
  ],
  ['ring', (first, _, third) => [hingeAt('hinge3', [0.375, 2.3], third, first)]],
])('a chain with a %s stays whole as it swings, and keeps its energy', (_, more) => {
  const parts = chain(3);
  const run = start(
    [...parts, ...more(...parts)].map((part) => (part.kind === 'body' ? { ...part, collidesWith: 0 } : part)),
  );
  expect(run.greatest(3, () => widestGap(run, 4))).toBeLessThan(1e-6);
  // Of what three bars give up in falling to the vertical.
  expect(Math.abs(run.read('world.lost')) / (3 * g * 0.375)).toBeLessThan(0.01);
});
