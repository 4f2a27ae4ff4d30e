import { expect, test } from 'vitest';
import { Random } from '../../src/math/random';
import { ball, box, floor, hingeAt, start } from './run';

/** A heap of 240 bodies in a bin, each made by `make`. */
function heap(seed, make) {
  const random = new Random(seed);
  const walls = [-1, 1].map((side) => box(`wall${side}`, [side * 2.7, 5], 0.4, 10, { motion: 'static' }));
  const place = (index) => [0.31 * (index % 15) - 2.2 + random.between(0, 0.02), 0.7 + 0.31 * Math.floor(index / 15)];
  return [floor(), ...walls, ...Array.from({ length: 240 }, (_, index) => make(`b${index}`, place(index), random))];
}

const anyShape = (id, position, random, fields) =>
  random.next() < 0.5 ? ball(id, position, random.between(0.1, 0.14), fields) : box(id, position, 0.28, 0.2, fields);
const paddle = box('paddle', [0, 0.3], 0.5, 0.1, { mass: 20 });

const CROWDS = {
  balls: heap(1, (id, position) => ball(id, position, 0.14)),
  'balls that spin fast': heap(5, (id, position) => ball(id, position, 0.14, { friction: 0.01, angularVelocity: 60 })),
  'boxes and balls': heap(2, anyShape),
  'bouncy, sticky and rolling bodies': heap(3, (id, position, random) =>
    anyShape(id, position, random, {
      restitution: random.next() < 0.5 ? 0.6 : 0,
      friction: random.next() < 0.2 ? 0 : 0.3,
      staticFriction: 0.6,
      rollingResistance: random.next() < 0.1 ? 0.05 : 0,
      fixedRotation: random.next() < 0.1,
    }),
  ),
  'a conveyor, a motor and a kinematic body': [
    ...heap(4, anyShape),
    box('belt', [-1.5, 0.1], 1.5, 0.2, { motion: 'static', surfaceSpeed: 1 }),
    box('stirrer', [1.5, 0.3], 0.5, 0.1, { motion: 'kinematic', angularVelocity: 2 }),
    paddle,
    hingeAt('axle', paddle.position, null, paddle, { motor: { speed: 3 } }),
  ],
};

const cloth = (fields) => ({
  id: 'cloth',
  kind: 'cloth',
  width: 2,
  height: 1,
  columns: 20,
  rows: 12,
  pins: [
    [0, 0],
    [19, 0],
  ],
  ...fields,
});
const wind = { air: { linear: 0.01, quadratic: 0.05, wind: [6, 1] } };

const CLOTHS = {
  'a hanging cloth': [[cloth()], {}],
  'an elastic cloth that resists shear and bending, in the wind': [
    [cloth({ stiffness: 200, shearStiffness: 50, bendingStiffness: 5 })],
    wind,
  ],
  'a cloth that tears': [[cloth({ tearForce: 3 })], wind],
};

function expectToResume(objects, world) {
  const [unbroken, resumed] = [0, 1].map(() => start(objects, { ...world, sleep: false }));
  unbroken.advance(1.5);
  resumed.advance(0.1).simulation.restore(structuredClone(unbroken.simulation.snapshot()));
  for (const run of [unbroken, resumed]) run.advance(0.5);
  expect(resumed.simulation.stateHash()).toBe(unbroken.simulation.stateHash());
  return unbroken;
}

test.each(Object.keys(CROWDS))(
  'a heap of %s stays in its bin, and resumes from a snapshot to the same bits',
  (name) => {
    const run = expectToResume(CROWDS[name], {});
    const places = Array.from({ length: 240 }, (_, index) => run.point(`b${index}`));
    expect(places.filter(([x, y]) => !(Math.abs(x) < 2.5 && y > 0))).toEqual([]);
  },
);

test.each(Object.keys(CLOTHS))('%s resumes from a snapshot to the same bits', (name) => {
  expectToResume(...CLOTHS[name]);
});
