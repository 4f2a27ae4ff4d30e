// Looking up every id again after each object that is added or deleted would cost as much as the scene is large.
// Comparing two orders from both ends is a hundred times quicker, and finds the little that has changed.

/** `before` becomes `after` when its ids from `start` to `oldEnd` give way to those of `after` up to `newEnd`. */
export interface Splice {
  start: number;
  oldEnd: number;
  newEnd: number;
}

export function spliceBetween(before: readonly string[], after: readonly string[]): Splice {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < oldEnd && start < newEnd && before[start] === after[start]) start++;
  while (start < oldEnd && start < newEnd && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  return { start, oldEnd, newEnd };
}

/** Ranks that have been halved down to this are spread out again, long before they could be rounded together. */
const MIN_GAP = 1e-6;

let asked: readonly string[] = [];
/** A copy of it, since a draft cannot be read once its edit is over. */
let ranked = asked;
const ranks = new Map<string, number>();

/** A number for each id that rises along the order. The map is reused: it holds only until the next call. */
export function ranksIn(order: readonly string[]): ReadonlyMap<string, number> {
  if (order === asked) return ranks;
  const { start, oldEnd, newEnd } = spliceBetween(ranked, order);
  const low = start > 0 ? ranks.get(order[start - 1])! : 0;
  const gap = newEnd < order.length ? (ranks.get(order[newEnd])! - low) / (newEnd - start + 1) : 1;
  if (gap < MIN_GAP) {
    ranks.clear();
    order.forEach((id, place) => ranks.set(id, place + 1));
  } else {
    for (let place = start; place < oldEnd; place++) ranks.delete(ranked[place]);
    for (let place = start; place < newEnd; place++) ranks.set(order[place], low + gap * (place - start + 1));
  }
  [asked, ranked] = [order, order.slice()];
  return ranks;
}

/** Beyond this share of the order, going through it is quicker than sorting. */
const SORTED_SHARE = 1 / 16;

/** Those of the ids that are in the order, as it has them. */
export function inOrder(order: readonly string[], ids: ReadonlySet<string>): string[] {
  if (ids.size === 0) return [];
  if (ids.size > SORTED_SHARE * order.length) return order.filter((id) => ids.has(id));
  const rankOf = ranksIn(order);
  return [...ids].filter((id) => rankOf.has(id)).sort((a, b) => rankOf.get(a)! - rankOf.get(b)!);
}

export function withoutIds(order: readonly string[], ids: ReadonlySet<string>): string[] {
  const place = ids.size === 1 ? order.indexOf([...ids][0]) : -1;
  return place < 0 ? order.filter((id) => !ids.has(id)) : order.toSpliced(place, 1);
}
