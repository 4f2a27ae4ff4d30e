// The built command line, start-up included, on one core and on two.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { projectRoot } from '../../build/setup/commands.js';
import { ball, floor } from '../sim/measure/scenes';
import { check, inScratchFolder } from './app/measure';

const ROUNDS = 3;
const balls = Array.from({ length: 60 }, (_, i) =>
  ball(`ball${i}`, [(i % 6) * 0.6 + i / 200, 0.5 + Math.floor(i / 6) * 0.6]),
);

await inScratchFolder(async (folder) => {
  if (availableParallelism() < 2) return console.log('This machine has one core, so there is nothing to compare.');
  const file = path.join(folder, 'pile.plumb');
  writeFileSync(
    file,
    JSON.stringify({ format: 'plumb', version: 1, world: { sleep: false }, objects: [floor, ...balls] }),
  );
  const command = [path.join(projectRoot, 'out/cli/plumb.js'), 'sweep', file, '--vary', 'floor.friction=0.1:1:24'];
  const outputs = new Set();
  const seconds = (jobs) => {
    const start = performance.now();
    outputs.add(
      String(execFileSync(process.execPath, [...command, '--time', '15', '--measure', 'ball0.x', '--jobs', jobs])),
    );
    return (performance.now() - start) / 1000;
  };
  const rounds = Array.from({ length: ROUNDS }, () => [seconds('1'), seconds('2')]);
  if (outputs.size > 1) throw new Error('One core and two gave different rows.');
  const [one, two] = rounds.sort((a, b) => a[0] / a[1] - b[0] / b[1])[ROUNDS >> 1];
  console.log('plumb sweep on a pile of 60 balls, 15 s a run, with --jobs 1 and then --jobs 2. Start-up is included.');
  const figure = `${one.toFixed(1)} / ${two.toFixed(1)} s = ${(one / two).toFixed(2)}`;
  check(`A sweep of 24 runs, one core over two (median of ${ROUNDS})`, figure, 'at least 1.7', one >= 1.7 * two);
});
