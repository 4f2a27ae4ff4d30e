import {
  ATTRACTION_FEW_PAIRS,
  ATTRACTION_HEAVY_SHARE,
  ATTRACTION_LEAF_SIZE,
  OPENING_HEAVY,
  OPENING_LIGHT,
} from '../../tuning';
import { CELL, gatherMoments, meet, passDownField } from './expansion';
import { Masses } from './masses';

/** The scratch cell, which stands for one mass at a time, and then the root. */
const SINGLE = 0;
const ROOT = 1;

/**
 * Mutual gravity in time proportional to the number of masses, by walking a tree against itself.
 * It is rebuilt from the positions alone each time, so it has no state to save.
 */
export class AttractionTree {
  /** The masses in the order of the tree, the heavy ones first. */
  private readonly sorted = new Masses();
  private source = new Int32Array(0);
  private cells = new Float64Array(0);
  private start = new Int32Array(0);
  private end = new Int32Array(0);
  /** The second child follows the first. Zero for a leaf. */
  private firstChild = new Int32Array(0);
  private cellCount = 0;

  accelerate(masses: Masses): void {
    const { sorted } = this;
    const heavy = this.load(masses);
    this.cellCount = ROOT + 1;
    this.split(ROOT, heavy, sorted.count);
    this.measureCells();
    sorted.clearAccelerations();
    sorted.pullPairs(0, heavy, 0, sorted.count);
    this.pullWithin(ROOT);
    this.evaluateFields();
    for (let i = 0; i < sorted.count; i++) {
      masses.ax[this.source[i]] = sorted.ax[i];
      masses.ay[this.source[i]] = sorted.ay[i];
    }
  }

  /** Returns how many are heavy. */
  private load({ count, x, y, mass, softeningSquared, corePerMass }: Masses): number {
    const { sorted } = this;
    sorted.resize(count);
    sorted.softeningSquared = softeningSquared;
    sorted.corePerMass = corePerMass;
    if (this.source.length < count) {
      const capacity = sorted.x.length;
      this.source = new Int32Array(capacity);
      this.cells = new Float64Array((2 * capacity + 2) * CELL.size);
      for (const column of ['start', 'end', 'firstChild'] as const) this[column] = new Int32Array(2 * capacity + 2);
    }
    let total = 0;
    for (let i = 0; i < count; i++) total += mass[i];
    let heavy = 0;
    for (let i = 0; i < count; i++) {
      sorted.x[i] = x[i];
      sorted.y[i] = y[i];
      sorted.mass[i] = mass[i];
      this.source[i] = i;
      if (mass[i] > ATTRACTION_HEAVY_SHARE * total) this.swap(i, heavy++);
    }
    return heavy;
  }

  private swap(i: number, j: number): void {
    swapIn(this.sorted.x, i, j);
    swapIn(this.sorted.y, i, j);
    swapIn(this.sorted.mass, i, j);
    const source = this.source[i];
    this.source[i] = this.source[j];
    this.source[j] = source;
  }

  /** Halves the longer side of the box round the masses, until few are left in each cell. */
  private split(cell: number, start: number, end: number): void {
    this.start[cell] = start;
    this.end[cell] = end;
    this.firstChild[cell] = 0;
    if (end - start <= ATTRACTION_LEAF_SIZE) return;
    const { x, y } = this.sorted;
    let minX = Infinity;
    let maxX = -Infinity;
    let minY = Infinity;
    let maxY = -Infinity;
    for (let i = start; i < end; i++) {
      if (x[i] < minX) minX = x[i];
      if (x[i] > maxX) maxX = x[i];
      if (y[i] < minY) minY = y[i];
      if (y[i] > maxY) maxY = y[i];
    }
    const along = maxX - minX > maxY - minY ? x : y;
    const middle = along === x ? (minX + maxX) / 2 : (minY + maxY) / 2;
    let divide = start;
    for (let i = start; i < end; i++) if (along[i] < middle) this.swap(i, divide++);
    if (divide === start || divide === end) return;
    const child = this.cellCount;
    this.cellCount += 2;
    this.firstChild[cell] = child;
    this.split(child, start, divide);
    this.split(child + 1, divide, end);
  }

  /** Children come after their parents, so going backward finds them finished. */
  private measureCells(): void {
    const { cells } = this;
    const { x, y, mass } = this.sorted;
    cells.fill(0, 0, this.cellCount * CELL.size);
    for (let cell = this.cellCount - 1; cell >= ROOT; cell--) {
      const at = cell * CELL.size;
      const child = this.firstChild[cell];
      this.findCenter(cell);
      if (child > 0) {
        gatherMoments(cells, at, child * CELL.size);
        gatherMoments(cells, at, (child + 1) * CELL.size);
      } else {
        for (let i = this.start[cell]; i < this.end[cell]; i++) {
          cells[SINGLE + CELL.x] = x[i];
          cells[SINGLE + CELL.y] = y[i];
          cells[SINGLE + CELL.mass] = mass[i];
          gatherMoments(cells, at, SINGLE);
        }
      }
    }
    // A heavy cell gives a large share of any force, so its error must be a smaller fraction.
    const total = cells[ROOT * CELL.size + CELL.mass];
    for (let at = ROOT * CELL.size; at < this.cellCount * CELL.size; at += CELL.size) {
      const weight = Math.sqrt(Math.sqrt(cells[at + CELL.mass] / total));
      cells[at + CELL.opening] = OPENING_LIGHT + (OPENING_HEAVY - OPENING_LIGHT) * weight;
    }
  }

  private findCenter(cell: number): void {
    const { x, y, mass } = this.sorted;
    let total = 0;
    let sumX = 0;
    let sumY = 0;
    for (let i = this.start[cell]; i < this.end[cell]; i++) {
      total += mass[i];
      sumX += mass[i] * x[i];
      sumY += mass[i] * y[i];
    }
    const at = cell * CELL.size;
    this.cells[at + CELL.mass] = total;
    this.cells[at + CELL.x] = total > 0 ? sumX / total : x[this.start[cell]];
    this.cells[at + CELL.y] = total > 0 ? sumY / total : y[this.start[cell]];
  }

  private pullWithin(cell: number): void {
    const child = this.firstChild[cell];
    if (child === 0) {
      this.sorted.pullPairs(this.start[cell], this.end[cell], this.start[cell], this.end[cell]);
      return;
    }
    this.pullWithin(child);
    this.pullWithin(child + 1);
    this.pullBetween(child, child + 1);
  }

  /** The masses of `a` come before those of `b`. */
  private pullBetween(a: number, b: number): void {
    const { cells, start, end, firstChild } = this;
    const atA = a * CELL.size;
    const atB = b * CELL.size;
    const dx = cells[atA + CELL.x] - cells[atB + CELL.x];
    const dy = cells[atA + CELL.y] - cells[atB + CELL.y];
    const radiusA = cells[atA + CELL.radius];
    const radiusB = cells[atB + CELL.radius];
    const opening = Math.min(cells[atA + CELL.opening], cells[atB + CELL.opening]);
    const few = (end[a] - start[a]) * (end[b] - start[b]) <= ATTRACTION_FEW_PAIRS;
    if (!few && (radiusA + radiusB) * (radiusA + radiusB) < opening * opening * (dx * dx + dy * dy)) {
      meet(cells, atA, atB, this.sorted.softeningSquared);
    } else if (few || (firstChild[a] === 0 && firstChild[b] === 0)) {
      this.sorted.pullPairs(start[a], end[a], start[b], end[b]);
    } else if (firstChild[b] === 0 || (firstChild[a] > 0 && radiusA > radiusB)) {
      this.pullBetween(firstChild[a], b);
      this.pullBetween(firstChild[a] + 1, b);
    } else {
      this.pullBetween(a, firstChild[b]);
      this.pullBetween(a, firstChild[b] + 1);
    }
  }

  private evaluateFields(): void {
    const { cells } = this;
    const { x, y, ax, ay } = this.sorted;
    for (let cell = ROOT; cell < this.cellCount; cell++) {
      const at = cell * CELL.size;
      const child = this.firstChild[cell];
      if (child > 0) {
        passDownField(cells, at, child * CELL.size);
        passDownField(cells, at, (child + 1) * CELL.size);
        continue;
      }
      for (let i = this.start[cell]; i < this.end[cell]; i++) {
        cells[SINGLE + CELL.x] = x[i];
        cells[SINGLE + CELL.y] = y[i];
        cells[SINGLE + CELL.lx] = cells[SINGLE + CELL.ly] = 0;
        passDownField(cells, at, SINGLE);
        ax[i] += cells[SINGLE + CELL.lx];
        ay[i] += cells[SINGLE + CELL.ly];
      }
    }
  }
}

function swapIn(values: Float64Array, i: number, j: number): void {
  const value = values[i];
  values[i] = values[j];
  values[j] = value;
}
