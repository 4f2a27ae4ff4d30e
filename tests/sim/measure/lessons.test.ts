// The answers that docs/lessons.md gives, from the formulas, against the scenes that it opens.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseScene } from '../../../src/scene/file';
import { SweepRun } from '../../../src/sim/experiments/sweep';
import { variedScene } from '../../../src/sim/experiments/sweep-plan';
import { Simulation } from '../../../src/sim/simulation';

const G = 9.81;
const lesson = (name, values) =>
  variedScene(parseScene(readFileSync(`examples/${name}.plumb`, 'utf8')), Object.entries(values));
const measure = (scene, time, ...measures) => new SweepRun({ scene, time, measures }).advance().values;

describe('the lessons', () => {
  it.each([
    [20, 2],
    [26.5, 2],
    [27, 2],
    [30, 2],
    [30, 0.5],
  ])('a block on %f° with %f kg', (slope, m) => {
    const angle = (slope * Math.PI) / 180;
    const acceleration = Math.tan(angle) > 0.5 ? G * (Math.sin(angle) - 0.3 * Math.cos(angle)) : 0;
    const [measured] = measure(lesson('friction-on-a-slope', { slope, m }), 1, 'hypot(block.ax, block.ay)');
    expect(measured).toBeCloseTo(acceleration, 3);
  });

  it('a block that has long been at rest lets go when its friction is lowered, and is not stopped again', () => {
    let simulation = new Simulation(lesson('friction-on-a-slope', {}));
    for (const [muS, until] of [
      [0.37, 600],
      [0.36, 630],
      [0.5, 660],
    ]) {
      simulation = simulation.continueAs(lesson('friction-on-a-slope', { muS }));
      while (simulation.steps < until) simulation.step();
    }
    const angle = Math.PI / 9;
    expect(simulation.quantity('block.speed')()).toBeCloseTo(G * (Math.sin(angle) - 0.3 * Math.cos(angle)), 1);
  });
});
