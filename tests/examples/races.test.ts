import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createSimulation, loadScene } from '../../src/library';
import { parseScene, serializeScene } from '../../src/scene/file';
import { differingFields, imageOf, linkedGroup, othersOf } from '../../src/scene/links/instances';

const textOf = (file) => readFileSync(new URL(`../../examples/${file}.plumb`, import.meta.url), 'utf8');

it.each(['hill-climb', 'marble-race'])('%s is as the editor saves it', (file) => {
  expect(serializeScene(parseScene(textOf(file)))).toBe(textOf(file));
});

describe('the hill climb', () => {
  /** The right arrow goes down and up in turn at these steps. */
  function driven(steps, set = {}) {
    const run = createSimulation(loadScene(textOf('hill-climb'), { set }));
    for (let step = 0; run.outcome === 'playing' && run.time < 40; step++) {
      if (steps.includes(step)) run.setKey('ArrowRight', steps.indexOf(step) % 2 === 0);
      run.step();
    }
    expect(run.warnings).toEqual([]);
    return run;
  }

  it('is won by easing off at the crests', () => {
    const run = driven([0, 80, 200, 240, 380, 460, 700, 760, 900, 1060, 1160, 1180, 1200, 1320]);
    expect(run.outcome).toBe('won');
    expect(run.measure('coins')).toBe(30);
  });

  it('ends on the helmet at full throttle', () => {
    const run = driven([0]);
    expect(run.outcome).toBe('lost');
    expect(run.measure('fuel')).toBeGreaterThan(0);
    expect(run.measure('helmet.y')).toBeLessThan(run.measure('car.y'));
  });

  it('ends on its wheels when the tank is dry', () => {
    const run = driven([0], { fuel: 3 });
    expect(run.outcome).toBe('lost');
    expect(run.measure('fuel')).toBe(0);
    expect(run.measure('cos(car.angle)')).toBeGreaterThan(0.8);
  });
});

describe('the marble race', () => {
  it.each([1, 2])('brings every marble to the finish with seed %i', (seed) => {
    const run = createSimulation(loadScene(textOf('marble-race'), { set: { 'world.seed': seed } }));
    while (run.outcome === 'playing' && run.time < 45) run.step();
    expect(run.outcome).toBe('won');
    expect(run.measure('ranking.finished')).toBe(8);
    expect(run.warnings).toEqual([]);
  });

  it.each(['pegs1', 'funnel1', 'spinner1', 'bumper1'])('has instances of %s that are all alike', (id) => {
    const scene = parseScene(textOf('marble-race'));
    const group = linkedGroup(scene, id);
    const others = othersOf(scene, group);
    expect(others.length).toBeGreaterThan(1);
    for (const other of others) {
      const images = [...imageOf({ scene, group }, { scene, group: other }).values()];
      expect(images).toHaveLength(group.link.members.length);
      for (const image of images) expect(differingFields(image, scene.objects[image.id])).toEqual([]);
    }
  });
});
