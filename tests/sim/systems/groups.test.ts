import { describe, expect, test } from 'vitest';
import { FrameView } from '../../../src/sim/frame';
import { ball, box, floor, overSeeds, rule, Run, WEIGHTLESS } from './support';

const BOOKS = 'world.energy + world.dissipated - world.work';
const ends = { a: { object: 'a' }, b: { object: 'b' } };
const edges = (side, width = 10) => ({
  center: [0, 0],
  width,
  height: 60,
  left: side,
  right: side,
  top: side,
  bottom: side,
});
const teleport = (run, id, ...place) =>
  run.simulation.run.registry.teleport(run.simulation.run.context.indexOf(id), ...place);

/** Two bodies, a and b, that drift to the right and turn about each other. */
function pair(link, vx) {
  const [a, b] = [ball('a', [2, 0], 0.2, { velocity: [vx, 0.4] }), ball('b', [3.5, 0], 0.2, { velocity: [vx, -0.4] })];
  const joint = (type, more) => ({ id: 'link', kind: 'joint', type, ...ends, ...more });
  return {
    rod: [a, b, joint('rod')],
    weld: [a, b, joint('weld')],
    spring: [a, b, { id: 'link', kind: 'spring', ...ends, stiffness: 5 }],
    rope: [a, b, { id: 'link', kind: 'rope', ...ends, segments: 6, mass: 0.02 }],
    'soft tyre': [
      a,
      { ...b, kind: 'softBody', filling: 'gas', shapes: [{ type: 'circle', radius: 0.4 }] },
      joint('rod'),
    ],
    bond: [
      { ...a, sticky: true, velocity: [vx + 3, 0] },
      { ...b, position: [2.6, 0.1] },
    ],
  }[link];
}

describe.each(['rod', 'weld', 'spring', 'rope', 'soft tyre', 'bond'])('a pair on a %s', (link) => {
  test('wraps as if there were no edge', () => {
    overSeeds(2, (between) => {
      const [vx, width] = [between(4, 6), between(9, 12)];
      const objects = [...pair(link, vx), rule('round', { type: 'edge', body: 'a' }, [])];
      const [free, wrapped] = [{}, { edges: edges('wrap', width) }].map((more) =>
        Run.of(objects, { gravity: [0, -1], ...more }).seconds(1.2),
      );
      for (const id of ['a', 'b']) {
        expect(wrapped.read(`${id}.x`)).toBeCloseTo(free.read(`${id}.x`) - width, 3);
        expect(wrapped.read(`${id}.vy`)).toBeCloseTo(free.read(`${id}.vy`), 3);
      }
      expect(wrapped.read('round.count')).toBe(1);
      expect(wrapped.read(BOOKS)).toBeCloseTo(free.read(BOOKS), 4);
    });
  });

  test('is teleported and turned as one, and its lift is work', () => {
    const [still, moved] = [0, 1].map(() => Run.of(pair(link, 1)).seconds(0.3));
    const [books, before] = [moved.read(BOOKS), moved.simulation.frame()];
    teleport(moved, 'a', -20, 7, moved.read('a.angle') + 2);
    expect([moved.read('a.x'), moved.read('a.y')]).toEqual([expect.closeTo(-20, 9), expect.closeTo(7, 9)]);
    expect(moved.read(BOOKS)).toBeCloseTo(books, 9);
    expect(new FrameView(moved.scene, before, moved.simulation.frame(), 0.5).blend).toBe(1);
    for (const measure of ['hypot(a.x - b.x, a.y - b.y)', 'world.kinetic'])
      expect(moved.seconds(0.2).read(measure)).toBeCloseTo(still.seconds(0.2).read(measure), 2);
  });
});

test.each(['rod', 'spring', 'rope', 'soft tyre'])('a pair on a %s that respawns does it all again', (link) => {
  const again = rule('again', { type: 'timer', seconds: 0.5, repeat: false }, [{ type: 'respawn', body: 'a' }]);
  const run = Run.of([...pair(link, 2), again]).steps(20);
  const [first, books] = [['a.x', 'b.x', 'b.y', 'b.vx'].map((name) => run.read(name)), run.read(BOOKS)];
  while (run.read('again.count') === 0) run.steps(1);
  run.steps(20);
  expect(['a.x', 'b.x', 'b.y', 'b.vx'].map((name) => run.read(name))).toEqual(first.map((x) => expect.closeTo(x, 3)));
  expect(run.read(BOOKS)).toBeCloseTo(books, 3);
});

test('a flag goes round with its pole', () => {
  const flag = { id: 'flag', kind: 'cloth', position: [3, 0], width: 1, height: 1, columns: 4, rows: 4, mass: 0.01 };
  const pin = { id: 'pin', kind: 'joint', type: 'rod', a: { object: 'a' }, b: { object: 'flag', point: [0, 0] } };
  const run = Run.of([ball('a', [4.5, 0], 0.2, { mass: 10, velocity: [2, 0] }), flag, pin], {
    ...WEIGHTLESS,
    edges: edges('wrap'),
  });
  expect(run.seconds(1).read('a.x')).toBeCloseTo(-3.5, 1);
});

test('what is tied to the world does not wrap, unless its slider runs that way', () => {
  const bob = ball('b', [4, 0], 0.2, { velocity: [4, 0] });
  const tie = { id: 'tie', a: { point: [4, 0] }, b: { object: 'b' } };
  const world = { ...WEIGHTLESS, edges: edges('wrap') };
  const sprung = Run.of(
    [bob, { ...tie, kind: 'spring', stiffness: bob.shapes[0].radius ** 2 * Math.PI, length: 0 }],
    world,
  );
  expect(sprung.seconds(1).read('b.x')).toBeCloseTo(4 + 4 * Math.sin(1), 3);
  const sliding = Run.of([bob, { ...tie, kind: 'joint', type: 'slider', axis: [1, 0] }], world);
  expect(sliding.seconds(1).read('b.x')).toBeCloseTo(-2, 6);
});

test("an emitter's copies do not respawn on top of each other", () => {
  const jet = {
    id: 'jet',
    kind: 'emitter',
    position: [6, 0],
    copies: 'crate',
    rate: 10,
    velocity: [8, 0],
    lifetime: 100,
  };
  const run = Run.of([floor({ position: [0, -100] }), box('crate', [0, 0], 0.4, 0.4, { template: true }), jet], {
    edges: edges('respawn'),
  });
  const { registry, context } = run.seconds(3).simulation.run;
  const places = registry.instances
    .filter(({ state }) => state.serial)
    .map(({ index }) => context.engine.bodies.positionOf(index));
  expect(places.length).toBeGreaterThan(25);
  expect(places.filter(([x, y]) => Math.hypot(x - 6, y) < 0.3).length).toBeLessThan(4);
});
