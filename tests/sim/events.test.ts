import { describe, expect, it } from 'vitest';
import { ball, box, floor, G, Run, WEIGHTLESS } from './systems/support';

const eventsOf = ({ events }) => Array.from({ length: events.count }, (_, index) => ({ ...events.at(index) }));

function heard(objects, world, steps, each = (_simulation, _step) => {}) {
  const { simulation } = Run.of(objects, world);
  simulation.events.listen();
  return Array.from({ length: steps }, (_, step) => {
    each(simulation, step);
    simulation.step();
    return eventsOf(simulation);
  }).flat();
}

const blowsOf = (events) => events.filter(({ impulse }) => impulse > 0);

describe('the events of a step', () => {
  const SURFACES = [{ restitution: 0 }, { restitution: 0.5 }, { restitution: 1 }, { restitution: 0, sticky: true }];
  const cases = SURFACES.flatMap((surface) => ['auto', 1, 7].map((substeps) => [surface, substeps]));

  it.each(cases)('give a landing m(1 + e)v, without the weight: %o, substeps %s', (surface, substeps) => {
    for (const height of [0.03, 0.41, 1.3, 2.77]) {
      for (const shape of [ball('it', [2, height + 0.2], 0.2), box('it', [2, height + 0.2], 0.6, 0.4)]) {
        const [speed, time] = [Math.sqrt(2 * G * height), Math.sqrt((2 * height) / G)];
        const objects = [floor({ restitution: 0 }), { ...shape, mass: 3, ...surface }];
        const events = heard(objects, { substeps }, Math.ceil(60 * time) + 1);
        expect(events[0]).toMatchObject({ type: 'contact', idA: 'floor', idB: 'it' });
        expect(blowsOf(events)).toHaveLength(1);
        expect(events[0].impulse / (3 * (1 + surface.restitution) * speed)).toBeCloseTo(1, 3);
        expect(events[0].speed / speed).toBeCloseTo(1, 3);
        expect(events[0].time).toBeCloseTo(time, 4);
        for (const [key, value] of Object.entries({ x: 2, y: 0, normalX: 0, normalY: 1 }))
          expect(events[0][key]).toBeCloseTo(value, 3);
      }
    }
  });

  it.each(cases)('give a bullet the impulse of the reduced mass: %o, substeps %s', (surface, substeps) => {
    const bullet = ball('bullet', [-7, 0], 0.01, { mass: 0.02, velocity: [900, 0], ...surface });
    const plate = box('plate', [0, 0], 0.02, 1, { mass: 2, restitution: 0 });
    const [event, ...more] = blowsOf(heard([bullet, plate], { ...WEIGHTLESS, substeps }, 3));
    expect(more).toEqual([]);
    expect(event.impulse / ((0.04 / 2.02) * (1 + surface.restitution) * 900)).toBeCloseTo(1, 3);
    expect(event.time).toBeCloseTo(6.98 / 900, 6);
    expect(event.x).toBeCloseTo(-0.01, 3);
  });

  it('are silent while things rest, slide and roll', () => {
    const tiles = [0, 1, 2, 3].map((x) => box(`tile${x}`, [x, 5], 1, 1, { motion: 'static' }));
    const objects = [
      floor(),
      ...tiles,
      box('sled', [0, 5.6], 0.4, 0.2, { velocity: [3, 0], friction: 0.05 }),
      ball('wheel', [3, 0.5], 0.5, { velocity: [4, 0] }),
      ...[0, 1, 2].map((level) => box(`box${level}`, [-3, 0.5 + level], 1, 1)),
    ];
    expect(blowsOf(heard(objects, {}, 60))).toEqual([]);
  });

  it('tell of a second corner that lands, and of a parting', () => {
    const tilted = box('it', [0, 0.6], 1, 0.2, { angle: 0.5, restitution: 0 });
    const types = heard([floor({ restitution: 0 }), tilted], {}, 60).map(({ type }) => type);
    expect(types.slice(0, 2)).toEqual(['contact', 'impact']);
    const bounced = heard([floor(), ball('it', [0, 1], 0.2, { restitution: 0.8 })], {}, 30);
    expect(bounced.map(({ type }) => type)).toEqual(['contact', 'separate']);
  });

  it('tell once of each connector that breaks or is cut', () => {
    const ends = (object, x) => ({ a: { point: [x, 3] }, b: { object } });
    const objects = [
      ...[0, 1, 2].map((x) => ball(`load${x}`, [x, 1], 0.1, { mass: 5 })),
      { id: 'rod', kind: 'joint', type: 'rod', breakForce: 10, ...ends('load0', 0) },
      { id: 'coil', kind: 'spring', stiffness: 100, breakForce: 10, ...ends('load1', 1) },
      { id: 'cord', kind: 'rope', ...ends('load2', 2) },
    ];
    const cut = (simulation, step) =>
      step === 20 && simulation.input({ type: 'cut', from: [1.5, 2.05], to: [3, 2.05] });
    const breaks = heard(objects, {}, 30, cut).filter(({ type }) => type === 'break');
    expect(breaks.map(({ connector }) => connector)).toEqual(['rod', 'coil', 'cord']);
    expect(breaks[0]).toMatchObject({ idA: '', idB: 'load0' });
    expect(breaks[2].y).toBeCloseTo(2.05, 1);
  });

  it('change nothing of the motion, and are the same after a rewind', () => {
    const heap = Array.from({ length: 12 }, (_, n) =>
      (n % 2 ? ball : (id, at, size, more) => box(id, at, 2 * size, size, more))(`b${n}`, [0.07 * n, 1 + n / 2], 0.2, {
        restitution: (n % 3) / 3,
      }),
    );
    const [deaf, { simulation }] = [Run.of([floor(), ...heap]), Run.of([floor(), ...heap])];
    simulation.events.listen();
    const play = () => Array.from({ length: 50 }, () => (simulation.step(), eventsOf(simulation)));
    const before = play().at(-1);
    const snapshot = simulation.snapshot();
    const first = play();
    for (let step = 0; step < 100; step++) deaf.simulation.step();
    expect(simulation.stateHash()).toBe(deaf.simulation.stateHash());
    expect(deaf.simulation.events.count).toBe(0);
    simulation.restore(snapshot);
    expect(eventsOf(simulation)).toEqual(before);
    expect(play()).toEqual(first);
  });
});
