import type { Bodies } from '../world/bodies';
import { bytes, floats, Table } from '../../math/table';
import { solveByConjugateGradients } from './conjugate-gradients';
import type { Equations, Weights } from './equations';
import { Pattern } from './pattern';
import { STATE } from './table';

const { FREE } = STATE;

class Pivots extends Table {
  /** 1/D, or zero for a row that is left out. */
  inverse = floats();
  wasFree = bytes();
  /** All zero between uses. */
  work = floats();
}

class Lower extends Table {
  values = floats();
}

/** Solves (J·M⁻¹·Jᵀ + softness)·δλ = residual over the free rows exactly, by a sparse LDLᵀ factorisation. */
export class Factor {
  /** How many of the equations it covers. */
  count = 0;
  private readonly pattern = new Pattern();
  private readonly pivots = new Pivots();
  private readonly lower = new Lower();
  private version = -1;

  constructor(
    private readonly equations: Equations,
    private readonly bodies: Bodies,
  ) {}

  analyse(count: number): void {
    this.count = count;
    this.pattern.analyse(this.equations, count, this.bodies);
    this.pivots.resize(count);
    this.lower.resize(this.pattern.entries.count);
    this.version = -1;
  }

  /** Replaces the residual by δλ. */
  solve(weights: Weights): void {
    if (this.pattern.isTooDense) {
      solveByConjugateGradients(this.equations, this.count, weights);
      return;
    }
    if (this.isOutdated()) this.factorise(weights);
    const { count } = this;
    this.equations.effort += 16 * count + 2 * this.pattern.entries.count;
    const { residual } = this.equations;
    const { row, columnStart } = this.pattern.positions;
    const { rowOf, count: entryCount } = this.pattern.entries;
    const { inverse, work } = this.pivots;
    const { values } = this.lower;
    for (let at = 0, entry = 0; at < count; at++) {
      const value = work[at] + residual[row[at]];
      for (const end = at + 1 < count ? columnStart[at + 1] : entryCount; entry < end; entry++) {
        work[rowOf[entry]] -= values[entry] * value;
      }
      work[at] = value * inverse[at];
    }
    for (let at = count - 1, entry = entryCount - 1; at >= 0; at--) {
      let value = work[at];
      for (const start = columnStart[at]; entry >= start; entry--) value -= values[entry] * work[rowOf[entry]];
      residual[row[at]] = work[at] = value;
    }
    for (let at = 0; at < count; at++) work[at] = 0;
  }

  private isOutdated(): boolean {
    const { state, version, bounded } = this.equations;
    if (version !== this.version) return true;
    if (!bounded) return false;
    const { wasFree } = this.pivots;
    for (let row = 0; row < this.count; row++) if (wasFree[row] !== (state[row] === FREE ? 1 : 0)) return true;
    return false;
  }

  /** Row by row: row k of L comes from a triangular solve with the rows above it. */
  private factorise(weights: Weights): void {
    const { state, body, gradient, mobility, softness } = this.equations;
    const { row, couplingEnd, rowEnd, columnStart } = this.pattern.positions;
    const { slot, otherSlot, column: coupledColumn } = this.pattern.couplings;
    const { rowOf, column, place } = this.pattern.entries;
    const { inverse, wasFree, work } = this.pivots;
    const { inverseMass, inverseInertia } = weights;
    const { values } = this.lower;
    this.version = this.equations.version;
    this.equations.effort += 4 * this.pattern.couplings.count + this.pattern.multiplications;
    for (let at = 0, coupling = 0, entry = 0; at < this.count; at++) {
      const equation = row[at];
      wasFree[equation] = state[equation] === FREE ? 1 : 0;
      if (!wasFree[equation] || mobility[equation] === 0) {
        for (; entry < rowEnd[at]; entry++) values[place[entry]] = 0;
        coupling = couplingEnd[at];
        inverse[at] = 0;
        continue;
      }
      for (; coupling < couplingEnd[at]; coupling++) {
        const own = 3 * slot[coupling];
        const other = 3 * otherSlot[coupling];
        const shared = body[slot[coupling]];
        work[coupledColumn[coupling]] +=
          inverseMass[shared] * (gradient[own] * gradient[other] + gradient[own + 1] * gradient[other + 1]) +
          inverseInertia[shared] * gradient[own + 2] * gradient[other + 2];
      }
      let pivot = work[at] + mobility[equation];
      work[at] = 0;
      for (; entry < rowEnd[at]; entry++) {
        const left = column[entry];
        const value = work[left];
        work[left] = 0;
        if (inverse[left] === 0) {
          values[place[entry]] = 0;
          continue;
        }
        for (let above = columnStart[left]; above < place[entry]; above++) work[rowOf[above]] -= values[above] * value;
        values[place[entry]] = value * inverse[left];
        pivot -= value * value * inverse[left];
      }
      // Exactly it is never negative; rounding can make it so on a redundant row.
      inverse[at] = 1 / (Math.max(pivot, 0) + softness[equation]);
    }
  }
}
