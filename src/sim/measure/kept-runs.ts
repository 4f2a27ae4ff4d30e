import type { Curve } from '../../scene/kind';
import type { SavedCurve, SavedRun } from '../../scene/kinds/kept-run';
import { savedCurves, tracesOf } from './saved-curves';
import type { Trace } from './trace';
import { curveOfKey } from './watchlist';

/** By `curveKey`. */
export type Traces = ReadonlyMap<string, Trace>;

export interface KeptRun {
  /** Counts up. */
  number: number;
  /** What set it apart, such as the values of the variables. */
  label: string;
  traces: Traces;
  saved: SavedRun;
}

const decoded = new WeakMap<readonly SavedCurve[], Traces>();

/** With their samples read. */
export function keptRuns(runs: readonly SavedRun[]): KeptRun[] {
  const labels = new Set<string>();
  return runs.map((saved): KeptRun => {
    if (!decoded.has(saved.curves)) decoded.set(saved.curves, tracesOf(saved.curves));
    const { id, name = id, number } = saved;
    // A copy, or a run that was renamed in the outline, may have the name of another.
    const label = labels.has(name) ? `${name} (${id})` : name;
    labels.add(label);
    return { number, label, traces: decoded.get(saved.curves)!, saved };
  });
}

/** What a new kept run holds: the curves of the scene's own run, and the number after those of the others. */
export function runToKeep(live: Traces, others: readonly { number: number }[]): Pick<SavedRun, 'curves' | 'number'> {
  const all = Array.from(live, ([key, trace]): [Curve, Trace] => [curveOfKey(key), trace]);
  return {
    curves: savedCurves(all.filter(([curve]) => curve.run === undefined)),
    number: Math.max(0, ...others.map((run) => run.number)) + 1,
  };
}
