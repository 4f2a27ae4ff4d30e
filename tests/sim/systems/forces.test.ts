import { describe, expect, test } from 'vitest';
import { setCircularOrbits } from '../../../src/scene/operations/orbits';
import { createScene } from '../../../src/scene/scene';
import { Simulation } from '../../../src/sim/simulation';
import { ball, box, field, G, overSeeds, point, relativeError, Run, WEIGHTLESS } from './support';

const space = (attraction, more = {}) => ({ ...WEIGHTLESS, attraction, ...more });

/** The greatest value that `measure` takes after any step. */
function worstOver(run, seconds, measure) {
  let worst = 0;
  run.seconds(seconds, () => (worst = Math.max(worst, measure())));
  return worst;
}

describe('fields', () => {
  test('in a = −ω²r, a body with v = rω stays on its circle within 0.01% for 100 turns', () => {
    overSeeds(3, (between) => {
      const [r, omega] = [between(0.1, 20), between(3, 12)];
      const pull = field('central', { law: 'spring', strength: omega * omega, position: [1, 2] });
      const run = Run.of([pull, point('b', [1 + r, 2], [0, r * omega], between(0.1, 50))], WEIGHTLESS);
      const radius = run.simulation.formula('hypot(b.x - 1, b.y - 2)');
      expect(worstOver(run, (200 * Math.PI) / omega, () => relativeError(radius(), r))).toBeLessThan(1e-4);
    });
  });

  test('a uniform field gives an acceleration or a force, only inside its region and on its layers', () => {
    const speedAfter = (more, body = {}) =>
      Run.of([field('uniform', { vector: [6, 0], ...more }), ball('b', [0, 0], 0.1, { mass: 3, ...body })], WEIGHTLESS)
        .seconds(1)
        .read('b.vx');
    expect(speedAfter({})).toBeCloseTo(6, 10);
    expect(speedAfter({ gives: 'force' })).toBeCloseTo(2, 10);
    expect(speedAfter({ affects: 2 })).toBe(0);
    expect(speedAfter({ region: { type: 'box', width: 2, height: 2 } })).toBeCloseTo(Math.sqrt(12), 8);
  });

  test('a vortex pushes round its centre, a drag field toward its flow, and both show among the forces', () => {
    const run = Run.of([field('vortex', { strength: 4 }), point('b', [2, 0], [0, 0], 3)], WEIGHTLESS);
    const [{ force, sourceId }] = run.simulation.forcesOn('b').filter(({ type }) => type === 'field');
    expect([force[0] + 0, force[1], sourceId]).toEqual([0, 12, 'field']);
    const river = Run.of(
      [field('drag', { linear: 3, flow: [2, 0] }), point('b', [0, 0], [0, 0], 2)],
      WEIGHTLESS,
    ).seconds(1);
    expect(river.read('b.vx')).toBeCloseTo(2 * (1 - Math.exp(-1.5)), 6);
    expect(river.simulation.forcesOn('b').map(({ type }) => type)).toContain('drag');
  });

  test('a formula of position, velocity and time is integrated as finely as it needs', () => {
    const magnetic = Run.of(
      [field('formula', { x: '40*vy', y: '-40*vx' }), point('b', [0, 0], [1, 0])],
      WEIGHTLESS,
    ).seconds(5);
    expect(magnetic.read('b.vx')).toBeCloseTo(Math.cos(200), 3);
    const late = Run.of(
      [field('formula', { x: 'if(t > 2, 1, 0)', y: '0' }), ball('b', [0, 0], 0.1)],
      WEIGHTLESS,
    ).seconds(4);
    expect(late.read('b.vx')).toBeCloseTo(2, 1);
  });

  test('a body floats with the share of it under water that its density has of the water’s', () => {
    overSeeds(4, (between) => {
      const share = between(0.2, 0.8);
      const water = field('buoyancy', { density: 10, damping: 6 });
      const run = Run.of([water, box('raft', [0, 0.5], 4, 0.6, { density: 10 * share, angle: 0.3 })]).seconds(15);
      expect(run.read('raft.y')).toBeCloseTo(0.3 - 0.6 * share, 3);
      expect(run.read('raft.angle')).toBeCloseTo(0, 2);
    });
    const sunk = Run.of([
      field('buoyancy', { density: 1, damping: 0 }),
      ball('stone', [0, -5], 0.5, { density: 4 }),
    ]).seconds(1);
    expect(sunk.read('stone.vy')).toBeCloseTo(-0.75 * G, 9);
  });

  test('drag too stiff for any substep stops a speck and does not blow up', () => {
    const run = Run.of(
      [field('drag', { linear: 1e4 }), ball('speck', [0, 0], 0.01, { mass: 1e-9, velocity: [5, 0] })],
      WEIGHTLESS,
    );
    expect(run.steps(2).read('speck.speed')).toBeLessThan(1e-6);
  });

  test('a rope takes a force as one body does', () => {
    const rope = {
      id: 'rope',
      kind: 'rope',
      a: { point: [0, 0], free: true },
      b: { point: [0, 2], free: true },
      mass: 2,
      segments: 8,
    };
    expect(
      Run.of([field('uniform', { vector: [6, 0], gives: 'force' }), rope], WEIGHTLESS)
        .seconds(1)
        .read('world.px'),
    ).toBeCloseTo(6, 6);
  });
});

describe('mutual gravity', () => {
  test('an orbit of eccentricity 0.5 and period 4 s keeps its energy within 0.05% over 100 orbits', () => {
    overSeeds(2, (between, seed) => {
      const [a, share] = [between(0.5, 5), between(0.001, 0.5)];
      const mu = (Math.PI / 2) ** 2 * a ** 3;
      const speed = Math.sqrt((3 * mu) / a);
      const pair = [
        point('sun', [0, 0], [0, -speed * share], mu * (1 - share)),
        point('planet', [a / 2, 0], [0, speed * (1 - share)], mu * share),
      ];
      const well = [field('central', { law: 'inverse-square', strength: mu }), point('planet', [a / 2, 0], [0, speed])];
      const run = seed === 1 ? Run.of(pair, space({ G: 1 })) : Run.of(well, WEIGHTLESS);
      const expected = seed === 1 ? (-mu * mu * share * (1 - share)) / (2 * a) : -mu / (2 * a);
      const energy = run.simulation.quantity('world.energy');
      expect(worstOver(run, 400, () => relativeError(energy(), expected))).toBeLessThan(5e-4);
    });
  });

  test('the figure of eight closes within 1e-3, and keeps its momentum to rounding', () => {
    // Chenciner and Montgomery's orbit, with Simó's starting values.
    const [x, y, vx, vy, period] = [0.97000436, -0.24308753, -0.93240737, -0.86473146, 6.32591398];
    const bodies = [
      point('a', [x, y], [-vx / 2, -vy / 2]),
      point('b', [-x, -y], [-vx / 2, -vy / 2]),
      point('c', [0, 0], [vx, vy]),
    ];
    for (const order of [bodies, bodies.toReversed()]) {
      const run = Run.of(order, space({ G: 1 }, { timeStep: period / 380 })).steps(380);
      for (const { id, position } of bodies)
        expect(Math.hypot(run.read(`${id}.x`) - position[0], run.read(`${id}.y`) - position[1])).toBeLessThan(1e-3);
      expect(run.read('hypot(world.px, world.py)')).toBeLessThan(1e-13);
    }
  });

  test('a circular orbit of the Earth is 29.79 km/s and takes 365.21 days, and its moon goes along', () => {
    const bodies = [
      ball('sun', [0, 0], 6.96e8, { mass: 1.989e30 }),
      ball('earth', [1.496e11, 0], 6.371e6, { mass: 5.972e24 }),
    ];
    const scene = createScene(bodies, space({}, { timeStep: 3600 }));
    setCircularOrbits(scene, ['earth']);
    expect(scene.objects.earth.velocity[1] / 1000).toBeCloseTo(29.79, 2);
    const run = new Run(new Simulation(scene)).seconds(365 * 86400);
    const days = 365 - run.read('(earth.y - sun.y)/(earth.vy - sun.vy)') / 86400;
    expect(relativeError(days, 365.21)).toBeLessThan(1e-4);

    const withMoon = createScene(
      [...bodies, ball('moon', [1.496e11 + 3.844e8, 0], 1.7e6, { mass: 7.35e22 })],
      scene.world,
    );
    setCircularOrbits(withMoon, withMoon.order);
    const month = new Run(new Simulation(withMoon));
    const apart = month.simulation.formula('hypot(moon.x - earth.x, moon.y - earth.y)');
    expect(worstOver(month, 60 * 86400, () => relativeError(apart(), 3.844e8))).toBeLessThan(0.05);
  });

  test('softening weakens the pull to G·m·r/(r² + ε²)^1.5, and a static body attracts without moving', () => {
    const run = Run.of(
      [ball('sun', [0, 0], 0.1, { motion: 'static', mass: 50 }), point('b', [3, 0], [0, 0])],
      space({ G: 2, softening: 4 }),
    );
    expect(run.read('b.ax')).toBeCloseTo((-2 * 50 * 3) / 125, 12);
    expect(run.seconds(1).read('sun.x')).toBe(0);
  });

  test('two bodies merge, however fast, keeping mass, momentum and their centre of mass', () => {
    overSeeds(24, (between, seed) => {
      const [m1, m2, speed, start] = [between(0.5, 9), between(0.5, 9), 10 ** between(0, 3), between(2, 3)];
      const shapes = seed % 4 === 0 ? [] : [{ type: 'circle', radius: 0.05 }];
      const bodies = [
        { ...point('fast', [-start, between(-0.04, 0.04)], [speed, 0], m1), shapes, restitution: seed % 2 },
        ball('slow', [0, 0], 0.1, { mass: m2 }),
      ];
      const run = Run.of(seed % 3 ? bodies : bodies.toReversed(), space({ G: 0.01, merge: true })).seconds(4);
      const survivor = m1 > m2 && shapes.length > 0 ? 'fast' : 'slow';
      expect(run.read('world.bodies')).toBe(1);
      expect(run.read(`${survivor}.mass`)).toBeCloseTo(m1 + m2, 12);
      expect(relativeError(run.read('world.px'), m1 * speed)).toBeLessThan(1e-12);
      expect(run.read(`${survivor}.x`)).toBeCloseTo((m1 * (4 * speed - start)) / (m1 + m2), 6);
    });
  });

  test('two point masses merge within the softening length', () => {
    const run = Run.of(
      [point('a', [-2, 0], [50, 0]), point('b', [0, 0], [0, 0], 3)],
      space({ G: 1, softening: 0.01, merge: true }),
    ).seconds(1);
    expect([run.read('world.bodies'), run.read('b.mass'), Number(run.read('b.vx').toFixed(9))]).toEqual([1, 4, 12.5]);
  });

  test('small, heavy bodies merge though their whole plunge takes less than a step, and a near miss stays one', () => {
    overSeeds(30, (between) => {
      const [radius, mass] = [10 ** between(-3, -1.5), 10 ** between(2, 3)];
      const after = (vy) =>
        Run.of(
          [ball('a', [-between(1, 2), 0], radius, { mass, velocity: [0, vy] }), ball('b', [0, 0], radius, { mass })],
          space({ G: 1, merge: true }),
        ).seconds(0.5);
      expect([after(0).read('world.bodies'), after(0.6 * Math.sqrt(mass)).read('world.bodies')]).toEqual([1, 2]);
    });
  });
});
