// 200 bouncing bodies for ten minutes: what recording costs, what history weighs, and what the worst seek costs.
import { Random } from '../../src/math/random';
import { createScene } from '../../src/scene/scene';
import { Recorder } from '../../src/sim/measure/recorder';
import { Timeline } from '../../src/sim/timeline/timeline';
import { Simulation } from '../../src/sim/simulation';
import { check } from './app/measure';

const STEPS = 10 * 60 * 60;
/** Every few turns of this many steps are taken again without recording, straight away and so under the same load. */
const TURN = 192;
const COMPARED_EVERY = 3;
const SEEKS = 30;
const SAMPLE = 60;
const MEGABYTE = 1024 * 1024;

const random = new Random(1);
const lively = { restitution: 1, friction: 0 };
const walls = [
  [-5, 0],
  [5, 0],
  [5, 60],
  [-5, 60],
];
const scene = createScene([
  { id: 'walls', kind: 'body', motion: 'static', shapes: [{ type: 'chain', points: walls, closed: true }], ...lively },
  ...Array.from({ length: 200 }, (_, i) => ({
    id: `ball${i}`,
    kind: 'body',
    position: [(i % 20) * 0.48 - 4.56, 0.5 + Math.floor(i / 20) * 0.6],
    velocity: [random.next() - 0.5, random.next() - 0.5],
    shapes: [{ type: 'circle', radius: 0.18 }],
    ...lively,
  })),
]);

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function memory() {
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const plain = new Simulation(scene);
const stepPlainly = (count) => {
  for (let step = 0; step < count; step++) plain.step();
};
const timeline = new Timeline(scene);
const recorder = new Recorder(timeline);
recorder.setCurves([{ x: 't', y: 'ball0.y' }]);
const before = memory();
let [plainTime, recordedTime] = [0, 0];
let comparedSteps = 0;
for (let turn = 0; timeline.steps < STEPS; turn++) {
  const isCompared = turn % COMPARED_EVERY === 0;
  if (isCompared) plain.restore(timeline.experiment.main.snapshot());
  const time = timed(() => timeline.seekStep(timeline.steps + TURN));
  recorder.take();
  if (!isCompared) continue;
  recordedTime += time;
  plainTime += timed(() => stepPlainly(TURN));
  comparedSteps += TURN;
  if (plain.problem || plain.stateHash() !== timeline.experiment.main.stateHash())
    throw new Error('The two runs differ.');
}
const held = (memory() - before) / MEGABYTE;
const stepTime = plainTime / comparedSteps;

// Steps are timed again beside the seeks, since their cost drifts with the machine's load.
// The step just before a checkpoint is the furthest from one. The best of three keeps out other processes' noise.
let worstSeek = 0;
for (let seek = 0; seek < SEEKS; seek++) {
  const step = timeline.interval * Math.ceil((random.next() * STEPS) / timeline.interval) - 1;
  const best = (prepare, work) => Math.min(...[0, 1, 2].map(() => (prepare(), timed(work))));
  const seekTime = best(
    () => timeline.seekStep(0),
    () => timeline.seekStep(Math.min(step, STEPS)),
  );
  const stepsTime = best(
    () => {},
    () => stepPlainly(SAMPLE),
  );
  worstSeek = Math.max(worstSeek, seekTime / (stepsTime / SAMPLE));
}

const overhead = (100 * (recordedTime - plainTime)) / plainTime;
console.log('200 elastic balls for ten minutes, with one plot. Seeks go to the step furthest from a checkpoint.');
console.log(`A step takes ${stepTime.toFixed(3)} ms; checkpoints are ${timeline.interval} steps apart.`);
check('The worst seek, in ordinary steps', worstSeek.toFixed(0), 'under 120', worstSeek < 120);
check('History after ten minutes', `${held.toFixed(0)} MB`, 'under 256 MB', held < 256);
check('What recording adds to a step', `${overhead.toFixed(1)}%`, 'under 15%', overhead < 15);
