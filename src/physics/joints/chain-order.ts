import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { ints, Table } from '../../math/table';
import { COORDINATE, LAW } from './table';

/** For each body: the x rows of its two hinges, plus one. All zero between calls. */
class Neighbours extends Table {
  first = ints();
  second = ints();
}

const neighbours = new Neighbours();

/** A batch's hinges, chain after chain, each chain from one end to the other. */
export class ChainOrder extends Table {
  /** Its x row; its y row is the next. */
  row = ints();
  /** The bodies on its two sides, along the chain. */
  before = ints();
  after = ints();
  /** How many bodies that can move are held by them. */
  bodyCount = 0;

  /** Returns false unless all rows belong to plain, unbreakable hinges in good order, which form no branch and no ring. */
  find(state: State, batch: Batch): boolean {
    const { rows, bodies } = state;
    const { items, start, end } = batch.rows;
    if (!areAllPins(state, batch)) return false;
    neighbours.resize(bodies.count);
    const { first, second } = neighbours;
    this.resize((end - start) >> 1);
    this.count = this.bodyCount = 0;
    let branches = false;
    for (let place = start; place < end; place++) {
      const row = items[place] - ((place - start) & 1);
      const body = row === items[place] ? rows.a[row] : rows.b[row];
      if (bodies.inverseMass[body] === 0) continue;
      if (second[body] > 0) branches = true;
      if (first[body] > 0) second[body] = row + 1;
      else {
        first[body] = row + 1;
        this.bodyCount++;
      }
    }
    for (let place = start; place < end && !branches; place += 2) {
      const a = rows.a[items[place]];
      const b = rows.b[items[place]];
      // Walking clears `first`, so that a chain is not walked again from its other end.
      const isWalked = (bodies.inverseMass[a] > 0 ? first[a] : first[b]) === 0;
      if (!isWalked && (second[a] === 0 || second[b] === 0)) this.walk(state, items[place], second[a] === 0 ? a : b);
    }
    for (let place = start; place < end; place += 2) {
      const row = items[place];
      first[rows.a[row]] = second[rows.a[row]] = first[rows.b[row]] = second[rows.b[row]] = 0;
    }
    return 2 * this.count === end - start;
  }

  private walk({ rows }: State, firstRow: number, end: number): void {
    const { first, second } = neighbours;
    first[end] = 0;
    for (let row = firstRow, body = end; row >= 0; this.count++) {
      const next = rows.a[row] + rows.b[row] - body;
      this.row[this.count] = row;
      this.before[this.count] = body;
      this.after[this.count] = body = next;
      row = (first[next] === row + 1 ? second[next] : first[next]) - 1;
      first[next] = 0;
    }
  }
}

function areAllPins({ rows, joints }: State, batch: Batch): boolean {
  const { items, start, end } = batch.rows;
  for (let place = start; place < end; place++) {
    const row = items[place];
    const coordinate = (place - start) & 1 ? COORDINATE.OFFSET_Y : COORDINATE.OFFSET_X;
    if (rows.coordinate[row] !== coordinate || rows.law[row] !== LAW.EQUAL || rows.error[row] !== 0) return false;
    if (joints.breakForce[rows.joint[row]] < Infinity || rows.a[row] === rows.b[row]) return false;
  }
  return true;
}
