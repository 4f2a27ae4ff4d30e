import { describe, expect, test } from 'vitest';
import { ball, box, floor, overSeeds, relativeError, Run, WEIGHTLESS } from './support';

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const hero = (control, more = {}) => box('hero', [0, 0.5], 0.6, 1, { fixedRotation: true, control, ...more });
const velocityOf = (run) => [run.read('hero.vx'), run.read('hero.vy')];

describe('top-down', () => {
  test.each(['dynamic', 'kinematic'])('any set of keys gives a %s body full speed in the net direction', (motion) => {
    overSeeds(16, (between, seed) => {
      const keys = Object.keys(DIRECTIONS).filter((_, bit) => seed & (1 << bit));
      const speed = between(0.5, 20);
      const net = [0, 1].map((axis) => keys.reduce((sum, key) => sum + DIRECTIONS[key][axis], 0));
      const run = Run.of([hero({ type: 'eight-way', speed }, { motion })])
        .press(...keys)
        .seconds(1);
      const expected = net.map((part) => (speed * part) / (Math.hypot(...net) || 1));
      expect(Math.hypot(run.read('hero.x') - expected[0], run.read('hero.y') - 0.5 - expected[1])).toBeLessThan(1e-9);
      run.simulation.input({ type: 'release-keys' });
      expect(run.steps(1).read('hero.speed')).toBe(0);
    });
  });

  test('four ways: the later key wins, and the earlier takes over again', () => {
    const run = Run.of([hero({ type: 'four-way' })]);
    expect(velocityOf(run.press('ArrowRight').steps(1).press('ArrowUp').steps(1))).toEqual([0, 5]);
    expect(velocityOf(run.release('ArrowUp').steps(1))).toEqual([5, 0]);
  });

  test('two players share a keyboard, and a tap shorter than a step counts', () => {
    const rival = ball('rival', [9, 0], 0.3, { control: { type: 'eight-way', left: 'KeyA', right: 'KeyD' } });
    const run = Run.of([hero({ type: 'eight-way' }), rival])
      .press('KeyD')
      .release('KeyD')
      .steps(1);
    expect([run.read('hero.vx'), run.read('rival.vx')]).toEqual([0, 5]);
  });

  test('a body follows the pointer along its axis, and stops under it', () => {
    const run = Run.of([hero({ type: 'pointer', speed: 4, axis: 'x' }, { motion: 'kinematic' })]);
    run.simulation.input({ type: 'pointer', point: [3, 7] });
    expect(run.seconds(0.5).read('hero.x')).toBeCloseTo(2, 9);
    expect([run.seconds(1).read('hero.x'), run.read('hero.y')]).toEqual([3, 0.5]);
  });
});

describe('platformer', () => {
  const platformer = { type: 'platformer', jumpHeight: 2 };

  test('it jumps its height, and only from the ground', () => {
    overSeeds(5, (between) => {
      const jumpHeight = between(0.5, 4);
      const run = Run.of([floor(), hero({ ...platformer, jumpHeight }, { mass: between(1, 80) })]).seconds(1);
      let highest = 0;
      run.seconds(2, () => {
        run.release('ArrowUp').press('ArrowUp');
        highest = Math.max(highest, run.read('hero.y') - 0.5);
      });
      expect(relativeError(highest, jumpHeight)).toBeLessThan(0.01);
    });
  });

  test('it runs at its speed, and neither clings to a wall nor climbs it', () => {
    expect(
      Run.of([floor(), hero(platformer)])
        .press('ArrowRight')
        .seconds(2)
        .read('hero.x'),
    ).toBeCloseTo(10, 1);
    const wall = box('wall', [0.8, 0], 1, 100, { motion: 'static', friction: 5 });
    const run = Run.of([wall, hero(platformer)])
      .press('ArrowRight', 'ArrowUp')
      .seconds(1);
    expect(run.read('hero.vy')).toBeCloseTo(-9.81, 2);
  });

  test('it stands still on a slope, and rides a moving platform', () => {
    const slope = Run.of([
      floor({ angle: 0.5 }),
      ball('hero', [0, 0.5], 0.3, { fixedRotation: true, control: platformer }),
    ]).seconds(1);
    const settled = slope.read('hero.x');
    expect(Math.abs(slope.seconds(5).read('hero.x') - settled)).toBeLessThan(1e-3);
    const lift = floor({ motion: 'kinematic', drive: { type: 'formula', x: '2 - 2*cos(t)', y: 'y0 + 1 - cos(t)' } });
    expect(
      Math.abs(
        Run.of([lift, hero(platformer)])
          .seconds(4)
          .read('hero.x - floor.x'),
      ),
    ).toBeLessThan(0.01);
  });
});

test('thrust pushes along the nose, and the side keys turn it', () => {
  const run = Run.of(
    [hero({ type: 'thrust', thrust: 4, turnSpeed: Math.PI }, { fixedRotation: false, mass: 3 })],
    WEIGHTLESS,
  );
  run.press('ArrowLeft').seconds(0.5).release('ArrowLeft').press('ArrowUp').seconds(1);
  expect(run.read('hero.vx')).toBeCloseTo(-4, 9);
  expect(run.read('hero.vy')).toBeCloseTo(0, 9);
});

test.each([
  [false, -3],
  [true, 0],
])('a motor runs by its keys; with brake %s it then spins at %d', (brake, coasting) => {
  const motor = { speed: 3, keys: { brake } };
  const run = Run.of([
    ball('wheel', [0, 0], 0.5),
    { id: 'axle', kind: 'joint', type: 'hinge', a: { point: [0, 0] }, b: { object: 'wheel' }, motor },
  ]);
  expect(run.seconds(1).read('wheel.omega')).toBeCloseTo(0, 9);
  expect(run.press('ArrowLeft').seconds(0.5).read('wheel.omega')).toBeCloseTo(-3, 6);
  expect(run.release('ArrowLeft').seconds(0.5).read('wheel.omega')).toBeCloseTo(coasting, 6);
});

test('a keyed motor with no limit is stopped by the floor, as one without keys is', () => {
  const [length, thickness, height] = [3, 0.2, 0.8];
  const motor = { speed: -2, keys: { forward: 'KeyD' } };
  const run = Run.of([
    floor(),
    box('arm', [length / 2, height], length, thickness),
    {
      id: 'axle',
      kind: 'joint',
      type: 'hinge',
      a: { point: [0, height] },
      b: { object: 'arm', point: [-length / 2, 0] },
      motor,
    },
  ]);
  // Its far lower corner is then on the floor.
  const lowered = Math.asin(height / Math.hypot(length, thickness / 2)) - Math.atan2(thickness / 2, length);
  expect(run.press('KeyD').seconds(2).read('arm.angle')).toBeCloseTo(-lowered, 2);
});
