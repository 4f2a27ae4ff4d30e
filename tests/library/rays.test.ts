import { expect, test } from 'vitest';
import { ball, body, box, start } from './support';

const near = (vector) => vector.map((value) => expect.closeTo(value, 11));
const hit = (id, point, normal) => ({
  id,
  point: near(point),
  normal: near(normal.map((part) => part / Math.hypot(...normal))),
});
const still = { motion: 'static' };
const square = (half) => [
  [-half, -half],
  [half, -half],
  [half, half],
  [-half, half],
];

test('circles, capsules and turned boxes', () => {
  const run = start([
    ball('disc', [5, 0], 1),
    body('pill', [0, 5], { type: 'capsule', length: 2, radius: 0.5 }, { angle: Math.PI / 2 }),
    box('diamond', [-5, 0], 2, 2, { angle: Math.PI / 4 }),
  ]);
  expect(run.castRay([0, 0.6], [9, 0.6])).toEqual(hit('disc', [4.2, 0.6], [-0.8, 0.6]));
  expect(run.castRay([0, 0.6], [4.1, 0.6])).toBeNull();
  expect(run.castRay([0.3, 0], [0.3, 9])).toEqual(hit('pill', [0.3, 3.6], [0.6, -0.8]));
  expect(run.castRay([3, 5.5], [-3, 5.5])).toEqual(hit('pill', [0.5, 5.5], [1, 0]));
  expect(run.castRay([0, 0.5], [-9, 0.5])).toEqual(hit('diamond', [-5.5 + Math.SQRT2, 0.5], [1, 1]));
  expect(run.castRay([0, 5], [0, 9])).toBeNull();
  expect(run.castRay([5, 0], [-9, 0]).id).toBe('diamond');
});

test.each([1, -1])('a polygon with a hole, wound either way (%i)', (way) => {
  const wound = (half) => square(half).map(([x, y]) => [way * x, y]);
  const run = start([body('frame', [0, 0], { type: 'polygon', points: wound(2), holes: [wound(1)] })]);
  expect(run.castRay([0, 0], [5, 1])).toEqual(hit('frame', [1, 0.2], [-1, 0]));
  expect(run.castRay([0, 5], [0, -5])).toEqual(hit('frame', [0, 2], [0, 1]));
  expect(run.castRay([3, 3], [0, 0]).point).toEqual(near([2, 2]));
});

test('a chain is met from both sides, and a curve where its equation says', () => {
  // These handles make the cubic y = x³, from x = −1 to 1.
  const handles = [
    [
      [0, 0],
      [2 / 3, 2],
    ],
    [
      [-2 / 3, -2],
      [0, 0],
    ],
  ];
  const run = start([
    body(
      'cubic',
      [0, 0],
      {
        type: 'chain',
        points: [
          [-1, -1],
          [1, 1],
        ],
        handles,
      },
      still,
    ),
    body(
      'ramp',
      [10, 0],
      {
        type: 'chain',
        points: [
          [0, 0],
          [2, 2],
          [4, 2],
        ],
      },
      still,
    ),
  ]);
  for (const x of [-0.9, -0.3, 0.123, 0.7])
    expect(run.castRay([x, 5], [x, -5])).toEqual(hit('cubic', [x, x ** 3], [-3 * x * x, 1]));
  // The line y = x / 4 crosses it three times.
  expect(run.castRay([2, 0.5], [-2, -0.5])).toEqual(hit('cubic', [0.5, 0.125], [0.75, -1]));
  expect(run.castRay([11, -5], [11, 5])).toEqual(hit('ramp', [11, 1], [1, -1]));
  expect(run.castRay([12, 5], [12, -5]).point).toEqual(near([12, 2]));
});

test('a smooth outline through points of a circle is that circle', () => {
  const run = start([body('round', [0, 0], { type: 'polygon', points: square(Math.SQRT1_2), smooth: true })]);
  expect(run.castRay([0.6, 5], [0.6, -5])).toEqual(hit('round', [0.6, 0.8], [0.6, 0.8]));
});

test('copies, ropes, soft bodies and solid edges are met; sensors, templates and what is filtered or gone are not', () => {
  const run = start(
    [
      ball('ghost', [1, 0], 0.2, { sensor: true }),
      ball('shot', [2, 0], 0.2, { template: true }),
      { id: 'cord', kind: 'rope', a: { point: [4, -1] }, b: { point: [4, 1] } },
      { id: 'jelly', kind: 'softBody', shapes: [{ type: 'circle', radius: 0.5 }], position: [7, 0] },
    ],
    { edges: { center: [0, 0], width: 20, height: 20 } },
  );
  const copy = run.spawn('shot', { position: [3, 0] });
  const met = [];
  while (met.length < 4) met.push(run.castRay([0, 0], [30, 0], (id) => !met.includes(id)).id);
  expect(met).toEqual([copy, 'cord', 'jelly', 'world']);
  run.remove(copy);
  run.remove('jelly');
  expect(run.castRay([0, 0], [30, 0], (id) => id !== 'cord')).toEqual(hit('world', [10, 0], [-1, 0]));
});
