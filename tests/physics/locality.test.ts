// What happens in one island does not depend on what else is in the scene.
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/math/random';
import { ball, body, box, floor, hingeAt, joint, rope, start } from './run';
import { TEXTBOOK } from './textbook';
import { drawing, FIXED, times } from './textbook/parts';

const FAR = 1000;
const STATE = ['x', 'y', 'angle', 'vx', 'vy', 'omega'];

const farFloor = box('farFloor', [FAR, -0.5], 300, 1, FIXED);

const pyramid = (base) =>
  times(base, (row) =>
    times(base - row, (place) =>
      box(`far${row}_${place}`, [FAR - 50 + 0.4 * (place + row / 2), 0.4 * (row + 0.5)], 0.4, 0.4),
    ),
  );

const pendulums = (count) =>
  times(count, (place) => [
    body(`farBob${place}`, [FAR + 2 * place + 0.8, 30], null, { mass: 1 }),
    joint(`farArm${place}`, 'rod', [FAR + 2 * place, 30], `farBob${place}`),
  ]);

const rollingBalls = (count) =>
  times(count, (place) => ball(`farBall${place}`, [FAR + place, 0.2], 0.2, { velocity: [1.5, 0] }));

/** Whatever would set a scale for the whole scene: the heaviest, the thinnest, the fastest. */
const extremes = [
  box('farAnvil', [FAR - 100, 1], 2, 2, { mass: 1e7 }),
  box('farLeaf', [FAR - 95, 1e-4], 0.1, 2e-4, { mass: 1e-6 }),
  ball('farShot', [FAR, 50], 0.005, { velocity: [400, 400], restitution: 1 }),
];

/** Some of the company comes first and some last, so that every index of the scene's own objects moves. */
const beside = (objects, company) => [
  farFloor,
  ...company.slice(0, company.length >> 1),
  ...objects,
  ...company.slice(company.length >> 1),
];

const stateOf = (run, objects) =>
  objects
    .filter(({ kind }) => kind === 'body')
    .flatMap(({ id }) => STATE.map((key) => [`${id}.${key}`, run.read(`${id}.${key}`)]));

function expectSame(alone, accompanied) {
  expect(accompanied.length).toBe(alone.length);
  const differing = alone.flatMap(([name, value], index) => {
    const other = accompanied[index][1];
    return Math.abs(other - value) <= 1e-9 ? [] : [`${name}: ${other} for ${value}`];
  });
  expect(differing.slice(0, 3)).toEqual([]);
}

describe('a law gives the same numbers beside distant company', () => {
  const companies = [[...pyramid(6), ...extremes], pendulums(12), rollingBalls(20)];
  // The edges of the world, and a field that fills it, would act on the company too.
  const laws = Object.values(TEXTBOOK)
    .flatMap(Object.entries)
    .filter(([name]) => !/the world's edges|a push that grows/.test(name));

  test.each(laws.map(([name, law], index) => [name, law, companies[index % companies.length]]))(
    '%s',
    (name, law, company) => {
      const endStates = (place) => {
        const runs = [];
        law(
          (objects, world) => {
            runs.push({ objects, run: start(place(objects), world) });
            return runs.at(-1).run;
          },
          drawing(name, 3),
        );
        return runs.flatMap(({ run, objects }) => stateOf(run, objects));
      };
      expectSame(
        endStates((objects) => objects),
        endStates((objects) => beside(objects, company)),
      );
    },
  );
});

/** It is chaotic, so a difference in the last bit grows until it shows. */
function heap(seed) {
  const random = new Random(seed);
  const pieces = times(30, (index) => {
    const [id, place] = [
      `piece${index}`,
      [0.5 * (index % 4) - 0.75 + random.between(-0.03, 0.03), 0.6 + 0.5 * (index >> 2)],
    ];
    const fields = {
      angle: random.between(0, 3),
      restitution: index % 3 ? 0 : 0.6,
      staticFriction: 0.7,
      mass: 10 ** random.between(-1, 1),
    };
    return random.next() < 0.4
      ? ball(id, place, random.between(0.08, 0.2), fields)
      : box(id, place, 0.35, random.between(0.03, 0.25), fields);
  });
  const paddle = box('paddle', [0, 0.25], 0.45, 0.05, { mass: 5 });
  const machinery = [
    paddle,
    hingeAt('shaft', paddle.position, null, paddle, { motor: { speed: 3, maxTorque: 50 } }),
    joint('bar', 'rod', 'piece0', 'piece1'),
    rope('leash', 'piece28', 'piece29', { segments: 6, length: 0.8 }),
  ];
  const walls = [-1.7, 1.7].map((x, side) => box(`wall${side}`, [x, 5], 1, 10, FIXED));
  return [floor(), ...walls, ...pieces, ...(seed % 2 ? machinery : [])];
}

describe.each([1, 2])('heap %i falls in the same way', (seed) => {
  const objects = heap(seed);
  const fall = (scene, world) => stateOf(start(scene, world).advance(3), objects);

  test.each([
    ['a pile of over 1,000 contacts', pyramid(30), {}],
    ['such a pile that never sleeps', pyramid(30), { sleep: false }],
    ['200 pendulums', pendulums(200), {}],
    ['120 rolling balls', rollingBalls(120), {}],
    ['the very heavy, the very thin and the very fast', extremes, {}],
    [
      'balls on its own floor',
      times(40, (place) => ball(`neighbour${place}`, [5 + place, 0.3], 0.2, { velocity: [2, 0] })),
      {},
    ],
  ])('beside %s', (_, company, world) => expectSame(fall(objects, world), fall(beside(objects, company), world)));
});
