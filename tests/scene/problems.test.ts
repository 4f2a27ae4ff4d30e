import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHIPPED_PARTS } from '../../renderer/panels/parts/shipped';
import { closestMeeting, contactCoefficients } from '../../src/scene/contact';
import { ProblemSearch } from '../../src/scene/problem-search';
import { createObject, createScene } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { touching } from '../physics/run';

const body = (id, position, shape, more = {}) => ({ id, kind: 'body', position, shapes: [shape], ...more });
const ball = (id, position, more) => body(id, position, { type: 'circle', radius: 0.5 }, more);
const box = (id, position, more) => body(id, position, { type: 'box', width: 1, height: 1 }, more);
const cup = body('cup', [0, 0], {
  type: 'polygon',
  points: [
    [-2, 0],
    [2, 0],
    [2, 3],
    [1, 3],
    [1, 1],
    [-1, 1],
    [-1, 3],
    [-2, 3],
  ],
});
const line = body('line', [0, 0], {
  type: 'chain',
  points: [
    [-5, 0],
    [5, 0],
  ],
});
const inScene = (scene) =>
  [...new ProblemSearch().find(scene)].filter(Boolean).map(({ objectId, text }) => `${objectId}: ${text}`);
const problemsOf = (...objects) => inScene(createScene(objects));

test.each([
  ['two balls apart', ball('a', [0, 0]), ball('b', [0.9, 1.2]), 0.5],
  ['two balls at one place', ball('a', [0, 0]), ball('b', [0, 0]), -1],
  ['a ball off a corner', box('a', [0, 0]), ball('b', [1.1, 1.3]), 0.5],
  ['a ball whose centre is in a box', box('a', [0, 0]), ball('b', [0.4, 0]), -0.6],
  ['a turned box in a box', box('a', [0, 0]), box('b', [0, 1.1], { angle: Math.PI / 4 }), 0.6 - Math.SQRT1_2],
  ['a ball in a hollow', cup, ball('b', [0, 1.7]), 0.2],
  ['a box across a chain', line, box('b', [0, 0.3]), -0.2],
])('the gap between %s', (_, a, b, gap) => {
  expect(closestMeeting(createObject(a), createObject(b), 1).gap).toBeCloseTo(gap, 12);
});

test.each([
  ['face to face', box('b', [0.3, 1.0005]), true],
  ['corner to corner', box('b', [1.0005, 1.0005]), false],
  ['a ball at a corner', ball('b', [0.8002, 0.9002]), true],
  ['in no common layer', box('b', [0.3, 1], { layers: 2, collidesWith: 2 }), false],
  ['in one negative group', box('b', [0.3, 1], { collisionGroup: -1 }), false],
])('the editor and the run agree on whether bodies touch: %s', (_, other, touches) => {
  const scene = createScene([box('a', [0, 0], { collisionGroup: -1 }), other], { gravity: [0, 0] });
  const simulation = new Simulation(scene);
  simulation.step();
  expect(touching(simulation, 'b').length > 0).toBe(touches);
  expect(closestMeeting(scene.objects.a, scene.objects.b, 0.001) !== undefined).toBe(touches);
});

test("coefficients mix as the file format says, and a pair's own win", () => {
  const [a, b] = [
    ball('a', [0, 0], { friction: 0.2, restitution: 0.3 }),
    ball('b', [0, 0], { friction: 0.8, staticFriction: 1.8 }),
  ].map(createObject);
  expect(contactCoefficients(a, b)).toEqual({
    friction: expect.closeTo(0.4),
    staticFriction: expect.closeTo(0.6),
    restitution: 0.3,
  });
  expect(contactCoefficients(a, b, { friction: 0.1 })).toEqual({
    friction: 0.1,
    staticFriction: 0.1,
    restitution: 0.3,
  });
});

test('the coefficients that the inspector shows are those that the run uses', () => {
  const value = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
  const surface = fc.record(
    { friction: value, staticFriction: value, restitution: value },
    { requiredKeys: [], noNullPrototype: true },
  );
  const property = fc.property(surface, surface, surface, surface, (below, above, shape, own) => {
    const scene = createScene([
      box('a', [0, 0], { motion: 'static', ...below }),
      body('b', [0, 1], { type: 'box', width: 1, height: 1, ...shape }, above),
      { id: 'pair', kind: 'pair', a: 'a', b: 'b', ...own },
    ]);
    const { a, b, pair } = scene.objects;
    const simulation = new Simulation(scene);
    simulation.step();
    const shown = contactCoefficients(a, b, pair, [a.shapes[0], b.shapes[0]]);
    for (const key in shown) expect(touching(simulation, 'b')[0][key], key).toBeCloseTo(shown[key], 12);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('an overlap is listed, unless the two only touch or would not collide', () => {
  expect(problemsOf(box('a', [0, 0]), ball('b', [0.75, 0], { motion: 'static' }))).toEqual([
    'a: a overlaps b by 0.25 m. Move them apart.',
  ]);
  expect(problemsOf(box('a', [0, 0]), box('b', [0, 1]))).toEqual([]);
  for (const more of [{ sensor: true }, { collidesWith: 2 }, { template: true }]) {
    expect(problemsOf(box('a', [0, 0]), box('b', [0, 0], more))).toEqual([]);
  }
  expect(
    problemsOf(box('a', [0, 0]), box('b', [0, 0]), {
      id: 'j',
      kind: 'joint',
      type: 'weld',
      a: { object: 'a' },
      b: { object: 'b' },
    }),
  ).toEqual([]);
});

test('loose connectors, extreme mass ratios and broken formulas each name their object', () => {
  expect(
    problemsOf(
      ball('light', [0, 0], { mass: 0.001 }),
      ball('heavy', [0, 1], { mass: 5, formulas: { friction: 'mu' } }),
      { id: 'loose', kind: 'spring', stiffness: 1, a: { point: [0, 0] }, b: { point: [1, 0] } },
      { id: 'apart', kind: 'joint', type: 'hinge', a: { point: [3, 1] }, b: { object: 'heavy' } },
    ),
  ).toEqual([
    expect.stringMatching(/^heavy: .*friction.*mu/),
    expect.stringMatching(/^loose: loose holds nothing/),
    expect.stringMatching(/^apart: The ends of apart are 3 m apart/),
    expect.stringMatching(/^light: heavy is 5000 times as heavy as light/),
  ]);
});

test('coefficients that no surface has are listed', () => {
  expect(
    problemsOf(
      ball('a', [0, 0], { restitution: 5 }),
      ball('b', [2, 0], { staticFriction: 0.1 }),
      ball('c', [4, 0], { restitution: 1 }),
    ),
  ).toEqual([expect.stringMatching(/^a: .*gains energy/), expect.stringMatching(/^b: .*less static than kinetic/)]);
});

test.each(SHIPPED_PARTS)('the shipped part $title has no problems, and plays', ({ build }) => {
  expect(inScene(build())).toEqual([]);
  const simulation = new Simulation(build());
  while (simulation.steps < 60 && !simulation.problem) simulation.step();
  expect(simulation.problem).toBeNull();
});
