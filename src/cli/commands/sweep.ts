import { type Command, InvalidArgumentError } from 'commander';
import { availableParallelism } from 'node:os';
import { csvRow } from '../../formats/csv';
import type { Override } from '../../scene/edit/override';
import { PlumbError } from '../../scene/message';
import type { Scene } from '../../scene/scene';
import { SweepRun } from '../../sim/experiments/sweep';
import {
  MAX_SWEEP_RUNS,
  rowOverrides,
  runCount,
  sweepHeader,
  type SweepPlan,
  sweepRow,
  type Variation,
  variationValue,
  variedScene,
} from '../../sim/experiments/sweep-plan';
import { Simulation } from '../../sim/simulation';
import { WarningLog } from '../../sim/warnings';
import { blamingFile, blamingOption, Failure, tell, UsageError, warn } from '../errors';
import { loadSceneFile } from '../input';
import { levelOption, parseList, parseNumber, parseSeconds, setOption } from '../options';
import { Output } from '../output';
import { stepsOf } from '../schedule';
import { sweepOutcomes } from '../sweep/pool';

interface SweepOptions {
  vary: Variation[];
  time: number;
  measure: string[];
  until?: string;
  set?: Override[];
  level?: string;
  jobs?: number;
  out?: string;
}

function parseCount(text: string): number {
  const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (count < 1) throw new InvalidArgumentError('The count must be a whole number, 1 or more.');
  return count;
}

function parseVariation(text: string, earlier: readonly Variation[] = []): Variation[] {
  const [, name, from, to, count] = /^([^=]+)=([^:]*):([^:]*):([^:]*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('It must read id.field=FROM:TO:COUNT, as in ball.mass=1:5:9.');
  const field = name.trim();
  if (earlier.some((other) => other.field === field)) throw new InvalidArgumentError(`${field} is already varied.`);
  return [...earlier, { field, from: parseNumber(from), to: parseNumber(to), count: parseCount(count) }];
}

/** A value that the field cannot hold only fails its rows. A field that can hold none of them is a mistake of usage. */
function checkVariation(scene: Scene, variation: Variation): void {
  let refusal = '';
  for (let index = 0; index < Math.min(variation.count, 1000); index++) {
    try {
      // From both ends inwards, since those are where a range most often leaves what is allowed.
      const place = index % 2 === 0 ? index / 2 : variation.count - (index + 1) / 2;
      variedScene(scene, [[variation.field, variationValue(variation, place)]]);
      return;
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      refusal ||= error.message;
    }
  }
  throw new UsageError(`--vary: ${refusal}`);
}

function checkPlan(file: string, { scene, variations, time, measures, until }: SweepPlan): void {
  const runs = runCount(variations);
  if (runs > MAX_SWEEP_RUNS) throw new UsageError(`--vary: ${runs} runs are more than the limit of ${MAX_SWEEP_RUNS}.`);
  for (const variation of variations) checkVariation(scene, variation);
  stepsOf(time, scene, runs);
  blamingFile(file, () => new Simulation(scene));
  blamingOption('--measure', () => new SweepRun({ scene, time, measures }));
  blamingOption('--until', () => new SweepRun({ scene, time, measures: [], until }));
}

/** On one line of a terminal, which the next line of output replaces. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

async function sweep(file: string, options: SweepOptions): Promise<void> {
  const { vary: variations, time, measure: measures, until, jobs = availableParallelism() } = options;
  const plan: SweepPlan = {
    scene: await loadSceneFile(file, options.set, options.level),
    variations,
    time,
    measures,
    until,
  };
  checkPlan(file, plan);
  const total = runCount(variations);
  const output = await Output.open(options.out, file);
  let [row, failed, warned, unmet] = [0, 0, 0, 0];
  const rowName = (): string =>
    rowOverrides(variations, row)
      .map(([field, value]) => `${field}=${value}`)
      .join(', ');
  const warnings = new WarningLog((warning) => warn(rowName(), warning));
  try {
    await output.write(csvRow(sweepHeader(plan)));
    showProgress(`0 of ${total} runs`);
    for await (const outcome of sweepOutcomes(plan, jobs)) {
      showProgress('');
      if ('problem' in outcome) {
        failed++;
        tell(`${rowName()}: ${outcome.problem.text}`);
      } else if (outcome.warnings.length > 0) {
        warned++;
        warnings.add(outcome.warnings);
      }
      if ('isUnmet' in outcome) {
        unmet++;
        tell(`${rowName()}: warning: ${until} never came true, so this row is read at t = ${time} s.`);
      }
      await output.write(csvRow(sweepRow(plan, row++, outcome)));
      showProgress(`${row} of ${total} runs`);
    }
  } finally {
    showProgress('');
    output.close();
  }
  if (unmet > 1) tell(`${unmet} of ${total} runs never met --until.`);
  if (warned > 1) tell(`${warned} of ${total} runs had warnings. Each is given for the first run that had it.`);
  if (failed > 0) throw new Failure(`${failed} of ${total} runs failed.`);
}

export function addSweep(program: Command): void {
  program
    .command('sweep')
    .description('run a scene once for each value of some fields, and print what is measured as CSV')
    .argument('<file>', 'a .plumb file')
    .requiredOption(
      '--vary <id.field=FROM:TO:COUNT>',
      'values to try, both ends included; may be repeated',
      parseVariation,
    )
    .requiredOption('--time <seconds>', 'how long each run lasts', parseSeconds)
    .requiredOption('--measure <a.x,max(b.y)>', 'what to read at the end, or its max, min or mean', parseList)
    .option('--until <formula>', 'end a run as soon as this is true')
    .addOption(setOption())
    .addOption(levelOption())
    .option('--jobs <count>', 'runs at a time (default: one for each core)', parseCount)
    .option('--out <file>', 'write to a file instead of standard output')
    .action(sweep);
}
