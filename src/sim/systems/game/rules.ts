import { message, PlumbError } from '../../../scene/message';
import { SimRule } from '../../kinds/rule';
import type { RunServices } from '../../services';
import type { System } from '../../system';
import { PLAY_AGAIN_KEY } from '../../../scene/inputs';
import { Hearing } from './hearing';
import type { Restart } from './restart';

/** Rules that watch formulas may set each other off this many times in one step. */
const MAX_ROUNDS = 100;
/** In seconds: a click that soon after the end was still meant for the game. */
const CLICK_GRACE = 0.5;

/** A scene's rules, which act in the scene's order. */
export class Rules implements System {
  private readonly enabled: SimRule[];
  /** Those of them that watch a formula. */
  private readonly watching: SimRule[];
  private readonly hearing: Hearing;

  constructor(
    private readonly run: RunServices,
    private readonly restart: Restart,
  ) {
    this.enabled = run.assembly.objectsOf(SimRule).filter(({ rule }) => rule.enabled);
    this.watching = this.enabled.filter(({ rule }) => 'formula' in rule.when);
    this.hearing = new Hearing(this.enabled, run);
  }

  beginStep(): void {
    const { context, game } = this.run;
    const { player } = context;
    game.spawns = 0;
    const isClicked = player.clicks.length > 0 && context.clock - game.state.endedAt > CLICK_GRACE;
    if (game.hasEnded && (isClicked || player.pressed.includes(PLAY_AGAIN_KEY))) this.restart.now();
    else this.hearInput();
    this.finishActions();
  }

  afterStep(): void {
    const { context, formulas } = this.run;
    formulas.refresh();
    if (this.enabled.length > 0) this.hearing.tell();
    this.watchFormulas();
    context.events.length = 0;
    this.finishActions();
  }

  /** A press, a drag and a release come in that order, even within one step. */
  private hearInput(): void {
    const { enabled, run } = this;
    const { isLifted, pressedAt } = run.context.player;
    const isPointing = isLifted || pressedAt !== null;
    if (isPointing) run.formulas.refresh();
    if (isLifted && pressedAt) this.hearPointer('release');
    for (let index = 0; index < enabled.length; index++) enabled[index].hearInput();
    if (isPointing) this.hearPointer('drag');
    if (isLifted && !pressedAt) this.hearPointer('release');
  }

  private hearPointer(phase: 'drag' | 'release'): void {
    for (let index = 0; index < this.enabled.length; index++) this.enabled[index].hearPointer(phase);
  }

  /** What has to wait until every rule has acted. */
  private finishActions(): void {
    const { game, settings, registry } = this.run;
    const { restartBy } = game;
    game.restartBy = undefined;
    settings.follow();
    registry.finishRemovals();
    if (restartBy !== undefined) this.restart.byRule(restartBy);
  }

  private watchFormulas(): void {
    const { watching } = this;
    for (let round = 1, acted = true; acted; round++) {
      acted = false;
      this.run.formulas.refresh();
      for (let index = 0; index < watching.length; index++) {
        if (!watching[index].watch()) continue;
        acted = true;
        // A formula that these actions have made false can become true again within this step.
        for (const rule of watching) rule.noteIfFalse();
        if (round < MAX_ROUNDS) continue;
        const { id } = watching[index];
        const problem = message(
          '{{id}} keeps being set off by what the rules do. Give it a cool-down, or change its formula.',
          { id },
        );
        throw new PlumbError({ ...problem, objectId: id });
      }
    }
  }
}
