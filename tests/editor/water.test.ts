import { expect, test } from 'vitest';
import { materialFields, MATERIALS } from '../../renderer/kinds/body/inspector/materials';
import { Run } from '../sim/systems/support';
import { box, draw, objects, start, state } from './driver';

test.each([
  ['Wood', 0.6, 0.05],
  ['Ice', 0.92, 0.001],
  ['Rubber', undefined, 0.3],
])('%s in the water tool’s pool is as far under as in water', (name, share, depth) => {
  start([], { depth });
  draw('water', [
    [-4, -20],
    [4, 0],
  ]);
  const values = Object.fromEntries(
    materialFields(
      MATERIALS.find(({ title }) => title === name),
      state().scene.world,
    ),
  );
  const run = Run.of([...Object.values(objects()), box('raft', [0, -0.1], [2, 0.4], values)]).seconds(20);
  if (share) expect((0.2 - run.read('raft.y')) / 0.4).toBeCloseTo(share, 2);
  else expect(run.read('raft.y')).toBeLessThan(-1);
});
