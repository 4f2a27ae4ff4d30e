import { UNSET_FLOAT } from '../../math/unboxed';
import type { Batch } from '../step/batch';
import type { State } from '../world/state';
import { beginSubstep, ERROR_WEIGHTS, STAGES, Stages, trySubstep, undoSubstep } from './dormand-prince';
import type { FreeIsland } from './free-island';
import type { FreePlan } from './substeps';
import {
  APPROACH,
  CREDIT_STEPS,
  JUMP_ERROR,
  LENIENT_PHASE,
  MOST_CHANGE,
  MOST_LENIENCY,
  POSITION_NOISE,
  SAFETY,
  SHORTEST,
  SHORTEST_GROWTH,
  SHORTEST_PHASE,
  SPEED_NOISE,
  TOLERANCE,
} from './tuning';

/**
 * Advances an island in substeps that are as long as their error allows. They close in on each place where a force starts
 * or stops, and cross it in one that is too short to matter.
 */
export class ErrorControl {
  /** These two last from step to step: the substep to try next, or 0; and the share of its credit that the island has used. */
  stride = UNSET_FLOAT;
  debt = UNSET_FLOAT;
  private readonly stages = new Stages();
  private tolerance = UNSET_FLOAT;
  /** Of the last substep, as a share of what is tolerated. */
  private error = UNSET_FLOAT;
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
    const { island, stages } = this;
    const { allowance, phase } = this.plan;
    if (allowance < 1 || (this.debt === 1 && phase > LENIENT_PHASE * allowance)) return false;
    const { timeStep } = this.state.settings;
    const affordable = allowance * (1 + CREDIT_STEPS * (1 - this.debt));
    const longestShortest = timeStep * Math.min(1, SHORTEST_PHASE / phase);
    let shortest = SHORTEST * timeStep;
    let spent = 0;
    let isDone = false;
    let hasMoved = true;
    this.prepare();
    while (!isDone && spent++ < affordable) {
      if (!island.hasHistory) this.restart('instant');
      if (hasMoved) island.measureClearance();
      const left = timeStep - island.elapsed;
      const { clearance } = island.stage;
      const even = left / Math.ceil(left / this.stride);
      const wanted = Math.min(even, APPROACH * clearance);
      const isCrossing = !(wanted > shortest);
      island.h = isCrossing ? Math.min(left, 2 * shortest) : wanted;
      if (isCrossing) this.restart('substep');
      trySubstep(island, stages);
      if (!isCrossing) this.adapt();
      if (!isCrossing && island.h < even && this.error <= 1) this.stride = Math.max(this.stride, even);
      if (isCrossing) this.stride = Math.max(this.stride, 2 * island.h);
      hasMoved = isCrossing || this.error <= 1;
      if (isCrossing || !(this.error < JUMP_ERROR))
        shortest = Math.max(shortest, Math.min(SHORTEST_GROWTH * shortest, longestShortest));
      if (!hasMoved) {
        undoSubstep(island);
        continue;
      }
      isDone = island.h === left;
      island.elapsed += island.h;
      island.hasHistory = !isCrossing;
      island.breakSprings();
      if (!isDone) beginSubstep(island, stages);
    }
    this.debt = isDone ? Math.min(1, Math.max(0, this.debt + (spent / allowance - 1) / CREDIT_STEPS)) : 1;
    return isDone;
  }

  private prepare(): void {
    const { count } = this.island.freedoms;
    if (this.stages.count !== count) this.stages.resize(count);
    this.stride ||= this.state.settings.timeStep / Math.max(1, this.plan.phase);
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

  /** The error of the mean acceleration goes as h⁴. */
  private adapt(): void {
    this.measureError();
    const factor = Math.min(MOST_CHANGE, Math.max(1 / MOST_CHANGE, SAFETY / Math.sqrt(Math.sqrt(this.error))));
    this.stride = this.island.h * (factor || 1 / MOST_CHANGE);
  }

  /** Only accelerations are compared, so it is the same for beads and suns, anywhere and at any common speed. */
  private measureError(): void {
    const { inverseInertia, inertia, inverseMass, size } = this.state.bodies;
    const { items, start, end } = this.batch.bodies;
    const { accelerations } = this.stages;
    const { h } = this.island;
    const { startQ, startV } = this.island.freedoms;
    let worst = 0;
    let greatest = 0;
    for (let place = start, i = 0; place < end; place++) {
      const body = items[place];
      const gyration = inverseInertia[body] > 0 ? Math.sqrt(inertia[body] * inverseMass[body]) : 0;
      const extent = Math.abs(startQ[i]) + Math.abs(startQ[i + 1]) + gyration * Math.abs(startQ[i + 2]);
      const speed = Math.abs(startV[i]) + Math.abs(startV[i + 1]) + gyration * Math.abs(startV[i + 2]);
      const noise = (SPEED_NOISE * speed + (POSITION_NOISE * (extent + size[body] + this.reach)) / h) / h;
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
    this.error = worst === 0 ? 0 : worst / (this.tolerance * Math.sqrt(greatest));
  }
}
