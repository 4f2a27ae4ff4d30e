import { describe, expect, it } from 'vitest';
import { bodyInSlot } from '../../../src/draw/kinds/pieces';
import { cracked, distanceToPart, shattered } from '../../../src/math/fracture';
import { signedArea } from '../../../src/math/polygon';
import { Random } from '../../../src/math/random';
import { beginSwipe } from '../../../src/playback/swipe';
import { partsOf } from '../../../src/scene/pieces';
import { createScene } from '../../../src/scene/scene';
import { FIRST_SLOT, SLOT_SIZE } from '../../../src/sim/blocks';
import { MAX_PIECES } from '../../../src/sim/systems/pieces/pieces';
import { ball, box, floor, G, rule, Run, variable, WEIGHTLESS } from './support';

// prettier-ignore
const SHAPES = {
  box: [{ type: 'box', width: 1, height: 0.6 }],
  circle: [{ type: 'circle', radius: 0.5, offset: [0.1, 0] }],
  capsule: [{ type: 'capsule', length: 1, radius: 0.2 }],
  concave: [{ type: 'polygon', points: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [0.3, 0.5], [0.3, -0.2], [-0.3, -0.2], [-0.3, 0.5], [-0.5, 0.5]] }],
  holed: [{ type: 'polygon', points: [[-0.5, -0.5], [-0.5, 0.5], [0.5, 0.5], [0.5, -0.5]], holes: [[[-0.2, -0.2], [0.3, -0.2], [0, 0.3]]] }],
  curved: [{ type: 'polygon', smooth: true, points: [[-0.5, -0.4], [0.5, -0.4], [0.4, 0.5], [0, 0.1], [-0.4, 0.5]] }],
  compound: [{ type: 'box', width: 1, height: 0.2 }, { type: 'box', width: 0.2, height: 0.8, offset: [0.4, 0.5], density: 5 }],
  chain: [{ type: 'chain', points: [[-0.5, 0.3], [-0.2, -0.3], [0.5, -0.1]] }],
};
const shaped = (shapes, more = {}) => ({ id: 'it', kind: 'body', shapes, ...more });
const areaOf = (parts) => parts.flatMap(({ rings }) => rings).reduce((sum, ring) => sum + signedArea(ring), 0);

const registryOf = (run) => run.simulation.run.registry;
const piecesIn = (run) => registryOf(run).instances.filter(({ state }) => state.piece);
const books = (run) => run.read('world.energy + world.dissipated - world.work');
const steps = (run, number) => Array.from({ length: number }, () => run.simulation.step()) && run;
const massIn = (run) => piecesIn(run).reduce((sum, { state }) => sum + state.piece.mass, 0);
const MOMENTA = ['world.px', 'world.py', 'world.angularMomentum'];

describe('cracks', () => {
  it.each(Object.keys(SHAPES))('tile a %s, in as many fragments as are asked for', (name) => {
    const parts = partsOf(createScene([shaped(SHAPES[name])]).objects.it);
    for (const [seed, number] of [2, 7, 30, 100].entries()) {
      const random = new Random(seed);
      const fragments = shattered(parts, parts[0].rings[0][1], number, random);
      expect(fragments).toHaveLength(number);
      expect(areaOf(fragments.flat()) / areaOf(parts)).toBeCloseTo(1, 2);
      for (let trial = 0; trial < 30; trial++) {
        const point = [random.between(-0.7, 0.7), random.between(-0.7, 0.7)];
        const holds = (some) => Number(some.some((part) => distanceToPart(part, point) === 0));
        expect(fragments.filter(holds)).toHaveLength(holds(parts));
      }
    }
  });

  it('leave smaller fragments near the blow, and pass through corners', () => {
    const parts = partsOf(createScene([box('it', [0, 0], 2, 2)]).objects.it);
    const byDistance = shattered(parts, [-1, 0], 40, new Random(1))
      .map(([part]) => [distanceToPart(part, [-1, 0]), areaOf([part])])
      .sort(([a], [b]) => a - b);
    const sum = (some) => some.reduce((all, [, area]) => all + area, 0);
    expect(sum(byDistance.slice(0, 10))).toBeLessThan(sum(byDistance.slice(-10)) / 1.5);
    const halves = cracked(parts, { from: [-2, -2], direction: [Math.SQRT1_2, Math.SQRT1_2] });
    expect(halves.map((half) => areaOf(half).toFixed(3))).toEqual(['2.000', '2.000']);
  });
});

describe('a body that shatters', () => {
  const ODD = [{}, { centerOfMass: [0.1, 0.05] }, { inertia: 2 }, { inertia: 0.01 }];

  it.each(Object.keys(SHAPES))('keeps its mass and momenta, and gains no energy: %s', (name) => {
    for (const odd of ODD) {
      const body = shaped(SHAPES[name], {
        mass: 3,
        position: [2, 5],
        angle: 1,
        velocity: [1, 2],
        angularVelocity: 3,
        ...odd,
      });
      const run = Run.of([body]);
      const [energy, ...momenta] = ['world.energy', ...MOMENTA].map((name) => run.read(name));
      run.simulation.run.shattering.shatter(run.simulation.run.context.indexOf('it'), { count: 9 });
      expect(piecesIn(run)).toHaveLength(9);
      expect(massIn(run)).toBeCloseTo(3, 12);
      MOMENTA.forEach((name, place) => expect(run.read(name)).toBeCloseTo(momenta[place], 10));
      expect(run.read('world.energy')).toBeLessThan(energy + 1e-10);
      expect(run.read('world.work')).toBeCloseTo(0, 10);
      expect(books(run)).toBeCloseTo(energy, 10);
    }
  });

  it('does so if it lands faster than its set speed, however it lands', () => {
    for (const [factor, number] of [
      [0.97, 0],
      [1.03, 12],
    ]) {
      for (const body of [ball('it', [0, 0], 0.25), box('it', [0, 0], 0.5, 0.5, { restitution: 0.3 })]) {
        const height = (factor * 4) ** 2 / (2 * G);
        const run = Run.of([floor(), { ...body, position: [0, height + 0.25], shatter: {} }]);
        const before = books(run);
        expect(piecesIn(steps(run, 45))).toHaveLength(number);
        expect(books(run) / before).toBeCloseTo(1, 2);
      }
    }
  });

  it('flies apart even if it lands flat, on less energy than it came with', () => {
    const run = Run.of([floor(), box('it', [0, 3], 1, 1, { shatter: { pieces: 20 } })]);
    let [energy, heat] = [run.read('world.energy'), 0];
    for (let step = 0; step < 70; step++) {
      steps(run, 1);
      expect(run.read('world.energy')).toBeLessThan(energy + 0.02);
      expect(run.read('world.dissipated')).toBeGreaterThan(heat - 0.02);
      [energy, heat] = [run.read('world.energy'), run.read('world.dissipated')];
    }
    const { bodies } = run.simulation.assembly.engine;
    expect(piecesIn(run).filter(({ index }) => Math.abs(bodies.motionOf(index).centerX) > 0.6).length).toBeGreaterThan(
      5,
    );
  });

  it('is shattered by a blow that a loose plate passes on', () => {
    const objects = [
      box('it', [0, 0], 0.1, 2, { motion: 'static', shatter: {} }),
      box('plate', [-0.06, 0], 0.02, 0.3),
      ball('stone', [-1, 0], 0.1, { mass: 1, velocity: [9, 0] }),
    ];
    expect(steps(Run.of(objects, WEIGHTLESS), 20).read('stone.x')).toBeGreaterThan(0.5);
  });

  it('needs twice the speed of what has a quarter of its mass, and keeps the momenta of both', () => {
    for (const [speed, number] of [
      [7.8, 0],
      [8.2, 12],
    ]) {
      const stone = ball('stone', [-1, 0.1], 0.1, { mass: 1, velocity: [speed, 0] });
      const run = Run.of([stone, box('it', [0, 0], 0.5, 0.5, { mass: 4, shatter: {} })], WEIGHTLESS);
      const [energy, ...momenta] = ['world.energy', ...MOMENTA].map((name) => run.read(name));
      expect(piecesIn(steps(run, 30))).toHaveLength(number);
      MOMENTA.forEach((name, place) => expect(run.read(name)).toBeCloseTo(momenta[place], 3));
      expect(run.read('world.energy')).toBeLessThan(energy);
      expect(books(run) / energy).toBeCloseTo(1, 3);
    }
  });

  it.each([12, 600])('lets a stone at %d m/s through three static panes, and says so', (speed) => {
    const panes = [0, 1, 2].map((x) => box(`pane${x}`, [x, 0], 0.04, 2, { motion: 'static', mass: 0.3, shatter: {} }));
    const stone = ball('stone', [-1, 0.2], 0.1, { mass: 2, velocity: [speed, 0], restitution: 0.3 });
    const run = Run.of([stone, ...panes], WEIGHTLESS);
    const told = [];
    for (let step = 0; step < 30; step++) {
      const { events } = steps(run, 1).simulation;
      for (let at = 0; at < events.count; at++) if (events.at(at).type === 'shatter') told.push({ ...events.at(at) });
    }
    expect(told.map(({ idA }) => idA)).toEqual(['pane0', 'pane1', 'pane2']);
    expect(told[0]).toMatchObject({
      idB: 'stone',
      x: expect.closeTo(-0.02),
      y: expect.closeTo(0.2),
      speed: expect.closeTo(speed),
    });
    // At worst it would take all three along.
    expect(run.read('stone.vx')).toBeGreaterThan((speed * 2) / 2.9);
  });

  const hung = (more = []) => [
    floor(),
    box('it', [0, 2], 2, 0.3, { shatter: { pieces: 6 }, tag: 'glass' }),
    { id: 'pin', kind: 'joint', type: 'hinge', a: { point: [-0.9, 2] }, b: { object: 'it', point: [-0.9, 0] } },
    { id: 'cord', kind: 'rope', segments: 5, a: { point: [0.9, 3] }, b: { object: 'it', point: [0.9, 0.15] } },
    { id: 'coil', kind: 'spring', stiffness: 30, a: { point: [0.5, 3] }, b: { object: 'it', point: [0.5, 0] } },
    ball('stone', [-0.1, 2.6], 0.15, { mass: 1, velocity: [0, -6] }),
    ...more,
  ];
  const hanging = (run) =>
    piecesIn(run).filter(({ index }) => run.simulation.assembly.engine.bodies.motionOf(index).centerY > 1);

  it('hands its connectors to the pieces at their anchors, through a rewind and an edit', () => {
    const run = steps(Run.of(hung()), 2);
    const [whole, before] = [run.simulation.snapshot(), books(run)];
    const broken = steps(run, 10).simulation.snapshot();
    const [hash, frame] = [steps(run, 70).simulation.stateHash(), run.simulation.frame()];
    expect(hanging(run).length).toBeGreaterThanOrEqual(2);
    expect(hanging(run).length).toBeLessThanOrEqual(3);
    expect(run.read('pin.length')).toBeLessThan(1e-3);
    expect(books(run) / before).toBeCloseTo(1, 2);
    for (const [snapshot, number] of [
      [whole, 80],
      [broken, 70],
    ]) {
      run.simulation.restore(snapshot);
      expect(steps(run, number).simulation.stateHash()).toBe(hash);
      expect(run.simulation.frame()).toEqual(frame);
    }
    const edited = new Run(run.simulation.continueAs(createScene(hung([variable('more')]))));
    for (const name of ['world.energy', 'world.work', 'coil.length'])
      expect(edited.read(name)).toBeCloseTo(run.read(name), 6);
    expect(hanging(steps(edited, 30))).toHaveLength(hanging(run).length);
    expect(edited.read('pin.length')).toBeLessThan(1e-3);
  });

  it('gives all of a weld to the piece at its anchor', () => {
    const weld = {
      id: 'weld',
      kind: 'joint',
      type: 'weld',
      a: { object: 'it', point: [0.45, -0.4] },
      b: { object: 'knob' },
    };
    const smash = rule('r', { type: 'start' }, [{ type: 'shatter', body: 'it', speed: '2' }]);
    const run = steps(Run.of([box('it', [0, 0], 1, 1), ball('knob', [0.8, 0.4], 0.1), weld, smash], WEIGHTLESS), 30);
    expect(run.read('weld.length')).toBeCloseTo(Math.hypot(0.35, 0.8), 3);
  });

  it.each([{ type: 'respawn', tag: 'glass' }, { type: 'restart' }])('is whole again after %o', (action) => {
    const run = Run.of(hung([rule('again', { type: 'timer', seconds: 0.5 }, [action])]));
    expect(piecesIn(steps(run, 29))).toHaveLength(6);
    expect(piecesIn(steps(run, 2))).toHaveLength(0);
    expect(run.read('it.y')).toBeCloseTo(2, 2);
    expect(run.read('pin.force')).toBeGreaterThan(0);
  });

  it('has pieces that shatter as often as it says, and go when their time is up', () => {
    const smash = rule('smash', { type: 'timer', seconds: 0.1 }, [{ type: 'shatter', body: 'it', pieces: '3' }]);
    const run = Run.of([box('it', [0, 0], 1, 1, { shatter: { again: 1, life: 0.5 } }), smash], WEIGHTLESS);
    expect([7, 6, 12].map((number) => piecesIn(steps(run, number)).length)).toEqual([3, 9, 9]);
    expect(massIn(run)).toBeCloseTo(1, 12);
    expect(piecesIn(steps(run, 20))).toHaveLength(0);
  });

  it('sets off a rule once, and its pieces keep a colour that a rule gave it', () => {
    const rules = [
      rule('paint', { type: 'start' }, [{ type: 'set-field', tag: 'glass', field: 'color', to: '#ff0000' }]),
      rule('tally', { type: 'shatter', tag: 'glass' }, [{ type: 'add', variable: 'score', value: 'other.mass' }]),
    ];
    const run = steps(Run.of(hung([variable('score'), ...rules])), 20);
    expect(run.read('score')).toBe(1);
    expect(piecesIn(run).map(({ body }) => body.color)).toEqual(Array(6).fill('#ff0000'));
  });

  it('is drawn as its pieces', () => {
    const run = steps(
      Run.of([box('it', [0, 0], 1, 1), rule('r', { type: 'start' }, [{ type: 'shatter', body: 'it' }])]),
      2,
    );
    const { view, scene } = run;
    view.select('it');
    const drawn = piecesIn(run).map(({ state }) =>
      bodyInSlot(scene.objects.it, view, FIRST_SLOT + state.slot * SLOT_SIZE),
    );
    expect(drawn).toHaveLength(12);
    expect(areaOf(drawn.flatMap((piece) => partsOf(piece)))).toBeCloseTo(1, 3);
  });

  it('may be a copy, and never has more pieces about than the cap', () => {
    const model = box('it', [0, 0], 1, 1, { template: true, collidesWith: 0 });
    const actions = [
      { type: 'spawn', body: 'it' },
      { type: 'shatter', role: 'copy', pieces: '100', speed: '2' },
    ];
    const run = steps(Run.of([model, rule('smash', { type: 'timer', seconds: 0.01 }, actions)]), 12);
    expect(piecesIn(run)).toHaveLength(MAX_PIECES);
    expect(books(run)).toBeCloseTo(0, 6);
  });
});

describe('a swipe', () => {
  const swipe = (run, from, to, moves = 10) => {
    const cutTo = beginSwipe({ scene: run.scene, playing: true, send: (event) => run.simulation.input(event) }, from);
    for (let move = 1; move <= moves; move++)
      cutTo(from.map((start, axis) => start + ((to[axis] - start) * move) / moves));
  };

  it('of the knife cuts once what it goes right through, and keeps mass, momenta and energy', () => {
    const objects = [
      floor(),
      box('it', [0, 2], 2, 1, { mass: 4, velocity: [1, 0], angularVelocity: 2 }),
      box('safe', [0, 4], 2, 1, { locked: true }),
      box('nicked', [0, 6], 2, 1),
    ];
    const run = Run.of(objects, { page: { knife: true } });
    const names = ['world.energy + world.dissipated', 'world.work', ...MOMENTA];
    const before = names.map((name) => run.read(name));
    swipe(run, [0.5, -2], [0.5, 6], 23);
    expect(
      piecesIn(run)
        .map(({ state }) => state.piece.mass.toFixed(3))
        .sort(),
    ).toEqual(['1.000', '3.000']);
    names.forEach((name, place) => expect(run.read(name)).toBeCloseTo(before[place], 6));
    expect(run.read('world.dissipated')).toBeCloseTo(0, 3);
    swipe(run, [-2, 2], [2, 2]);
    expect(piecesIn(run)).toHaveLength(4);
  });

  it.each([true, false])('of the scissors cuts ropes, strings and springs if they are allowed: %s', (scissors) => {
    const connectors = [
      { kind: 'rope' },
      { kind: 'joint', type: 'string' },
      { kind: 'spring', stiffness: 500 },
      { kind: 'rope', locked: true },
    ];
    const objects = connectors.flatMap((connector, x) => [
      ball(`load${x}`, [x, 1], 0.1, { mass: 1 }),
      { id: `line${x}`, ...connector, a: { point: [x, 3] }, b: { object: `load${x}` } },
    ]);
    const run = steps(Run.of(objects, { page: { scissors } }), 5);
    const before = books(run);
    swipe(run, [-1, 2.02], [4, 2.02]);
    expect(books(run)).toBeCloseTo(before, 9);
    steps(run, 30);
    expect([0, 1, 2, 3].map((x) => run.read(`load${x}.y`) < 0.5)).toEqual([scissors, scissors, scissors, false]);
  });
});
