import { describe, expect, test } from 'vitest';
import { createSimulation, loadScene } from '../../src/library';
import { cross, subtract } from '../../src/math/vec2';
import { Session } from '../../src/playback/session';
import { differenceOf } from '../../src/scene/difference';
import { idsInFormula, renameInFormula } from '../../src/scene/formula';
import { inEnglish } from '../../src/scene/force-quantities';
import { createScene } from '../../src/scene/scene';
import { quantityLabel, unitOf } from '../../src/sim/measure/quantities';
import { ball, box, field, floor, G, overSeeds, point, Run, WEIGHTLESS } from './systems/support';

const near = (value, expected, share = 1e-4, size = Math.abs(expected)) =>
  expect(Math.abs(value - expected), `${value} for ${expected}`).toBeLessThanOrEqual(share * size);

const on = (object, at = [0, 0]) => ({ object, point: at });
const joint = (id, type, a, b, more = {}) => ({ id, kind: 'joint', type, a, b, ...more });

/** A body of this radius or half height, on a ramp that falls to the right. */
function onRamp(slope, friction, make) {
  const up = (distance) => [distance * Math.sin(slope), distance * Math.cos(slope)];
  const surface = { angle: -slope, friction };
  return [box('the-ramp', up(-0.5), 200, 1, { motion: 'static', ...surface }), make(up(0.1), surface)];
}

/** Runs with the work on these bodies counted, and checks that their forces account for all of it. */
function audited(objects, world, seconds, ...ids) {
  const run = Run.of(objects, world);
  run.simulation.audit(ids);
  const before = ids.map((id) => run.read(`${id}.kinetic`));
  run.seconds(seconds);
  ids.forEach((id, place) => near(run.read(`${id}.netWork`), run.read(`${id}.kinetic`) - before[place], 1e-6, 1));
  return run;
}

describe('forces', () => {
  test('on a block that slides down a ramp, and their work and power', () =>
    overSeeds(3, (between) => {
      const [slope, mu, mass] = [between(0.5, 0.9), between(0.1, 0.4), between(0.01, 20)];
      const objects = onRamp(slope, mu, (at, more) => box('block', at, 0.6, 0.2, { mass, ...more }));
      const run = audited(objects, {}, 1, 'block');
      const [normal, a] = [mass * G * Math.cos(slope), G * (Math.sin(slope) - mu * Math.cos(slope))];
      near(run.read('block.weightY'), -mass * G);
      near(run.read('block.normalForce.the-ramp'), normal);
      near(run.read('block.frictionForceX'), -mu * normal * Math.cos(slope));
      near(run.read('block.netForce'), mass * a);
      near(run.read('the-ramp.netForceY.block'), -run.read('block.netForceY.the-ramp'), 1e-12);
      near(run.read('block.weightWork'), (mass * G * Math.sin(slope) * a) / 2);
      near(run.read('block.frictionWork.the-ramp'), (-mu * normal * a) / 2);
      near(run.read('block.normalWork'), 0, 1e-4, mass);
      near(run.read('block.frictionPower'), -mu * normal * a);
    }));

  test('in a stack that has gone to sleep come in equal and opposite pairs', () =>
    overSeeds(2, (between) => {
      const masses = [between(1, 5), between(1, 5), between(1, 5)];
      const run = Run.of([floor(), ...masses.map((mass, i) => box(`b${i}`, [0, 0.25 + i / 2], 1, 0.5, { mass }))]);
      run.seconds(2);
      expect(run.simulation.assembly.engine.bodies.isAsleep(2)).toBe(true);
      near(run.read('b1.normalForceY.b0'), (masses[1] + masses[2]) * G, 1e-3);
      near(run.read('b0.normalForceY.b1'), -run.read('b1.normalForceY.b0'), 1e-12);
      near(run.read('b1.normalForce'), masses[1] * G, 1e-3);
      expect(run.read('b2.netForce.floor')).toBe(0);
    }));

  test('in a liquid are an upthrust and a drag', () => {
    const liquid = field('buoyancy', { position: [0, 50], density: 3, damping: 2 });
    const run = audited([liquid, box('cork', [0, 0], 0.5, 0.4, { density: 2 })], {}, 1, 'cork');
    near(run.read('cork.upthrust'), 3 * 0.2 * G);
    near(run.read('cork.dragForce.field'), 2 * 3 * 0.2 * run.read('cork.speed'));
    near(run.read('cork.upthrustWork'), 3 * 0.2 * G * run.read('cork.y'));
  });

  test('of gravity are told apart by the body that pulls', () => {
    const bodies = [point('a', [0, 0], [0, 0], 2), point('b', [3, 0], [0, 0], 5), point('c', [0, 4], [0, 0], 7)];
    const run = Run.of(bodies, { ...WEIGHTLESS, attraction: { G: 1.5 } });
    near(run.read('a.weightX.b'), (1.5 * 2 * 5) / 9);
    near(run.read('b.weight.c'), (1.5 * 5 * 7) / 25);
    near(run.read('c.weight.b'), (1.5 * 5 * 7) / 25);
  });

  test('have moments that add up to I·α', () => {
    const motor = { speed: 100, maxTorque: 9 };
    const arm = box('arm', [0.5, 0], 1, 0.1, { mass: 1, torque: 0.7, angularDamping: 0.3 });
    const run = Run.of([arm, joint('axle', 'hinge', { point: [0, 0] }, on('arm', [-0.5, 0]), { motor })]).steps(9);
    const spin = run.read('arm.omega');
    const center = [run.steps(1).read('arm.x'), run.read('arm.y')];
    const moments = run.simulation.forcesOn('arm').map((f) => cross(subtract(f.point, center), f.force) + f.couple);
    const alpha = (run.steps(1).read('arm.omega') - spin) * 30;
    near(
      moments.reduce((sum, moment) => sum + moment),
      run.read('arm.inertia') * alpha,
      0.02,
    );
  });
});

describe('work', () => {
  test('is none for the friction that makes a ball roll, and for the rod of a pendulum', () => {
    const rolling = audited(
      onRamp(0.4, 1, (at, more) => ball('ball', at, 0.1, { mass: 1, ...more })),
      {},
      1,
      'ball',
    );
    near(rolling.read('ball.frictionWork'), 0, 1e-4, rolling.read('ball.kinetic'));
    const rods = [joint('upper', 'rod', { point: [0, 0] }, on('a')), joint('lower', 'rod', on('a'), on('b'))];
    const double = audited([point('a', [1, 0], [0, 0]), point('b', [1.6, -0.8], [0, 0], 2), ...rods], {}, 2, 'a', 'b');
    near(double.read('a.tensionWork.upper'), 0, 2e-3, 3 * G);
    near(double.read('a.tensionWork.lower'), -double.read('b.tensionWork'), 2e-3, 3 * G);
  });

  test('passes along the cord of an Atwood machine', () =>
    overSeeds(2, (between) => {
      const [light, heavy] = [between(1, 2), between(2.5, 4)];
      const over = [
        [-1, 9],
        [1, 9],
      ];
      const cord = joint('cord', 'pulley', on('a'), on('b'), { over });
      const run = audited(
        [point('a', [-1, 0], [0, 0], light), point('b', [1, 0], [0, 0], heavy), cord],
        {},
        1,
        'a',
        'b',
      );
      const [tension, rise] = [(2 * light * heavy * G) / (light + heavy), (G * (heavy - light)) / (heavy + light) / 2];
      near(run.read('a.tension.cord'), tension);
      near(run.read('a.tensionWork'), tension * rise);
      near(run.read('b.netWork.cord'), -tension * rise);
    }));

  test('of a spring is what it has given up, and drag and friction take the rest', () => {
    const spring = { id: 'spring', kind: 'spring', a: { point: [-2, 0.1] }, b: on('block'), stiffness: 40, length: 1 };
    const block = box('block', [0, 0.1], 0.8, 0.2, { mass: 1, friction: 0.1, air: { linear: 0.3 } });
    const run = Run.of([floor({ friction: 0.1 }), block, { ...spring, damping: 0 }]);
    run.simulation.audit(['block']);
    let [way, x] = [0, 0];
    run.seconds(2, () => ([way, x] = [way + Math.abs(run.read('block.x') - x), run.read('block.x')]));
    near(run.read('block.springWork'), 20 - run.read('spring.elastic'), 3e-3);
    near(run.read('block.frictionWork'), -0.1 * G * way, 3e-3);
    near(run.read('block.frictionWork + block.dragWork'), -run.read('world.dissipated'), 3e-3);
  });

  test('of the floor is what the bounces lose', () => {
    for (const restitution of [0, 0.7, 1]) {
      const thrown = ball('ball', [0, 1.1], 0.1, { mass: 1, restitution, friction: 0, velocity: [2, 0] });
      const run = audited([floor(), thrown], {}, 0.6, 'ball');
      near(run.read('ball.normalWork'), -G * (1 - restitution ** 2), 1e-3, G);
    }
  });

  test('of a motor is its torque times the angle, and that of a lift its push times the rise', () => {
    const axle = joint('axle', 'hinge', { point: [0, 0] }, on('wheel'), { motor: { speed: 500, maxTorque: 0.4 } });
    const wheel = audited([ball('wheel', [0, 0], 0.5, { mass: 2 }), axle], {}, 1, 'wheel');
    near(wheel.read('wheel.netWork.axle'), 0.4 * wheel.read('wheel.angle'), 1e-3);
    near(wheel.read('wheel.jointPower'), 0.4 * wheel.read('wheel.omega'), 1e-3);
    const lift = floor({ motion: 'kinematic', drive: { type: 'formula', x: 'x0', y: 'y0 + t^2' } });
    const run = audited([lift, box('crate', [0, 0.25], 1, 0.5, { mass: 3 })], {}, 1, 'crate');
    near(run.read('crate.normalWork.floor'), 3 * (G + 2), 1e-3);
  });

  test('that a rule does is no force’s', () => {
    const kick = { type: 'set-field', object: 'puck', field: 'velocity.0', value: '3' };
    const rule = { id: 'kick', kind: 'rule', when: { type: 'timer', seconds: 0.1 }, do: [kick] };
    const run = Run.of([point('puck', [0, 0], [1, 0], 2), rule], WEIGHTLESS);
    run.simulation.audit(['puck']);
    near(run.seconds(0.5).read('puck.otherWork'), 8);
    expect(run.read('puck.netWork')).toBe(0);
  });
});

describe('work that is first asked for in mid-run', () => {
  const sliding = (mass) => [floor(), box('block', [0, 0.1], 1, 0.2, { mass, velocity: [9, 0] })];
  const rubbed = (time) => -0.5 * G * (9 * time - 0.25 * G * time * time);

  test('has its past, through an edit, and rewinds to the bit', () => {
    const [design, heavier] = [createScene(sliding(1)), createScene(sliding(2))];
    const session = new Session({ design, events: [] });
    const formula = 'block.frictionWork';
    let slices = 0;
    const ask = (request) => {
      let reply = session.handle({ events: [], ...request }, () => ++slices % 7 > 0);
      const samples = [...reply.samples];
      while (reply.filling || !reply.arrived) {
        reply = session.handle({ events: [], goal: request.goal }, () => ++slices % 7 > 0);
        samples.push(...reply.samples);
      }
      return { value: reply.readings.values.get(formula), hash: reply.stateHash, samples };
    };
    const at = (step, more = {}) => ask({ goal: { type: 'step', step }, ...more });
    at(30);
    at(90, { events: [{ type: 'edit', difference: differenceOf(design, heavier) }] });
    const { hash } = at(60);
    const asked = ask({ watchlist: { formulas: [formula], bodies: [], curves: [{ x: 't', y: formula }] } });
    expect(asked.hash).toBe(hash);
    near(asked.value, 2 * rubbed(1) - rubbed(0.5));
    near(asked.samples.at(-1).triples[3 * 15 + 2], rubbed(0.25));
    near(at(12).value, rubbed(0.2));
    expect(at(60).value).toBe(asked.value);
  });

  test('has its past in the library too', () => {
    const simulation = createSimulation(loadScene({ format: 'plumb', version: 1, objects: sliding(1) }));
    for (let step = 0; step < 30; step++) simulation.step();
    near(simulation.measure('block.frictionWork'), rubbed(0.5));
  });
});

test('a source is named, renamed and labelled like any object', () => {
  const { scene, simulation } = Run.of(onRamp(0.5, 0.2, (at) => ball('ball', at, 0.1)));
  const has = (id) => id in scene.objects;
  expect(idsInFormula('ball.netForce.the-ramp-1', has)).toEqual(['ball', 'the-ramp']);
  const rename = (id) => (id === 'the-ramp' ? 'hill' : undefined);
  expect(renameInFormula('2*ball.netForce.the-ramp - the-ramp.x', rename, has)).toBe('2*ball.netForce.hill - hill.x');
  expect(unitOf('ball.weightWork + ball.frictionWork.the-ramp', scene)).toBe('J');
  expect(quantityLabel(scene, 'ball.normalPower.the-ramp', inEnglish)).toBe('Power of normal force from the-ramp');
  expect(() => simulation.formula('ball.normalForce.nothing')).toThrow(/There is no quantity/);
});
