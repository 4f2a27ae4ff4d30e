// Engines side by side on one thread. They take turns, so that they share whatever else the machine is doing.
//   BENCH_SCENES=drum,gas  only the scenes whose names hold one of these words
//   BENCH_QUICK=1          one run instead of three, and only Plumb and Box2D
//   BENCH_STEPS=120        shorter runs
import { Simulation } from '../../src/sim/simulation';

const TURN = 20;

export const IS_QUICK = Boolean(process.env.BENCH_QUICK);
export const RUNS = IS_QUICK ? 1 : 3;
export const STEPS = Number(process.env.BENCH_STEPS ?? 600);
export const WANTED = process.env.BENCH_SCENES?.split(',') ?? [];

export const isWanted = ({ name }) =>
  WANTED.length === 0 || WANTED.some((word) => name.toLowerCase().includes(word.toLowerCase()));

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const plumb = (scene) => new Simulation(scene);

/**
 * Gives each engine's milliseconds a step, and what `inspect(read, isLast)` made of its state after each turn.
 * Inspecting is not timed.
 */
export function race(scene, engines, inspect = () => undefined, steps = STEPS) {
  const runs = engines.map((engine) => ({ simulation: engine(scene), milliseconds: 0, findings: [] }));
  const turns = Math.ceil(steps / TURN);
  for (let turn = 1; turn <= turns; turn++) {
    for (const run of runs) {
      const { simulation } = run;
      const began = performance.now();
      for (let step = 0; step < TURN; step++) simulation.step();
      run.milliseconds += (performance.now() - began) / (turns * TURN);
      if (simulation.problem) throw new Error(simulation.problem.text);
      const finding = inspect((name) => simulation.quantity(name)(), turn === turns);
      if (finding !== undefined) run.findings.push(finding);
    }
  }
  return runs.map(({ simulation, milliseconds, findings }) => {
    simulation.free?.();
    return { milliseconds, findings };
  });
}

/** Over `RUNS` races: each engine's median time, and its median ratio to the last engine's. The first race is inspected. */
export function races(scene, engines, inspect) {
  // A single run would be timed while its code is still being compiled.
  if (RUNS === 1) race(scene, engines, undefined, STEPS / 5);
  const all = Array.from({ length: RUNS }, (_, run) => race(scene, engines, run === 0 ? inspect : undefined));
  return engines.map((_, index) => ({
    milliseconds: median(all.map((runs) => runs[index].milliseconds)),
    ratio: median(all.map((runs) => runs[index].milliseconds / runs.at(-1).milliseconds)),
    findings: all[0][index].findings,
  }));
}
