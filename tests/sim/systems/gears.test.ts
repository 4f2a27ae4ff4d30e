import { expect, test } from 'vitest';
import { createScene } from '../../../src/scene/scene';
import { ball, box, G, Run, STEP } from './support';

const joint = (id, type, a, b, more) => ({ id, kind: 'joint', type, a, b, ...more });
const parts = [
  ball('pinion', [0, 0], 0.4),
  box('rack', [0.5, 0], 0.2, 3, { mass: 2, force: [60, 0] }),
  joint('axle', 'hinge', { point: [0, 0] }, { object: 'pinion' }, { motor: { speed: 0 } }),
  joint('guide', 'slider', { point: [0.5, 0] }, { object: 'rack' }, { axis: [0, 1], breakForce: 10 }),
];
const ends = [{ object: 'pinion' }, { object: 'rack' }];

test.each([
  ['B', joint('mesh', 'gear', ...ends, { jointA: 'axle', jointB: 'guide', ratio: -2.5 })],
  ['A', joint('mesh', 'gear', ...ends.toReversed(), { jointA: 'guide', jointB: 'axle', ratio: -0.4 })],
])('a rack falls freely from the step after its slider at %s has broken', (_, mesh) => {
  const run = Run.of([...parts, mesh]).seconds(0.5);
  expect(Math.abs(run.read('rack.vy') + 0.5 * G)).toBeLessThan(1.01 * G * STEP);
  expect(run.read('mesh.force')).toBe(0);

  const addedLater = new Run(
    Run.of(parts)
      .seconds(0.25)
      .simulation.continueAs(createScene([...parts, mesh])),
  );
  expect(addedLater.seconds(0.25).read('rack.vy')).toBeCloseTo(-0.5 * G, 6);
});
