import type { Integrator } from '../../math/integrators';
import type { Batch } from '../step/batch';
import { HISTORY_WIDTH } from '../world/bodies';
import type { State } from '../world/state';
import { ErrorControl } from './error-control';
import { FreeIsland } from './free-island';
import { METHODS } from './methods';
import { FreePlan } from './substeps';
import { MAX_DRAG_DECAY, RK4_USABLE, VERLET_PER_CONTROLLED } from './tuning';

/**
 * A body's record in `Bodies.history`. For Adams-Bashforth and Verlet: the substep, which is zero if there is no history,
 * its three velocities and accelerations, and its island's rates of heat and work. For error control: what it keeps.
 */
const HISTORY = { H: 0, V: 1, A: 4, RATES: 7, STRIDE: 9, DEBT: 10, WIDTH: HISTORY_WIDTH satisfies 11 } as const;

/** Advances a batch that is one island with no contacts. Nothing outside the island has any part in the result. */
export class FreeMotion {
  /** The caller gives it the island's `squaredRate` and `work` before `advance`. */
  readonly plan = new FreePlan();
  private readonly island: FreeIsland;
  private readonly control: ErrorControl;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {
    this.island = new FreeIsland(state, batch);
    this.control = new ErrorControl(state, batch, this.island, this.plan);
  }

  advance(): void {
    const { island, plan } = this;
    const { settings } = this.state;
    const { integrator, substeps, timeStep } = settings;
    plan.springs = this.batch.springs.end - this.batch.springs.start;
    plan.assess(settings);
    this.batch.time = this.state.time;
    island.load();
    // A named integrator keeps its faults.
    island.stage.fastestDecay =
      integrator === 'auto' ? (MAX_DRAG_DECAY * (substeps || plan.most)) / timeStep : Infinity;
    if (integrator !== 'auto') this.advanceByName(integrator);
    else if (substeps) this.takeEqualSubsteps(plan.phase <= RK4_USABLE * substeps ? 'rk4' : 'verlet');
    else this.advanceUnderControl();
    island.finish();
  }

  /** What the island cannot afford to do accurately is done by Verlet's method, which at least keeps its energy. */
  private advanceUnderControl(): void {
    const { control, island, plan } = this;
    const { history } = this.state.bodies;
    const { items, start, end } = this.batch.bodies.isEmpty ? this.batch.kinematic : this.batch.bodies;
    control.pace.stride = history[HISTORY.WIDTH * items[start] + HISTORY.STRIDE];
    control.debt = history[HISTORY.WIDTH * items[start] + HISTORY.DEBT];
    if (!control.advance()) {
      island.hasHistory = false;
      while (2 * plan.substeps <= VERLET_PER_CONTROLLED * plan.allowance) plan.substeps *= 2;
      island.stage.fastestDecay *= plan.substeps / plan.most;
      this.takeEqualSubsteps('verlet');
    }
    for (let place = start; place < end; place++) {
      history[HISTORY.WIDTH * items[place] + HISTORY.STRIDE] = control.pace.stride;
      history[HISTORY.WIDTH * items[place] + HISTORY.DEBT] = control.debt;
    }
  }

  private advanceByName(method: Exclude<Integrator, 'auto'>): void {
    const remembers = method === 'adams-bashforth' || method === 'verlet';
    if (remembers) this.loadHistory();
    this.takeEqualSubsteps(method);
    if (remembers) this.saveHistory();
  }

  /** From `island.elapsed` to the end of the step. */
  private takeEqualSubsteps(method: Exclude<Integrator, 'auto'>): void {
    const { island } = this;
    const { substeps } = this.plan;
    const from = island.elapsed;
    // A named Verlet carries its last acceleration into the next step, so that one answers for a part of it too.
    const isAlone = this.state.settings.integrator === 'auto';
    island.h = (this.state.settings.timeStep - from) / substeps;
    for (let substep = 0; substep < substeps; substep++) {
      island.elapsed = from + substep * island.h;
      island.span = method === 'verlet' ? 'centred' : 'substep';
      island.isFirst = isAlone && substep === 0;
      island.isLast = isAlone && substep === substeps - 1;
      METHODS[method](island);
      if (this.batch.springs.isEmpty && substep < substeps - 1) continue;
      island.fraction = 1;
      island.place();
      island.breakSprings();
    }
  }

  private loadHistory(): void {
    const { island } = this;
    const { history } = this.state.bodies;
    const { items, start, end } = this.batch.bodies;
    const { lastV, lastA, count } = island.freedoms;
    const h = this.state.settings.timeStep / this.plan.substeps;
    island.hasHistory = start < end;
    lastA[count - 2] = lastA[count - 1] = 0;
    for (let place = start, at = 0; place < end; place++, at += 3) {
      const first = HISTORY.WIDTH * items[place];
      if (history[first + HISTORY.H] !== h) island.hasHistory = false;
      for (let axis = 0; axis < 3; axis++) {
        lastV[at + axis] = history[first + HISTORY.V + axis];
        lastA[at + axis] = history[first + HISTORY.A + axis];
      }
      lastA[count - 2] += history[first + HISTORY.RATES];
      lastA[count - 1] += history[first + HISTORY.RATES + 1];
    }
  }

  private saveHistory(): void {
    const { island } = this;
    const { history } = this.state.bodies;
    const { items, start, end } = this.batch.bodies;
    const { lastV, lastA, count } = island.freedoms;
    for (let place = start, at = 0; place < end; place++, at += 3) {
      const first = HISTORY.WIDTH * items[place];
      history[first + HISTORY.H] = island.hasHistory ? island.h : 0;
      for (let axis = 0; axis < 3; axis++) {
        history[first + HISTORY.V + axis] = lastV[at + axis];
        history[first + HISTORY.A + axis] = lastA[at + axis];
      }
      history[first + HISTORY.RATES] = place === start ? lastA[count - 2] : 0;
      history[first + HISTORY.RATES + 1] = place === start ? lastA[count - 1] : 0;
    }
  }
}
