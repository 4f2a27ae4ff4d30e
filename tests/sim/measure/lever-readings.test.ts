import { expect, test } from 'vitest';
import { Reader } from '../../../src/sim/measure/reader';
import { box, G, Run } from '../systems/support';

function seesaw(childMass) {
  const run = Run.of([
    box('beam', [0, 2], 5, 0.1, { mass: 4 }),
    { id: 'axle', kind: 'joint', type: 'hinge', a: { point: [0, 2] }, b: { object: 'beam' } },
    box('child', [-2, 2.25], 0.4, 0.4, { mass: childMass }),
    box('sack', [1, 1], 0.4, 0.4, { mass: 40 }),
    { id: 'cord', kind: 'joint', type: 'string', a: { object: 'beam', point: [1, 0] }, b: { object: 'sack' } },
    box('lorry', [20, 0], 4, 2, { mass: 9000 }),
    { id: 'pivot', kind: 'pivot', members: ['beam'], position: [0, 2] },
  ]).seconds(0.5);
  return new Reader().read(run.simulation, { formulas: ['pivot.moment'], bodies: ['pivot'] });
}

test('a balanced lever reads no net moment, and one that is 100 g out does', () => {
  expect(seesaw(20).values.get('pivot.moment')).toBe(0);
  expect(seesaw(20.1).values.get('pivot.moment')).toBeGreaterThan(0.01);
});

test('the arrows on a light lever are scaled to its heaviest load', () => {
  expect(seesaw(20).sizes.force).toBeCloseTo(40 * G, 6);
});
