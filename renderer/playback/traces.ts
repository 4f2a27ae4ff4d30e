import { create } from 'zustand';
import type { Scene } from '../../src/scene/scene';
import type { Trace } from '../../src/sim/measure/trace';

export type Traces = ReadonlyMap<string, Trace>;

export interface KeptRun {
  /** Counts up, and is not reused. */
  number: number;
  /** What set it apart, such as the values of the variables. */
  label: string;
  traces: Traces;
}

export interface TracesState {
  /** By `curveKey`. They grow in place, and outlast their run until the next one starts. */
  live: Map<string, Trace>;
  /** The design that they came from. */
  scene?: Scene;
  kept: KeptRun[];
}

export const useTraces = create<TracesState>(() => ({ live: new Map(), kept: [] }));

/** A curve that is no longer sampled would have a hole in it if it came back. */
export function retainTraces(keys: ReadonlySet<string>): void {
  const { live } = useTraces.getState();
  for (const key of live.keys()) if (!keys.has(key)) live.delete(key);
}

export function startTraces(scene: Scene): void {
  useTraces.setState({ live: new Map(), scene });
}

export function forgetTraces(): void {
  useTraces.setState({ live: new Map(), scene: undefined, kept: [] });
}

export function keepRun(label: string): void {
  const { live, kept } = useTraces.getState();
  const traces = new Map([...live].map(([key, trace]) => [key, trace.copy()]));
  useTraces.setState({ kept: [...kept, { number: (kept.at(-1)?.number ?? 0) + 1, label, traces }] });
}

export function discardRun(run: KeptRun): void {
  useTraces.setState(({ kept }) => ({ kept: kept.filter((other) => other !== run) }));
}

/** A blank or taken name is ignored, since the name heads the run's columns in a CSV. */
export function renameRun(run: KeptRun, typed: string): void {
  const { kept } = useTraces.getState();
  const label = typed.trim();
  if (label === '' || kept.some((other) => other.label === label)) return;
  useTraces.setState({ kept: kept.map((other) => (other === run ? { ...run, label } : other)) });
}
