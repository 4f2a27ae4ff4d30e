// What applied forces ask of each island. The kernel plans the rest for those that it advances.
import { UNSET_FLOAT } from '../../math/unboxed';
import { COORDINATE, LAW, MOTION, TRAIT } from '../codes';
import { accelerateByOwnForces, evaluateForces, hasVaryingForce, Moment } from '../forces/applied';
import { measureSpringRate, SPRING, spring } from '../forces/springs';
import { FreeMotion } from '../integrators/free-motion';
import {
  BODY_WORK,
  FORCE_RESOLVED,
  FORCE_STABLE,
  MAX_DRAG_DECAY,
  MAX_SUBSTEPS,
  SPRING_WORK,
  STABILITY_WORK,
} from '../tuning';
import { HISTORY_WIDTH } from '../world/bodies';
import type { State } from '../world/state';
import type { Batch } from './batch';

const constant = new Moment();

export class Planner {
  private readonly freeMotion: FreeMotion;
  /** Of the island at hand: the square of its fastest force's rate, in 1/s², and the work of evaluating its forces. */
  private squaredRate = UNSET_FLOAT;
  private work = UNSET_FLOAT;

  constructor(
    private readonly state: State,
    private readonly batch: Batch,
  ) {
    this.freeMotion = new FreeMotion(state, batch);
  }

  /** Before islands are found: marks the bodies whose forces vary, and those that pull on each other. */
  markBodies(): void {
    const { state } = this;
    const { bodies, scratch, springs, generators } = state;
    const { varies, pulled, couples } = scratch;
    for (let body = 0; body < bodies.count; body++) {
      varies[body] = hasVaryingForce(state, body) ? 1 : 0;
      pulled[body] = couples[body] = 0;
    }
    for (let index = 0; index < generators.length; index++) {
      for (let body = 0; body < bodies.count; body++) {
        if (!bodies.present[body] || bodies.motion[body] === MOTION.STATIC || !generators[index].actsOn(body)) continue;
        varies[body] = pulled[body] = 1;
        if (generators[index].couples) couples[body] = 1;
      }
    }
    for (let index = 0; index < springs.count; index++) {
      const a = springs.a[index];
      const b = springs.b[index];
      if (springs.intact[index] & bodies.present[a] & bodies.present[b])
        varies[a] = varies[b] = pulled[a] = pulled[b] = 1;
    }
  }

  /** Finds how fast the islands' forces are. It refuses a spring that is too stiff, before anything has moved. */
  assess(): void {
    const { state, batch } = this;
    const { islands, scratch, generators, settings } = state;
    scratch.squaredRate.fill(0, 0, state.bodies.count);
    for (let index = 0; index < generators.length; index++) generators[index].addSquaredRates(scratch.squaredRate);
    for (let island = 0; island < islands.count; island++) {
      const varies = (islands.traits[island] & TRAIT.VARYING_FORCES) !== 0;
      islands.forceRate[island] = islands.forceSubsteps[island] = 0;
      islands.forceWork[island] = BODY_WORK;
      if (!varies && settings.integrator === 'auto') continue;
      batch.select(island);
      this.measureRate();
      islands.forceRate[island] = this.squaredRate;
      islands.forceWork[island] = this.work;
      const isFree = !(islands.traits[island] & TRAIT.CONSTRAINED) && (batch.rows.isEmpty || this.isNamedPendulum());
      if (isFree) islands.traits[island] |= TRAIT.INTEGRATED;
      this.checkSprings(isFree ? this.planFree(island) : this.planConstrained(island));
    }
  }

  /** Advances the islands that touch nothing, and gives the others their forces. */
  begin(): void {
    const { state, batch } = this;
    const { islands, bodies, settings } = state;
    const isNamed = settings.integrator !== 'auto';
    constant.fastestDecay = 0;
    for (let island = 0; island < islands.count; island++) {
      const traits = islands.traits[island];
      batch.select(island);
      for (let place = batch.bodies.start; place < batch.bodies.end; place++) {
        const body = batch.bodies.items[place];
        bodies.named[body] = isNamed && traits & TRAIT.INTEGRATED ? 1 : 0;
        if (isNamed && !bodies.named[body]) bodies.history[HISTORY_WIDTH * body] = 0;
        bodies.clothKick[3 * body] *= traits & TRAIT.CLOTH ? 1 : 0;
        bodies.clothKick[3 * body + 1] *= traits & TRAIT.CLOTH ? 1 : 0;
        bodies.clothKick[3 * body + 2] *= traits & TRAIT.CLOTH ? 1 : 0;
      }
      if (traits & TRAIT.INTEGRATED) {
        this.describe(island);
        this.freeMotion.advance();
      } else if (traits & TRAIT.VARYING_FORCES) {
        batch.time = state.time;
        batch.h = settings.timeStep / islands.forceSubsteps[island];
        batch.fastestDecay = MAX_DRAG_DECAY / batch.h;
        evaluateForces(state, batch);
      } else {
        accelerateByOwnForces(state, batch.bodies, constant);
        state.evaluations++;
      }
    }
  }

  private measureRate(): void {
    const { state, batch } = this;
    const { bodies, scratch, springs, generators, settings } = state;
    this.squaredRate = 0;
    this.work = BODY_WORK * (batch.bodies.end - batch.bodies.start + batch.kinematic.end - batch.kinematic.start);
    for (let place = batch.springs.start; place < batch.springs.end; place++) {
      const index = batch.springs.items[place];
      measureSpringRate(state, index);
      scratch.squaredRate[springs.a[index]] += spring[SPRING.SQUARED_RATE];
      scratch.squaredRate[springs.b[index]] += spring[SPRING.SQUARED_RATE];
      this.work += SPRING_WORK;
    }
    for (let place = batch.bodies.start; place < batch.bodies.end; place++) {
      const body = batch.bodies.items[place];
      const airSpeed = Math.abs(bodies.vx[body] - settings.windX) + Math.abs(bodies.vy[body] - settings.windY);
      const gained = (Math.abs(bodies.ax[body]) + Math.abs(bodies.ay[body])) * settings.timeStep;
      const drag = bodies.linearDrag[body] + 2 * bodies.quadraticDrag[body] * (airSpeed + gained);
      const turning = bodies.forceTurns[body] * Math.abs(bodies.omega[body]);
      const decay = drag * bodies.inverseMass[body] + bodies.angularDamping[body] + turning;
      this.squaredRate = Math.max(this.squaredRate, scratch.squaredRate[body] + decay * decay);
      for (let index = 0; index < generators.length; index++)
        if (generators[index].actsOn(body)) this.work += generators[index].cost / 4;
    }
  }

  /** One body, hung by its centre from something fixed on one rod. */
  private isNamedPendulum(): boolean {
    const { rows, bodies, joints, settings } = this.state;
    const { batch } = this;
    const row = batch.rows.items[batch.rows.start];
    const isAlone = batch.rows.end - batch.rows.start === 1 && batch.bodies.end - batch.bodies.start === 1;
    if (settings.integrator === 'auto' || !isAlone || !batch.kinematic.isEmpty) return false;
    if (rows.coordinate[row] !== COORDINATE.DISTANCE || rows.law[row] !== LAW.EQUAL || rows.term[row] >= 0)
      return false;
    const bobIsB = bodies.motion[rows.b[row]] === MOTION.DYNAMIC;
    const isCentred = bobIsB
      ? rows.armBX[row] === 0 && rows.armBY[row] === 0
      : rows.armAX[row] === 0 && rows.armAY[row] === 0;
    return isCentred && rows.error[row] === 0 && joints.breakForce[rows.joint[row]] === Infinity;
  }

  private describe(island: number): void {
    this.freeMotion.plan.squaredRate = this.state.islands.forceRate[island];
    this.freeMotion.plan.work = this.state.islands.forceWork[island];
  }

  /** Each of these returns the substeps that the island's forces can count on. */
  private planFree(island: number): number {
    this.describe(island);
    this.freeMotion.plan.assess(this.state.settings);
    return this.freeMotion.plan.substeps;
  }

  private planConstrained(island: number): number {
    const { islands, settings } = this.state;
    const phase = Math.sqrt(this.squaredRate) * settings.timeStep;
    const contacts = islands.firstContact[island + 1] - islands.firstContact[island];
    const work = this.work + contacts + this.batch.rows.end - this.batch.rows.start;
    const affordable = Math.min(MAX_SUBSTEPS, STABILITY_WORK / work);
    const most = Math.min(MAX_SUBSTEPS, Math.max(16, 8 * affordable));
    // Powers of two change seldom, and each change disturbs a symplectic method's energy.
    let count = 1;
    while (
      2 * count <= most &&
      (count < phase / FORCE_STABLE || (count < phase / FORCE_RESOLVED && count < affordable))
    )
      count *= 2;
    return (islands.forceSubsteps[island] = settings.substeps || count);
  }

  /** A spring too stiff for the substeps would blow up. A named integrator given its substeps is allowed to. */
  private checkSprings(substeps: number): void {
    const { state, batch } = this;
    const { settings } = state;
    const limit = (FORCE_STABLE * substeps) / settings.timeStep;
    if (this.squaredRate <= limit * limit || (settings.substeps > 0 && settings.integrator !== 'auto')) return;
    let stiffest = (limit * limit) / 8;
    for (let place = batch.springs.start; place < batch.springs.end; place++) {
      measureSpringRate(state, batch.springs.items[place]);
      if (spring[SPRING.SQUARED_RATE] <= stiffest) continue;
      stiffest = spring[SPRING.SQUARED_RATE];
      state.fault = { type: 'stiffSpring', index: batch.springs.items[place] };
    }
  }
}
