import type { SimInput } from './input';

/**
 * The one interface by which a run steps, saves, loads and carries over whatever lives outside the engine. Each hook is
 * called on every system in the order of systems/index.ts, and every hook is optional.
 */
export interface System {
  /** Set to leave it out of `beforeStep` and `afterStep` once a game is won or lost. */
  readonly stopsWithGame?: boolean;

  /** Called once, when every object exists. It may now add to the engine, and compile formulas. */
  connect?(): void;
  /** Called before the first step of a new run, and again once a run has been carried over. */
  resume?(): void;

  input?(event: SimInput): void;
  /** Acts on the input since the last step. A game can end or restart here, before anything moves. */
  beginStep?(): void;
  beforeStep?(): void;
  afterStep?(): void;
  /** One of the engine's bodies is about to be taken into another. */
  bodiesMerged?(survivor: number, absorbed: number): void;
  /** The engine's body has gone, and another may soon take its index. */
  bodyRemoved?(body: number): void;

  /** All its state, as plain data that later steps will not change. */
  save?(): unknown;
  /** When a game restarts, the run's random numbers go on, or every game would be the same. */
  load?(saved: unknown, isRestart: boolean): void;
  /**
   * After an edit in mid-run: takes over the state of its counterpart in the run so far. `renumbered` gives the old
   * engine's bodies their indices in the new one; a system that owns bodies adds them for those that follow.
   */
  carryFrom?(previous: this, renumbered: Map<number, number>): void;
}

/** Saves, and loads again, those of a list that have any state. */
export class Saver {
  private readonly saving: System[];

  constructor(systems: readonly System[]) {
    this.saving = systems.filter((system) => system.save);
  }

  save(): unknown[] {
    return this.saving.map((system) => system.save?.());
  }

  load(saved: readonly unknown[], isRestart: boolean): void {
    this.saving.forEach((system, index) => system.load?.(saved[index], isRestart));
  }
}

/** Calls the step hooks of a list. It skips those that have none, as a scene may hold many thousands of objects. */
export class Stepper {
  private readonly active: System[];

  constructor(
    systems: readonly System[],
    private readonly game: { readonly hasEnded: boolean },
  ) {
    this.active = systems.filter((system) => system.beginStep ?? system.beforeStep ?? system.afterStep);
  }

  beginStep(): void {
    for (let index = 0; index < this.active.length; index++) this.active[index].beginStep?.();
  }

  beforeStep(): void {
    for (let index = 0; index < this.active.length; index++) this.running(index)?.beforeStep?.();
  }

  afterStep(): void {
    for (let index = 0; index < this.active.length; index++) this.running(index)?.afterStep?.();
  }

  private running(index: number): System | undefined {
    const system = this.active[index];
    return system.stopsWithGame && this.game.hasEnded ? undefined : system;
  }
}
