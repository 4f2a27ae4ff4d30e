import type { Engine } from '../physics';
import { cloneData } from '../scene/field-path';
import type { Evaluate } from '../scene/formula';
import type { Side } from '../scene/surroundings';
import type { Scene } from '../scene/scene';
import type { Assembly } from './assembly';
import type { SimInput } from './input';
import { isPlayerEvent, PlayerInput } from './systems/controls/player-input';
import type { System } from './system';

/** One of the engine's bodies has reached an edge of the world. */
export interface EdgeEvent {
  type: 'edge';
  it: number;
  side: Side;
}

interface SavedContext {
  input: object;
  startedAt: number;
}

/** The game's clock, the player's input and what has reached the edges. */
export class Context implements System {
  readonly scene: Scene;
  readonly engine: Engine;
  readonly player = new PlayerInput();
  /** Of the step just taken. */
  readonly events: EdgeEvent[] = [];
  /** The engine's time when the game last started. */
  startedAt = 0;

  constructor(readonly assembly: Assembly) {
    this.scene = assembly.scene;
    this.engine = assembly.engine;
  }

  /** The time that formulas know as `t`. */
  get clock(): number {
    return this.engine.time - this.startedAt;
  }

  /** The place of a body, a spring or a joint in the engine's table of those. */
  indexOf(id: string): number {
    return (this.assembly.objects.get(id) as { index: number }).index;
  }

  input(event: SimInput): void {
    if (isPlayerEvent(event)) this.player.take(event);
  }

  afterStep(): void {
    this.player.endStep();
  }

  save(): SavedContext {
    return { input: cloneData({ ...this.player }), startedAt: this.startedAt };
  }

  /** Keys that are held stay held through a restart. */
  load({ input, startedAt }: SavedContext, isRestart: boolean): void {
    if (isRestart) this.player.toggled = [];
    else Object.assign(this.player, cloneData(input));
    this.startedAt = isRestart ? this.engine.time : startedAt;
    this.events.length = 0;
  }

  carryFrom(previous: Context): void {
    this.load(previous.save(), false);
  }
}

/**
 * Compiles one of an object's formulas, with these names added to the scene's. Its random numbers are the same every
 * time, unless it has an `occasion`: they are then the same only within one step and for one value of that.
 */
export type CompileWith = (
  field: string,
  text: string,
  locals: Record<string, Evaluate>,
  occasion?: Evaluate,
) => Evaluate;
