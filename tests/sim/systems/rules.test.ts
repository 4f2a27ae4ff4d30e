import { describe, expect, test } from 'vitest';
import { followingCamera } from '../../../src/draw/surroundings/backdrop';
import { readHud } from '../../../src/draw/hud/read';
import { FIRST_SLOT, LOOK } from '../../../src/sim/blocks';
import { ball, box, count, floor, rule, Run, variable, WEIGHTLESS } from './support';

const hudOf = (run) => readHud({ scene: run.scene, frame: run.view });
const counting = (when, objects = [], world = WEIGHTLESS, more = {}) =>
  Run.of([variable('n'), rule('r', when, [count('n')], more), ...objects], world);
const atStart = (actions, objects, world = WEIGHTLESS) =>
  Run.of([rule('r', { type: 'start' }, actions), ...objects], world);

describe('when', () => {
  test('start, timers, a cool-down, once and a condition', () => {
    const timer = { type: 'timer', seconds: 0.1 };
    const after = (when, more = {}) => counting(when, [], WEIGHTLESS, more).seconds(3).read('n');
    expect([after({ type: 'start' }), after(timer), after({ ...timer, repeat: false })]).toEqual([1, 30, 1]);
    expect(
      [{ cooldown: 0.5 }, { once: true }, { if: 'n < 7' }, { enabled: false }].map((more) => after(timer, more)),
    ).toEqual([6, 1, 7, 0]);
  });

  test.each([
    ['press', 1],
    ['release', 1],
    ['hold', 10],
  ])('a key’s %s', (on, expected) => {
    const run = counting({ type: 'key', on })
      .press('Space', 'KeyQ')
      .steps(5)
      .press('Space')
      .steps(5)
      .release('Space')
      .steps(5);
    expect(run.read('n')).toBe(expected);
  });

  test('a click on a body, or anywhere', () => {
    for (const [when, expected] of [
      [{ type: 'click', body: 'b' }, 1],
      [{ type: 'click' }, 2],
    ]) {
      const run = counting(when, [ball('b', [2, 2], 0.5)]);
      for (const point of [
        [2.2, 2.2],
        [0, 0],
      ])
        run.simulation.input({ type: 'click', point });
      expect(run.steps(3).read('n')).toBe(expected);
    }
  });

  test('a contact counts once, though it has several shapes, rests and sleeps; each bounce counts', () => {
    const table = {
      id: 'b',
      kind: 'body',
      position: [0, 1],
      shapes: [-1, 1].map((x) => ({ type: 'box', width: 0.5, height: 0.5, offset: [x, 0] })),
    };
    expect(counting({ type: 'contact', body: 'floor', other: 'b' }, [floor(), table], {}).seconds(5).read('n')).toBe(1);
    const bouncing = ball('b', [0, 0.1 + 9.81 / 8], 0.1, { restitution: 1, tag: 'ball' });
    expect(counting({ type: 'contact', tag: 'ball' }, [floor(), bouncing], {}).seconds(5).read('n')).toBe(5);
  });

  test.each([{}, { motion: 'kinematic' }, { shapes: [] }, { velocity: [600, 0] }])(
    'a region is entered and left by %j',
    (more) => {
      const objects = [
        box('goal', [2, 0], 1, 1, { motion: 'static', sensor: true }),
        ball('b', [0, 0], 0.1, { velocity: [1, 0], ...more }),
      ];
      const [entered, left] = ['enter', 'leave'].map((type) =>
        counting({ type, body: 'b', other: 'goal' }, objects).seconds(2),
      );
      expect([entered.read('n'), left.read('n')]).toEqual([1, more.velocity ? 1 : 0]);
      expect([entered.seconds(2).read('n'), left.seconds(2).read('n')]).toEqual([1, 1]);
    },
  );

  test.each([{}, { motion: 'kinematic' }])('an edge is reached once for each arrival of %j', (more) => {
    const reached = (right, side) =>
      counting({ type: 'edge', side }, [ball('b', [0, 3], 0.5, { velocity: [9, 0], ...more })], {
        ...WEIGHTLESS,
        edges: { right },
      })
        .seconds(3)
        .read('n');
    expect([
      reached('bounce', 'right'),
      reached('bounce', 'any'),
      reached('stop', 'any'),
      reached('open', 'any'),
    ]).toEqual([2, 3, 1, 1]);
  });

  test('a formula acts each time that it becomes true', () => {
    expect(counting({ type: 'formula', formula: 'sin(2*pi*t) > 0.5' }).seconds(3).read('n')).toBe(3);
  });

  test('typing hears only the right letters, in any case', () => {
    const run = counting({ type: 'typing', text: 'Café au' }).type('cxAfe').steps(1);
    expect(['n', 'r.mistakes', '7*r.progress'].map((name) => run.read(name))).toEqual([4, 1, 4]);
    expect(hudOf(run).typing).toEqual({ done: 'Café', rest: ' au', mistaken: true });
  });
});

describe('do', () => {
  const b = ball('b', [0, 0], 0.1, { mass: 2, velocity: [1, 1] });

  test.each([
    [{ type: 'impulse', x: '4', y: '-2' }, [3, 0]],
    [{ type: 'velocity', y: '2*b.vy + 5' }, [1, 7]],
    [{ type: 'launch', speed: '2', degrees: '30' }, [Math.sqrt(3), 1]],
  ])('%j', (action, [vx, vy]) => {
    const run = atStart([{ ...action, body: 'b' }], [b]).steps(1);
    expect(Math.hypot(run.read('b.vx') - vx, run.read('b.vy') - vy)).toBeLessThan(1e-12);
  });

  test('a field of the world, a body or a spring is set, and a sleeping body notices', () => {
    const set = (object, field, value) =>
      rule(`set_${field.replace('.', '')}`, { type: 'timer', seconds: 2, repeat: false }, [
        { type: 'set-field', ...(object && { object }), field, value },
      ]);
    expect(
      Run.of([floor(), box('b', [0, 0.5], 1, 1), set(undefined, 'gravity.1', '3')])
        .seconds(3)
        .read('b.vy'),
    ).toBeCloseTo(3, 1);
    const moved = Run.of(
      [b, set('b', 'position.0', '-9'), set('b', 'mass', '4'), set('b', 'force.1', '8')],
      WEIGHTLESS,
    ).seconds(3);
    expect([moved.read('b.x'), moved.read('b.vy')].map((value) => Number(value.toFixed(9)))).toEqual([-8, 3]);
    const spring = {
      id: 's',
      kind: 'spring',
      a: { point: [0, 1] },
      b: { object: 'b' },
      stiffness: 100,
      damping: 30,
      length: 1,
    };
    expect(
      Run.of([b, spring, set('s', 'length', '3')], WEIGHTLESS)
        .seconds(6)
        .read('s.length'),
    ).toBeCloseTo(3, 1);
  });

  test('a field follows a variable that a rule changes, and a variable follows the run', () => {
    const pushed = { ...b, velocity: [0, 0], formulas: { 'force.0': 'push' } };
    const run = atStart(
      [{ type: 'set', variable: 'push', value: '6' }],
      [variable('push'), variable('twice', 0, { formulas: { value: '2*b.vx' } }), pushed],
    );
    expect(run.seconds(1).read('twice')).toBeCloseTo(6, 9);
  });

  test('spawn, remove by tag, and respawn', () => {
    const coins = [1, 2].map((n) => ball(`coin${n}`, [n, 5], 0.1, { tag: 'coin' }));
    const onKey = (key, action) => rule(key, { type: 'key', key }, [action]);
    const run = Run.of([
      ...coins,
      onKey('S', { type: 'spawn', body: 'coin1', x: '9' }),
      onKey('X', { type: 'remove', tag: 'coin' }),
      onKey('R', { type: 'respawn', body: 'coin2' }),
    ]);
    expect([...'SXR'].map((key) => run.press(key).seconds(1).read('world.bodies'))).toEqual([3, 0, 1]);
    expect(run.read('coin2.y')).toBeCloseTo(5 - 9.81 / 2, 9);
  });

  test('a message is typed out with its values, and goes; a flash fades', () => {
    const say = { type: 'message', text: 'Lives: {lives*2}', typed: true, seconds: 1 };
    const run = atStart(
      [say, { type: 'flash', color: '#0000ff' }],
      [variable('lives', 3, { onScreen: true, name: 'Lives' })],
    ).steps(7);
    expect(hudOf(run)).toMatchObject({
      message: { whole: 'Lives: 6', shown: 'Liv' },
      flash: { color: '#0000ff' },
      scores: [{ label: 'Lives', value: '3' }],
    });
    expect(Object.keys(hudOf(run.seconds(2)))).toEqual(['scores', 'notices']);
  });

  test('the end of a game stops everything, and Enter starts it again', () => {
    const end = rule('end', { type: 'formula', formula: 'n == 2' }, [
      { type: 'lose', text: 'At {t}' },
      { type: 'win' },
    ]);
    const run = counting({ type: 'timer' }, [b, end], { ...WEIGHTLESS, showTime: true }).seconds(5);
    expect(hudOf(run)).toMatchObject({ ending: { won: false, words: 'At 2' }, scores: [{ value: '2.0 s' }] });
    expect([run.read('n'), run.read('world.outcome'), Math.round(run.read('100*b.x'))]).toEqual([2, -1, 200]);
    run.press('Enter').seconds(1.5);
    expect([run.read('n'), run.read('world.outcome'), Math.round(run.read('100*b.x')), run.read('t')]).toEqual([
      1, 0, 150, 6.5,
    ]);
  });
});

describe('runaway and wrong rules stop the run and are named', () => {
  const flip = (id, from, to) =>
    rule(id, { type: 'formula', formula: `n == ${from}` }, [{ type: 'set', variable: 'n', value: to }]);
  test.each([
    [
      [variable('n'), flip('up', 0, '1'), flip('on', 1, '2'), flip('down', 2, '0')],
      /^(up|on|down) keeps being set off/,
    ],
    [[rule('again', { type: 'start' }, [{ type: 'restart' }])], /^again restarts/],
    [
      [ball('b', [0, 0], 1), ball('c', [0, 1], 1), rule('breed', { type: 'contact' }, [{ type: 'spawn', body: 'b' }])],
      /^breed is spawning/,
    ],
    [
      [variable('n'), rule('divide', { type: 'start' }, [count('n', '1/n')])],
      /^In divide, “1\/n” does not give a finite/,
    ],
    [
      [ball('b', [0, 0], 1), rule('r', { type: 'start' }, [{ type: 'set-field', object: 'b', field: 'mass' }])],
      /^b.mass cannot be set to 0/,
    ],
  ])('%#', (objects, sentence) => expect(() => Run.of(objects).seconds(2)).toThrow(sentence));

  test('a wrong formula is refused before the run', () => {
    expect(() => counting({ type: 'formula', formula: 'b.sped > 1' }, [ball('b', [0, 0], 1)])).toThrow(
      /r.when.formula is wrong.*b.speed/,
    );
  });

  test('a variable may read a force, though that takes a trial run', () => {
    expect(Run.of([ball('b', [0, 0], 1), variable('a', 0, { formulas: { value: 'b.ay' } })]).read('a')).toBeCloseTo(
      -9.81,
      9,
    );
  });
});

describe('what is shown', () => {
  test('a sprite takes its row from its velocity and its frame from the time, and stands facing the same way', () => {
    const sprite = { image: 'sheet', facing: 'four', interval: 0.1 };
    const run = Run.of([
      { id: 'sheet', kind: 'image', columns: 3, rows: 4 },
      ball('b', [0, 0], 0.3, { sprite, control: { type: 'four-way' } }),
    ]);
    const cell = ({ view }) => view.select('b') && view.latest(LOOK.cell);
    expect(cell(run)).toBe(0);
    expect([1, 6, 6, 6].map((steps) => cell(run.press('ArrowLeft').steps(steps)))).toEqual([3, 4, 5, 3]);
    expect(cell(run.release('ArrowLeft').press('ArrowUp').steps(6).release('ArrowUp').steps(20))).toBe(9);
  });

  test('strobe dots are a set time apart, for the trail’s duration', () => {
    const { view } = Run.of([
      ball('b', [0, 0], 0.1, { velocity: [2, 0], trail: { style: 'dots', duration: 1, interval: 0.25 } }),
    ]).seconds(3);
    view.select('b');
    const xs = Array.from({ length: view.latest(FIRST_SLOT) }, (_, dot) =>
      Number(view.latest(FIRST_SLOT + 1 + 2 * dot).toFixed(9)),
    );
    expect(xs).toEqual([4, 4.5, 5, 5.5]);
  });

  test('the camera trails its body by speed times smoothing, and keeps within its bounds', () => {
    const viewAfter = (bounds) => {
      const run = Run.of([ball('b', [0, 0], 0.1, { velocity: [4, 0] })], {
        ...WEIGHTLESS,
        camera: { follow: 'b', smoothing: 0.5, height: 6, ...bounds },
      }).seconds(10);
      return followingCamera(
        { center: [0, 0], zoom: 1, width: 800, height: 600 },
        { scene: run.scene, frame: run.view },
      );
    };
    expect(viewAfter({}).center[0]).toBeCloseTo(38, 1);
    expect(viewAfter({ bounds: { center: [0, 0], width: 30 } })).toMatchObject({ center: [11, 0], zoom: 100 });
  });
});

test('setting a body’s friction leaves its shapes their own, also across an edit', () => {
  const shapes = [
    { type: 'box', width: 10, height: 1, offset: [-10, 0], friction: 0.4 },
    {
      type: 'polygon',
      points: [
        [5, -0.5],
        [10, 0],
        [15, -0.5],
        [15, 0.5],
        [5, 0.5],
      ],
    },
  ];
  const sliders = [-12, 8].map((x, place) => box(`b${place}`, [x, 0.1], 1, 0.2, { friction: 0.4, velocity: [4, 0] }));
  const ice = { type: 'set-field', object: 'ground', field: 'friction', value: '0' };
  const run = Run.of([
    { id: 'ground', kind: 'body', motion: 'static', position: [0, -0.5], shapes },
    ...sliders,
    rule('freeze', { type: 'timer', seconds: 0.1, repeat: false }, [ice]),
  ]).seconds(0.2);
  for (const each of [new Run(run.simulation.continueAs(run.scene)), run]) {
    const before = [each.read('b0.vx'), each.read('b1.vx')];
    each.seconds(0.5);
    expect(before[0] - each.read('b0.vx')).toBeCloseTo(0.4 * 9.81 * 0.5, 1);
    expect(before[1] - each.read('b1.vx')).toBeCloseTo(0, 3);
  }
});
