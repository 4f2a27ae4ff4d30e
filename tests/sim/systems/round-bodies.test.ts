import { expect, test } from 'vitest';
import { ownerProblems } from '../../../src/scene/problems';
import { createScene } from '../../../src/scene/scene';
import { ball, box, floor, G, overSeeds, relativeError, rule, Run } from './support';

const SHARES = { disc: 1 / 2, hoop: 1, sphere: 2 / 5, shell: 2 / 3 };

test('in lanes, each rolls down one slope from one place at g·sin θ / (1 + k)', () => {
  overSeeds(4, (between) => {
    const [slope, radius] = [between(0.1, 0.5), between(0.02, 0.5)];
    const racers = Object.keys(SHARES).map((inertiaOf, place) =>
      ball(inertiaOf, [0, radius], radius, { inertiaOf, lane: place + 1, mass: between(0.1, 9), friction: 1 }),
    );
    const run = Run.of([floor(), ...racers], { gravity: [G * Math.sin(slope), -G * Math.cos(slope)] }).seconds(1);
    for (const [id, share] of Object.entries(SHARES))
      expect(relativeError(run.read(`${id}.vx`), (G * Math.sin(slope)) / (1 + share))).toBeLessThan(1e-5);
  });
});

test('bodies of one lane collide', () => {
  const pair = (lane) => [ball('a', [-1, 0], 0.1, { lane: 2, velocity: [2, 0] }), ball('b', [0, 0], 0.1, { lane })];
  const speeds = [2, undefined, 3].map((lane) => Run.of(pair(lane)).seconds(1).read('b.vx'));
  expect(speeds).toEqual([expect.closeTo(1), expect.closeTo(1), 0]);
});

test('the inertia follows a mass that a rule sets', () => {
  const heavier = rule('load', { type: 'start' }, [{ type: 'set-field', object: 'hoop', field: 'mass', value: '5' }]);
  const run = Run.of([ball('hoop', [0, 0], 0.3, { inertiaOf: 'hoop', mass: 1 }), heavier]).steps(2);
  expect(run.read('hoop.inertia')).toBeCloseTo(5 * 0.3 ** 2, 12);
});

test.each([
  [box('a', [0, 0], 1, 1, { inertiaOf: 'hoop' }), /not one circle/],
  [ball('a', [0, 0], 1, { inertiaOf: 'hoop', inertia: 2 }), /typed inertia/],
])('where inertiaOf has no effect, a problem says so', (body, text) => {
  const scene = createScene([body]);
  expect(ownerProblems(scene, scene.objects.a)[0].text).toMatch(text);
});
