import type { Trace } from './trace';

export interface TraceColumn {
  title: string;
  trace: Trace;
  column: 'x' | 'y';
}

/** Times that differ by less than this share of themselves are one moment, reached by steps of different sizes. */
const SAME_TIME = 1e-12;

/** A header, then a row for each time at which any trace has a sample. Where a trace has no value, its cell is null. */
export function* tracesTable(columns: readonly TraceColumn[]): Generator<(string | number | null)[]> {
  yield ['t', ...columns.map(({ title }) => title)];
  const next = columns.map(() => 0);
  const timeOf = ({ trace }: TraceColumn, i: number): number =>
    next[i] < trace.length ? trace.time[next[i]] : Infinity;
  for (;;) {
    const time = Math.min(...columns.map(timeOf));
    if (time === Infinity) return;
    const cells = columns.map((entry, i) => {
      if (timeOf(entry, i) > time * (1 + SAME_TIME)) return null;
      const value = entry.trace[entry.column][next[i]++];
      return Number.isFinite(value) ? value : null;
    });
    yield [time, ...cells];
  }
}
