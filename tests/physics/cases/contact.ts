import { absolute, ball, body, box, dt, floor, g, joint, radians, relative, weightless } from '../run';

const elastic = { restitution: 1, friction: 0 };
const fixed = { motion: 'static' };

/** The height of each flight's apex above the resting height, from the first step at which the ball is rising. */
function apexes(run, radius, count, seconds) {
  const heights = [];
  let wasRising = false;
  run.advance(seconds, () => {
    const vy = run.read('ball.vy');
    if (vy > 0 && !wasRising) heights.push(run.read('ball.y') - radius + (vy * vy) / (2 * g));
    wasRising = vy > 0;
    return heights.length === count;
  });
  return heights;
}

/** A slope through the origin that falls to the right, and where a centre at `height` above it lies. */
function slope(degrees, height, fields) {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  const angle = -radians(degrees);
  return {
    ramp: box('ramp', [-sin / 2, -cos / 2], 200, 1, { ...fixed, angle, ...fields }),
    position: [height * sin, height * cos],
    angle,
    sin,
    cos,
  };
}

function cradle(start, { gap, hung, moving, radius, speed }) {
  const objects = [0, 1, 2, 3, 4].flatMap((i) => {
    const x = i * (2 * radius + gap) - (i < moving ? speed * 0.01 : 0);
    const bob = ball(`ball${i}`, [x, 0], radius, { ...elastic, mass: 1, velocity: [i < moving ? speed : 0, 0] });
    return hung ? [bob, joint(`string${i}`, 'rod', [x, 10], bob.id)] : [bob];
  });
  const run = start(objects, hung ? {} : weightless).advance(0.05);
  return Math.max(...[0, 1, 2, 3, 4].map((i) => Math.abs(run.read(`ball${i}.vx`) / speed - (i >= 5 - moving ? 1 : 0))));
}

function stack(start, { size, mass }) {
  const boxes = Array.from({ length: 10 }, (_, i) => box(`box${i}`, [0, (i + 0.5) * size], size, size, { mass }));
  return start([floor(), ...boxes]).advance(5);
}

export const contactCases = [
  {
    name: 'Ball dropped 2 m, e = 1',
    example: { height: 2, radius: 0.1 },
    vary: (random) => ({ height: random.between(0.05, 3), radius: 10 ** random.between(-2.5, 0) }),
    measure(start, { height, radius }) {
      const run = start([floor(), ball('ball', [0, height + radius], radius, { restitution: 1 })]);
      return [relative('100th apex (m)', height, apexes(run, radius, 100, 200).at(-1), 5e-3)];
    },
  },
  {
    name: 'Ball dropped 2 m, e = 0.8',
    example: { height: 2, radius: 0.1, restitution: 0.8 },
    vary: (random) => ({
      height: random.between(0.5, 3),
      radius: random.between(0.02, 0.5),
      restitution: random.between(0.4, 0.85),
    }),
    measure(start, { height, radius, restitution }) {
      const run = start([floor(), ball('ball', [0, height + radius], radius, { restitution })], { sleep: false });
      const [first, second] = apexes(run, radius, 2, 10);
      return [
        relative('first apex (m)', height * restitution ** 2, first, 5e-3),
        relative('second apex (m)', height * restitution ** 4, second, 5e-3),
        absolute('speed once at rest (m/s)', 0, run.advance(12).read('ball.speed'), 1e-6),
      ];
    },
  },
  {
    name: '0.05 m/s into a wall, e = 1',
    example: { speed: 0.05 },
    vary: (random) => ({ speed: 10 ** random.between(-4, 1) }),
    measure(start, { speed }) {
      const objects = [
        floor({ friction: 0 }),
        box('wall', [0.6 + speed / 3, 1], 1, 2, fixed),
        ball('ball', [0, 0.1], 0.1, { ...elastic, velocity: [speed, 0] }),
      ];
      return [relative('leaves at (m/s)', speed, -start(objects).advance(1).read('ball.vx'), 1e-3)];
    },
  },
  {
    name: '1 kg at 2 m/s hits 3 kg',
    example: { first: 1, second: 3, speed: 2 },
    vary: (random) => ({ first: random.between(0.1, 2), second: random.between(3, 50), speed: random.between(1, 40) }),
    measure: (start, { first, second, speed }) =>
      [1, 0].flatMap((restitution) => {
        const objects = [
          ball('a', [0, 0], 0.1, { mass: first, restitution, velocity: [speed, 0] }),
          ball('b', [0.71, 0], 0.2, { mass: second }),
        ];
        const run = start(objects, weightless).advance(1);
        const common = (first * speed) / (first + second);
        return [
          relative(
            `e = ${restitution}: the first (m/s)`,
            common - (restitution * second * speed) / (first + second),
            run.read('a.vx'),
            1e-3,
          ),
          relative(`e = ${restitution}: the second (m/s)`, common * (1 + restitution), run.read('b.vx'), 1e-3),
        ];
      }),
  },
  {
    name: 'Glancing impact between equal balls',
    example: { offset: 0.5, speed: 10 },
    vary: (random) => ({ offset: random.between(0.1, 0.95), speed: random.between(1, 100) }),
    measure(start, { offset, speed }) {
      const objects = [
        ball('a', [0, 0], 0.1, { ...elastic, velocity: [speed, 0] }),
        ball('b', [0.77, 0.2 * offset], 0.1, elastic),
      ];
      const run = start(objects, weightless).advance(1);
      return [
        absolute(
          'direction of the second (rad)',
          Math.asin(offset),
          Math.atan2(run.read('b.vy'), run.read('b.vx')),
          1e-3,
        ),
      ];
    },
  },
  {
    name: 'Cradle of five',
    example: { radius: 0.1, speed: 1 },
    vary: (random) => ({ radius: random.between(0.01, 0.5), speed: random.between(0.3, 3) }),
    measure: (start, values) =>
      [false, true].flatMap((hung) =>
        [1, 2].map((moving) => {
          const error = Math.max(...[0, 0.001].map((gap) => cradle(start, { ...values, gap, hung, moving })));
          return absolute(`${hung ? 'hung' : 'free'}, ${moving} in: worst error, of the speed`, 0, error, 1e-2);
        }),
      ),
  },
  {
    name: '200 elastic balls in a box',
    example: { gravity: -g, speed: 3 },
    vary: (random) => ({ gravity: 0, speed: random.between(1, 10) }),
    variations: 1,
    measure(start, { gravity, speed }) {
      const walls = [
        [-0.5, 5, 1, 12],
        [10.5, 5, 1, 12],
        [5, -0.5, 12, 1],
        [5, 10.5, 12, 1],
      ].map(([x, y, width, height], i) => box(`wall${i}`, [x, y], width, height, fixed));
      const balls = Array.from({ length: 200 }, (_, i) =>
        ball(`ball${i}`, [0.25 + (i % 20) / 2, 0.5 + Math.floor(i / 20) * 0.9], 0.1, {
          ...elastic,
          velocity: [speed * Math.cos(i * i), speed * Math.sin(i * i)],
        }),
      );
      const run = start([...walls, ...balls], { gravity: [0, gravity] });
      const before = run.read('world.energy');
      return [
        relative('energy after 60 s, of that at the start', 1, run.advance(60).read('world.energy') / before, 1e-2),
      ];
    },
  },
  {
    name: 'Slope, static 0.5, kinetic 0.3',
    example: { holds: 20, slides: 30, width: 1, height: 1, mass: 2 },
    vary: (random) => ({
      holds: random.between(17, 26),
      slides: random.between(29, 45),
      width: random.between(0.3, 1),
      height: random.between(0.05, 0.3),
      mass: 10 ** random.between(-2, 2),
    }),
    measure(start, { holds, slides, width, height, mass }) {
      const surface = { friction: 0.3, staticFriction: 0.5 };
      const place = (degrees) => {
        const { ramp, position, angle, sin, cos } = slope(degrees, height / 2, surface);
        return {
          run: start([ramp, box('block', position, width, height, { ...surface, angle, mass })], { sleep: false }),
          position,
          sin,
          cos,
        };
      };
      const held = place(holds);
      const [x, y] = held.run.advance(60).point('block');
      const { run, sin, cos } = place(slides);
      return [
        absolute('at 20°, creep in 60 s (m)', 0, Math.hypot(x - held.position[0], y - held.position[1]), 1e-4),
        relative('at 30°, acceleration (m/s²)', g * (sin - 0.3 * cos), run.advance(1).read('block.speed'), 1e-3),
      ];
    },
  },
  {
    name: 'Disc rolling down 30°',
    example: { degrees: 30, radius: 0.5 },
    vary: (random) => ({ degrees: random.between(2, 50), radius: 10 ** random.between(-2, 0) }),
    measure(start, { degrees, radius }) {
      const { ramp, position, sin } = slope(degrees, radius);
      return [
        relative(
          'acceleration (m/s²)',
          (2 / 3) * g * sin,
          start([ramp, ball('disc', position, radius)])
            .advance(2)
            .read('disc.speed') / 2,
          1e-3,
        ),
      ];
    },
  },
  {
    name: 'Ten 1 m, 1 kg boxes stacked',
    example: { size: 1, mass: 1 },
    vary: (random) => ({ size: random.between(0.2, 2), mass: 10 ** random.between(-2, 3) }),
    measure(start, values) {
      const run = stack(start, values);
      const floorForce = run.simulation
        .forcesOn?.('box0')
        .find(({ type, sourceId }) => type === 'normal' && sourceId === 'floor');
      return [
        relative('height (m)', 10 * values.size, run.read('box9.y') + values.size / 2, 1e-3),
        absolute('speed of the top (m/s)', 0, run.read('box9.speed'), 1e-4),
        relative('floor force (N)', 10 * values.mass * g, floorForce?.force[1], 5e-3),
      ];
    },
  },
  {
    name: 'Ten 2 cm boxes stacked',
    example: { size: 0.02, mass: 0.01 },
    vary: (random) => ({ size: random.between(0.005, 0.1), mass: 10 ** random.between(-3, 0) }),
    measure(start, values) {
      const run = stack(start, values);
      return [
        relative('height (m)', 10 * values.size, run.read('box9.y') + values.size / 2, 5e-3),
        absolute('speed of the top (m/s)', 0, run.read('box9.speed'), 1e-4),
      ];
    },
  },
  {
    name: '100 kg box on a 1 kg box',
    example: { ratio: 100, size: 1 },
    vary: (random) => ({ ratio: random.between(50, 1000), size: random.between(0.3, 1) }),
    measure(start, { ratio, size }) {
      const run = start([
        floor(),
        box('light', [0, size / 2], size, size, { mass: 1 }),
        box('heavy', [0, 1.5 * size], size, size, { mass: ratio }),
      ]);
      return [
        absolute(
          'deepest sinking (m)',
          0,
          run.greatest(5, () => 1.5 * size - run.read('heavy.y')),
          0.015,
        ),
      ];
    },
  },
  {
    name: '1 cm ball at 300 m/s, 1 cm wall',
    example: { speed: 300, restitution: 0, wallSpeed: -5 },
    vary: (random) => ({
      speed: random.between(50, 2000),
      restitution: random.between(0, 1),
      wallSpeed: random.between(-40, 10),
    }),
    measure: (start, { speed, restitution, wallSpeed }) =>
      ['static', 'kinematic', 'dynamic'].map((motion) => {
        let passes = 0;
        for (let trial = 0; trial < 40; trial++) {
          const wall = box('wall', [0.011 + trial * 0.173, 0], 0.01, 2, {
            motion,
            mass: 1,
            velocity: [motion === 'static' ? 0 : wallSpeed, 0],
          });
          const run = start(
            [wall, ball('ball', [0, 0], 0.005, { mass: 0.01, restitution, velocity: [speed, 0] })],
            weightless,
          );
          if (run.greatest(0.25, () => run.read('ball.x') - run.read('wall.x')) > 0) passes++;
        }
        return absolute(`${motion}: passes in 40 distances`, 0, passes, 0);
      }),
  },
  {
    name: 'Frictionless box over 20 flush tiles',
    example: { speed: 2, size: 0.5, tile: 1 },
    vary: (random) => ({
      speed: 10 ** random.between(0, 1.5),
      size: random.between(0.05, 1),
      tile: random.between(0.2, 1),
    }),
    measure(start, { speed, size, tile }) {
      const tiles = Array.from({ length: 20 }, (_, i) => box(`tile${i}`, [(i + 0.5) * tile, -0.25], tile, 0.5, fixed));
      return [box('rider', [size / 2, size / 2], size, size), ball('rider', [size / 2, size / 2], size / 2)].flatMap(
        (rider) => {
          const run = start([...tiles, { ...rider, friction: 0, velocity: [speed, 0] }]);
          const unrest = run.greatest((20 * tile - size) / speed - dt, () =>
            Math.max(run.read('rider.y') - size / 2, Math.abs(run.read('rider.angle')) * size),
          );
          const { type } = rider.shapes[0];
          return [
            relative(`${type}: speed (m/s)`, speed, run.read('rider.vx'), 1e-3),
            absolute(`${type}: hop or tilt (m)`, 0, unrest, 1e-4),
          ];
        },
      );
    },
  },
  {
    name: 'An L of three unit squares',
    example: { reversed: false },
    vary: () => ({ reversed: true }),
    variations: 1,
    measure(start, { reversed }) {
      const outline = [
        [0, 0],
        [2, 0],
        [2, 1],
        [1, 1],
        [1, 2],
        [0, 2],
      ];
      const shape = { type: 'polygon', points: reversed ? outline.toReversed() : outline };
      const alone = start([body('L', [0, 0], shape)], { gravity: [-1, -1] });
      const run = start([floor(), body('L', [0, 0], shape), ball('ball', [1.31, 1.9], 0.3)]).advance(2);
      return [
        relative('mass (kg)', 3, alone.read('L.mass'), 1e-12),
        relative('centroid, x + y (m)', 5 / 3, alone.read('world.energy') / 3, 1e-12),
        relative('inertia (kg·m²)', 11 / 6, alone.read('L.inertia'), 1e-12),
        absolute('height of a ball in the notch (m)', 1.3, run.read('ball.y'), 1e-3),
      ];
    },
  },
  {
    name: 'Box on a conveyor',
    example: { friction: 0.5, surfaceSpeed: 2 },
    vary: (random) => ({ friction: random.between(0.2, 0.8), surfaceSpeed: random.between(2, 5) }),
    measure(start, { friction, surfaceSpeed }) {
      const run = start([floor({ friction, surfaceSpeed }), box('crate', [0, 0.1], 1, 0.2, { friction })]);
      return [
        relative('acceleration (m/s²)', friction * g, run.advance(0.2).read('crate.vx') / 0.2, 1e-3),
        relative('final speed (m/s)', surfaceSpeed, run.advance(4).read('crate.vx'), 1e-6),
      ];
    },
  },
  {
    name: 'Disc with rolling resistance',
    example: { rollingResistance: 0.05, radius: 0.2 },
    vary: (random) => ({ rollingResistance: random.between(0.02, 0.2), radius: random.between(0.05, 1) }),
    measure(start, { rollingResistance, radius }) {
      const run = start([
        floor(),
        ball('disc', [0, radius], radius, { rollingResistance, velocity: [2, 0], angularVelocity: -2 / radius }),
      ]);
      return [relative('rolls for (m)', 2 / ((2 / 3) * rollingResistance * g), run.advance(20).read('disc.x'), 1e-3)];
    },
  },
];
