import type { Command } from 'commander';
import { csvRow } from '../../formats/csv';
import type { Override } from '../../scene/edit/override';
import { PlumbError } from '../../scene/message';
import { objectsOfKind, type Scene } from '../../scene/scene';
import { plottedFormulas } from '../../sim/measure/watchlist';
import { onward } from '../../sim/onward';
import { Simulation } from '../../sim/simulation';
import { goneWarning, WarningLog } from '../../sim/warnings';
import { blamingFile, blamingOption, Failure, tell, warn } from '../errors';
import { loadSceneFile } from '../input';
import { levelOption, parsePositive, parseList, parseSeconds, setOption } from '../options';
import { Output } from '../output';
import { rowSteps, streamedSteps } from '../schedule';

interface RunOptions {
  time: number;
  every?: number;
  measure?: string[];
  set?: Override[];
  level?: string;
  out?: string;
}

type Columns = [name: string, read: () => number][];

/** Rows wait until there is this much text, or until the oldest is this old, so a slow run still shows its progress. */
const FLUSH_CHARACTERS = 1 << 16;
const FLUSH_MILLISECONDS = 100;

function plottedColumns(simulation: Simulation): Columns {
  return plottedFormulas(simulation.scene).flatMap((formula): Columns => {
    try {
      return [[formula, simulation.formula(formula)]];
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      tell(`warning: the plot of ${formula} is left out. ${error.message}`);
      return [];
    }
  });
}

function movingPositions(scene: Scene): string[] {
  const moving = objectsOfKind(scene, 'body').filter((body) => body.motion !== 'static' && !body.template);
  return moving.flatMap(({ id }) => [`${id}.x`, `${id}.y`]);
}

/** For what is plainly one name, the nearest names are more help than the place of a mistake in a formula. */
function readerOf(simulation: Simulation, measure: string): () => number {
  try {
    return simulation.formula(measure);
  } catch (error) {
    if (/^\p{L}[\p{L}\p{N}_.]*$/u.test(measure)) return simulation.quantity(measure);
    throw error;
  }
}

function chooseColumns(simulation: Simulation, measures: string[] | undefined): Columns {
  if (measures) return measures.map((name) => [name, blamingOption('--measure', () => readerOf(simulation, name))]);
  const plotted = plottedColumns(simulation);
  return plotted.length > 0
    ? plotted
    : movingPositions(simulation.scene).map((name) => [name, simulation.formula(name)]);
}

/** The same columns in another level. One that names what the level lacks has no value there. */
function columnsIn(simulation: Simulation, columns: Columns): Columns {
  return columns.map(([name]) => {
    try {
      return [name, readerOf(simulation, name)];
    } catch (error) {
      if (!(error instanceof PlumbError)) throw error;
      return [name, () => NaN];
    }
  });
}

async function run(file: string, options: RunOptions): Promise<void> {
  const scene = await loadSceneFile(file, options.set, options.level);
  const lastStep = streamedSteps(options.time, scene);
  let simulation = blamingFile(file, () => new Simulation(scene));
  let columns = chooseColumns(simulation, options.measure);
  const output = await Output.open(options.out, file);

  const warnings = new WarningLog((warning) => warn(file, warning));
  const noting = (read: () => number): number => {
    const value = read();
    const { gone } = simulation.formulas;
    if (gone !== undefined) warnings.add([goneWarning(gone)]);
    return value;
  };
  const rows = rowSteps(options.every, scene);
  let nextRow = rows.next().value;
  let text = csvRow(['t', ...columns.map(([name]) => name)]);
  let flushed = -Infinity;
  for (let step = 0; !simulation.problem; step++) {
    if (step === nextRow) {
      text += csvRow([simulation.time, ...columns.map(([, read]) => noting(read))]);
      nextRow = rows.next().value;
    }
    if (step === lastStep) break;
    if (text.length > FLUSH_CHARACTERS || (text !== '' && performance.now() - flushed > FLUSH_MILLISECONDS)) {
      await output.write(text);
      [text, flushed] = ['', performance.now()];
    }
    warnings.follow(simulation);
    simulation.step();
    const next = onward(simulation);
    if (next !== simulation) [simulation, columns] = [next, columnsIn(next, columns)];
  }
  await output.write(text);
  output.close();
  warnings.add(simulation.warnings());
  if (simulation.problem) throw new Failure(simulation.problem.text);
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run a scene and print quantities as CSV')
    .argument('<file>', 'a .plumb file')
    .requiredOption('--time <seconds>', 'how long to run, rounded to whole steps', parseSeconds)
    .option('--every <seconds>', 'the time between rows (default: every step)', parsePositive)
    .option('--measure <list>', "quantities or formulas, such as a.x,b.vy (default: the scene's plots)", parseList)
    .addOption(setOption())
    .addOption(levelOption())
    .option('--out <file>', 'write here instead of to standard output')
    .action(run);
}
