import { Batch } from './step/batch';
import { ASSEMBLY_ROUNDS } from './tuning';
import { MOTION } from './world/bodies';
import { NarrowPhase } from './collision/narrow-phase';
import { Proximity } from './collision/proximity';
import { tidyContacts } from './contacts/tidy';
import { addBody } from './world/create';
import { clearAwayBroken } from './world/edits';
import { FreeMotion } from './integrators/free-motion';
import { Islands } from './step/islands';
import { JointSystem } from './joints/system';
import { anticipateDriven } from './step/kinematic';
import { Pipeline } from './step/pipeline';
import { Planner } from './step/planner';
import { EnergyClamp } from './step/energy-clamp';
import { settle } from './step/sleep';
import { advanceLoneCloth, isLoneCloth } from './particles/lone-cloth';
import { type Fault, type Settings, State } from './world/state';

export interface EngineSnapshot {
  counts: number[];
  /** Every table's columns, end to end. */
  bytes: Uint8Array;
  steps: number;
  time: number;
  epochSteps: number;
  epochTime: number;
  evaluations: number;
  fault: Fault | null;
}

/** A run's state, and the machinery that steps it. api/engine.ts is its face. */
export class Solver extends State {
  private readonly batch = new Batch();
  private readonly narrowPhase = new NarrowPhase(this);
  private readonly proximity = new Proximity(this, this.narrowPhase);
  private readonly islands = new Islands(this);
  private readonly freeMotion = new FreeMotion(this, this.batch);
  private readonly planner = new Planner(this, this.islands, this.batch, this.freeMotion.plan);
  private readonly energyClamp = new EnergyClamp(this, this.islands, this.planner.requirements);
  private readonly pipeline = new Pipeline(this, this.batch, this.narrowPhase, this.islands);
  /** One for each jointed island, which usually meets the same island again and keeps its analysis. */
  private readonly systems: JointSystem[] = [];
  /** Time is a multiple of the step from this moment, not a running sum, which would gather rounding. */
  private epochSteps = 0;
  private epochTime = 0;

  constructor(settings: Settings) {
    super(settings);
    addBody(this, { motion: 'static', position: [0, 0], mass: 0 });
  }

  /** Sets the clock, as when taking over from a run with another time step. */
  resumeAt(steps: number, time: number): void {
    this.steps = steps;
    this.time = time;
    const isOnGrid = time === steps * this.settings.timeStep;
    this.epochSteps = isOnGrid ? 0 : steps;
    this.epochTime = isOnGrid ? 0 : time;
  }

  /** Rounds of position projection, until no error is left or none improves. */
  assemble(): void {
    const { rows, batch, systems } = this;
    for (let round = 0; round < ASSEMBLY_ROUNDS && rows.error.some((error) => error !== 0); round++) {
      const before = rows.error.slice();
      this.islands.find();
      const batchCount = this.planner.plan();
      for (let index = 0, jointed = 0; index < batchCount; index++) {
        this.planner.select(index);
        if (!batch.rows.isEmpty) (systems[jointed++] ??= new JointSystem(this, batch)).begin();
      }
      if (rows.error.every((error, row) => error === before[row])) break;
    }
    // The first step will find it again.
    this.fault = null;
  }

  /** Does nothing once there is a fault. */
  step(): void {
    if (this.fault) return;
    clearAwayBroken(this);
    if (this.prepareBodies()) {
      tidyContacts(this);
      this.proximity.update();
      this.islands.find();
      const batchCount = this.planner.plan();
      if (this.fault) return;
      this.energyClamp.beforeStep();
      this.advanceBatches(batchCount);
      this.energyClamp.afterStep();
      settle(this, this.islands, this.planner.requirements);
      for (let body = 0; body < this.bodies.count; body++) {
        this.ledger.dissipated[0] += this.scratch.heat[body];
        this.ledger.work[0] += this.scratch.work[body];
        this.scratch.heat[body] = this.scratch.work[body] = 0;
      }
      clearAwayBroken(this);
    }
    this.steps++;
    this.time = this.epochTime + (this.steps - this.epochSteps) * this.settings.timeStep;
  }

  snapshot(): EngineSnapshot {
    const contents = this.tables.flatMap((table) => table.contents());
    const bytes = new Uint8Array(contents.reduce((total, column) => total + column.length, 0));
    contents.reduce((at, column) => (bytes.set(column, at), at + column.length), 0);
    const { steps, time, epochSteps, epochTime, evaluations, fault } = this;
    return {
      counts: this.tables.map((table) => table.count),
      bytes,
      steps,
      time,
      epochSteps,
      epochTime,
      evaluations,
      fault,
    };
  }

  restore({ counts, bytes, ...clock }: EngineSnapshot): void {
    let at = 0;
    this.tables.forEach((table, index) => {
      table.resize(counts[index]);
      for (const column of table.contents()) column.set(bytes.subarray(at, (at += column.length)));
    });
    Object.assign(this, clock);
    this.scratch.resize(this.bodies.count);
    this.proximity.broadPhase.forget();
  }

  /** Returns whether there is anything to do. */
  private prepareBodies(): boolean {
    const { bodies, scratch } = this;
    let isBusy = false;
    for (let body = 0; body < bodies.count; body++) {
      if (!bodies.present[body]) continue;
      if (!bodies.asleep[body] || bodies.moved[body] > 0) isBusy = true;
      if (bodies.motion[body] === MOTION.KINEMATIC) anticipateDriven(this, body);
      scratch.lastX[body] = bodies.x[body];
      scratch.lastY[body] = bodies.y[body];
      scratch.lastAngle[body] = bodies.angle[body];
    }
    return isBusy;
  }

  private advanceBatches(count: number): void {
    const { batch, systems } = this;
    for (let index = 0, jointed = 0; index < count; index++) {
      this.planner.select(index);
      if (batch.isFree) this.freeMotion.advance();
      else if (isLoneCloth(this, batch)) advanceLoneCloth(this, batch);
      else if (batch.rows.isEmpty && batch.ropeContacts.isEmpty) this.pipeline.advance(null);
      else this.pipeline.advance((systems[jointed++] ??= new JointSystem(this, batch)));
    }
  }
}
