import type { Scene } from '../scene/scene';
import type { StepEvents } from '../sim/events';
import { enter, onward } from '../sim/onward';
import { Simulation, type Snapshot } from '../sim/simulation';

/** A change that a program makes between steps. Given the same run, it does the same again. */
type Call<Result = unknown> = (run: HostedRun) => Result;

/** The latest call, and through it those before, which snapshots share. */
interface History {
  step: number;
  call: Call;
  count: number;
  before?: History;
}

/** A run forgets its calls after this many, some 15 MB of them, so that a game can go on for ever. */
export const MAX_CALLS = 50_000;

export interface SavedRun {
  scene: Scene;
  state: Snapshot;
  steps: number;
  history: History | undefined | null;
  counted: ReadonlySet<string>;
}

/** A simulation with what a program has done to it. It is another `Simulation` after a replay, a rebuild or a change of level. */
export class HostedRun {
  simulation: Simulation;
  /** The bodies whose work has been counted from the start. */
  counted: ReadonlySet<string>;
  /** Of the simulation that took the last step. */
  events: StepEvents;
  private steps = 0;
  /** Null once it has been forgotten. */
  private history: History | undefined | null;

  constructor(
    private readonly start: Scene,
    audited: Iterable<string> = [],
  ) {
    this.simulation = listened(new Simulation(start).audit(audited));
    this.events = this.simulation.events;
    this.counted = new Set(this.simulation.audited);
  }

  step(): void {
    if (this.simulation.problem) return;
    this.simulation.step();
    this.steps++;
    this.events = this.simulation.events;
    this.goOnAs(onward(this.simulation));
  }

  goToLevel(id: string): void {
    this.goOnAs(enter(id, this.simulation));
  }

  /** The call must leave the run as it was if it throws. */
  perform<Result>(call: Call<Result>): Result {
    this.simulation.disturb();
    const result = call(this);
    this.simulation.disturb();
    const before = this.history;
    const count = (before?.count ?? 0) + 1;
    this.history = before === null || count > MAX_CALLS ? null : { step: this.steps, call, count, before };
    return result;
  }

  /** Plays the run again if it has not counted the work done on all of these. False if it no longer can. */
  countWork(ids: readonly string[]): boolean {
    if (ids.every((id) => this.counted.has(id))) return true;
    if (this.history === null) return false;
    const calls: History[] = [];
    for (let entry = this.history; entry; entry = entry.before) calls.push(entry);
    const again = new HostedRun(this.start, [...this.counted, ...ids]);
    const goTo = (step: number): void => {
      while (again.steps < step && !again.simulation.problem) again.step();
    };
    for (const { step, call } of calls.reverse()) {
      goTo(step);
      again.perform(call);
    }
    goTo(this.steps);
    this.simulation = again.simulation;
    this.counted = again.counted;
    return true;
  }

  save(): SavedRun {
    const { simulation, steps, history, counted } = this;
    return { scene: simulation.scene, state: simulation.snapshot(), steps, history, counted };
  }

  load({ scene, state, steps, history, counted }: SavedRun): void {
    if (scene !== this.simulation.scene) this.simulation = listened(new Simulation(scene));
    this.simulation.restore(state);
    this.simulation.disturb();
    this.steps = steps;
    this.history = history;
    this.counted = counted;
  }

  private goOnAs(next: Simulation): void {
    if (next === this.simulation) return;
    // A level starts with no work done, as a game that starts again does.
    next.run.work.load({ wanted: [...this.counted], entries: [] }, true);
    this.simulation = listened(next);
  }
}

function listened(simulation: Simulation): Simulation {
  simulation.events.listen();
  return simulation;
}
