import { expect, test } from 'vitest';
import { ball, box, floor, G, overSeeds, Run, variable } from '../systems/support';

test('on a slope the normal force is m·g·cos θ, and friction m·g·sin θ at rest or μ·N in a slide', () => {
  overSeeds(6, (between, seed) => {
    const [mass, slope, friction] = [between(0.2, 20), between(0.2, 0.4), seed % 2 ? 0.9 : 0.1];
    const gravity = [G * Math.sin(slope), -G * Math.cos(slope)];
    const run = Run.of([floor({ friction }), box('b', [0, 0.1], 1, 0.2, { mass, friction })], { gravity }).seconds(2);
    const normal = -mass * gravity[1];
    for (const id of ['b', 'floor']) {
      expect(run.read(`${id}.normalForce`) / normal).toBeCloseTo(1, 3);
      expect(run.read(`${id}.frictionForce`) / Math.min(mass * gravity[0], friction * normal)).toBeCloseTo(1, 3);
    }
  });
});

test('they are sums of vectors, so a block in a stack reads its own weight', () => {
  const stack = [box('low', [0, 0.25], 1, 0.5, { mass: 2 }), box('high', [0, 0.75], 1, 0.5, { mass: 3 })];
  const run = Run.of([floor(), ...stack]).seconds(2);
  expect(run.read('low.normalForce')).toBeCloseTo(2 * G, 2);
  expect(run.read('floor.normalForce')).toBeCloseTo(5 * G, 2);
});

test('they are known at the start, to a variable too, and are zero in flight', () => {
  const load = variable('load', 0, { formulas: { value: 'b.normalForce' } });
  const run = Run.of([floor(), box('b', [0, 0.25], 1, 0.5, { mass: 2 }), ball('bird', [0, 5], 0.1), load]);
  expect(run.read('load') / (2 * G)).toBeCloseTo(1, 1);
  expect(run.steps(5).read('bird.normalForce + bird.frictionForce')).toBe(0);
});
