import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/math/random';
import { createObject, createScene } from '../../../src/scene/scene';
import { stateBytes } from '../../../src/sim/timeline/experiment';
import { Timeline } from '../../../src/sim/timeline/timeline';
import { ball, playground } from '../measure/scenes';

const game = [
  ball('player', [-5, 0.25], { control: { type: 'platformer' }, trail: {} }),
  ball('marble', [0, 0], { template: true }),
  { id: 'spout', kind: 'emitter', position: [-8, 3], rate: 4, lifetime: 1, velocity: [1, 2], copies: 'marble' },
  { id: 'spray', kind: 'emitter', position: [8, 3], rate: 30, lifetime: 0.5, velocity: [0, 3] },
  { id: 'score', kind: 'variable' },
  {
    id: 'count',
    kind: 'rule',
    when: { type: 'timer', seconds: 0.3 },
    do: [{ type: 'set', variable: 'score', value: 'score + random()' }],
  },
];

function withField(scene, id, fields) {
  return { ...scene, objects: { ...scene.objects, [id]: { ...scene.objects[id], ...fields } } };
}

function randomEvent(random, { experiment: { main } }) {
  const { scene } = main;
  const pick = (items) => items[Math.floor(random.next() * items.length)];
  const id = pick(['ball', 'box', 'bob', 'weight']);
  const near = () => ['x', 'y'].map((axis) => main.quantity(`${id}.${axis}`)() + random.next() / 5);
  const extra = createObject(ball(`extra${scene.order.length}`, [4 * random.next() - 2, 5]));
  return pick([
    () => ({ type: 'grab', point: near(), radius: 0.3 }),
    () => ({ type: 'drag', point: near() }),
    () => ({ type: 'release' }),
    () => ({ type: 'cut', from: [3, 2.6], to: [5, 2.6] }),
    () => ({ type: 'key', code: pick(['ArrowLeft', 'ArrowRight', 'ArrowUp']), down: random.next() < 0.6 }),
    () => ({ type: 'edit', scene: withField(scene, id, { mass: 0.5 + random.next(), restitution: random.next() }) }),
    () => ({ type: 'edit', scene: withField(scene, 'coil', { stiffness: 20 + 20 * random.next() }) }),
    () => ({ type: 'edit', scene: { ...scene, world: { ...scene.world, timeStep: pick([1 / 60, 1 / 90]) } } }),
    () => ({
      type: 'edit',
      scene: { ...scene, objects: { ...scene.objects, [extra.id]: extra }, order: [...scene.order, extra.id] },
    }),
  ])();
}

function look({ experiment: { main } }) {
  return {
    hash: main.stateHash(),
    time: main.time,
    energy: main.quantity('world.energy')(),
    forces: main.forcesOn('box'),
    frame: main.frame().values.join(),
    score: main.scene.objects.score && main.formula('score')(),
  };
}

/** Goes on for some steps with random input, and notes each moment as it is first left. */
function explore(timeline, random, steps, seen) {
  for (let step = 0; step <= steps; step++) {
    if (step === 0 || random.next() < 0.08) timeline.record(randomEvent(random, timeline));
    seen.length = timeline.steps;
    seen.push(look(timeline));
    if (step < steps) expect(timeline.step()).toBe(true);
  }
}

// Node.js 20 lacks it, and a checkpoint that was released too early would go unnoticed there.
ArrayBuffer.prototype.transfer ??= function () {
  return structuredClone(this, { transfer: [this] });
};

describe('the timeline', () => {
  it.each([1, 2, 3, 6])('finds the first run’s state wherever it is scrubbed (seed %i)', (seed) => {
    const random = new Random(seed);
    const scene = playground(seed % 2 === 0 ? game : []);
    const small = 3.5 * stateBytes(new Timeline(scene).experiment.snapshot());
    const timeline = new Timeline(scene, seed % 3 === 0 ? small : undefined);
    const seen = [];
    for (let future = 0; future < 3; future++) {
      explore(timeline, random, 150, seen);
      expect(timeline.endStep).toBe(seen.length - 1);
      for (let scrub = 0; scrub < 8; scrub++) {
        const step = Math.floor(random.next() * seen.length);
        if (scrub % 2 === 0) timeline.seekStep(step);
        else while (!timeline.seekTime(seen[step].time, () => random.next() < 0.9));
        expect([timeline.steps, look(timeline)]).toEqual([step, seen[step]]);
      }
    }
  });

  it('stays within its budget by thinning its checkpoints', () => {
    const scene = playground();
    const budget = 5 * stateBytes(new Timeline(scene).experiment.snapshot());
    const timeline = new Timeline(scene, budget);
    const { interval } = timeline;
    timeline.seekStep(100);
    const early = look(timeline);
    while (timeline.steps < 12 * interval) {
      timeline.step();
      expect(timeline.bytes).toBeLessThanOrEqual(budget);
    }
    expect(timeline.interval).toBeGreaterThanOrEqual(4 * interval);
    timeline.seekStep(100);
    expect(look(timeline)).toEqual(early);
  });

  it('keeps what never changes only once', () => {
    const posts = Array.from({ length: 300 }, (_, i) => ({
      id: `post${i}`,
      kind: 'body',
      motion: 'static',
      position: [i + 0.1, 0.3],
      shapes: [{ type: 'box', width: 0.3, height: 0.7 }],
    }));
    const timeline = new Timeline(createScene([...posts, { id: 'stone', kind: 'body', position: [-5, 0] }]));
    timeline.seekStep(timeline.interval);
    const whole = stateBytes(timeline.experiment.snapshot());
    const before = timeline.bytes;
    timeline.seekStep(11 * timeline.interval);
    expect((timeline.bytes - before) / 10).toBeLessThan(whole / 3);
  });

  it('lets go of a grab whose release was in a future that is lost', () => {
    const timeline = new Timeline(playground());
    timeline.input({ type: 'grab', point: [-1, 2], radius: 0.1 });
    timeline.seekStep(60);
    timeline.input({ type: 'release' });
    timeline.seekStep(30);
    const isHeld = () => timeline.experiment.main.forcesOn('ball').some(({ type }) => type === 'grab');
    expect(isHeld()).toBe(true);
    expect(timeline.input({ type: 'pointer', point: [0, 0] })).toBe(false);
    expect(timeline.endStep).toBe(60);
    timeline.input({ type: 'cut', from: [9, 9], to: [9, 10] });
    timeline.step();
    expect([isHeld(), timeline.endStep]).toEqual([false, 31]);
  });
});
