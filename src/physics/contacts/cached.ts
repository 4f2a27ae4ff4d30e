import type { Batch, Buckets } from '../step/batch';
import { PackedContacts } from '../kernels/packed-contacts';
import type { State } from '../world/state';
import { applyHeldImpulses, closeTotals, updateSliding } from './impulses';
import { sweepContacts } from './solve';

/**
 * The contacts of a crowd that keep their manifolds for a whole step. They are nearly all of its work, so they go to the
 * kernels if there are any. The result is the same to the bit either way.
 */
export class SteadyContacts {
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
    if (batch.steady.isEmpty) return;
    const { vx, vy, omega } = state.bodies;
    const { heldVx, heldVy, heldOmega } = state.scratch;
    const { items, start, end } = batch.bodies;
    for (let place = start; place < end; place++) {
      const body = items[place];
      heldVx[body] = vx[body];
      heldVy[body] = vy[body];
      heldOmega[body] = omega[body];
    }
    if (this.isPacked) this.packed.applyHeldImpulses(addToTotals);
    else applyHeldImpulses(state, batch.steady, true, addToTotals);
    for (let place = start; place < end; place++) {
      const body = items[place];
      heldVx[body] = vx[body] - heldVx[body];
      heldVy[body] = vy[body] - heldVy[body];
      heldOmega[body] = omega[body] - heldOmega[body];
    }
  }

  applySecondHalf(): void {
    if (this.batch.steady.isEmpty) return;
    const { vx, vy, omega } = this.state.bodies;
    const { heldVx, heldVy, heldOmega } = this.state.scratch;
    const { items, start, end } = this.batch.bodies;
    for (let place = start; place < end; place++) {
      const body = items[place];
      vx[body] += heldVx[body];
      vy[body] += heldVy[body];
      omega[body] += heldOmega[body];
    }
  }

  sweep(relax: boolean): void {
    if (this.isPacked) this.packed.sweep(relax);
    else if (!this.batch.steady.isEmpty) sweepContacts(this.state, this.batch, this.batch.steady, relax);
  }

  /** Returns whether static friction has given way anywhere. */
  updateSliding(): boolean {
    const { steady } = this.batch;
    this.publish(steady);
    const brokeAway = updateSliding(this.state, steady);
    this.refresh(steady);
    return brokeAway;
  }

  finish(): void {
    if (this.isPacked) this.packed.publish(this.batch.steady, true);
    else closeTotals(this.state, this.batch.steady);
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
