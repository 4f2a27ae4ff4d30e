// Sleep goes by time and by force, so the length of a step makes no difference to it.
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/math/random';
import { ball, box, floor, g, isAsleep, joint, start } from './run';
import { FIXED, slope, times } from './textbook/parts';

const tower = times(5, (level) => box(`box${level}`, [0, 0.1 + 0.2 * level], 0.3, 0.2));

describe.each([1 / 30, 1 / 60, 1 / 240, 1e-3, 2e-4])('at a step of %f s', (timeStep) => {
  test('a block that only just slides does not fall asleep', () => {
    const [friction, angle] = [0.35, Math.atan(0.36)];
    const { ramp, place, lying } = slope(angle, { friction });
    const run = start([ramp, box('block', place(0, 0.25), 0.8, 0.5, lying)], { timeStep }).advance(1.5);
    const speed = run.time * g * (Math.sin(angle) - friction * Math.cos(angle));
    expect(Math.abs(run.read('block.speed') / speed - 1)).toBeLessThan(5e-3);
  });

  test('nor does a disc that rolls at 2 mm/s', () => {
    const run = start([floor(), ball('disc', [0, 0.2], 0.2, { velocity: [0.002, 0], angularVelocity: -0.01 })], {
      timeStep,
    });
    expect(Math.abs(run.advance(2).read('disc.x') / 0.004 - 1)).toBeLessThan(5e-3);
  });

  test('nor a long pendulum at the ends of a small swing', () => {
    const run = start([ball('bob', [0.002, -4], 0.1), joint('arm', 'rod', [0, 0], 'bob')], { timeStep }).advance(3);
    expect(run.read('bob.x') / 0.002).toBeCloseTo(Math.cos(Math.sqrt(g / 4) * run.time), 2);
  });

  test('a tower at rest falls asleep after as long as at any other step', () => {
    const sleepsAt = (world) => start([floor(), ...tower], world).advance(3, (run) => isAsleep(run, 'box4')).time;
    const time = sleepsAt({ timeStep });
    expect(time).toBeLessThan(2);
    expect(Math.abs(time - sleepsAt({}))).toBeLessThan(0.15);
  });
});

test.each([1, 2, 3])('a poured pile of boxes settles and sleeps (seed %i)', (seed) => {
  const random = new Random(seed);
  const boxes = times(40, (index) =>
    box(
      `box${index}`,
      [0.6 * (index % 5) - 1.2, 0.5 + 0.6 * Math.floor(index / 5)],
      random.between(0.25, 0.45),
      random.between(0.1, 0.3),
      {
        angle: random.between(0, 3),
      },
    ),
  );
  const walls = [-2.1, 2.1].map((x, side) => box(`wall${side}`, [x, 5], 1, 10, FIXED));
  const run = start([floor(), ...walls, ...boxes]).advance(8);
  expect(boxes.filter(({ id }) => !isAsleep(run, id)).map(({ id }) => id)).toEqual([]);
});
