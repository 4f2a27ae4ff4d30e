import { evaluateForces } from '../forces/applied';
import { breakSprings } from '../forces/springs';
import { followRails, rewindRail } from '../joints/rails';
import { EXCHANGE } from '../kernel/layout.generated';
import type { Host } from '../kernel/load';
import { exchange } from '../kernel/residence';
import { MAX_DRAG_DECAY } from '../tuning';
import type { State } from '../world/state';
import type { Batch } from './batch';
import { motion } from './kinematic';

/** What the kernel leaves to TypeScript within a step: whatever a scene supplies as a function or a curve, and springs. */
export class StepHost implements Host {
  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {}

  evaluateForces(island: number, count: number): void {
    const { state, batch } = this;
    batch.selectMembers(island, count);
    batch.time = exchange[EXCHANGE.moment];
    batch.h = exchange[EXCHANGE.substep];
    batch.fastestDecay = MAX_DRAG_DECAY / batch.h;
    if (batch.time > state.time) breakSprings(state, batch.springs);
    evaluateForces(state, batch);
  }

  drive(body: number): boolean {
    const driver = this.state.drivers.get(body);
    if (!driver) return false;
    motion.time = exchange[EXCHANGE.moment];
    motion.x = exchange[EXCHANGE.x];
    motion.y = exchange[EXCHANGE.y];
    motion.angle = exchange[EXCHANGE.angle];
    motion.vx = exchange[EXCHANGE.vx];
    motion.vy = exchange[EXCHANGE.vy];
    motion.omega = exchange[EXCHANGE.omega];
    driver(motion);
    exchange[EXCHANGE.x] = motion.x;
    exchange[EXCHANGE.y] = motion.y;
    exchange[EXCHANGE.angle] = motion.angle;
    exchange[EXCHANGE.vx] = motion.vx;
    exchange[EXCHANGE.vy] = motion.vy;
    exchange[EXCHANGE.omega] = motion.omega;
    return true;
  }

  followRails(island: number): void {
    this.batch.selectMembers(island, 0);
    this.batch.h = exchange[EXCHANGE.substep];
    followRails(this.state, this.batch);
  }

  rewindRail(row: number): void {
    rewindRail(this.state, row);
  }
}
