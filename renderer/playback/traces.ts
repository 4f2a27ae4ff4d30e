import { create } from 'zustand';
import { addObject, deleteObjects } from '../../src/scene/edit';
import { objectsOfKind, type Scene } from '../../src/scene/scene';
import { type KeptRun, keptRuns, runToKeep } from '../../src/sim/measure/kept-runs';
import type { Trace } from '../../src/sim/measure/trace';
import { curveKey, curveOfKey } from '../../src/sim/measure/watchlist';
import { documentStore, edit } from '../editor/document';
import { idChangeBetween } from './renaming';

export interface TracesState {
  /** By `curveKey`. They grow in place, and outlast their run until the next one starts. */
  live: Map<string, Trace>;
  /** The scene's kept runs, with their samples read. */
  kept: KeptRun[];
}

const LABELS = {
  keep: { label: 'Keep this run' },
  discard: { label: 'Discard a kept run' },
  rename: { label: 'Rename a kept run' },
};

export const useTraces = create<TracesState>(() => ({ live: new Map(), kept: [] }));

/** A curve that is no longer sampled would have a hole in it if it came back. */
export function retainTraces(keys: ReadonlySet<string>): void {
  const { live } = useTraces.getState();
  for (const key of live.keys()) if (!keys.has(key)) live.delete(key);
}

export function forgetTraces(): void {
  useTraces.setState({ live: new Map() });
}

/** Adds the curves of the scene's own run to the scene, or throws a `PlumbError` if its file has no room for them. */
export function keepRun(label: string): void {
  const { live, kept } = useTraces.getState();
  const run = { kind: 'keptRun', name: label, ...runToKeep(live, kept) } as const;
  edit(LABELS.keep.label, (draft) => void addObject(draft, run, 'run'));
}

export function discardRun({ saved }: KeptRun): void {
  edit(LABELS.discard.label, (draft) => void deleteObjects(draft, [saved.id]));
}

/** A blank or taken name is ignored, since the name heads the run's columns in a CSV. */
export function renameRun({ saved }: KeptRun, typed: string): void {
  const label = typed.trim();
  if (label === '' || useTraces.getState().kept.some((other) => other.label === label)) return;
  edit(LABELS.rename.label, (draft) => void (draft.objects[saved.id].name = label));
}

function followKeptRuns(scene: Scene): void {
  const [runs, shown] = [objectsOfKind(scene, 'keptRun'), useTraces.getState().kept];
  if (runs.length === shown.length && runs.every((run, index) => run === shown[index].saved)) return;
  useTraces.setState({ kept: keptRuns(runs) });
}

/** The last run's curves follow a change of id, as its plots do, so that it can still be seen and kept. */
function followRenaming(before: Scene, after: Scene): void {
  const { live } = useTraces.getState();
  const renamed = live.size > 0 && idChangeBetween(before, after)?.inFormula;
  if (!renamed) return;
  const traces = Array.from(live, ([key, trace]): [string, Trace] => {
    const { x, y, run } = curveOfKey(key);
    return [curveKey({ x: renamed(x), y: renamed(y), run }), trace];
  });
  useTraces.setState({ live: new Map(traces) });
}

documentStore.subscribe(({ scene }, previous) => {
  if (scene === previous.scene) return;
  followRenaming(previous.scene, scene);
  followKeptRuns(scene);
});
