import { createScene } from '../../../src/scene/scene';

export const floor = {
  id: 'floor',
  kind: 'body',
  motion: 'static',
  position: [0, -0.5],
  shapes: [{ type: 'box', width: 40, height: 1 }],
};

export function ball(id, position, rest = {}) {
  return { id, kind: 'body', position, mass: 1, shapes: [{ type: 'circle', radius: 0.25 }], ...rest };
}

/** Contacts, a joint, a spring and a rope: everything that carries state from one step to the next. */
export function playground(more = []) {
  return createScene([
    floor,
    ball('ball', [-1, 2], { velocity: [1.5, 0], restitution: 0.7 }),
    { id: 'box', kind: 'body', position: [0.5, 0.3], shapes: [{ type: 'box', width: 0.6, height: 0.6 }] },
    ball('bob', [3, 3]),
    { id: 'arm', kind: 'joint', type: 'rod', a: { point: [1.5, 3] }, b: { object: 'bob' } },
    ball('weight', [-3, 1.5]),
    { id: 'coil', kind: 'spring', a: { point: [-3, 3] }, b: { object: 'weight' }, stiffness: 30 },
    { id: 'line', kind: 'rope', a: { point: [4, 3] }, b: { point: [5, 3], free: true }, segments: 5 },
    ...more,
  ]);
}

/** x = cos 2πt. */
export function oscillator(more = [], world = {}) {
  return createScene(
    [
      { id: 'mass', kind: 'body', position: [1, 0], mass: 1 },
      {
        id: 'coil',
        kind: 'spring',
        a: { point: [-2, 0] },
        b: { object: 'mass' },
        stiffness: 4 * Math.PI ** 2,
        length: 2,
      },
      ...more,
    ],
    { gravity: [0, 0], substeps: 1, ...world },
  );
}
