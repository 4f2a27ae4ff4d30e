import { sameData } from '../../scene/field-path';
import { differsPhysically } from '../../scene/instruments';
import { levelOf, openLevel } from '../../scene/levels';
import { hasObject, type Scene } from '../../scene/scene';
import type { SimInput } from '../simulation';
import { historyBudget } from './budget';
import { Experiment, type ExperimentState, releaseState, type RunEvent, stateBytes } from './experiment';
import { isPassive, releasesIn } from './inputs';
import { type Packed, packedBytes } from './packing';
import type { RecordedEvent } from './recording';

/** Steps between checkpoints at first. A seek replays at most this many. */
const FIRST_INTERVAL = 32;
/** Twice as many are hardly felt, so the first thinning comes at this many bytes and does not wait for the budget. */
const FIRST_THINNING = 2 * 1024 * 1024;

interface Checkpoint {
  step: number;
  time: number;
  /** How many recorded events the state has taken in. It precedes those of its own step. */
  eventCount: number;
  state: ExperimentState;
  bytes: number;
}

/** Asked after each step of a long move, so that the caller can work in slices. */
export type KeepGoing = () => boolean;

/** Whether an object was deleted, and its id then given to another. */
function reusesId(first: Scene, second: Scene, third: Scene): boolean {
  const isBack = (id: string): boolean => !hasObject(second, id) && hasObject(first, id);
  return third.order.some((id) => isBack(id) && !sameData(first.objects[id], third.objects[id]));
}

/**
 * A run that can go back. Stepping is deterministic, so any moment is its nearest earlier checkpoint plus the
 * recorded events, replayed.
 */
export class Timeline {
  readonly experiment: Experiment;
  /** The furthest moment reached. */
  endStep = 0;
  endTime = 0;
  /** Of the checkpoints. */
  bytes = 0;
  interval = FIRST_INTERVAL;
  /** Called at each moment that the run reaches for the first time, after any events recorded for it. */
  onNewMoment?: () => void;
  private checkpoints: Checkpoint[] = [];
  /** What later checkpoints share. It is not the start, since the first step fills in much that then stays. */
  private base?: Packed;
  private largestCheckpoint = 0;
  private eventCount = 0;
  /** The bodies whose work every checkpoint holds. */
  private readonly audited: readonly string[];

  constructor(
    readonly design: Scene,
    private readonly fixedBudget?: number,
    readonly events: RecordedEvent[] = [],
    audited: readonly string[] = [],
  ) {
    this.experiment = new Experiment(design, audited);
    this.audited = this.experiment.audited;
    this.addCheckpoint();
    this.applyDueEvents();
  }

  get budget(): number {
    return this.fixedBudget ?? historyBudget(this.largestCheckpoint);
  }

  get steps(): number {
    return this.experiment.main.steps;
  }

  get time(): number {
    return this.experiment.main.time;
  }

  get timeStep(): number {
    return this.experiment.main.scene.world.timeStep;
  }

  /** The time of the first edit that is still to come, as after a rewind. */
  get nextEdit(): number | null {
    for (let index = this.eventCount; index < this.events.length; index++)
      if (this.events[index].event.type === 'edit') return this.events[index].time;
    return null;
  }

  /** The same run again from its start, for reading only: it shares the events and keeps no history. */
  replay(): Timeline {
    return new Timeline(this.design, 0, this.events);
  }

  /** Whether work has been asked for that was not counted from the start. Only a `retake` can tell it. */
  get lacksWork(): boolean {
    return this.experiment.audited.some((id) => !this.audited.includes(id));
  }

  /** The same run at its start, counting all the work that has been asked for. It shares the events, to take over. */
  retake(): Timeline {
    return new Timeline(this.design, this.fixedBudget, this.events, [...this.audited, ...this.experiment.audited]);
  }

  /** False if the run cannot go on. */
  step(): boolean {
    const before = this.steps;
    this.experiment.step();
    if (this.steps === before) return false;
    const isNew = this.steps > this.endStep;
    if (isNew) {
      this.endStep = this.steps;
      this.endTime = this.time;
      if (this.fixedBudget !== 0 && this.steps % this.interval === 0) {
        this.addCheckpoint();
        this.thin();
      }
    }
    this.applyDueEvents();
    if (isNew) this.onNewMoment?.();
    return true;
  }

  /**
   * Applies an event now. Whatever was recorded after this moment gives way to a new future, except for two things that
   * happen now instead: its edits, which are in the design, and its letting go, or a key would stay held for ever.
   */
  record(event: RunEvent): void {
    const { steps: step, time } = this;
    const lost = this.events.slice(this.eventCount).map((recorded) => recorded.event);
    const edit = [...lost, event].findLast((each) => each.type === 'edit');
    if (edit) this.recordEdit(edit.scene);
    for (const input of releasesIn(lost)) this.append(input);
    if (event.type !== 'edit') this.append(event);
    this.events.length = this.eventCount;
    if (this.checkpoints[this.checkpoints.length - 1].step > step) this.keepOnly((kept) => kept.step <= step);
    this.endStep = step;
    this.endTime = time;
  }

  /** Records an input, unless it would cost the recorded future without the user having meant to act. */
  input(event: SimInput): boolean {
    if (this.steps < this.endStep && isPassive(event)) return false;
    this.record(event);
    return true;
  }

  /** Goes to a step, past or future. False if `keepGoing` cut it short: call it again to go on. */
  seekStep(step: number, keepGoing?: KeepGoing): boolean {
    const wanted = Math.max(0, step);
    this.jumpTo(
      this.lastCheckpoint((checkpoint) => checkpoint.step <= wanted),
      this.steps > wanted,
    );
    return this.stepUntil(() => this.steps >= wanted, keepGoing);
  }

  /** Goes to the step nearest to a time. */
  seekTime(time: number, keepGoing?: KeepGoing): boolean {
    this.jumpTo(
      this.lastCheckpoint((checkpoint) => checkpoint.time <= time),
      this.steps > 0 && this.time - this.timeStep / 2 > time,
    );
    return this.stepUntil(() => this.time + this.timeStep / 2 > time, keepGoing);
  }

  /** A run that meets a problem has arrived as far as it can. */
  stepUntil(arrived: () => boolean, keepGoing?: KeepGoing): boolean {
    while (!arrived()) {
      if (!this.step()) return true;
      if (keepGoing && !keepGoing()) return arrived();
    }
    return true;
  }

  private append(event: RunEvent): void {
    this.experiment.apply(event);
    this.events.length = this.eventCount++;
    this.events.push({ step: this.steps, time: this.time, event });
  }

  /** Edits in a row at one moment count as one, and as none if they cancel out: undo in a pause leaves no trace. */
  private recordEdit(edited: Scene): void {
    const { experiment } = this;
    const scene = openLevel(edited, levelOf(experiment.main.scene));
    const { uneditedScene } = experiment;
    if (uneditedScene && !reusesId(uneditedScene, experiment.main.scene, scene)) {
      experiment.takeBackEdit();
      this.eventCount--;
    }
    try {
      if (differsPhysically(experiment.main.scene, scene)) this.append({ type: 'edit', scene });
    } catch (error) {
      this.applyDueEvents();
      throw error;
    }
  }

  private lastCheckpoint(isEarlyEnough: (checkpoint: Checkpoint) => boolean): Checkpoint {
    return this.checkpoints.findLast(isEarlyEnough) ?? this.checkpoints[0];
  }

  private jumpTo(checkpoint: Checkpoint, backward: boolean): void {
    if (!backward && checkpoint.step <= this.steps) return;
    this.experiment.restore(checkpoint.state);
    this.eventCount = checkpoint.eventCount;
    this.applyDueEvents();
  }

  private applyDueEvents(): void {
    while (this.eventCount < this.events.length && this.events[this.eventCount].step <= this.steps) {
      this.experiment.apply(this.events[this.eventCount++].event);
    }
  }

  private addCheckpoint(): void {
    const state = this.experiment.snapshot(this.base);
    if (this.steps > 0) this.base ??= state.main.engineBytes;
    const bytes = stateBytes(state);
    this.checkpoints.push({ step: this.steps, time: this.time, eventCount: this.eventCount, state, bytes });
    this.bytes += bytes;
    this.largestCheckpoint = Math.max(this.largestCheckpoint, bytes);
  }

  private thin(): void {
    const limit = (): number => Math.min(this.budget, this.interval === FIRST_INTERVAL ? FIRST_THINNING : Infinity);
    while (this.bytes > limit() && this.checkpoints.length > 1) {
      this.interval *= 2;
      this.keepOnly(({ step }) => step % this.interval === 0);
    }
  }

  private keepOnly(isKept: (checkpoint: Checkpoint) => boolean): void {
    for (const checkpoint of this.checkpoints) if (!isKept(checkpoint)) releaseState(checkpoint.state, this.base);
    this.checkpoints = this.checkpoints.filter(isKept);
    if (this.checkpoints.length === 1) this.base = undefined;
    // The base outlasts its own checkpoint.
    const { base } = this;
    const isApart = base && !this.checkpoints.some(({ state }) => state.main.engineBytes === base);
    this.bytes = this.checkpoints.reduce((sum, { bytes }) => sum + bytes, isApart ? packedBytes(base) : 0);
  }
}
