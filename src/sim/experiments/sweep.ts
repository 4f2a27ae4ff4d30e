import { Simulation } from '../simulation';
import { parseMeasure } from '../measure/measures';
import { failedOutcome, rowCase, type SweepCase, type SweepOutcome, type SweepPlan } from './sweep-plan';
import type { KeepGoing } from '../timeline/timeline';
import { WarningLog } from '../warnings';

interface Tally {
  note?(): void;
  result(): number;
}

function tally(simulation: Simulation, measure: string): Tally {
  const { summary, formula } = parseMeasure(measure);
  const read = simulation.formula(formula);
  if (!summary) return { result: read };
  let value = read();
  if (summary === 'mean') return { note: () => void (value += read()), result: () => value / (simulation.steps + 1) };
  const pick = Math[summary];
  return { note: () => void (value = pick(value, read())), result: () => value };
}

/** Throws the `PlumbError` of a scene that cannot start, or of a measure or condition that has a mistake. */
export class SweepRun {
  private readonly simulation: Simulation;
  private readonly tallies: Tally[];
  private readonly until: () => number;
  private readonly steps: number;
  private readonly warnings = new WarningLog();

  constructor({ scene, time, measures, until }: SweepCase) {
    this.simulation = new Simulation(scene);
    this.tallies = measures.map((measure) => tally(this.simulation, measure));
    this.until = until === undefined ? () => 0 : this.simulation.formula(until);
    this.steps = Math.round(time / scene.world.timeStep);
  }

  /** Null if `keepGoing` cut it short: call it again to go on. */
  advance(keepGoing?: KeepGoing): SweepOutcome | null {
    const { simulation, tallies, warnings } = this;
    while (simulation.steps < this.steps && !simulation.problem) {
      warnings.follow(simulation);
      simulation.step();
      for (const { note } of tallies) note?.();
      if (this.until()) break;
      if (keepGoing && !keepGoing()) return null;
    }
    if (simulation.problem) return { problem: simulation.problem };
    warnings.add(simulation.warnings());
    return { values: tallies.map(({ result }) => result()), warnings: warnings.all };
  }
}

/** One row of a sweep, start to end. */
export function runRow(plan: SweepPlan, row: number): SweepOutcome {
  try {
    return new SweepRun(rowCase(plan, row)).advance() as SweepOutcome;
  } catch (error) {
    return failedOutcome(error);
  }
}
