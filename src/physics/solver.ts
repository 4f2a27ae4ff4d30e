import { MOTION } from './codes';
import { createContact, mayCollide } from './contacts/create';
import { followCords } from './cords/lifting';
import { layBonds, settleBonds } from './joints/bonds';
import { BLOW, EXCHANGE } from './kernel/layout.generated';
import type { Exports } from './kernel/load';
import { exchange, followMemory, memory, setHost } from './kernel/residence';
import { beginClothSteps, finishClothSteps } from './particles/cloth-step';
import { Batch } from './step/batch';
import { StepHost } from './step/host';
import { anticipateDriven } from './step/kinematic';
import { Planner } from './step/planner';
import { ASSEMBLY_ROUNDS, MAX_RECALLS } from './tuning';
import { addBody } from './world/create';
import { breakJoint, clearAwayBroken } from './world/edits';
import { type Fault, type Settings, State } from './world/state';
import { elasticEnergy, gravitationalEnergy, total } from './world/totals';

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
  private readonly batch = new Batch(this);
  private readonly planner = new Planner(this, this.batch);
  private readonly host = new StepHost(this, this.batch);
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
    for (let round = 0; round < ASSEMBLY_ROUNDS && this.project(); round++);
  }

  /** Does nothing once there is a fault. `Engine.step` explains `isRefused`. */
  step(isRefused?: () => boolean): void {
    if (this.fault) return;
    this.blows.count = 0;
    clearAwayBroken(this);
    if (this.prepareBodies()) {
      setHost(this.host);
      try {
        if (!this.advance(isRefused)) return;
      } finally {
        setHost(undefined);
      }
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
    this.residence.forgetShapes();
  }

  /** Returns whether there is anything to do. */
  private prepareBodies(): boolean {
    const { bodies } = this;
    let isBusy = false;
    for (let body = 0; body < bodies.count; body++) {
      if (!bodies.present[body]) continue;
      if (!bodies.asleep[body] || bodies.moved[body]) isBusy = true;
      if (bodies.motion[body] === MOTION.KINEMATIC) anticipateDriven(this, body);
    }
    return isBusy;
  }

  private enter(): Exports {
    const { settings } = this;
    this.islands.resize(this.bodies.count + 1);
    const kernel = this.residence.enterToStep();
    exchange[EXCHANGE.time] = this.time;
    exchange[EXCHANGE.steps] = this.steps;
    exchange[EXCHANGE.timeStep] = settings.timeStep;
    exchange[EXCHANGE.substeps] = settings.substeps;
    exchange[EXCHANGE.gravityX] = settings.gravityX;
    exchange[EXCHANGE.gravityY] = settings.gravityY;
    exchange[EXCHANGE.windX] = settings.windX;
    exchange[EXCHANGE.windY] = settings.windY;
    exchange[EXCHANGE.listens] = this.isHeard ? 1 : 0;
    return kernel;
  }

  /** One round of position projection, for joints that are held apart. Returns whether there were any. */
  private project(): boolean {
    if (this.rows.count === 0) return false;
    const kernel = this.enter();
    if (!kernel.hasErrors()) return false;
    const before = total(this, gravitationalEnergy) + elasticEnergy(this);
    kernel.beginStep();
    kernel.findIslands();
    const hasAny = kernel.projectIslands() === 1;
    followMemory();
    if (this.steps > 0) this.ledger.work[0] += total(this, gravitationalEnergy) + elasticEnergy(this) - before;
    return hasAny;
  }

  /** Returns false if a spring is refused, or the step is. */
  private advance(isRefused?: () => boolean): boolean {
    const { planner, rows } = this;
    followCords(this);
    this.project();
    planner.markBodies();
    beginClothSteps(this);
    if (this.rails.length > 0) rows.startAlong.set(rows.along);
    const kernel = this.enter();
    kernel.beginStep();
    this.createContacts(kernel, kernel.findNewPairs());
    this.contacts.count = kernel.reviewContacts();
    for (let recalls = 0; ; recalls++) {
      if (this.shapes.hasSticky) {
        followMemory();
        layBonds(this);
        this.residence.enter();
      }
      this.islands.count = kernel.findIslands();
      followMemory();
      planner.assess();
      if (this.fault) return false;
      planner.begin();
      kernel.advanceIslands();
      const pairCount = kernel.findEscapes();
      if (pairCount < 0) break;
      this.createContacts(kernel, pairCount);
      if (recalls === MAX_RECALLS || !kernel.recallBodies()) break;
    }
    followMemory();
    if (this.isHeard) this.takeBlows(kernel);
    if (isRefused?.()) {
      exchange[EXCHANGE.takesBack] = 1;
      kernel.findIslands();
      followMemory();
      exchange[EXCHANGE.takesBack] = 0;
      if (this.shapes.hasSticky) settleBonds(this);
      return false;
    }
    this.finish(kernel);
    return true;
  }

  private createContacts(kernel: Exports, pairCount: number): void {
    followMemory();
    for (let pair = 0; pair < pairCount; pair++) {
      const first = kernel.newPairShape(2 * pair);
      const second = kernel.newPairShape(2 * pair + 1);
      if (mayCollide(this, first, second)) createContact(this, first, second);
    }
    if (pairCount > 0) this.residence.enter();
  }

  private takeBlows(kernel: Exports): void {
    const { blows } = this;
    blows.resize(kernel.blowCount());
    const start = kernel.blowAt(0) >>> 3;
    for (let at = 0; at < blows.count * BLOW.WIDTH; at++) blows.values[at] = memory[start + at];
  }

  private finish(kernel: Exports): void {
    const { bodies, joints, scratch, ledger } = this;
    kernel.sense();
    followMemory();
    finishClothSteps(this);
    if (this.shapes.hasSticky) settleBonds(this);
    const wild = kernel.settle(this.settings.sleep ? 1 : 0);
    if (wild >= 0) this.fault = { type: 'nonFinite', index: wild };
    for (let body = 0; body < bodies.count; body++) {
      ledger.dissipated[0] += scratch.heat[body];
      ledger.work[0] += scratch.work[body];
      scratch.heat[body] = scratch.work[body] = 0;
    }
    for (let joint = kernel.takeBreaks() ? 0 : joints.count; joint < joints.count; joint++) {
      if (joints.isBreaking[joint]) breakJoint(this, joint);
      joints.isBreaking[joint] = 0;
    }
    clearAwayBroken(this);
  }
}
