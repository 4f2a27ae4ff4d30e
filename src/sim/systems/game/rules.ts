import type { Rule } from '../../../scene/kinds/rule';
import { message, PlumbError } from '../../../scene/message';
import type { Game } from './actions';
import { RunningRule } from './rule';

/** Rules that watch formulas may set each other off this many times in one step. */
const MAX_ROUNDS = 100;

/** A scene's rules, which act in the scene's order. */
export class Rules {
  readonly all: RunningRule[];
  private readonly enabled: RunningRule[];

  constructor(
    rules: readonly Rule[],
    private readonly game: Game,
  ) {
    this.all = rules.map((rule) => new RunningRule(rule, game));
    this.enabled = this.all.filter(({ rule }) => rule.enabled);
  }

  get needTouches(): boolean {
    return this.enabled.some(({ rule }) => ['contact', 'enter', 'leave', 'edge'].includes(rule.when.type));
  }

  get canRestart(): boolean {
    return this.enabled.some(({ rule }) => rule.do.some(({ type }) => ['win', 'lose', 'restart'].includes(type)));
  }

  beforeStep(): void {
    for (let index = 0; index < this.enabled.length; index++) this.enabled[index].hearInput();
  }

  afterStep(): void {
    const { enabled, game } = this;
    for (let index = 0; index < enabled.length; index++) enabled[index].hearEvents(game.context.events);
    for (let round = 1, acted = true; acted; round++) {
      acted = false;
      game.formulas.refresh();
      for (let index = 0; index < enabled.length; index++) {
        if (!enabled[index].watch()) continue;
        acted = true;
        // A formula that these actions have made false can become true again within this step.
        for (const rule of enabled) rule.noteIfFalse();
        if (round < MAX_ROUNDS) continue;
        const { id } = enabled[index];
        const problem = message(
          '{{id}} keeps being set off by what the rules do. Give it a cool-down, or change its formula.',
          { id },
        );
        throw new PlumbError({ ...problem, objectId: id });
      }
    }
  }
}
