import { Pace } from '../../math/pace';
import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { beginSubstep, ERROR_WEIGHTS, STAGES, Stages, trySubstep, tryTrapezoid, undoSubstep } from './dormand-prince';
import type { FreeIsland } from './free-island';
import type { FreePlan } from './substeps';
import {
  CREDIT_STEPS,
  CROSSING_PHASE,
  LENIENT_PHASE,
  MOST_LENIENCY,
  POSITION_NOISE,
  SHORT_SUBSTEP,
  SPEED_NOISE,
  TOLERANCE,
} from './tuning';

/** Advances an island in substeps that are as long as their error allows, for as long as it can afford them. */
export class ErrorControl {
  /** Its `stride` lasts from step to step, and is 0 at first. So does `debt`, the share of its credit that the island has used. */
  readonly pace = new Pace();
  debt = UNSET_FLOAT;
  private readonly stages = new Stages();
  private tolerance = UNSET_FLOAT;
  /** The longest spring, whose rounding a body at the origin feels too. */
  private reach = UNSET_FLOAT;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
    private readonly island: FreeIsland,
    private readonly plan: FreePlan,
  ) {}

  /** Returns whether it came to the end of the step. If the island cannot afford to, it is left at `island.elapsed`. */
  advance(): boolean {
    const { island, stages, pace } = this;
    const { allowance, phase } = this.plan;
    if (allowance < 1 || (this.debt === 1 && phase > LENIENT_PHASE * allowance)) return false;
    const affordable = allowance * (1 + CREDIT_STEPS * (1 - this.debt));
    let spent = 0;
    let hasMoved = true;
    this.prepare();
    while (pace.left > 0 && spent++ < affordable) {
      if (!island.hasHistory) this.restart('instant');
      if (hasMoved) island.measureClearance();
      pace.clearance = island.stage.clearance;
      pace.choose();
      island.h = pace.h;
      if (pace.isCrossing) this.restart('substep');
      if (pace.h < SHORT_SUBSTEP * pace.stride && this.tryShortSubstep()) pace.excess = 0;
      else {
        trySubstep(island, stages);
        this.measureError();
      }
      hasMoved = pace.judge();
      if (!hasMoved) {
        undoSubstep(island);
        continue;
      }
      island.elapsed += island.h;
      island.hasHistory = !pace.isCrossing;
      island.breakSprings();
      if (pace.left > 0) beginSubstep(island, stages);
    }
    const isDone = pace.left === 0;
    this.debt = isDone ? Math.min(1, Math.max(0, this.debt + (spent / allowance - 1) / CREDIT_STEPS)) : 1;
    return isDone;
  }

  private prepare(): void {
    const { count } = this.island.freedoms;
    if (this.stages.count !== count) this.stages.resize(count);
    const { pace, plan } = this;
    pace.left = this.state.settings.timeStep;
    pace.begin();
    pace.longestCrossing = Math.min(pace.longestCrossing, (CROSSING_PHASE * pace.left) / plan.phase);
    pace.stride ||= pace.left / Math.max(1, plan.phase);
    const leniency = 1 + (MOST_LENIENCY - 1) * this.debt;
    this.tolerance = TOLERANCE * leniency * leniency * leniency * leniency;
    const { items, start, end } = this.batch.springs;
    this.reach = 0;
    for (let place = start; place < end; place++)
      this.reach = Math.max(this.reach, this.state.springs.length[items[place]]);
  }

  private restart(span: FreeIsland['span']): void {
    const { island } = this;
    island.span = span;
    island.fraction = 0;
    island.evaluate();
    island.hasHistory = true;
    beginSubstep(island, this.stages);
  }

  /**
   * Returns whether one stage was enough. If the acceleration changes by a share s, its mean is off by about s²/6. In a
   * crossing the force jumps, and more stages would do no better.
   */
  private tryShortSubstep(): boolean {
    tryTrapezoid(this.island, this.stages);
    const { a, count } = this.island.freedoms;
    const { accelerations: k } = this.stages;
    const share = Math.sqrt(6 * this.tolerance);
    for (let i = 0; i < count - this.island.integrals && !this.pace.isCrossing; i += 3) {
      const change = Math.abs(a[i] - k[STAGES * i]) + Math.abs(a[i + 1] - k[STAGES * (i + 1)]);
      if (!(change <= share * (Math.abs(a[i]) + Math.abs(a[i + 1])))) return false;
      if (!(Math.abs(a[i + 2] - k[STAGES * (i + 2)]) <= share * Math.abs(a[i + 2]))) return false;
    }
    this.island.place();
    return true;
  }

  /** Only accelerations are compared, so it is the same for beads and suns, anywhere and at any common speed. */
  private measureError(): void {
    const { inverseInertia, inertia, inverseMass, size } = this.state.bodies;
    const { items, start, end } = this.batch.bodies;
    const { accelerations } = this.stages;
    const rate = Math.min((1 + this.plan.phase) / this.state.settings.timeStep, 1 / this.island.h);
    const { startQ, startV } = this.island.freedoms;
    let worst = 0;
    let greatest = 0;
    for (let place = start, i = 0; place < end; place++) {
      const body = items[place];
      const gyration = inverseInertia[body] > 0 ? Math.sqrt(inertia[body] * inverseMass[body]) : 0;
      const extent = Math.abs(startQ[i]) + Math.abs(startQ[i + 1]) + gyration * Math.abs(startQ[i + 2]);
      const speed = Math.abs(startV[i]) + Math.abs(startV[i + 1]) + gyration * Math.abs(startV[i + 2]);
      const noise = rate * (SPEED_NOISE * speed + POSITION_NOISE * rate * (extent + size[body] + this.reach));
      let squaredError = 0;
      let atStart = 0;
      let atEnd = 0;
      for (let axis = 0; axis < 3; axis++, i++) {
        const weight = axis < 2 ? 1 : gyration * gyration;
        const at = STAGES * i;
        let error = 0;
        for (let stage = 0; stage < STAGES; stage++) error += ERROR_WEIGHTS[stage] * accelerations[at + stage];
        squaredError += weight * error * error;
        atStart += weight * accelerations[at] * accelerations[at];
        atEnd += weight * accelerations[at + STAGES - 1] * accelerations[at + STAGES - 1];
      }
      worst = Math.max(worst, Math.sqrt(squaredError) - noise);
      greatest = Math.max(greatest, atStart, atEnd);
    }
    // The error of the mean acceleration goes as h⁴.
    this.pace.excess = worst === 0 ? 0 : Math.sqrt(Math.sqrt(worst / (this.tolerance * Math.sqrt(greatest))));
  }
}
