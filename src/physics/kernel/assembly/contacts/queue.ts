// The bounces to come in a substep, as a binary heap. Those due at the same instant come in the order of their finding.
import { Pair } from '../island/pair';
import { List } from '../memory';

export const queue = new List<Pair>();
let sequence = 0;

function precedes(one: Pair, other: Pair): bool {
  return one.time < other.time || (one.time === other.time && one.sequence < other.sequence);
}

function put(pair: Pair, place: i32): void {
  queue[place] = pair;
  pair.place = place;
}

/** Puts the pair in the heap, starting from a free place. */
function sift(pair: Pair, start: i32): void {
  let place = start;
  for (; place > 0 && precedes(pair, queue[(place - 1) >> 1]); place = (place - 1) >> 1)
    put(queue[(place - 1) >> 1], place);
  for (let child = 2 * place + 1; child < queue.count; child = 2 * place + 1) {
    if (child + 1 < queue.count && precedes(queue[child + 1], queue[child])) child++;
    if (!precedes(queue[child], pair)) break;
    put(queue[child], place);
    place = child;
  }
  put(pair, place);
}

export function enqueue(pair: Pair): void {
  if (queue.count === 0) sequence = 0;
  pair.sequence = sequence++;
  queue.push(pair);
  sift(pair, queue.count - 1);
}

export function dequeue(pair: Pair): void {
  if (pair.place < 0) return;
  const last = queue[--queue.count];
  if (last !== pair) sift(last, pair.place);
  pair.place = -1;
}
