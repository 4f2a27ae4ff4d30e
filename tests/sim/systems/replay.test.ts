import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/math/random';
import { parseScene } from '../../../src/scene/file';
import { LOOK } from '../../../src/sim/blocks';
import { Simulation } from '../../../src/sim/simulation';
import { ball, count, rule, Run, variable, WEIGHTLESS } from './support';

const example = (name) =>
  new Run(new Simulation(parseScene(readFileSync(new URL(`../../../examples/${name}.plumb`, import.meta.url)))));
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'Space', 'KeyD', 'KeyW', 'Enter'];

/** Plays at random. What is pressed depends only on the step, so any run can take it up at any moment. */
function mash(run, steps) {
  for (let taken = 0; taken < steps; taken++) {
    const random = new Random(run.simulation.steps);
    if (random.next() < 0.2)
      run.simulation.input({
        type: 'key',
        code: KEYS[Math.floor(random.next() * KEYS.length)],
        down: random.next() < 0.6,
        text: 'the q'[Math.floor(random.next() * 5)],
      });
    run.steps(1);
  }
  return Buffer.from(run.simulation.frame().values.buffer).toString('base64');
}

test.each(['paddle-game', 'platformer', 'space-rocks', 'typing-race', 'keyboard-movement', 'three-suns'])(
  '%s goes on from a snapshot to the bit, in a fresh run or a used one',
  (name) => {
    const run = example(name);
    mash(run, 260);
    const snapshot = structuredClone(run.simulation.snapshot());
    const unbroken = mash(run, 260);
    for (const other of [example(name), run]) {
      other.simulation.restore(snapshot);
      expect(mash(other, 260) === unbroken).toBe(true);
    }
  },
);

test.each(['paddle-game', 'platformer', 'space-rocks', 'keyboard-movement', 'edge-bounce', 'paths', 'fountains'])(
  '%s books every joule that it adds or takes between steps',
  (name) => {
    const run = example(name);
    const { engine } = run.simulation.assembly;
    const balance = run.simulation.formula('world.energy + world.dissipated - world.work');
    let expected = balance();
    // The solver's own error, and a restart, move the level.
    for (const method of ['step', 'restart']) {
      const original = engine[method].bind(engine);
      engine[method] = (...args) => {
        expect(balance()).toBeCloseTo(expected, 7);
        original(...args);
        expected = balance();
      };
    }
    mash(run, 600);
  },
);

test('reading a meter does not disturb a field that uses random numbers', () => {
  const hashWith = (look) => {
    const run = Run.of(
      [
        { id: 'noise', kind: 'field', type: 'formula', x: 'normal()', y: 'normal()' },
        ball('a', [0, 0], 0.1),
        ball('b', [5, 0], 0.1),
      ],
      WEIGHTLESS,
    );
    run.steps(30, () => look && run.read('a.ax + random()'));
    expect(run.read('a.vx')).not.toBe(run.read('b.vx'));
    return run.simulation.stateHash();
  };
  expect(hashWith(true)).toBe(hashWith(false));
});

describe('an edit in mid-run', () => {
  const edited = (run, recipe) =>
    new Run(run.simulation.continueAs(produce(run.scene, (draft) => void recipe(draft.objects, draft.world))));

  test('keeps the score, the held keys, the copies, the particles and what rules have set', () => {
    const objects = [
      variable('n'),
      ball('hero', [0, 0], 0.1, { control: { type: 'eight-way' }, trail: {} }),
      ball('shot', [0, 0], 0.1, { template: true }),
      {
        id: 'gun',
        kind: 'emitter',
        position: [0, 5],
        velocity: [9, 0],
        rate: 4,
        copies: 'shot',
        spread: { angle: 0.1 },
      },
      { id: 'jet', kind: 'emitter', velocity: [0, 5], spread: { angle: 1 } },
      rule('tick', { type: 'timer', seconds: 0.4 }, [count('n')]),
      rule('begin', { type: 'start' }, [
        count('n', '100'),
        { type: 'set-field', object: 'hero', field: 'control.speed', value: '2' },
      ]),
    ];
    const run = Run.of(objects, WEIGHTLESS).press('ArrowLeft').seconds(1.5);
    const next = edited(run, ({ hero }) => (hero.color = '#123456')).seconds(1.5);
    run.seconds(1.5);
    for (const name of ['n', 'hero.x', 'gun.alive', 'jet.born', 'world.py'])
      expect(next.read(name), name).toBeCloseTo(run.read(name), 9);
    expect([next.read('n'), Math.round(next.read('hero.x'))]).toEqual([107, -6]);
  });

  test('changes a follower’s speed without a jump, and a variable that was edited takes its new value', () => {
    const objects = [
      {
        id: 'way',
        kind: 'path',
        points: [
          [0, 0],
          [20, 0],
        ],
      },
      ball('b', [0, 0], 0.1, { motion: 'kinematic', follow: { path: 'way' } }),
      variable('n'),
      rule('r', { type: 'start' }, [count('n')]),
    ];
    const next = edited(Run.of(objects).seconds(2), ({ b, n }) => ([b.follow.speed, n.value] = [3, 50])).seconds(1);
    expect([Number(next.read('b.x').toFixed(9)), next.read('n')]).toEqual([5, 50]);
  });

  test('drives a falling body on from where it is', () => {
    const run = Run.of([ball('b', [0, 0], 0.1)], { gravity: [0, -2] }).seconds(2);
    const next = edited(run, ({ b }) =>
      Object.assign(b, { motion: 'kinematic', drive: { type: 'velocity', speed: 3, direction: 0 } }),
    ).seconds(1);
    expect(['b.x', 'b.y'].map((name) => Number(next.read(name).toFixed(9)))).toEqual([3, -4]);
  });

  test('keeps merged bodies merged', () => {
    const run = Run.of([ball('a', [0, 0], 0.5, { mass: 3 }), ball('b', [2, 0], 0.5, { mass: 1, velocity: [-4, 0] })], {
      ...WEIGHTLESS,
      attraction: { merge: true },
    }).seconds(1);
    const next = edited(run, (_, world) => (world.seed = 2)).seconds(1);
    expect(['world.bodies', 'a.mass', 'world.px'].map((name) => Number(next.read(name).toFixed(9)))).toEqual([
      1, 4, -4,
    ]);
    const { view } = edited(run, (_, world) => delete world.attraction);
    view.select('a');
    expect(view.latest(LOOK.scale), 'drawn with the area of both').toBeCloseTo(Math.SQRT2, 9);
  });
});

describe('the games can be won', () => {
  const hold = (run, code, down) => (down ? run.press(code) : run.release(code));
  function playUntilOver(run, seconds, player) {
    const outcome = run.simulation.quantity('world.outcome');
    while (outcome() === 0 && run.simulation.time < seconds) {
      player();
      run.steps(1);
    }
    return outcome();
  }

  test('the paddle game, by keeping under the ball', () => {
    const run = example('paddle-game').seconds(5);
    expect(run.read('lives')).toBe(3);
    run.press('ArrowUp');
    const gap = run.simulation.formula('ball.x - paddle.x + 0.5*sin(t)');
    expect(playUntilOver(run, 200, () => hold(hold(run, 'ArrowLeft', gap() < -0.1), 'ArrowRight', gap() > 0.1))).toBe(
      1,
    );
  });

  test('the platformer, by jumping what is in the way and waiting for the ferry', () => {
    const run = example('platformer');
    const [jumps, waits] = [
      '0.2 < fox.x < 0.6 or 2.9 < fox.x < 3.3 or 4.5 < fox.x < 5 or 25.4 < fox.x < 26 or 0 < slime1.x - fox.x < 1.2 or 0 < slime2.x - fox.x < 1.5 or 19 < fox.x < 19.6 or 13.3 < fox.x < 13.5 or 42.6 < fox.x < 43 or 47 < fox.x < 47.5 or fox.vy > 0 and not fox.grounded',
      '(12.8 < fox.x < 13.2 and not (ferry.x < 15.2 and ferry.vx < 0)) or (fox.x > 14.5 and fox.x < 20 and fox.x > ferry.x - 0.3 and ferry.x < 18.4)',
    ].map((formula) => run.simulation.formulas.watch(formula));
    expect(playUntilOver(run, 60, () => hold(hold(run, 'ArrowUp', jumps()), 'ArrowRight', !waits()))).toBe(1);
  });

  test('the three suns become one', () => {
    const run = example('three-suns');
    expect([run.seconds(8).read('suns'), run.seconds(4).read('suns')]).toEqual([2, 1]);
  });
});
