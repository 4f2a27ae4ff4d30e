import type { Batch, Buckets } from '../step/batch';
import { PackedContacts } from '../kernels/packed-contacts';
import type { State } from '../world/state';
import { warmStart, closeTotals, updateSliding } from './impulses';
import { solveContacts } from './solve';

/**
 * The contacts of a crowd that keep their manifolds for a whole step. They are nearly all of its work, so they go to the
 * kernels if there are any. The result is the same to the bit either way.
 */
export class CachedContacts {
  private readonly packed: PackedContacts;
  private isPacked = false;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {
    this.packed = new PackedContacts(state, batch);
  }

  begin(): void {
    this.isPacked = this.packed.pack();
  }

  /** Takes a batch in which nothing else acts but constant forces through all of its substeps, or returns false. */
  advanceAlone(): boolean {
    if (this.isPacked) this.packed.advance();
    return this.isPacked;
  }

  /** They give the same in both halves, so what each body gets is kept. There are far fewer bodies than contacts. */
  applyFirstHalf(addToTotals: boolean): void {
    const { state, batch } = this;
    if (batch.cached.isEmpty) return;
    const { vx, vy, omega } = state.bodies;
    const { warmVx, warmVy, warmOmega } = state.scratch;
    const { items, start, end } = batch.bodies;
    for (let place = start; place < end; place++) {
      const body = items[place];
      warmVx[body] = vx[body];
      warmVy[body] = vy[body];
      warmOmega[body] = omega[body];
    }
    if (this.isPacked) this.packed.warmStart(addToTotals);
    else warmStart(state, batch.cached, true, addToTotals);
    for (let place = start; place < end; place++) {
      const body = items[place];
      warmVx[body] = vx[body] - warmVx[body];
      warmVy[body] = vy[body] - warmVy[body];
      warmOmega[body] = omega[body] - warmOmega[body];
    }
  }

  applySecondHalf(): void {
    if (this.batch.cached.isEmpty) return;
    const { vx, vy, omega } = this.state.bodies;
    const { warmVx, warmVy, warmOmega } = this.state.scratch;
    const { items, start, end } = this.batch.bodies;
    for (let place = start; place < end; place++) {
      const body = items[place];
      vx[body] += warmVx[body];
      vy[body] += warmVy[body];
      omega[body] += warmOmega[body];
    }
  }

  solve(relax: boolean): void {
    if (this.isPacked) this.packed.solve(relax);
    else if (!this.batch.cached.isEmpty) solveContacts(this.state, this.batch, this.batch.cached, relax);
  }

  /** Returns whether static friction has given way anywhere. */
  updateSliding(): boolean {
    const { cached } = this.batch;
    this.publish(cached);
    const brokeAway = updateSliding(this.state, cached);
    this.refresh(cached);
    return brokeAway;
  }

  finish(): void {
    if (this.isPacked) this.packed.publish(this.batch.cached, true);
    else closeTotals(this.state, this.batch.cached);
  }

  /** Brings the contact table up to date for these contacts. Call it before anything else reads their impulses. */
  publish(contacts: Buckets): void {
    if (this.isPacked) this.packed.publish(contacts, false);
  }

  /** After `publish`: takes up what has been done to their totals and their sliding. */
  refresh(contacts: Buckets): void {
    if (this.isPacked) this.packed.refresh(contacts);
  }
}
