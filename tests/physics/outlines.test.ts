// Outlines of many points collide as the shapes that they trace.
import { expect, test } from 'vitest';
import { Random } from '../../src/math/random';
import { body, floor, g, start, weightless } from './run';
import { ELASTIC, FIXED } from './textbook/parts';

const arc = (count, radius, from, to, wobble = () => 0) =>
  Array.from({ length: count }, (_, place) => {
    const [angle, reach] = [from + ((to - from) * place) / (count - 1), radius + wobble()];
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
const polygon = (points, holes = []) => ({ type: 'polygon', points, holes });
const disc = (count, radius) => arc(count + 1, radius, 0, 2 * Math.PI).slice(1);

test('discs of many sides meet where circles would, and swap their speeds', () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = new Random(seed);
    const [sides, radius] = [2 * Math.round(random.between(10, 100)), random.between(0.05, 1)];
    const fields = { ...ELASTIC, mass: 1, fixedRotation: true, angle: Math.PI / sides };
    const run = start(
      [
        body('striker', [-4 * radius, 0], polygon(disc(sides, radius)), { ...fields, velocity: [5 * radius, 0] }),
        body('struck', [0, 0], polygon(disc(sides, radius)), fields),
      ],
      weightless,
    ).advance(1);
    expect(run.read('striker.x') / radius, `seed ${seed}`).toBeCloseTo(-2 * Math.cos(Math.PI / sides), 3);
    expect(run.read('struck.vx') / radius, `seed ${seed}`).toBeCloseTo(5, 3);
  }
});

test('a traced ring comes to rest inside another, whose hollow is all that it touches', () => {
  for (let seed = 0; seed < 4; seed++) {
    const random = new Random(seed);
    const traced = (radius) => arc(200, radius, 0, 2 * Math.PI, () => random.between(-2e-4, 2e-4)).slice(1);
    const run = start([
      floor(),
      body('outer', [0, 1], polygon(disc(150, 0.6), [disc(150, 0.5)]), FIXED),
      body('inner', [0, 1], polygon(traced(0.2), [traced(0.14)]), { mass: 3, angularDamping: 20 }),
    ]).advance(3);
    expect(run.read('inner.y'), `seed ${seed}`).toBeCloseTo(0.7, 2);
    expect(run.read('inner.normalForce') / (3 * g), `seed ${seed}`).toBeCloseTo(1, 1);
  }
});
