import { TURN_TAKING_ROWS } from '../tuning';
import type { Batch, Buckets } from './batch';
import { turnPose } from '../world/bodies';
import type { NarrowPhase } from '../collision/narrow-phase';
import { Impacts } from '../contacts/impacts';
import { warmStart, beginContacts, closeTotals, noteTouching, updateSliding } from '../contacts/impulses';
import { Shocks } from '../contacts/shocks';
import { CachedContacts } from '../contacts/cached';
import { solveContacts } from '../contacts/solve';
import { evaluateForces } from '../forces/applied';
import { applyGroundDrag, solveGroundFriction } from '../forces/ground-friction';
import { breakSprings } from '../forces/springs';
import type { Islands } from './islands';
import { HingeChains } from '../joints/chains';
import { followRails } from '../joints/rails';
import type { JointSolver } from '../joints/solver';
import type { JointSystem } from '../joints/system';
import { aimDriven, settleDriven } from './kinematic';
import { beginCloths, finishCloths, lendClothKick, solveCloth } from '../particles/cloth-solver';
import type { State } from '../world/state';

/**
 * Advances a batch by velocity Verlet with constraints: kick, drift, kick. Contacts and joints are solved after each
 * half kick, first so that the drift violates none of them, then so that the velocities that it ends with violate none.
 */
export class Pipeline {
  private readonly impacts: Impacts;
  private readonly shocks: Shocks;
  private readonly cached: CachedContacts;
  private readonly chains: HingeChains;
  private system: JointSystem | null = null;
  /** `chains` for as long as they can cope, or else `system`. */
  private joints: JointSolver | null = null;
  private sticky = false;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
    private readonly narrowPhase: NarrowPhase,
    islands: Islands,
  ) {
    this.shocks = new Shocks(state, batch, islands);
    this.impacts = new Impacts(state);
    this.chains = new HingeChains(state, batch);
    this.cached = new CachedContacts(state, batch);
  }

  advance(system: JointSystem | null): void {
    const { state, batch } = this;
    this.system = system;
    this.impacts.beginStep(batch);
    this.shocks.beginStep();
    this.sticky = beginContacts(state, batch, batch.cached);
    if (beginContacts(state, batch, batch.fresh)) this.sticky = true;
    beginContacts(state, batch, batch.ropeContacts);
    beginContacts(state, batch, batch.clothContacts);
    beginCloths(state, batch);
    this.collide(false);
    this.cached.begin();
    this.joints = system && this.chains.begin() ? this.chains : system;
    if (this.joints === system) system?.begin();
    evaluateForces(state, batch);

    const isPlainPile = !system && !this.sticky && batch.hasOnlyCachedContacts;
    if (!(isPlainPile && this.cached.advanceAlone())) this.takeSubsteps();

    this.cached.finish();
    closeTotals(state, batch.fresh);
    noteTouching(state, batch.cached);
    noteTouching(state, batch.fresh);
    noteTouching(state, batch.ropeContacts);
    noteTouching(state, batch.clothContacts);
    finishCloths(state, batch);
  }

  private takeSubsteps(): void {
    const { state, batch } = this;
    for (let substep = 0; substep < batch.substeps; substep++) {
      this.firstHalf(substep);
      this.drift(batch.bodies);
      this.drift(batch.kinematic);
      if (state.rails.length > 0) followRails(state, batch);
      batch.time = state.time + (substep + 1) * batch.h;
      this.secondHalf();
    }
  }

  private firstHalf(substep: number): void {
    const { state, batch, joints } = this;
    const hasCloth = !batch.cloths.isEmpty;
    if (joints || batch.forcesVary || !batch.bouncy.isEmpty) {
      this.rememberVelocities(batch.bodies);
      this.rememberVelocities(batch.kinematic);
    }
    aimDriven(state, batch);
    this.kick();
    this.cached.applyFirstHalf(substep > 0);
    warmStart(state, batch.fresh, true, substep > 0);
    if (hasCloth) lendClothKick(state, batch, -1);
    joints?.beginPositions();
    if (hasCloth || batch.needsIterating) joints?.estimatePositions();
    if (!batch.bouncy.isEmpty) this.bounce();
    if (hasCloth) solveCloth(state, batch);
    this.solve(false);
    if (joints && !joints.solvePositions()) this.handOver();
  }

  /** The general solver can take an implicit step for what the chains could not solve. */
  private handOver(): void {
    const { system } = this;
    this.joints = system;
    system?.begin();
    system?.beginPositions();
    system?.solvePositions();
  }

  private secondHalf(): void {
    const { state, batch, joints } = this;
    settleDriven(state, batch);
    this.collide(true);
    if (batch.forcesVary) this.evaluateAtEnd();
    this.kick();
    this.cached.applySecondHalf();
    warmStart(state, batch.fresh, false, false);
    if (!batch.cloths.isEmpty) lendClothKick(state, batch, 1);
    joints?.beginVelocities();
    this.relax();
    joints?.endSubstep();
    if (breakSprings(state, batch.springs)) evaluateForces(state, batch);
  }

  private relax(): void {
    // A crowd cannot afford to finish its impacts, and joints would undo what was done without them.
    const isShock = !this.solve(true) && this.batch.iterations > 1 && !this.joints && this.shocks.absorb();
    if (isShock) this.solve(true);
    if (this.sticky && this.breakAway()) this.solve(true);
    if (isShock) this.shocks.shed();
  }

  private bounce(): void {
    this.cached.publish(this.batch.bouncy);
    this.impacts.resolve(this.batch, this.system);
    this.cached.refresh(this.batch.bouncy);
  }

  /** Returns whether static friction has given way anywhere. */
  private breakAway(): boolean {
    const inCrowd = this.cached.updateSliding();
    return updateSliding(this.state, this.batch.fresh) || inCrowd;
  }

  /**
   * Contacts and joints take turns until they agree, and it returns whether they came to. Joints go last, so they are the
   * ones that hold exactly.
   */
  private solve(isSecondHalf: boolean): boolean {
    const { state, batch, joints } = this;
    if (!batch.needsIterating) return true;
    const rounds = !joints
      ? batch.iterations
      : joints.isHurried
        ? 1
        : Math.min(batch.iterations, Math.max(2, Math.floor(TURN_TAKING_ROWS / joints.count)));
    for (let round = 1; round <= rounds; round++) {
      const slid = solveGroundFriction(state, batch);
      this.cached.solve(isSecondHalf);
      if (!solveContacts(state, batch, batch.fresh, isSecondHalf) && !slid && batch.cached.isEmpty) return true;
      if (isSecondHalf) joints?.solveVelocities();
      else if (round < rounds) joints?.estimatePositions();
    }
    return false;
  }

  private collide(isMidSubstep: boolean): void {
    const { batch, narrowPhase } = this;
    narrowPhase.horizon = batch.h;
    narrowPhase.isMidSubstep = isMidSubstep;
    for (let place = batch.collided.start; place < batch.collided.end; place++)
      narrowPhase.collide(batch.collided.items[place]);
    narrowPhase.isMidSubstep = false;
  }

  private kick(): void {
    const { vx, vy, omega, ax, ay, alpha } = this.state.bodies;
    const { items, start, end } = this.batch.bodies;
    const half = this.batch.h / 2;
    for (let place = start; place < end; place++) {
      const body = items[place];
      vx[body] += half * ax[body];
      vy[body] += half * ay[body];
      omega[body] += half * alpha[body];
    }
    applyGroundDrag(this.state, this.batch);
  }

  private drift(members: Buckets): void {
    const { bodies } = this.state;
    const { x, y, vx, vy, omega } = bodies;
    const { items, start, end } = members;
    const { h } = this.batch;
    for (let place = start; place < end; place++) {
      const body = items[place];
      x[body] += h * vx[body];
      y[body] += h * vy[body];
      if (omega[body] !== 0) turnPose(bodies, bodies, body, h * omega[body]);
    }
  }

  private rememberVelocities({ items, start, end }: Buckets): void {
    const { bodies, scratch } = this.state;
    for (let place = start; place < end; place++) {
      const body = items[place];
      scratch.startVx[body] = bodies.vx[body];
      scratch.startVy[body] = bodies.vy[body];
      scratch.startOmega[body] = bodies.omega[body];
    }
  }

  /** Forces that depend on velocity need it at the end of the substep. Repeating the first half's change is second order. */
  private evaluateAtEnd(): void {
    this.extrapolate(true);
    evaluateForces(this.state, this.batch);
    this.extrapolate(false);
  }

  private extrapolate(forward: boolean): void {
    const { vx, vy, omega } = this.state.bodies;
    const { startVx, startVy, startOmega } = this.state.scratch;
    const { items, start, end } = this.batch.bodies;
    for (let place = start; place < end; place++) {
      const body = items[place];
      const x = vx[body];
      const y = vy[body];
      const spin = omega[body];
      vx[body] = forward ? 2 * x - startVx[body] : startVx[body];
      vy[body] = forward ? 2 * y - startVy[body] : startVy[body];
      omega[body] = forward ? 2 * spin - startOmega[body] : startOmega[body];
      startVx[body] = x;
      startVy[body] = y;
      startOmega[body] = spin;
    }
  }
}
