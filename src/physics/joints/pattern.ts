import { MAX_FACTOR_WORK } from '../tuning';
import type { Bodies } from '../world/bodies';
import { ints, List, Table } from '../../math/table';
import { type Equations, SLOTS } from './equations';

class Positions extends Table {
  /** The equation eliminated at this position, and the position of this equation. */
  row = ints();
  position = ints();
  /** Each of these ends the position's run in its list. */
  couplingEnd = ints();
  rowEnd = ints();
  /** Where its column of L starts. */
  columnStart = ints();
}

/** Two slots on one body, which add a term to an entry of J·M⁻¹·Jᵀ left of the diagonal or on it. */
class Couplings extends Table {
  slot = ints();
  otherSlot = ints();
  column = ints();
}

/** L's entries: `rowOf` by columns; `column` and `place` by rows. */
class Entries extends Table {
  rowOf = ints();
  column = ints();
  place = ints();
}

class Workspace extends Table {
  parent = ints();
  mark = ints();
  fill = ints();
  nextSlot = ints(SLOTS);
}

const work = new Workspace();
/** For each body, the first of the slots on it, plus one; all zero between calls. */
const firstSlot = new List();
const expanded = new List();

/** Where the LDLᵀ factors of J·M⁻¹·Jᵀ are not zero. It depends only on which rows touch which bodies. */
export class Pattern {
  readonly positions = new Positions();
  readonly couplings = new Couplings();
  readonly entries = new Entries();
  isTooDense = false;
  /** Of one factorisation. */
  multiplications = 0;

  analyse(equations: Equations, count: number, bodies: Bodies): void {
    this.positions.resize(count);
    work.resize(count);
    firstSlot.resize(bodies.count);
    expanded.resize(bodies.count);
    for (let slot = count * SLOTS - 1; slot >= 0; slot--) {
      const body = equations.body[slot];
      if (slot % SLOTS >= equations.slotCount[Math.floor(slot / SLOTS)] || bodies.inverseMass[body] === 0) continue;
      work.nextSlot[slot] = firstSlot.items[body] - 1;
      firstSlot.items[body] = slot + 1;
    }
    this.order(equations, count);
    this.isTooDense = !this.couple(equations, count) || !this.fillIn(count);
    for (let slot = 0; slot < count * SLOTS; slot++) {
      if (slot % SLOTS < equations.slotCount[Math.floor(slot / SLOTS)]) {
        firstSlot.items[equations.body[slot]] = expanded.items[equations.body[slot]] = 0;
      }
    }
  }

  /** Breadth first, then reversed: chains and trees fill in nothing, and loops and nets only a band. */
  private order(equations: Equations, count: number): void {
    const { row, position } = this.positions;
    position.fill(-1, 0, count);
    let next = count - 1;
    for (let seed = 0; seed < count; seed++) {
      if (position[seed] >= 0) continue;
      row[next] = seed;
      position[seed] = next--;
      for (let visit = next + 1; visit > next; visit--) {
        for (let slot = row[visit] * SLOTS; slot < row[visit] * SLOTS + equations.slotCount[row[visit]]; slot++) {
          const body = equations.body[slot];
          if (expanded.items[body]) continue;
          expanded.items[body] = 1;
          for (let other = firstSlot.items[body] - 1; other >= 0; other = work.nextSlot[other]) {
            const neighbour = Math.floor(other / SLOTS);
            if (position[neighbour] >= 0) continue;
            row[next] = neighbour;
            position[neighbour] = next--;
          }
        }
      }
    }
  }

  private couple(equations: Equations, count: number): boolean {
    const { row, position, couplingEnd } = this.positions;
    const { couplings } = this;
    couplings.count = 0;
    for (let at = 0; at < count; at++) {
      for (let slot = row[at] * SLOTS; slot < row[at] * SLOTS + equations.slotCount[row[at]]; slot++) {
        for (let other = firstSlot.items[equations.body[slot]] - 1; other >= 0; other = work.nextSlot[other]) {
          const column = position[Math.floor(other / SLOTS)];
          if (column > at || other === slot) continue;
          const coupling = couplings.add();
          couplings.slot[coupling] = slot;
          couplings.otherSlot[coupling] = other;
          couplings.column[coupling] = column;
        }
      }
      couplingEnd[at] = couplings.count;
      if (couplings.count > MAX_FACTOR_WORK / 8) return false;
    }
    return true;
  }

  /** Row k of L holds every position on the way from a coupling of k up the elimination tree. */
  private fillIn(count: number): boolean {
    const { couplingEnd, rowEnd, columnStart } = this.positions;
    const { parent, mark, fill } = work;
    const { entries } = this;
    entries.count = 0;
    let multiplications = 0;
    for (let at = 0, coupling = 0; at < count; at++) {
      parent[at] = -1;
      mark[at] = at;
      fill[at] = 0;
      const rowStart = entries.count;
      for (; coupling < couplingEnd[at]; coupling++) {
        for (let column = this.couplings.column[coupling]; mark[column] !== at; column = parent[column]) {
          if (parent[column] < 0) parent[column] = at;
          mark[column] = at;
          multiplications += ++fill[column];
          let entry = entries.add();
          for (; entry > rowStart && entries.column[entry - 1] > column; entry--)
            entries.column[entry] = entries.column[entry - 1];
          entries.column[entry] = column;
        }
      }
      rowEnd[at] = entries.count;
      if (multiplications > MAX_FACTOR_WORK) return false;
    }
    this.multiplications = multiplications;
    for (let at = 0, start = 0; at < count; at++) {
      columnStart[at] = start;
      start += fill[at];
      fill[at] = columnStart[at];
    }
    for (let at = 0, entry = 0; at < count; at++) {
      for (; entry < rowEnd[at]; entry++) {
        entries.place[entry] = fill[entries.column[entry]]++;
        entries.rowOf[entries.place[entry]] = at;
      }
    }
    return true;
  }
}
