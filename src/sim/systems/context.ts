import type { Engine } from '../../physics/engine';
import type { Evaluate } from '../../scene/formula';
import type { Side } from '../../scene/surroundings';
import type { Scene } from '../../scene/scene';
import type { Assembly } from '../assembly';
import { PlayerInput } from './controls/player-input';

/** Something that a rule may be waiting for. Bodies are the engine's. */
export type GameEvent =
  { type: 'touch' | 'part'; it: number; other: number } | { type: 'edge'; it: number; side: Side };

/** What all the living things of one run share. */
export class Context {
  readonly scene: Scene;
  readonly engine: Engine;
  readonly input = new PlayerInput();
  /** Of the step just taken. */
  readonly events: GameEvent[] = [];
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
    return (this.assembly.parts.get(id) as { index: number }).index;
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
