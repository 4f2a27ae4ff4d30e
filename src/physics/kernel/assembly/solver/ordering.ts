// The order in which a direct solve eliminates bodies, and where that leaves its factors non-zero.
import { MAX_FACTOR_WORK, PATTERN_CACHE_BYTES } from '../../../tuning';
import { Ints, List } from '../memory';

/** It depends only on which bodies the rows join. */
@unmanaged
export class Pattern {
  nodeCount: i32;
  edgeCount: i32;
  entryCount: i32;
  bytes: i32;
  /** Products of two blocks in one factorisation; infinite if there are too many to try. */
  work: f64;
  /** Two nodes for each edge, and the entry of each. */
  ends!: Ints;
  entryOfEdge!: Ints;
  positionOf!: Ints;
  /** For each position, and one more: where its column starts. For each entry: its row, ascending within the column. */
  columnStart!: Ints;
  rowOf!: Ints;
}

/** The caller fills it with two nodes for each edge. An edge may be repeated. */
export const edges = new List<i32>();

// The graph as elimination changes it. Each node's neighbours lie together in `store`, with room to spare.
const store = new List<i32>();
const starts = new List<i32>();
const degrees = new List<i32>();
const rooms = new List<i32>();
// The nodes of each degree are a doubly linked list.
const heads = new List<i32>();
const nexts = new List<i32>();
const previouses = new List<i32>();
const marks = new List<i32>();
const positions = new List<i32>();
/** Each eliminated node's neighbours at that time, and where each node's start. */
const columns = new List<i32>();
const columnStarts = new List<i32>();

function enlist(node: i32): void {
  const head = heads[degrees[node]];
  nexts[node] = head;
  previouses[node] = -1;
  if (head >= 0) previouses[head] = node;
  heads[degrees[node]] = node;
}

function delist(node: i32): void {
  if (previouses[node] >= 0) nexts[previouses[node]] = nexts[node];
  else heads[degrees[node]] = nexts[node];
  if (nexts[node] >= 0) previouses[nexts[node]] = previouses[node];
}

function buildGraph(count: i32): void {
  starts.resize(count);
  degrees.zero(count);
  rooms.zero(count);
  marks.zero(count);
  heads.resize(count);
  nexts.resize(count);
  previouses.resize(count);
  for (let end = 0; end < edges.count; end++) rooms[edges[end]] += 2;
  let size = 0;
  for (let node = 0; node < count; node++) {
    starts[node] = size;
    size += rooms[node];
    heads[node] = -1;
  }
  store.resize(size);
  for (let end = 0; end < edges.count; end++) {
    const node = edges[end];
    store[starts[node] + degrees[node]] = edges[end ^ 1];
    degrees[node] += 1;
  }
  for (let node = count - 1; node >= 0; node--) {
    let kept = 0;
    for (let place = starts[node], end = place + degrees[node]; place < end; place++) {
      if (marks[store[place]] === -1 - node) continue;
      marks[store[place]] = -1 - node;
      store[starts[node] + kept++] = store[place];
    }
    degrees[node] = kept;
    enlist(node);
  }
}

/** Takes `gone` from a node's neighbours, and gives it all of those of `gone`. */
function inherit(node: i32, gone: i32, stamp: i32): void {
  const wanted = degrees[node] + degrees[gone];
  const from = starts[node];
  if (wanted > rooms[node]) {
    starts[node] = store.count;
    rooms[node] = 2 * wanted;
    store.resize(store.count + 2 * wanted);
  }
  const items = store.items;
  const seen = marks.items;
  let to = starts[node];
  seen[node] = stamp;
  for (let place = from, end = from + degrees[node]; place < end; place++) {
    const other = items[place];
    seen[other] = stamp;
    items[to] = other;
    to += i32(other !== gone);
  }
  for (let place = starts[gone], end = place + degrees[gone]; place < end; place++) {
    items[to] = items[place];
    to += i32(seen[items[place]] !== stamp);
  }
  degrees[node] = to - starts[node];
}

/** Minimum degree: always the node with the fewest neighbours, so chains and trees fill in nothing. Returns the work. */
function eliminate(count: i32): f64 {
  positions.resize(count);
  columns.count = columnStarts.count = 0;
  let work: f64 = 0;
  for (let position = 0, least = 0, stamp = 0; position < count; position++) {
    while (heads[least] < 0) least++;
    const node = heads[least];
    const degree = least;
    delist(node);
    positions[node] = position;
    columnStarts.push(columns.count);
    work += (<f64>degree * (degree + 3)) / 2 + 1;
    if (work > MAX_FACTOR_WORK) return Infinity;
    for (let index = 0; index < degree; index++) {
      const other = store[starts[node] + index];
      columns.push(other);
      delist(other);
      inherit(other, node, ++stamp);
      enlist(other);
      least = min(least, degrees[other]);
    }
  }
  columnStarts.push(columns.count);
  return work;
}

function analyse(count: i32): Pattern {
  buildGraph(count);
  const work = eliminate(count);
  const edgeCount = edges.count >> 1;
  const bytes = offsetof<Pattern>() + 4 * (3 * edgeCount + 2 * count + 1 + columns.count);
  const pattern = changetype<Pattern>(heap.alloc(bytes));
  pattern.nodeCount = count;
  pattern.edgeCount = edgeCount;
  pattern.entryCount = columns.count;
  pattern.bytes = <i32>bytes;
  pattern.work = work;
  let address = changetype<usize>(pattern) + offsetof<Pattern>();
  pattern.ends = changetype<Ints>(address);
  pattern.entryOfEdge = changetype<Ints>((address += 8 * edgeCount));
  pattern.positionOf = changetype<Ints>((address += 4 * edgeCount));
  pattern.columnStart = changetype<Ints>((address += 4 * count));
  pattern.rowOf = changetype<Ints>(address + 4 * (count + 1));
  memory.copy(changetype<usize>(pattern.ends), changetype<usize>(edges.items), 8 * edgeCount);
  if (work === Infinity) return pattern;

  memory.copy(changetype<usize>(pattern.positionOf), changetype<usize>(positions.items), 4 * count);
  memory.copy(changetype<usize>(pattern.columnStart), changetype<usize>(columnStarts.items), 4 * (count + 1));
  const rowOf = pattern.rowOf;
  for (let column = 0; column < count; column++) {
    for (let start = columnStarts[column], entry = start; entry < columnStarts[column + 1]; entry++) {
      const row = positions[columns[entry]];
      let place = entry;
      for (; place > start && rowOf[place - 1] > row; place--) rowOf[place] = rowOf[place - 1];
      rowOf[place] = row;
    }
  }
  for (let edge = 0; edge < edgeCount; edge++) {
    const one = positions[edges[2 * edge]];
    const two = positions[edges[2 * edge + 1]];
    let entry = columnStarts[min(one, two)];
    while (rowOf[entry] !== max(one, two)) entry++;
    pattern.entryOfEdge[edge] = entry;
  }
  return pattern;
}

// Most islands have the same graph step after step. A pattern is a function of its graph, so keeping it changes no result.
const CACHE_SLOTS = 256;
const cache = changetype<Ints>(memory.data(4 * CACHE_SLOTS));
let cachedBytes = 0;

function evict(slot: i32): void {
  if (!cache[slot]) return;
  cachedBytes -= changetype<Pattern>(cache[slot]).bytes;
  heap.free(cache[slot]);
  cache[slot] = 0;
}

/** Of `edges`. It lasts until the next call. */
export function patternFor(nodeCount: i32): Pattern {
  let hash = nodeCount;
  for (let end = 0; end < edges.count; end += 2) hash = hash * 31 + edges[end] * 8191 + edges[end + 1];
  const slot = (hash * 0x2c1b3c6d) >>> 24;
  const known = changetype<Pattern | null>(cache[slot]);
  if (known && known.nodeCount === nodeCount && 2 * known.edgeCount === edges.count) {
    let differences = 0;
    for (let end = 0; end < edges.count; end++) differences |= known.ends[end] ^ edges[end];
    if (differences === 0) return known;
  }
  evict(slot);
  if (cachedBytes > PATTERN_CACHE_BYTES) for (let other = 0; other < CACHE_SLOTS; other++) evict(other);
  const pattern = analyse(nodeCount);
  cache[slot] = changetype<i32>(pattern);
  cachedBytes += pattern.bytes;
  return pattern;
}
