import { variablesSetByRules } from '../../../scene/formula/changing';
import { levelOf } from '../../../scene/levels';
import { objectsOfKind, type Scene } from '../../../scene/scene';
import { OUTCOME } from '../../blocks';
import type { Context } from '../../context';
import type { System } from '../../system';
import type { Formulas } from '../formulas/formulas';
import type { Game } from './game';

interface LevelState {
  /** The level that a rule has asked for, `''` being the next, and the engine's time at which to leave for it. */
  leaving?: { level: string; at: number };
  /** The shared variables as the level before left them. A restart goes back to these. */
  brought: [id: string, value: number][];
}

export const hasLevels = (scene: Scene): boolean =>
  scene.levels !== undefined ||
  objectsOfKind(scene, 'rule').some((rule) => rule.do.some(({ type }) => type === 'level'));

/** The way from one level to another. A run is of one level, so its host does the leaving: see `Simulation.onward`. */
export class Levels implements System {
  private state: LevelState = { brought: [] };

  constructor(
    private readonly context: Context,
    private readonly formulas: Formulas,
    private readonly game: Game,
  ) {}

  /** Left out, `level` is the next; after the last, the game is won. The first request stands. */
  goTo(level: string | undefined, seconds: number): void {
    const { engine, scene } = this.context;
    if (this.state.leaving) return;
    this.state = {
      ...this.state,
      leaving: { level: level ?? '', at: engine.time + seconds * scene.world.playbackSpeed },
    };
  }

  /** The level to go on in, once it is time. */
  get due(): string | undefined {
    const { leaving } = this.state;
    const { engine, scene } = this.context;
    if (!leaving || engine.time + engine.settings.timeStep / 2 < leaving.at) return undefined;
    const ids = scene.levels?.map(({ id }) => id) ?? [];
    return leaving.level === ''
      ? (ids[ids.indexOf(levelOf(scene) ?? '') + 1] ?? '')
      : ids.find((id) => id === leaving.level);
  }

  afterStep(): void {
    if (this.due !== '') return;
    this.game.end(OUTCOME.won, '');
    this.state = { brought: this.state.brought };
  }

  /** Takes over the variables that rules have set, in that level or an earlier one. */
  arriveFrom(previous: Levels): void {
    const { scene } = previous.context;
    const set = new Set([...variablesSetByRules(scene), ...previous.state.brought.map(([id]) => id)]);
    const carried = objectsOfKind(scene, 'variable').filter(({ id, shared }) => shared && set.has(id));
    this.state = { brought: carried.map(({ id }) => [id, previous.formulas.valueOf(id)]) };
  }

  save(): LevelState {
    return this.state;
  }

  load(saved: LevelState, isRestart: boolean): void {
    this.state = isRestart ? { brought: this.state.brought } : saved;
    if (isRestart) for (const [id, value] of this.state.brought) this.formulas.setVariable(id, value);
  }

  carryFrom(previous: Levels): void {
    const ids = new Set(objectsOfKind(this.context.scene, 'variable').map(({ id }) => id));
    this.state = { ...previous.state, brought: previous.state.brought.filter(([id]) => ids.has(id)) };
  }
}
