import { describe, expect, test } from 'vitest';
import { exportBox2d } from '../../src/formats/box2d/write';
import { turn } from '../../src/math/polygon';
import { rotate, toLocal } from '../../src/math/vec2';
import { bodyMass } from '../../src/scene/mass';
import { ProblemSearch } from '../../src/scene/problem-search';
import { createScene } from '../../src/scene/scene';
import { loadIntoPlanck } from './planck';
import { near, open } from './support';

const disc = (id, position, rest = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'circle', radius: 0.2 }],
  ...rest,
});
const joint = (id, type, a, b, rest = {}) => ({ id, kind: 'joint', type, a, b, ...rest });
const on = (object, point?) => (point ? { object, point } : { object });
const at = (x, y) => ({ point: [x, y] });
const ring = (count, radius) =>
  Array.from({ length: count }, (_, i) => [
    radius * Math.cos((2 * Math.PI * i) / count),
    radius * Math.sin((2 * Math.PI * i) / count),
  ]);
const linesOf = (scene) => exportBox2d(scene).report.map(({ text }) => text);

describe('bodies', () => {
  const ell = JSON.parse('[[0, 0], [0, 2], [1, 2], [1, 1], [2, 1], [2, 0]]');
  const scene = createScene([
    { id: 'ell', kind: 'body', shapes: [{ type: 'polygon', points: ell }] },
    {
      id: 'washer',
      kind: 'body',
      density: 3,
      shapes: [{ type: 'polygon', points: ring(30, 2), holes: [ring(12, 1)] }],
    },
    { id: 'typed', kind: 'body', mass: 7, shapes: [{ type: 'box', width: 2, height: 1, offset: [1, 2], angle: 1 }] },
    { id: 'pill', kind: 'body', shapes: [{ type: 'capsule', length: 2, radius: 0.5, angle: 0.3 }] },
  ]);
  const { text } = exportBox2d(scene);

  test.each([true, false])('weigh the same in planck, with the stored mass data read: %s', (useMassData) => {
    const { bodies } = loadIntoPlanck(text, { useMassData });
    for (const id of scene.order) {
      const { mass, center, inertia } = bodyMass(scene.objects[id]);
      const { x, y } = bodies[id].getLocalCenter();
      expect(bodies[id].getMass()).toBeCloseTo(mass, 6);
      // planck 1.4 works out the centroid of a trapezium wrongly: 0.472 for one whose height is 4/9.
      if (useMassData)
        expect([x, y, bodies[id].getInertia()]).toEqual(
          near([...center, Math.fround(inertia + mass * (center[0] ** 2 + center[1] ** 2))]),
        );
    }
    expect(bodies.ell.getMass()).toBeCloseTo(3, 9);
  });

  test('are cut into convex, counter-clockwise polygons of at most eight vertices', () => {
    const polygons = JSON.parse(text).body.flatMap(({ fixture }) => fixture.flatMap(({ polygon }) => polygon ?? []));
    expect(polygons.length).toBeGreaterThan(12);
    for (const { vertices } of polygons) {
      const points = vertices.x.map((x, i) => [x, vertices.y[i]]);
      expect(points.length).toBeLessThanOrEqual(8);
      expect(points.every((point, i) => turn(points.at(i - 2), points.at(i - 1), point) > 0)).toBe(true);
    }
  });
});

describe('joints', () => {
  const onP = (point) => toLocal({ position: [1, 0], angle: 0.5 }, point);
  const spring = { stiffness: 40, damping: 0.3 };
  const scene = createScene([
    {
      id: 'frame',
      kind: 'body',
      motion: 'static',
      angle: 0.2,
      name: 'The frame',
      custom: { level: 2, pull: 1.5, at: [1, 2], tag: 'x', on: true },
    },
    disc('p', [1, 0], { angle: 0.5 }),
    disc('q', [3, 1]),
    joint('hinge', 'hinge', on('frame', [1, 0]), on('p', [0, 0.1]), {
      motor: { speed: 2, maxTorque: 30 },
      limits: { min: -0.5, max: 1 },
      referenceAngle: 0.125,
      collide: true,
      custom: { sound: 'creak' },
    }),
    joint('slider', 'slider', on('frame', rotate([3, 1], -0.2)), on('q'), {
      axis: [0.6, 0.8],
      motor: { speed: -1 },
      limits: { min: -2, max: 3 },
    }),
    joint('wheel', 'wheel', on('p', onP([3, 1])), on('q'), { axis: [0, 1], motor: { speed: 4, maxTorque: 5 }, spring }),
    joint('weld', 'weld', on('p', onP([3, 1.1])), on('q', [0, 0.1]), { spring: { ...spring, rest: 0.25 } }),
    joint('rod', 'rod', on('p'), on('q'), { length: 2 }),
    joint('string', 'string', on('p'), on('q'), { length: 4 }),
    joint('pulley', 'pulley', on('p'), on('q'), {
      over: [
        [1, 5],
        [3, 5],
      ],
      ratio: 2,
      length: 14,
      rigid: true,
    }),
    { id: 'spring', kind: 'spring', a: on('p', [0.03, 0.03]), b: on('q'), length: 1.5, ...spring },
    joint('servo', 'servo', on('frame', [1, 2]), on('q'), { maxForce: 3, maxTorque: 4, rate: 6, referenceAngle: 0.5 }),
    joint('brake', 'servo', on('p', [1, 2]), on('q', [3, 4]), { maxForce: 3, maxTorque: 4, rate: 0 }),
    joint('gear', 'gear', on('p'), on('q'), { ratio: -3, jointA: 'hinge', jointB: 'slider' }),
  ]);
  const { text, report } = exportBox2d(scene);

  test('keep every field through an export and an import', () => {
    const { objects, lines } = open(text);
    expect([...report, ...lines]).toEqual([]);
    for (const id of scene.order.slice(3)) {
      const expected = JSON.parse(JSON.stringify(scene.objects[id]).replaceAll('"frame"', '"The_frame1"'));
      expect(JSON.parse(JSON.stringify(objects[id]))).toEqual(near(expected, 9));
    }
    expect(objects.The_frame1).toMatchObject({ name: 'The frame', custom: scene.objects.frame.custom });
  });

  test('have their settings in planck', () => {
    const { hinge, slider, wheel, pulley, rod, string, gear } = loadIntoPlanck(text).joints;
    expect([hinge.getJointAngle(), hinge.getLowerLimit(), hinge.getMotorSpeed(), hinge.getMaxMotorTorque()]).toEqual(
      near([0.175, -0.5, 2, 30]),
    );
    expect([slider.getUpperLimit(), slider.getMotorSpeed(), slider.isMotorEnabled()]).toEqual([3, -1, true]);
    expect([wheel.getMotorSpeed(), rod.getLength(), string.getMaxLength(), gear.getRatio()]).toEqual([4, 2, 4, -3]);
    expect(pulley.getLengthA() + pulley.getRatio() * pulley.getLengthB()).toBeCloseTo(14, 9);
  });
});

describe('a second in planck', () => {
  const scene = createScene(
    [
      disc('shot', [0, 10], { velocity: [3, 4] }),
      disc('bob', [10, 0], { mass: 2, gravityScale: 0, velocity: [1, 0] }),
      { id: 'coil', kind: 'spring', a: at(8, 0), b: on('bob'), stiffness: 8 },
      disc('light', [20, 0], { mass: 2 }),
      disc('heavy', [21, 0], { mass: 3 }),
      joint('cord', 'pulley', on('light'), on('heavy'), {
        over: [
          [20, 5],
          [21, 5],
        ],
      }),
      disc('driver', [30, 0]),
      disc('driven', [31, 0]),
      joint('motor', 'hinge', at(30, 0), on('driver'), { motor: { speed: 2 } }),
      joint('axle', 'hinge', on('driven'), at(31, 0)),
      joint('teeth', 'gear', on('driver'), on('driven'), { ratio: 4 }),
      disc('load', [40, -2], { mass: 5 }),
      { id: 'line', kind: 'rope', a: at(40, 0), b: on('load'), segments: 8, mass: 0.4 },
      {
        id: 'sail',
        kind: 'cloth',
        position: [50, 0],
        width: 1,
        height: 1,
        columns: 4,
        rows: 3,
        mass: 6,
        pins: [
          [0, 0],
          [1, 0],
          [2, 0],
          [3, 0],
        ],
      },
    ],
    { timeStep: 1 / 600 },
  );
  const { bodies, run } = loadIntoPlanck(exportBox2d(scene).text);
  run(1);
  const place = (id) => [bodies[id].getPosition().x, bodies[id].getPosition().y];

  // Box2D's steps are of the first order, so it is about g·t·h/2 = 8 mm out.
  test.each([
    ['shot', [3, 14 - 9.81 / 2]],
    ['bob', [10 + Math.sin(2) / 2, 0]],
    ['heavy', [21, -9.81 / 5 / 2]],
    ['load', [40, -2]],
    ['sail_11', [51, -1]],
  ])('puts %s where the formula does', (id, [x, y]) => {
    expect(Math.hypot(place(id)[0] - x, place(id)[1] - y)).toBeLessThan(0.01);
  });

  test('turns the gears', () =>
    expect([bodies.driver.getAngle(), bodies.driven.getAngle()]).toEqual(near([2, -0.5], 2)));

  test('has the masses of the rope and the cloth', () => {
    const massOf = (prefix) =>
      Object.entries(bodies).reduce((sum, [name, body]) => sum + (name.startsWith(prefix) ? body.getMass() : 0), 0);
    expect([massOf('line_'), massOf('sail_')]).toEqual(near([0.4, 6]));
  });
});

test('a rope between two points of the world loses nothing', () => {
  const scene = createScene([{ id: 'line', kind: 'rope', a: at(0, 0), b: at(1, 0) }]);
  expect(linesOf(scene)).toEqual(['Approximated: ropes and cloth, as discs and joints (1): line.']);
});

test('the end of a rope does not collide with the beam that it hangs from', () => {
  const scene = createScene([
    { id: 'beam', kind: 'body', motion: 'static', position: [0, 0.5], shapes: [{ type: 'box', width: 2, height: 1 }] },
    { id: 'line', kind: 'rope', a: at(0, 0), b: { point: [0, -2], free: true }, segments: 4, thickness: 0.1 },
  ]);
  expect([...new ProblemSearch().find(open(exportBox2d(scene).text).scene)].filter(Boolean)).toEqual([]);
});

test('what Box2D cannot express is reported', () => {
  const scene = createScene(
    [
      {
        id: 'track',
        kind: 'path',
        points: [
          [0, 0],
          [1, 0],
        ],
      },
      disc('bead', [0, 0], {
        staticFriction: 0.9,
        custom: { nested: { a: 1 } },
        shapes: [{ type: 'circle', radius: 1, surfaceSpeed: 2 }],
      }),
      joint('rail', 'rail', on('track'), on('bead')),
      joint('pin', 'hinge', at(0, 0), on('bead'), { breakForce: 5, spring: {} }),
      { id: 'bars', kind: 'energyBars' },
      { id: 'level', kind: 'variable' },
      { id: 'props', kind: 'group' },
    ],
    { air: { linear: 1, wind: [1, 0] } },
  );
  expect(linesOf(scene)).toEqual([
    'Left out: the property Air › Wind (1): world.',
    'Left out, as Box2D has no such thing: Path (1): track.',
    'Left out: the property Shapes › Surface speed (1): bead.',
    'Left out: the property Static friction (1): bead.',
    'Left out, as Box2D has no such thing: Rail (1): rail.',
    'Left out: the property Torsion spring (1): pin.',
    'Left out: the property Breaks at (1): pin.',
    'Left out, as Box2D has no such thing: Energy bars (1): bars.',
    'Left out, as Box2D has no such thing: Variable (1): level.',
    'Left out, as Box2D has no such thing: Group (1): props.',
    'Custom properties written as JSON text (1): nested.',
  ]);
});

test('a tag becomes a custom property, beside any of the same name', () => {
  const scene = createScene([
    disc('coin', [0, 0], { tag: 'coin' }),
    disc('gem', [1, 0], { tag: 'gem', custom: { tag: 7 } }),
  ]);
  expect(
    JSON.parse(exportBox2d(scene).text)
      .body.slice(0, 2)
      .map(({ customProperties }) => customProperties),
  ).toEqual([
    [{ name: 'tag', string: 'coin' }],
    [
      { name: 'tag', int: 7 },
      { name: 'plumbTag', string: 'gem' },
    ],
  ]);
  expect(linesOf(scene)).toEqual([]);
});

test.each([
  [{}, false, 0],
  [{ brake: true }, true, 0],
  [{ runs: true }, true, 3],
])('a motor with the keys %o is written as it is while none is held', (keys, enableMotor, motorSpeed) => {
  const scene = createScene([disc('a', [0, 0]), joint('m', 'hinge', at(0, 0), on('a'), { motor: { speed: 3, keys } })]);
  expect(JSON.parse(exportBox2d(scene).text).joint[0]).toMatchObject({ enableMotor, motorSpeed });
});

test('a hoop and a sphere take their inertias and their lanes along, and stickiness is reported', () => {
  const racers = ['hoop', 'sphere'].map((id, place) => disc(id, [0, 0], { inertiaOf: id, mass: 3, lane: place + 1 }));
  const { text, report } = exportBox2d(createScene(racers));
  const bodies = JSON.parse(text).body;
  expect(bodies.map((body) => body['massData-I'])).toEqual(near([3 * 0.2 ** 2, 0.4 * 3 * 0.2 ** 2]));
  const [one, other] = bodies.map((body) => body.fixture[0]['filter-groupIndex']);
  expect(one).toBeLessThan(0);
  expect(other).toBe(one);
  expect(report).toEqual([]);
  const lines = linesOf(createScene([...racers, disc('putty', [2, 0], { sticky: true, lane: 1 })]));
  expect(lines).toEqual([expect.stringContaining('lanes'), expect.stringContaining('Left out')]);
});
