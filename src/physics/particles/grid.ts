// The order of a cloth's links: down, row by row; across, column by column; then diagonal and bending links, if any.
// Neighbours in that order share no node, so the processor can work on several at once.
import type { State } from '../world/state';

export function downLink(state: State, cloth: number, column: number, row: number): number {
  return state.cloths.firstLink[cloth] + row * state.cloths.columns[cloth] + column;
}

export function acrossLink(state: State, cloth: number, column: number, row: number): number {
  const { firstLink, columns, rows } = state.cloths;
  return firstLink[cloth] + (rows[cloth] - 1) * columns[cloth] + column * rows[cloth] + row;
}

/** One past the last of the links that make the weave. */
export function weaveEnd(state: State, cloth: number): number {
  return acrossLink(state, cloth, state.cloths.columns[cloth] - 1, 0);
}

/** Whether every thread is whole in the rectangle that a diagonal or bending link spans. */
export function spanIsWhole(state: State, cloth: number, link: number): boolean {
  const { a, b, intact } = state.links;
  const columns = state.cloths.columns[cloth];
  const first = a[link] - state.cloths.firstNode[cloth];
  const second = b[link] - state.cloths.firstNode[cloth];
  const left = Math.min(first % columns, second % columns);
  const right = Math.max(first % columns, second % columns);
  const top = Math.floor(Math.min(first, second) / columns);
  const bottom = Math.floor(Math.max(first, second) / columns);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (row < bottom && !intact[downLink(state, cloth, column, row)]) return false;
      if (column < right && !intact[acrossLink(state, cloth, column, row)]) return false;
    }
  }
  return true;
}
