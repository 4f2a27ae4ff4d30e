// Light particles and mutual gravity: each against real time, and the tree against all pairs.
import { Random } from '../../src/math/random';
import { AttractionTree } from '../../src/physics/forces/attraction/tree';
import { createScene, type Scene } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { allPairs, errorOfMost, STAR_FIELDS, starField } from '../physics/star-fields';
import { check } from './app/measure';

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In milliseconds of the processor's time, which other programs do not inflate. */
function cost(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each step also makes a frame, as it does in the editor. */
function checkRealTime(what: string, scene: Scene, counter: string): void {
  const simulation = new Simulation(scene);
  const run = (steps: number) => {
    for (let step = 0; step < steps; step++) {
      simulation.step();
      simulation.frame();
    }
  };
  run(180);
  const perStep = median([1, 2, 3].map(() => cost(() => run(100)))) / 100;
  if (simulation.problem) throw new Error(simulation.problem.text);
  const share = perStep / (1000 * scene.world.timeStep);
  const count = simulation.quantity(counter)().toLocaleString('en');
  check(
    `${count} ${what}: ${perStep.toFixed(2)} ms a step`,
    `${(1 / share).toFixed(1)} × real time`,
    'at least 1',
    share <= 1,
  );
}

console.log('Processor time for a step and its frame, as the median of three runs of 100 steps:');
const spray = {
  id: 'jet',
  kind: 'emitter',
  rate: 10_000,
  lifetime: 2,
  velocity: [0, 9],
  spread: { distribution: 'normal', speed: 1, angle: 0.3 },
} as const;
checkRealTime('particles', createScene([spray as never]), 'jet.alive');
checkRealTime(
  'particles, air, 2 fields, edges',
  createScene(
    [
      spray as never,
      { id: 'whirl', kind: 'field', type: 'vortex', position: [0, 3] },
      { id: 'waves', kind: 'field', type: 'formula', x: 'sin(y + t)', y: '0' },
    ],
    { air: { quadratic: 0.05 }, edges: {} },
  ),
  'jet.alive',
);

/** A turning disc of equal bodies. */
function galaxy(count: number, radius: number): Scene {
  const random = new Random(1);
  const bodies = Array.from({ length: count }, (_, index) => {
    const [r, angle] = [50 * Math.sqrt(random.next()), random.between(0, 2 * Math.PI)];
    const [x, y] = [r * Math.cos(angle), r * Math.sin(angle)];
    const shapes = radius > 0 ? [{ type: 'circle', radius }] : [];
    return {
      id: `star${index}`,
      kind: 'body',
      mass: 5000 / count,
      position: [x, y],
      velocity: [-0.25 * y, 0.25 * x],
      shapes,
    };
  });
  return createScene(bodies as never, { gravity: [0, 0], attraction: { G: 1, softening: radius > 0 ? 0 : 0.1 } });
}

checkRealTime('attracting points', galaxy(500, 0), 'world.bodies');
checkRealTime('attracting, colliding discs', galaxy(500, 0.3), 'world.bodies');

console.log('\nThe forces on 5,000 bodies, by the tree and by all pairs, as the median of five ratios:');
const tree = new AttractionTree();
for (const name of Object.keys(STAR_FIELDS)) {
  const [exact, approximate] = [starField(name, 5000), starField(name, 5000)];
  const byTree = () => cost(() => [1, 2, 3, 4, 5].forEach(() => tree.accelerate(approximate))) / 5;
  byTree();
  const ratio = median([1, 2, 3, 4, 5].map(() => cost(() => allPairs(exact)) / byTree()));
  const error = errorOfMost(approximate, exact);
  check(
    `${name}: 99% within ${(100 * error).toPrecision(2)}%`,
    `${ratio.toFixed(1)} × as fast`,
    'at least 5, within 1%',
    ratio >= 5 && error <= 0.01,
  );
}
