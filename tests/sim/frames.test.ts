// Centres of mass, frames of reference, moments and swept areas, against the textbook's formulas.
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { toScreen, toWorldPoint, zoomed } from '../../src/draw/camera';
import { followingCamera } from '../../src/draw/surroundings/backdrop';
import { add, distance, length, rotate, scale } from '../../src/math/vec2';
import { Player } from '../../src/playback/player';
import { deleteObjects } from '../../src/scene/edit';
import { differsPhysically, observersDiffer } from '../../src/scene/instruments';
import { designCenter } from '../../src/scene/reference-frame';
import { createScene } from '../../src/scene/scene';
import { FIRST_SLOT, SECTOR_BLOCK, SWEPT_BLOCK } from '../../src/sim/blocks';
import { Reader } from '../../src/sim/measure/reader';
import { watchlistOf } from '../../src/sim/measure/watchlist';
import { Timeline } from '../../src/sim/timeline/timeline';
import {
  ball,
  box,
  G,
  overSeeds,
  point,
  relativeError,
  rule,
  Run,
  STEP,
  variable,
  WEIGHTLESS,
} from './systems/support';

const centre = (members, more = {}) => ({ id: 'c', kind: 'centerOfMass', members, ...more });
const pivot = (members, position, more = {}) => ({ id: 'p', kind: 'pivot', members, position, ...more });
const hinge = (object, at, local, more = {}) => ({
  id: 'hinge',
  kind: 'joint',
  type: 'hinge',
  a: { point: at },
  b: { object, point: local },
  ...more,
});
const diagramOf = (run, id) => new Reader().read(run.simulation, watchlistOf(run.scene)).diagrams.get(id);

describe('a centre of mass', () => {
  test('goes straight through a collision, which keeps e² of the internal energy', () => {
    overSeeds(3, (between) => {
      const [m, M, u, e] = [between(0.5, 2), between(1, 5), between(2, 4), between(0.3, 0.9)];
      const more = { restitution: e, friction: 0 };
      const bodies = [
        ball('a', [0, 1], 0.2, { mass: m, velocity: [u, 0], ...more }),
        ball('b', [1, 1], 0.2, { mass: M, ...more }),
      ];
      const run = Run.of([...bodies, centre(['a', 'b'])], WEIGHTLESS);
      const internal = (((m * M) / (m + M)) * u * u) / 2;
      expect(run.read('c.internalKinetic')).toBeCloseTo(internal, 12);
      expect(run.read('c.kinetic')).toBeCloseTo((m * u * u) / 2, 12);
      run.seconds(1);
      expect(run.read('c.x')).toBeCloseTo((M + m * u) / (m + M), 9);
      expect(run.read('c.px')).toBeCloseTo(m * u, 9);
      expect(relativeError(run.read('c.internalKinetic'), e * e * internal)).toBeLessThan(1e-3);
    });
  });

  test('of a ball, a rope, a cloth and a soft body falls at g from where the design has it', () => {
    const objects = [
      ball('a', [0, 5], 0.2, { mass: 2, velocity: [1, 1], angularVelocity: 3 }),
      { id: 'rope', kind: 'rope', mass: 1, segments: 8, a: { object: 'a' }, b: { point: [2, 5], free: true } },
      { id: 'cloth', kind: 'cloth', position: [4, 6], width: 1, height: 2, columns: 3, rows: 3, mass: 3 },
      { id: 'soft', kind: 'softBody', position: [-3, 4], mass: 4, shapes: [{ type: 'box', width: 1, height: 0.5 }] },
    ];
    const run = Run.of([...objects, centre(['a', 'rope', 'cloth', 'soft'])]);
    const start = [(1 + 3 * 4.5 - 4 * 3) / 10, (3 * 5 + 3 * 5 + 4 * 4) / 10];
    expect(distance(designCenter(run.scene, 'c'), start)).toBeLessThan(1e-6);
    expect(distance([run.read('c.x'), run.read('c.y')], start)).toBeLessThan(1e-3);
    expect(run.read('c.mass')).toBeCloseTo(10, 9);
    expect(run.read('c.ay')).toBeCloseTo(-G, 2);
    const vy = run.read('c.vy');
    expect(run.steps(20).read('c.vy')).toBeCloseTo(vy - 20 * STEP * G, 6);
    expect(run.read('c.ay')).toBeCloseTo(-G, 2);
  });

  test('has the angular momentum μ r × v, and goes on with the body that a member merges into', () => {
    const bodies = [ball('a', [0, 0], 0.3, { mass: 1, velocity: [2, 0] }), ball('b', [1, 0.2], 0.3, { mass: 3 })];
    const world = { ...WEIGHTLESS, attraction: { G: 0, merge: true } };
    const run = Run.of([...bodies, centre(['a', 'b']), centre(['a'], { id: 'alone' })], world);
    expect(run.read('c.angularMomentum')).toBeCloseTo(0.75 * 0.2 * 2, 12);
    run.seconds(1);
    const edited = new Run(run.simulation.continueAs(produce(run.scene, ({ order }) => void order.reverse())));
    for (const each of [run, edited]) {
      expect(each.read('c.angularMomentum')).toBeCloseTo(0.3, 9);
      expect([each.read('c.mass'), each.read('alone.mass')]).toEqual([4, 4]);
      expect(each.read('alone.x')).toBeCloseTo(0.75 + 0.5, 9);
    }
  });

  test('leaves out what is removed or deleted, and counts a template by its copies', () => {
    const objects = [
      point('a', [0, 0], [0, 0]),
      point('b', [4, 0], [0, 0], 3),
      { ...point('model', [9, 9], [0, 0], 2), template: true },
      rule('gone', { type: 'timer', seconds: 0.1, repeat: false }, [{ type: 'remove', body: 'b' }]),
      { id: 'jet', kind: 'emitter', position: [6, 0], copies: 'model', rate: 0, burst: { count: 1 }, lifetime: 9 },
      centre(['a', 'b', 'model']),
    ];
    const run = Run.of(objects, WEIGHTLESS).seconds(0.5);
    expect([run.read('c.mass'), run.read('c.x')]).toEqual([3, 4]);
    expect(produce(run.scene, (draft) => void deleteObjects(draft, ['b'])).objects.c.members).toEqual(['a', 'model']);
  });

  test('is part of the physics only while a formula of the run names it', () => {
    const objects = [point('a', [0, 0], [0, 0]), point('b', [4, 0], [0, 0]), centre(['a', 'b'])];
    const shrunk = (scene) => produce(scene, (draft) => void draft.objects.c.members.pop());
    const [watched, steered] = [objects, [...objects, variable('k', 0, { formulas: { value: 'c.x' } })]].map((all) =>
      createScene(all),
    );
    expect([differsPhysically(watched, shrunk(watched)), observersDiffer(watched, shrunk(watched))]).toEqual([
      false,
      true,
    ]);
    expect([differsPhysically(steered, shrunk(steered)), observersDiffer(steered, shrunk(steered))]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a frame of reference', () => {
  const cart = (more) => box('cart', [1, -20], 1, 0.2, { gravityScale: 0, mass: 2, ...more });

  test('shows a ball that is dropped in a moving cart falling straight, and changes nothing of the run', () => {
    const objects = [
      cart({ velocity: [3, 0] }),
      ball('ball', [1.5, 2], 0.1, { velocity: [3, 0], trail: {} }),
      variable('onGround', 0, { formulas: { value: 'ball.vx' } }),
    ];
    const [seen, plain] = [{ frame: { object: 'cart' } }, {}].map((world) => Run.of(objects, world).seconds(1));
    expect(seen.simulation.stateHash()).toBe(plain.simulation.stateHash());
    expect([seen.read('ball.vx'), seen.read('onGround')]).toEqual([0, 3]);
    expect(seen.read('ball.y')).toBeCloseTo(22 - G / 2, 9);
    const { view } = seen;
    view.select('ball');
    expect(view.latest(FIRST_SLOT)).toBe(60);
    for (let dot = 0; dot < 60; dot++) expect(view.latest(FIRST_SLOT + 1 + 2 * dot)).toBeCloseTo(0.5, 9);
  });

  test('that accelerates adds −m·A, whose work keeps the energy bars level', () => {
    overSeeds(3, (between) => {
      const [A, m] = [between(1, 5), between(0.5, 3)];
      const objects = [cart({ force: [2 * A, 0] }), ball('ball', [0, 2], 0.1, { mass: m, showForces: true })];
      const run = Run.of(objects, { frame: { object: 'cart' } });
      const books = run.read('world.energy + world.dissipated - world.work');
      run.seconds(1);
      expect(run.read('ball.ax')).toBeCloseTo(-A, 9);
      expect(run.read('cart.acceleration')).toBeCloseTo(0, 12);
      expect(run.read('ball.inertialForce')).toBeCloseTo(m * A, 9);
      expect(run.read('world.work')).toBeCloseTo((m * A * A) / 2, 6);
      expect(run.read('world.energy + world.dissipated - world.work')).toBeCloseTo(books, 6);
    });
  });

  test('that turns gives a free puck the derivatives of its turned path, and forces that add up', () => {
    overSeeds(3, (between) => {
      const [w, alpha, m, u] = [between(-2, 2), between(0.5, 1), between(0.5, 3), between(1, 2)];
      const table = cart({
        position: [1, 1],
        angle: 0.4,
        angularVelocity: w,
        inertia: 2,
        torque: 2 * alpha,
        velocity: [0, -1],
      });
      const puck = { ...point('puck', [3, 4], [u, 0], m), showForces: true };
      const run = Run.of([table, puck], { ...WEIGHTLESS, frame: { object: 'cart', turning: true } });
      const path = (t) => rotate([2 + u * t, 3 + t], -(w * t + (alpha * t * t) / 2));
      const read = (x, y) => [run.read(`puck.${x}`), run.read(`puck.${y}`)];
      for (const t of [0, 1]) {
        const h = 1e-4;
        const velocity = scale(add(path(t + h), scale(path(t - h), -1)), 1 / (2 * h));
        const acceleration = scale(add(add(path(t + h), path(t - h)), scale(path(t), -2)), 1 / (h * h));
        expect(distance(read('x', 'y'), path(t))).toBeLessThan(1e-8);
        expect(distance(read('vx', 'vy'), velocity)).toBeLessThan(1e-5);
        expect(distance(read('ax', 'ay'), acceleration)).toBeLessThan(1e-4);
        expect(distance(read('netForceX', 'netForceY'), scale(acceleration, m))).toBeLessThan(1e-3);
        expect(relativeError(run.read('puck.kinetic'), (m * length(velocity) ** 2) / 2)).toBeLessThan(1e-5);
        expect(run.read('puck.centrifugalForce')).toBeCloseTo(m * (w + alpha * t) ** 2 * length(path(t)), 6);
        const diagram = diagramOf(run, 'puck');
        expect(diagram.forces.map(({ type }) => type)).toEqual(['centrifugal', 'coriolis', 'euler']);
        expect(
          distance(diagram.forces.map(({ force }) => force).reduce(add), scale(diagram.acceleration, m)),
        ).toBeLessThan(1e-9);
        run.seconds(1);
      }
    });
  });

  test('keeps its body still in the picture, where the pointer finds it', () => {
    const moving = cart({ position: [1, 1], velocity: [3, 1], angularVelocity: 2 });
    const run = Run.of([moving], { frame: { object: 'cart', turning: true } });
    const start = { center: [0, 0], zoom: 50, width: 640, height: 480 };
    const pixel = toScreen(start, [1.5, 1]);
    let camera = start;
    for (let step = 1; step <= 30; step++) {
      camera = followingCamera(zoomed(camera, 1.01, pixel), { scene: run.scene, frame: run.steps(1).view });
      const t = step * STEP;
      const corner = add([1 + 3 * t, 1 + t], rotate([0.5, 0], 2 * t));
      expect(distance(toScreen(camera, corner), pixel)).toBeLessThan(1e-6);
      expect(distance(toWorldPoint(camera, pixel), corner)).toBeLessThan(1e-9);
    }
  });

  test('that is chosen after a rewind reads the past again, and keeps the future', () => {
    const plot = { id: 'plot', kind: 'plot', curves: [{ formula: 'ball.vx' }] };
    const scene = createScene([cart({ velocity: [3, 0] }), point('ball', [0, 0], [1, 0]), plot]);
    const player = new Player(scene, () => {});
    const settle = () => Array.from({ length: 4 }, () => player.advance(0, () => true));
    player.run.goToTime(2);
    settle();
    player.run.goToTime(1);
    settle();
    const { stateHash } = player.run.latest;
    player.setFrame({ object: 'cart', turning: false });
    settle();
    expect(player.run.latest.stateHash).toBe(stateHash);
    expect(player.run.latest.endTime).toBeCloseTo(2, 9);
    const [trace] = player.traces.values();
    expect([trace.length, trace.y[0], trace.y[120]]).toEqual([121, -2, -2]);
  });
});

describe('moments about a point', () => {
  test('balance on a seesaw, whether the loads are members or lean on it', () => {
    overSeeds(2, (between) => {
      const [m, d, D] = [between(1, 3), between(0.5, 1), between(1.1, 1.7)];
      const objects = [
        box('beam', [0, 1], 4, 0.1, { mass: 5 }),
        hinge('beam', [0, 1], [0, 0]),
        box('left', [-d, 1.15], 0.2, 0.2, { mass: m }),
        box('right', [D, 1.15], 0.2, 0.2, { mass: (m * d) / D }),
        pivot(['beam'], [0, 1]),
        pivot(['beam', 'left', 'right'], [0, 1], { id: 'all' }),
      ];
      const run = Run.of(objects).steps(20);
      const formulas = [
        'p.anticlockwise',
        'p.clockwise',
        'all.clockwise',
        'p.normalMoment.left',
        '-all.weightMoment.right',
      ];
      for (const formula of formulas) expect(relativeError(run.read(formula), m * G * d)).toBeLessThan(2e-3);
      expect(Math.abs(run.read('p.moment'))).toBeLessThan(2e-3 * m * G * d);
    });
  });

  test('are the rate of change of the angular momentum, couples included', () => {
    overSeeds(2, (between) => {
      const [m, L, torque] = [between(1, 3), between(1, 2), between(1, 2)];
      const rod = box('rod', [L / 2, 0], L, 0.02, { mass: m, torque });
      const run = Run.of([
        rod,
        hinge('rod', [0, 0], [-L / 2, 0]),
        pivot(['rod'], [0, 0]),
        pivot(['rod'], [-L / 2, 0], { id: 'q', rides: 'rod' }),
      ]);
      const inertia = m * ((L * L) / 3 + 0.02 ** 2 / 12);
      expect(run.read('p.momentOfInertia')).toBeCloseTo(inertia, 9);
      let [impulse, before] = [0, run.read('p.moment')];
      expect(before).toBeCloseTo(torque - (m * G * L) / 2, 3);
      run.steps(20, () => {
        const now = run.read('p.moment');
        [impulse, before] = [impulse + (STEP * (before + now)) / 2, now];
      });
      expect(relativeError(run.read('p.angularMomentum'), impulse)).toBeLessThan(2e-3);
      expect(relativeError(run.read('q.angularMomentum'), inertia * run.read('rod.omega'))).toBeLessThan(1e-4);
    });
  });
});

describe('swept areas', () => {
  function sectorsOf(view) {
    const sectors = [];
    view.select('s');
    for (let at = SWEPT_BLOCK.size; at < view.size;) {
      const points = view.latest(at + SECTOR_BLOCK.points);
      const read = (index) => view.latest(at + SECTOR_BLOCK.size + index);
      const rim = Array.from({ length: points }, (_, index) => [read(2 * index), read(2 * index + 1)]);
      const drawn = rim.slice(1).reduce((sum, [x, y], index) => sum + (rim[index][0] * y - rim[index][1] * x) / 2, 0);
      sectors.push({ area: view.latest(at + SECTOR_BLOCK.area), drawn });
      at += SECTOR_BLOCK.size + 2 * points;
    }
    return sectors.slice(1);
  }

  test('are a twelfth of the ellipse each, as labelled and as drawn, and rewind exactly', () => {
    overSeeds(3, (between) => {
      const [a, e, M] = [between(2, 4), between(0.3, 0.85), between(50, 100)];
      const period = 2 * Math.PI * Math.sqrt(a ** 3 / (M + 1));
      const speed = Math.sqrt((((M + 1) / a) * (1 - e)) / (1 + e));
      const objects = [
        point('sun', [0, 0], [0, 0], M),
        point('planet', [a * (1 + e), 0], [0, speed]),
        { id: 's', kind: 'sweptArea', body: 'planet', rides: 'sun', interval: period / 12 },
      ];
      const timeline = new Timeline(createScene(objects, { ...WEIGHTLESS, attraction: { G: 1 } }));
      timeline.seekTime(1.3 * period);
      const run = new Run(timeline.experiment.main);
      const [sectors, values] = [sectorsOf(run.view), run.simulation.frame().values];
      const twelfth = (Math.PI * a * a * Math.sqrt(1 - e * e)) / 12;
      expect(sectors).toHaveLength(11);
      for (const { area, drawn } of sectors) {
        expect(relativeError(area, twelfth)).toBeLessThan(1e-6);
        expect(relativeError(drawn, twelfth)).toBeLessThan(5e-3);
      }
      expect(relativeError(run.read('s.arealVelocity'), (12 * twelfth) / period)).toBeLessThan(1e-6);
      timeline.seekTime(2 * period);
      timeline.seekTime(1.3 * period);
      expect(timeline.experiment.main.frame().values).toEqual(values);
    });
  });

  test('grow under a force that is not central: u·g·t³/12 from where a ball is thrown', () => {
    const objects = [point('ball', [0, 0], [4, 0]), { id: 's', kind: 'sweptArea', body: 'ball', interval: 0.77 }];
    const run = Run.of(objects).seconds(2);
    const swept = (t) => (4 * G * t ** 3) / 12;
    expect(relativeError(run.read('s.sweptArea'), swept(2))).toBeLessThan(1e-4);
    expect(relativeError(run.read('s.sectorArea'), swept(1.54) - swept(0.77))).toBeLessThan(1e-4);
  });
});
