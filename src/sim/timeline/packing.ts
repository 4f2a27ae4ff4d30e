// Most of an engine's state is zero, stays as it was, or is the same from row to row: unused fields, masses, shapes,
// materials. So a checkpoint says in two bits where to find each cell of eight bytes, and keeps only the new ones.

/** `BASE`: the same place in an earlier state. `ABOVE`: the same place in the row before. */
const SOURCE = { ZERO: 0, BASE: 1, ABOVE: 2, NEW: 3 } as const;

/** Tables grow and shrink, so two states can be compared only column by column. */
export interface Column {
  byteLength: number;
  rows: number;
}

export interface Packed {
  /** Of each column: its length in bytes, and the words from one row to the next. */
  layout: Int32Array;
  sources: Uint8Array;
  words: Int32Array;
  base?: Packed;
}

/** A column as words of four bytes, two to a cell, since comparing doubles would confuse 0 with −0. */
interface Cells {
  words: Int32Array;
  bytes: Uint8Array;
  stride: number;
}

const NO_WORDS = new Int32Array(0);

/**
 * Gives the memory back at once, where the engine can. A run makes so little other garbage that the collector would
 * let tens of megabytes of these lie.
 */
export function release(view: ArrayBufferView | undefined): void {
  (view?.buffer as { transfer?(length: number): unknown } | undefined)?.transfer?.(0);
}

/** The columns share one buffer. */
function emptyColumns(layout: Int32Array): { all: Int32Array; columns: Cells[] } {
  const counts = Array.from({ length: layout.length / 2 }, (_, place) => 2 * Math.ceil(layout[2 * place] / 8));
  const all = new Int32Array(counts.reduce((sum, count) => sum + count, 0));
  let at = 0;
  const columns = counts.map((count, place) => ({
    bytes: new Uint8Array(all.buffer, 4 * at, layout[2 * place]),
    words: all.subarray(at, (at += count)),
    stride: layout[2 * place + 1],
  }));
  return { all, columns };
}

function columnsOf({ layout, sources, words: fresh, base }: Packed): Cells[] {
  const { columns } = emptyColumns(layout);
  const earlier = base ? columnsOf(base) : [];
  let [cell, taken] = [0, 0];
  for (const [place, { words, stride }] of columns.entries()) {
    const old = earlier[place]?.words ?? NO_WORDS;
    for (let at = 0; at < words.length; at += 2, cell++) {
      const source = (sources[cell >> 2] >> (2 * (cell & 3))) & 3;
      if (source === SOURCE.ZERO) continue;
      const from = source === SOURCE.BASE ? old : source === SOURCE.ABOVE ? words : fresh;
      const start = source === SOURCE.BASE ? at : source === SOURCE.ABOVE ? at - stride : 2 * taken++;
      words[at] = from[start];
      words[at + 1] = from[start + 1];
    }
  }
  release(earlier[0]?.words);
  return columns;
}

function sourceOf(words: Int32Array, at: number, stride: number, old: Int32Array): number {
  const low = words[at];
  const high = words[at + 1];
  if (low === 0 && high === 0) return SOURCE.ZERO;
  if (at < old.length && low === old[at] && high === old[at + 1]) return SOURCE.BASE;
  return at >= stride && low === words[at - stride] && high === words[at - stride + 1] ? SOURCE.ABOVE : SOURCE.NEW;
}

/** `bytes` holds the columns one after another. Any base will do, and a similar one saves most. */
export function pack(bytes: Uint8Array, shapes: readonly Column[], base?: Packed): Packed {
  const layout = Int32Array.from(
    shapes.flatMap(({ byteLength, rows }) => [byteLength, Math.max(2, Math.floor(byteLength / 4 / (rows || 1)))]),
  );
  const { all, columns } = emptyColumns(layout);
  const earlier = base ? columnsOf(base) : [];
  const sources = new Uint8Array(Math.ceil(all.length / 8));
  const fresh = new Int32Array(all.length);
  let [read, cell, kept] = [0, 0, 0];
  for (const [place, { words, stride, bytes: own }] of columns.entries()) {
    own.set(bytes.subarray(read, (read += own.length)));
    const old = earlier[place]?.words ?? NO_WORDS;
    for (let at = 0; at < words.length; at += 2, cell++) {
      const source = sourceOf(words, at, stride, old);
      sources[cell >> 2] |= source << (2 * (cell & 3));
      if (source !== SOURCE.NEW) continue;
      fresh[kept++] = words[at];
      fresh[kept++] = words[at + 1];
    }
  }
  const words = fresh.slice(0, kept);
  [all, fresh, earlier[0]?.words].forEach(release);
  return { layout, sources, words, base };
}

export function unpack(packed: Packed): Uint8Array<ArrayBuffer> {
  const columns = columnsOf(packed);
  const all = new Uint8Array(columns.reduce((sum, { bytes }) => sum + bytes.length, 0));
  columns.reduce((at, { bytes }) => (all.set(bytes, at), at + bytes.length), 0);
  release(columns[0]?.words);
  return all;
}

/** Leaves out the base. */
export function packedBytes({ layout, sources, words }: Packed): number {
  return layout.byteLength + sources.byteLength + words.byteLength;
}
