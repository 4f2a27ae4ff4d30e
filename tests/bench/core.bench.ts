// The core beside Box2D v3 and Rapier: one thread, 600 steps of 1/60 s, sleep off, the median of three runs.
// The engines take turns, so that they share whatever else the machine is doing.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Simulation } from '../../src/sim/simulation';
import { check } from './app/measure';
import { CORE_SCENES, CORE_STEPS as STEPS } from './core-scenes';
import { box2d } from './peers/box2d';
import { rapier } from './peers/rapier';

const TURN = 20;
const RUNS = 3;
/**
 * Raising Box2D's substeps stops here, which is in its favour. Its joints are springs of a frequency that this binding
 * cannot set, so its gaps never come to match ours.
 */
const MAX_SUBSTEPS = 64;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function race(bench, scene, engines) {
  const runs = engines.map((engine) => ({ simulation: engine(scene), milliseconds: 0, fault: -Infinity }));
  for (let done = TURN; done <= STEPS; done += TURN) {
    for (const run of runs) {
      const began = performance.now();
      for (let step = 0; step < TURN; step++) run.simulation.step();
      run.milliseconds += (performance.now() - began) / STEPS;
      if (bench.throughout || done === STEPS)
        run.fault = Math.max(
          run.fault,
          bench.fault((name) => run.simulation.quantity(name)(), scene),
        );
    }
  }
  return runs.map(({ simulation, milliseconds, fault }) => {
    const remark = bench.remark?.((name) => simulation.quantity(name)(), scene) ?? '';
    simulation.free?.();
    return { milliseconds, fault, remark };
  });
}

const plumb = (scene) => new Simulation(scene);

/** Doubles Box2D's substeps until its fault is no more than `fault`. */
function substepsToReach(bench, fault) {
  let substeps = 4;
  while (substeps < MAX_SUBSTEPS && race(bench, bench.sample(), [(scene) => box2d(scene, substeps)])[0].fault > fault)
    substeps *= 2;
  return substeps;
}

function peakMegabytes(sceneIndex, engine) {
  const script = fileURLToPath(new URL('core-memory.ts', import.meta.url));
  return Number(execFileSync(process.execPath, [...process.execArgv, script, String(sceneIndex), engine]));
}

for (const [sceneIndex, bench] of CORE_SCENES.entries()) {
  const scene = bench.scene();
  const substeps = bench.sample ? substepsToReach(bench, race(bench, bench.sample(), [plumb])[0].fault) : 4;
  const engines = { Plumb: plumb, Box2D: (of) => box2d(of, substeps), Rapier: rapier };
  const races = Array.from({ length: RUNS }, () => race(bench, scene, Object.values(engines)));
  const ratios = Object.keys(engines).map((_, index) =>
    median(races.map((runs) => runs[index].milliseconds / runs[1].milliseconds)),
  );
  console.log(`\n${bench.name}; Box2D has ${substeps} substeps`);
  Object.keys(engines).forEach((name, index) => {
    const time = median(races.map((runs) => runs[index].milliseconds)).toFixed(2);
    const memory = peakMegabytes(sceneIndex, name).toFixed(0);
    const { fault, remark } = races[0][index];
    console.log(
      `  ${name.padEnd(7)}${time.padStart(6)} ms a step, ${ratios[index].toFixed(2)} of Box2D's; peak ${memory} MB; ${bench.quality} ${fault.toPrecision(3)}${remark}`,
    );
  });
  const [ours, theirs] = races[0].map(({ fault }) => fault);
  check("  Time, of Box2D's", ratios[0].toFixed(2), `at most ${bench.mostRatio}`, ratios[0] <= bench.mostRatio);
  check(`  Quality: ${bench.quality}`, ours.toPrecision(3), bench.qualityTarget, bench.isGood(ours, theirs));
}
