import { expect, test } from 'vitest';
import { randomScene } from './random-scene';
import { start } from './run';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test('no passive scene gains 1% of its energy', () => {
  for (const seed of seeds(200)) {
    const { objects, world } = randomScene(seed, false);
    const run = start(objects, world);
    // Heights are counted from the floor, so all of this energy could become motion.
    const before = run.read('world.energy');
    expect(
      run.greatest(2, () => run.read('world.energy') - before),
      `seed ${seed}`,
    ).toBeLessThanOrEqual(0.01 * before);
  }
});

test.each([0, 25, 50, 75])('no wild scene throws or turns non-finite (from seed %i)', (first) => {
  for (const seed of seeds(25).map((offset) => first + offset)) {
    const { objects, world } = randomScene(seed, true);
    const { simulation } = start(objects, world);
    for (let step = 0; step < 40; step++) simulation.step();
    // A spring on a nearly massless node may be refused as too stiff, by name.
    expect(simulation.problem?.text ?? 'too stiff', `seed ${seed}`).toContain('too stiff');
    expect(
      simulation.frame().values.some((value) => !Number.isFinite(value)),
      `seed ${seed}`,
    ).toBe(false);
  }
});

test('a snapshot restored into a new run continues to the same bits', () => {
  for (const seed of seeds(30)) {
    const { objects, world } = randomScene(1000 + seed, seed % 3 === 0);
    const [unbroken, resumed] = [0, 1].map(() => start(objects, world).simulation);
    for (let step = 0; step < 20 + seed; step++) unbroken.step();
    resumed.step();
    resumed.restore(structuredClone(unbroken.snapshot()));
    for (const simulation of [unbroken, resumed]) for (let step = 0; step < 20; step++) simulation.step();
    expect(resumed.stateHash(), `seed ${seed}`).toBe(unbroken.stateHash());
  }
});
