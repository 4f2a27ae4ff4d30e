import { MOTION } from '../codes';
import { isElastic } from '../joints/table';
import type { State } from '../world/state';
import { elasticEnergy, gravitationalEnergy, kineticEnergy, springEnergy } from '../world/totals';

export interface PotentialSource {
  /** Of all the bodies that it acts on, J. */
  potentialEnergy(): number;
  /** How much of that would go if this body, which is present, went. */
  potentialEnergyOf(body: number): number;
}

/**
 * `engine.ledger`: books what happens to the energy between steps, as the solver books what happens within them, so that
 * energy + heat − work stays constant. The engine's own edits book themselves, as work from outside.
 */
export class LedgerApi {
  /** Fields and mutual gravity. */
  readonly potentials: PotentialSource[] = [];
  /** While an engine is being built, its edits only make up the energy that it starts with. */
  isOpen = false;
  /** A body's part of the energy: before an edit, and as last measured. */
  private readonly shares = new Float64Array(2);

  constructor(private readonly state: State) {}

  addWork(joules: number): void {
    if (this.isOpen) this.state.ledger.work[0] += joules;
  }

  addHeat(joules: number): void {
    if (this.isOpen) this.state.ledger.dissipated[0] += joules;
  }

  /** What edits have taken out since the work stood at `work` was lost in a blow, and so is heat. */
  countAsHeat(work: number): void {
    const { ledger } = this.state;
    if (!(ledger.work[0] < work)) return;
    ledger.dissipated[0] += work - ledger.work[0];
    ledger.work[0] = work;
  }

  /** For a body that has been added in mid-run, once it has its shapes. */
  admit(body: number): void {
    this.shares[0] = 0;
    this.afterEdit(body);
  }

  /** With `afterEdit`, encloses a change to one body's place, mass or presence. */
  beforeEdit(body: number): void {
    if (!this.isOpen) return;
    this.measureShare(body);
    this.shares[0] = this.shares[1];
  }

  afterEdit(body: number): void {
    if (!this.isOpen) return;
    this.measureShare(body);
    this.state.ledger.work[0] += this.shares[1] - this.shares[0];
  }

  /** Whether its own energy is part of the totals. */
  counts(body: number): boolean {
    const { present, motion } = this.state.bodies;
    return this.isOpen && present[body] === 1 && motion[body] === MOTION.DYNAMIC;
  }

  /** Sums every term of the energy that depends on this body. The whole would cost n² under mutual gravity. */
  private measureShare(body: number): void {
    const { state, potentials } = this;
    const { bodies, springs } = state;
    let sum = this.counts(body) ? kineticEnergy(state, body) + gravitationalEnergy(state, body) : 0;
    for (let index = 0; index < potentials.length && bodies.present[body]; index++)
      sum += potentials[index].potentialEnergyOf(body);
    if (this.hasElasticJoint(body)) sum += elasticEnergy(state);
    else {
      for (let spring = 0; spring < springs.count; spring++)
        if (springs.a[spring] === body || springs.b[spring] === body) sum += springEnergy(state, spring);
    }
    this.shares[1] = sum;
  }

  private hasElasticJoint(body: number): boolean {
    const { a, b, law, count } = this.state.rows;
    for (let row = 0; row < count; row++) if ((a[row] === body || b[row] === body) && isElastic(law[row])) return true;
    return false;
  }
}
