import { describe, expect, test } from 'vitest';
import { ball, box, G, overSeeds, rule, Run, WEIGHTLESS } from './support';

const BOOKS = 'world.energy + world.dissipated - world.work';
const shelf = (shape, more = {}) => ({
  id: 'shelf',
  kind: 'body',
  motion: 'static',
  oneWay: true,
  shapes: [shape],
  ...more,
});
/** The top of each is at y = 0 in the middle. */
const SHELVES = {
  box: { type: 'box', width: 8, height: 0.3, offset: [0, -0.15] },
  chain: {
    type: 'chain',
    points: [
      [-4, 0],
      [-0.1, 0],
      [0.15, 0],
      [4, 0],
    ],
  },
  curve: {
    type: 'chain',
    smooth: true,
    points: [
      [-4, 0.3],
      [0, 0],
      [4, 0.3],
    ],
  },
};
/** Each reaches 0.4 below its origin. */
const THINGS = {
  ball: [{ type: 'circle', radius: 0.4 }],
  crate: [{ type: 'box', width: 0.6, height: 0.8 }],
  capsule: [{ type: 'capsule', radius: 0.15, length: 0.5, angle: Math.PI / 2 }],
  dumbbell: [-0.25, 0.25].map((y) => ({ type: 'circle', radius: 0.15, offset: [0, y] })),
};
const thing = (shapes, position, velocity) => ({
  id: 'thing',
  kind: 'body',
  shapes,
  position,
  velocity,
  fixedRotation: true,
});
const touches = rule('touches', { type: 'contact', body: 'thing', other: 'shelf' }, []);

describe.each(Object.keys(SHELVES))('a one-way %s', (name) => {
  test.each(Object.keys(THINGS))('lets a %s up, and holds it only if it gets all the way', (kind) => {
    overSeeds(Number(process.env.PLUMB_SEEDS ?? 3), (between, seed) => {
      const top = seed % 3 === 0 ? between(0.45, 2) : between(-0.2, 0.37);
      const speed = Math.sqrt(2 * G * (top + 2));
      const run = Run.of([shelf(SHELVES[name]), thing(THINGS[kind], [0, -2], [0, speed]), touches]);
      const books = run.read(BOOKS);
      run.seconds(2);
      expect(run.read('thing.y')).toBeCloseTo(top > 0.4 ? 0.4 : -2 + 2 * speed - 2 * G, 1);
      expect(run.read('touches.count')).toBe(Number(top > 0.4));
      expect(run.read('thing.normalForce / thing.mass')).toBeCloseTo(top > 0.4 ? G : 0, 1);
      expect(run.read(BOOKS)).toBeCloseTo(books, 2);
    });
  });

  test('stops a bullet from its top and no other, however it is turned or moves', () => {
    overSeeds(Number(process.env.PLUMB_SEEDS ?? 4), (between, seed) => {
      const [angle, speed, way] = [between(-3, 3), between(20, 400), seed % 2 ? 1 : -1];
      const [x, y] = [-Math.sin(angle) * way, Math.cos(angle) * way];
      const moving = shelf(SHELVES[name], { angle, motion: 'kinematic', velocity: [between(-1, 1), between(-1, 1)] });
      const bullet = ball('thing', [3 * x, 3 * y], 0.03, { velocity: [-speed * x, -speed * y], restitution: 1 });
      const run = Run.of([moving, bullet], WEIGHTLESS).seconds(0.3);
      expect((run.read(`thing.vx * ${x} + thing.vy * ${y}`) / speed) * way).toBeCloseTo(1, way > 0 ? 0 : 9);
    });
  });
});

test('a dynamic one is lifted by nothing from below, and a side is not solid', () => {
  const run = Run.of(
    [
      shelf(SHELVES.box, { motion: 'dynamic' }),
      box('thing', [-6, -0.15], 0.5, 0.5, { velocity: [6, 0] }),
      ball('up', [1, -2], 0.3, { velocity: [0, 3] }),
    ],
    WEIGHTLESS,
  ).seconds(2);
  expect(['thing.x', 'up.y', 'shelf.speed'].map((name) => run.read(name))).toEqual(
    [6, 4, 0].map((x) => expect.closeTo(x, 9)),
  );
});

test('a rope, a cloth and a soft body lie on it, and pass up through it', () => {
  const soft = (y) => ball('thing', [0, y], 0.4, { kind: 'softBody' });
  const rope = () => ({ id: 'thing', kind: 'rope', a: { object: 'a' }, b: { object: 'b' }, segments: 8 });
  const cloth = (y) => ({
    id: 'thing',
    kind: 'cloth',
    position: [0, y],
    width: 1,
    height: 0.5,
    columns: 4,
    rows: 3,
    pins: [],
  });
  for (const make of [soft, rope, cloth]) {
    for (const way of [1, -1]) {
      const ends =
        make === rope ? [-1, 1].map((x, i) => ({ id: 'ab'[i], kind: 'body', mass: 0.001, position: [x, way] })) : [];
      const run = Run.of([shelf(SHELVES.box), ...ends, make(way)], { gravity: [0, -way * G] }).seconds(1);
      const { bodies } = run.simulation.assembly.engine;
      const heights = Array.from({ length: bodies.count }, (_, body) =>
        bodies.isNode(body) ? [bodies.poseOf(body).y] : [],
      ).flat();
      const middle = heights[heights.length >> 1];
      expect(way > 0 ? middle > -0.02 : Math.min(...heights) > 3, `${make.name} ${way}: ${middle}`).toBe(true);
    }
  }
});
