import { describe, expect, test } from 'vitest';
import {
  ball,
  box,
  field,
  floor,
  G,
  overSeeds,
  particlesOf,
  point,
  relativeError,
  Run,
  variable,
  WEIGHTLESS,
} from './support';

const spring = (id, a, b, more) => ({ id, kind: 'spring', a, b: { object: b }, ...more });
const motionOf = (run, id = 'b') =>
  Object.fromEntries(['x', 'y', 'vx', 'vy'].map((key) => [key, run.read(`${id}.${key}`)]));
const particle = (position, velocity, more = {}) => ({
  id: 'jet',
  kind: 'emitter',
  position,
  velocity,
  rate: 0,
  burst: { count: 1 },
  lifetime: 1000,
  ...more,
});

/** Each launches a point mass, and gives its motion after some time. */
const TRAVELLERS = {
  body: (fields, position, velocity, seconds, world = WEIGHTLESS) =>
    motionOf(Run.of([...fields, point('b', position, velocity)], world).seconds(seconds)),
  particle: (fields, position, velocity, seconds, world = WEIGHTLESS) =>
    particlesOf(Run.of([particle(position, velocity, { size: 1e-3 }), ...fields], world).seconds(seconds))[0],
};

describe('error control', () => {
  test('a comet keeps its semi-major axis at eccentricities up to 0.9995, alone or among asteroids', () => {
    overSeeds(8, (between, seed) => {
      const [a, e] = [10 ** between(-3, 6), 1 - 10 ** between(-3.3, -1)];
      const mu = Math.PI ** 2 * a ** 3;
      const sun =
        seed % 2 ? field('central', { law: 'inverse-square', strength: mu }) : point('sun', [0, 0], [0, 0], mu);
      const asteroids = Array.from({ length: seed > 4 ? 40 : 0 }, (_, i) => {
        const r = a * (3 + i / 10);
        return point(`rock${i}`, [0, r], [Math.sqrt(mu / r), 0], 1e-15 * mu);
      });
      const comet = point('b', [a * (1 + e), 0], [0, Math.sqrt((mu * (1 - e)) / (a * (1 + e)))], 1e-12 * mu);
      const run = Run.of([sun, comet, ...asteroids], { ...WEIGHTLESS, ...(seed % 2 ? {} : { attraction: { G: 1 } }) });
      const { x, y, vx, vy } = motionOf(run.seconds(6));
      expect(relativeError(1 / (2 / Math.hypot(x, y) - (vx * vx + vy * vy) / mu), a)).toBeLessThan(1e-3);
    });
  });

  test.each(['auto', 'euler', 'verlet', 'adams-bashforth', 'rk4'])(
    'under %s, an island has the same bits in any company',
    (integrator) => {
      overSeeds(2, (between) => {
        const oscillator = (id, y) => [
          point(id, [between(1.1, 1.5), y], [0, between(-1, 1)]),
          spring(`${id}Coil`, { point: [0, y] }, id, { stiffness: 10 ** between(1, 4), length: 1 }),
        ];
        const own = [...oscillator('b', 0), field('vortex', { region: { type: 'circle', radius: 1.2 } })];
        const others = Array.from({ length: 200 }, (_, i) => oscillator(`other${i}`, 100 + 10 * i)).flat();
        const after = (objects) => motionOf(Run.of(objects, { integrator, air: { quadratic: 0.1 } }).seconds(0.5));
        expect(after([...others, ...own])).toEqual(after(own));
      });
    },
  );

  test('what falls straight at a point that attracts passes through it, and keeps its energy', () => {
    overSeeds(6, (between, seed) => {
      const [r, mu] = [between(0.5, 3), between(5, 50)];
      const sun =
        seed % 2 ? field('central', { law: 'inverse-square', strength: mu }) : point('sun', [0, 0], [0, 0], mu);
      const run = Run.of([sun, point('b', [0.6 * r, 0.8 * r], [0, 0], 1e-9)], { ...WEIGHTLESS, attraction: { G: 1 } });
      // The fall takes half the period of an orbit whose major axis is r.
      run.seconds(2 * Math.PI * Math.sqrt(r ** 3 / (8 * mu)));
      expect(run.read('b.x') / r).toBeCloseTo(-0.6, 2);
      expect(relativeError(run.read('world.energy'), (-1e-9 * mu) / r)).toBeLessThan(1e-3);
    });
  });

  test('a spring breaks at its rated force, wherever in a step that is reached', () => {
    overSeeds(6, (between) => {
      const [k, speed, share] = [10 ** between(1, 4), between(1, 5), between(0.2, 0.999)];
      const coil = spring('coil', { point: [-9, 0] }, 'b', { stiffness: k, breakForce: share * speed * Math.sqrt(k) });
      const run = Run.of([point('b', [0, 0], [speed, 0]), coil], WEIGHTLESS).seconds(1);
      expect(run.read('b.vx') / speed).toBeCloseTo(Math.sqrt(1 - share * share), 4);
      expect(run.read('world.dissipated') / ((speed * speed) / 2)).toBeCloseTo(share * share, 4);
    });
  });

  test('a body that bobs across an edge keeps its height, for a dozen evaluations at each crossing', () => {
    overSeeds(4, (between) => {
      const [height, push] = [10 ** between(-3.5, -2.5), between(20, 60)];
      const region = { type: 'box', width: 9, height: 10 };
      const updraught = field('uniform', { vector: [0, push], position: [0, -5], region });
      const run = Run.of([updraught, point('b', [0, height], [0, 0])]).seconds(2);
      const { y, vy } = motionOf(run);
      expect(relativeError((vy * vy) / 2 + G * y - push * Math.min(y, 0), G * height)).toBeLessThan(1e-6);
      const period = 2 * Math.sqrt(2 * G * height) * (1 / G + 1 / (push - G));
      expect(run.read('world.evaluations')).toBeLessThan(7 * 120 + 12 * (4 / period));
    });
  });

  test('a long chain of springs costs few evaluations, and its slowest wave has the right period and energy', () => {
    const [n, k] = [1000, 1000];
    const wave = Math.PI / (2 * n + 1);
    const chain = (noise) =>
      Array.from({ length: n }, (_, i) => [
        point(`b${i}`, [i + 1 + 5 * Math.sin(wave * (i + 1)) + noise * (-1) ** i, 0], [0, 0]),
        spring(`coil${i}`, i ? { object: `b${i - 1}` } : { point: [0, 0] }, `b${i}`, { stiffness: k, length: 1 }),
      ]).flat();
    for (const noise of [0, 0.01]) {
      const run = Run.of(chain(noise), WEIGHTLESS);
      const energy = run.read('world.energy');
      const before = run.seconds(2).read('world.evaluations');
      expect(run.seconds(1).read('world.evaluations') - before).toBeLessThan(15 * 60);
      const middle = (run.read('b499.x') + 2 * run.read('b500.x') + run.read('b501.x')) / 4 - 501;
      expect(middle).toBeCloseTo(5 * Math.sin(501 * wave) * Math.cos(3 * 2 * Math.sqrt(k) * Math.sin(wave / 2)), 5);
      expect(relativeError(run.read('world.energy'), energy)).toBeLessThan(noise ? 1e-2 : 1e-6);
    }
  });

  test('a force that switches without end costs a bounded number of evaluations, and holds its body', () => {
    const updraught = field('uniform', {
      vector: [0, 30],
      position: [0, -5],
      region: { type: 'box', width: 9, height: 10 },
    });
    const hovering = Run.of([updraught, point('b', [0, 0.1], [0, 0])], { air: { linear: 20 } }).seconds(3);
    expect(Math.abs(hovering.read('b.y'))).toBeLessThan(1e-4);
    const friction = field('formula', { x: '-4*sign(vx)', y: '0' });
    const stopped = Run.of([friction, point('b', [0, 0], [3, 0])], WEIGHTLESS).seconds(3);
    expect(stopped.read('b.x')).toBeCloseTo(9 / 8, 3);
    for (const run of [hovering, stopped]) expect(run.read('world.evaluations') / 180).toBeLessThan(5000);
  });
});

describe.each([
  ['body', 1e-6],
  ['particle', 1e-3],
])('a %s', (kind, allowed) => {
  const travel = TRAVELLERS[kind];

  test('gains 2·a·w in v² across a gap, however thin the gap and however fast the crossing', () => {
    overSeeds(20, (between) => {
      const [width, speed] = [10 ** between(-6, 0), 10 ** between(0.5, 4)];
      const a = (speed * speed * 10 ** between(-3, 1)) / width;
      const gap = field('uniform', { vector: [a, 0], region: { type: 'box', width, height: 1e5 } });
      const { vx } = travel([gap], [-width - speed * between(0.01, 0.1), 0], [speed, between(-1, 1) * speed], 0.5);
      expect(relativeError(vx * vx - speed * speed, 2 * a * width)).toBeLessThan(1e-3);
    });
  });

  test('is turned by a round magnetic region through the angle with tan(θ/2) = R/r', () => {
    overSeeds(12, (between) => {
      const [R, speed, heading] = [10 ** between(-3, 0), 10 ** between(0.7, 3), between(0, 7)];
      const r = R * 10 ** between(-0.5, 1);
      const [c, s, omega] = [Math.cos(heading), Math.sin(heading), speed / r];
      const magnet = field('formula', { x: `${-omega}*vy`, y: `${omega}*vx`, region: { type: 'circle', radius: R } });
      const from = R + speed * between(0.01, 0.1);
      const { vx, vy } = travel([magnet], [-from * c, -from * s], [speed * c, speed * s], 1);
      const angle = heading + 2 * Math.atan(R / r);
      expect(Math.hypot(vx / speed - Math.cos(angle), vy / speed - Math.sin(angle))).toBeLessThan(allowed);
    });
  });

  test('stays on its circle in a magnetic field, a spring field and an orbit, for 30 turns', () => {
    overSeeds(9, (between, seed) => {
      const [r, omega] = [between(0.1, 20), 10 ** between(0.7, 2.5)];
      const pull = [
        field('formula', { x: `${-omega}*vy`, y: `${omega}*vx` }),
        field('central', { law: 'spring', strength: omega ** 2 }),
        field('central', { law: 'inverse-square', strength: omega ** 2 * r ** 3 }),
      ][seed % 3];
      const { x, y } = travel([pull], [r, 0], [0, r * omega], (60 * Math.PI) / omega);
      expect(relativeError(Math.hypot(x, y), r)).toBeLessThan(3 * allowed);
    });
  });

  test('falls at its terminal speed through drag that stops it in any part of a step', () => {
    overSeeds(6, (between) => {
      const [linear, speed] = [10 ** between(1.5, 5), between(100, 200)];
      const { x, vy } = travel([], [0, 0], [speed, 0], 1, { air: { linear } });
      expect(relativeError(-vy, G / linear)).toBeLessThan(allowed);
      expect(relativeError(x, speed / linear)).toBeLessThan(1e-2);
    });
  });
});

describe('a swarm of particles', () => {
  const LAWS = {
    uniform: field('uniform', { vector: [3, 5] }),
    'uniform force': field('uniform', { vector: [3, 5], gives: 'force' }),
    ...Object.fromEntries(
      ['central', 'vortex'].flatMap((type) =>
        ['constant', 'spring', 'inverse-square'].map((law) => [
          `${law} ${type}`,
          field(type, { law, strength: 4, gives: law === 'spring' ? 'force' : 'acceleration' }),
        ]),
      ),
    ),
    drag: field('drag', { linear: 0.5, quadratic: 0.3, flow: [2, 1] }),
    formula: field('formula', { x: 'k * sin(y + t) / mass', y: 'cos(x) - vx' }),
    'random formula': field('formula', { x: 'random(k, k) * y', y: '-vy' }),
  };
  const REGIONS = [undefined, { type: 'circle', radius: 2.5 }, { type: 'box', width: 3, height: 5 }];

  test.each(Object.entries(LAWS))('moves as a body does under a %s field', (_, law) => {
    for (const region of REGIONS) {
      const objects = [{ ...law, ...(region && { region }) }, variable('k', 3)];
      const movers = [particle([-3, 1.5], [5, 0.5], { mass: 2, size: 1e-3 }), point('b', [-3, 1.5], [5, 0.5], 2)];
      const run = Run.of([...objects, ...movers], WEIGHTLESS).seconds(1.5);
      for (const [key, value] of Object.entries(motionOf(run))) expect(particlesOf(run)[0][key]).toBeCloseTo(value, 4);
    }
  });

  test('gives each the bits that it would have alone, whoever else crosses an edge or needs substeps', () => {
    const fields = [
      field('central', { law: 'inverse-square', strength: 40, region: { type: 'circle', radius: 2 } }),
      field('formula', { id: 'waves', x: 'sin(y + t)', y: 'vx', region: { type: 'box', width: 1, height: 9 } }),
    ];
    const world = { air: { quadratic: 0.1 }, edges: { center: [0, 0] } };
    const spray = particle([-2.5, 0.5], [6, 0], { burst: { count: 300 }, spread: { speed: 3, angle: 1 } });
    const all = particlesOf(Run.of([spray, ...fields], world).steps(60));
    for (const count of [1, 5, 140]) {
      const few = Run.of([{ ...spray, burst: { count } }, ...fields], world).steps(60);
      expect(particlesOf(few)).toEqual(all.slice(0, count));
    }
  });
});

describe('a field’s edge', () => {
  test.each([
    ['on a floor', {}, [floor({ friction: 0 })]],
    ...['euler', 'semi-implicit', 'verlet', 'adams-bashforth', 'rk4'].map((integrator) => [
      `under ${integrator}`,
      { ...WEIGHTLESS, integrator },
      [],
    ]),
  ])('gives a body its impulse %s', (_, world, ground) => {
    overSeeds(10, (between) => {
      const [width, speed] = [10 ** between(-4, 0), between(5, 50)];
      const a = (speed * speed * 0.002) / width;
      const gap = field('uniform', { vector: [a, 0], region: { type: 'box', width, height: 2 } });
      const puck = ball('b', [-between(1, 2), 0.1], 0.1, { velocity: [speed, 0], friction: 0 });
      const vx = Run.of([gap, puck, ...ground], world)
        .seconds(1)
        .read('b.vx');
      expect(relativeError(vx * vx - speed * speed, 2 * a * width)).toBeLessThan(5e-3);
    });
  });

  test('a bullet loses damping·density·area·width/mass of its speed in a thin sheet of liquid', () => {
    overSeeds(6, (between) => {
      const [width, speed] = [10 ** between(-3, -1), 10 ** between(2, 3.5)];
      const sheet = field('buoyancy', { density: 1000, damping: 50, region: { type: 'box', width, height: 2 } });
      const bullet = box('b', [-between(1, 9), 0], 0.02, 0.01, { mass: 0.1, velocity: [speed, 0] });
      const lost = speed - Run.of([sheet, bullet], WEIGHTLESS).seconds(0.2).read('b.vx');
      expect(relativeError(lost, (50 * 1000 * 2e-4 * width) / 0.1)).toBeLessThan(1e-3);
    });
  });
});

describe('heat and work', () => {
  const circle = { type: 'circle', radius: 1.5 };
  const pool = { type: 'box', width: 3, height: 2 };
  const mover = ball('mover', [0, 4], 0.1, { motion: 'kinematic', mass: 5, velocity: [0.5, 0.2], angularVelocity: 2 });
  const tie = (more) => spring('coil', { object: 'mover', point: [0.1, 0] }, 'b', { stiffness: 20, ...more });

  /** The objects, the body's fields and the world; and whether there is heat, and work. */
  const SOURCES = {
    'still air': [[], {}, { air: { linear: 0.3, quadratic: 0.2 } }, true, false],
    wind: [[], {}, { air: { linear: 0.3, quadratic: 0.2, wind: [4, 1] } }, true, true],
    'angular damping': [[], { angularDamping: 2 }, {}, true, false],
    'an applied force and torque': [[], { force: [3, 1], torque: 0.2 }, {}, false, true],
    'a damper': [[spring('coil', { point: [0, 3] }, 'b', { stiffness: 30, damping: 1 })], {}, {}, true, false],
    'a spring on a kinematic body': [[mover, tie({})], {}, {}, false, true],
    'a damper on a kinematic body': [[mover, tie({ damping: 2 })], {}, {}, true, true],
    'the pull of a kinematic body': [[mover], {}, { attraction: { G: 1 } }, false, true],
    'a uniform field': [[field('uniform', { vector: [2, 5], gives: 'force' })], {}, {}, false, false],
    'a uniform field in a box': [[field('uniform', { vector: [2, 5], region: pool })], {}, {}, false, true],
    'a central field in a circle': [[field('central', { law: 'spring', region: circle })], {}, {}, false, false],
    'a vortex': [[field('vortex', { law: 'spring', strength: 2 })], {}, {}, false, true],
    'a formula': [[field('formula', { x: 'sin(3*t) - x', y: 'vx' })], {}, {}, false, true],
    'a river': [[field('drag', { quadratic: 0.3, flow: [2, 0], region: circle })], {}, {}, true, true],
    'an undamped sea': [[field('buoyancy', { density: 30, damping: 0 })], {}, {}, false, false],
    'a damped sea': [[field('buoyancy', { density: 30 })], {}, {}, true, false],
    'a flowing pool': [[field('buoyancy', { density: 30, flow: [1, 0], region: pool })], {}, {}, true, true],
  };

  function startWith([objects, fields, world], between, more = {}) {
    const motion = { velocity: [between(-2, 2), between(0, 2)], angularVelocity: between(1, 4), angle: between(0, 1) };
    const body = box('b', [between(0.3, 1), 0.5], 0.5, 0.3, { mass: between(1, 3), ...motion, ...fields });
    return Run.of([...objects, body], { ...world, ...more });
  }
  const BALANCE = 'world.energy + world.dissipated - world.work';

  test.each(Object.entries(SOURCES))('energy + heat − work is constant under %s', (_, source) => {
    overSeeds(3, (between) => {
      // A field that does nothing keeps a body under constant forces in free motion.
      const idle = field('uniform', { id: 'idle', vector: [0, 0] });
      const run = startWith([[...source[0], idle], source[1], source[2]], between);
      const before = run.read(BALANCE);
      expect(Math.abs(run.seconds(2).read(BALANCE) - before)).toBeLessThan(1e-4);
      expect([run.read('world.dissipated') > 0, Math.abs(run.read('world.work')) > 1e-9]).toEqual(source.slice(3));
    });
  });

  test.each(Object.entries({ euler: 1, verlet: 2, 'adams-bashforth': 2, rk4: 4 }))(
    '%s sums them to its own order',
    (integrator, order) => {
      const [coarse, fine] = [1 / 100, 1 / 200].map((timeStep) => {
        const run = startWith(SOURCES['a damper on a kinematic body'], (least) => least, {
          integrator,
          timeStep,
          substeps: 1,
        });
        const before = run.read(BALANCE);
        let worst = 0;
        run.seconds(1, () => (worst = Math.max(worst, Math.abs(run.read(BALANCE) - before))));
        return worst;
      });
      expect(Math.log2(coarse / fine)).toBeCloseTo(order, 0);
    },
  );
});
