import type { Samples } from '../sim/measure/readings';
import { Trace } from '../sim/measure/trace';

/** `traces` are by `curveKey`. What lies beyond `endTime` belongs to a future that has been replaced. */
export function addSamples(traces: Map<string, Trace>, samples: readonly Samples[], endTime: number): void {
  for (const { key, triples, past } of samples) {
    const known = traces.get(key);
    const trace = known && !past ? known : new Trace();
    trace.append(triples);
    if (known && past) trace.append(known.triples());
    traces.set(key, trace);
  }
  for (const trace of traces.values()) while (trace.time[trace.length - 1] > endTime) trace.length--;
}
