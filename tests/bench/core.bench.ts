// The core beside Box2D v3 and Rapier on four large scenes: 600 steps of 1/60 s, sleep off, the median of three runs.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { check } from './app/measure';
import { CORE_SCENES } from './core-scenes';
import { box2d } from './peers/box2d';
import { rapier } from './peers/rapier';
import { IS_QUICK, isWanted, plumb, race, races } from './race';

/**
 * Raising Box2D's substeps stops here, which is in its favour. Its joints are springs of a frequency that this binding
 * cannot set, so its gaps never come to match ours.
 */
const MAX_SUBSTEPS = 64;

const inspector = (bench, scene) => (read, isLast) =>
  bench.throughout || isLast ? bench.faults.map(({ measure }) => measure(read, scene)) : undefined;

const worstOf = ({ findings }, fault) => Math.max(...findings.map((finding) => finding[fault]));

/** Doubles Box2D's substeps until its first fault is no more than Plumb's. */
function substepsToMatch(bench) {
  const sample = bench.sample();
  const faultOf = (engine) => worstOf(race(sample, [engine], inspector(bench, sample))[0], 0);
  const ours = faultOf(plumb);
  let substeps = 4;
  while (substeps < MAX_SUBSTEPS && faultOf((scene) => box2d(scene, substeps)) > ours) substeps *= 2;
  return substeps;
}

function peakMegabytes(bench, engine) {
  const script = fileURLToPath(new URL('core-memory.ts', import.meta.url));
  const sceneIndex = String(CORE_SCENES.indexOf(bench));
  return Number(execFileSync(process.execPath, [...process.execArgv, script, sceneIndex, engine]));
}

for (const bench of CORE_SCENES.filter(isWanted)) {
  const scene = bench.scene();
  const substeps = bench.sample ? substepsToMatch(bench) : 4;
  const engines = { Plumb: plumb, ...(!IS_QUICK && { Rapier: rapier }), Box2D: (of) => box2d(of, substeps) };
  const results = races(scene, Object.values(engines), inspector(bench, scene));
  const memories = IS_QUICK ? [] : Object.keys(engines).map((name) => peakMegabytes(bench, name));
  console.log(`\n${bench.name}; Box2D has ${substeps} substeps`);
  Object.keys(engines).forEach((name, index) => {
    const { milliseconds, ratio } = results[index];
    const memory = IS_QUICK ? '' : `peak ${memories[index].toFixed(0)} MB; `;
    const faults = bench.faults.map(({ label }, fault) => `${label} ${worstOf(results[index], fault).toPrecision(3)}`);
    console.log(
      `  ${name.padEnd(7)}${milliseconds.toFixed(2).padStart(6)} ms a step, ${ratio.toFixed(2)} of Box2D's; ${memory}${faults.join(', ')}`,
    );
  });
  const atMost = (what, figure, most) => check(`  ${what}`, figure.toPrecision(3), `at most ${most}`, figure <= most);
  atMost("Time, of Box2D's", results[0].ratio, bench.mostRatio);
  bench.faults.forEach(({ label, most }, fault) => atMost(`Quality: ${label}`, worstOf(results[0], fault), most));
  if (!IS_QUICK) atMost('Memory (MB)', memories[0], bench.mostMegabytes);
}
