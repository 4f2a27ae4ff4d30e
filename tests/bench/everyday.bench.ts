// Scenes of the sort that people build, beside Box2D v3 at its four substeps: 600 steps of 1/60 s, sleep off, the median
// of three runs. Quality is sampled every 20 steps. A path in BENCH_SCENES races that file, in any format that opens.
import { readFileSync, statSync } from 'node:fs';
import { recogniseFile } from '../../src/formats/open';
import { check } from './app/measure';
import { sceneOf } from './core-scenes';
import { EVERYDAY_SCENES } from './everyday-scenes';
import { box2d } from './peers/box2d';
import { Inexpressible } from './peers/model';
import { qualityInspector, qualityOf } from './quality';
import { isWanted, plumb, races, WANTED } from './race';

const MOST_RATIO = { contacts: 2.5, joints: 5 };

function enginesFor(scene) {
  try {
    box2d(scene).free();
    return [plumb, box2d];
  } catch (error) {
    if (error instanceof Inexpressible) return [plumb];
    throw error;
  }
}

function compare(name, scene, mayEscape) {
  const results = races(scene, enginesFor(scene), qualityInspector(scene));
  const [ours, theirs] = results.map(({ findings }) => qualityOf(findings));
  const times = results.map(({ milliseconds }) => milliseconds.toPrecision(3));
  console.log(`\n${name}: ${times[0]} ms a step; ${theirs ? `Box2D ${times[1]}` : 'Box2D cannot express it'}`);
  if (!theirs) return;

  const hasJoints = scene.order.some((id) => scene.objects[id].kind === 'joint');
  const [{ ratio }] = results;
  const most = hasJoints ? MOST_RATIO.joints : MOST_RATIO.contacts;
  check("  Time, of Box2D's", ratio.toFixed(2), `at most ${most}`, ratio <= most);
  const millimetres = (metres) => (1000 * metres).toPrecision(3);
  const smaller = (what, key) =>
    check(`  ${what} (mm)`, millimetres(ours[key]), `Box2D's ${millimetres(theirs[key])}`, ours[key] <= theirs[key]);
  smaller('Mean overlap', 'meanOverlap');
  smaller('Worst overlap', 'worstOverlap');
  if (hasJoints) smaller('Widest joint gap', 'widestGap');
  const allowed = mayEscape ? theirs.escaped : 0;
  check('  Escaped', String(ours.escaped), `at most ${allowed}; Box2D's ${theirs.escaped}`, ours.escaped <= allowed);
}

for (const { name, objects, world } of EVERYDAY_SCENES.filter(isWanted))
  compare(name, sceneOf({ objects: objects(), world: { sleep: false, ...world } }), false);
for (const file of WANTED.filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile()))
  compare(file, recogniseFile(readFileSync(file)).read().scene, true);
