import { packRgb } from '../../../scene/color';
import { OUTCOME, GAME_BLOCK } from '../../blocks';
import type { Context } from '../../context';
import type { System } from '../../system';
import type { FollowCamera } from './camera';
import { Jukebox } from './jukebox';

// In seconds as the player sees them, whatever the scene's playback speed.
const FLASH_SECONDS = 0.35;
const LETTERS_PER_SECOND = 30;

const NEW_GAME = {
  outcome: OUTCOME.playing as number,
  closingWords: '',
  endedAt: 0,
  message: '',
  messageFrom: 0,
  messageSeconds: 0,
  typed: false,
  flashColor: 0,
  flashAt: -1,
};

type GameState = typeof NEW_GAME;

/** The game as a whole: its end, and the message and the flash that the player is shown. */
export class Game implements System {
  state: GameState = { ...NEW_GAME };
  /** The rule that has asked for a restart, which comes once the other rules have acted. */
  restartBy: string | undefined;
  /** How many bodies the rules have spawned in this step. */
  spawns = 0;
  /** A system of its own. */
  readonly jukebox: Jukebox;

  constructor(private readonly context: Context) {
    this.jukebox = new Jukebox(context);
  }

  get hasEnded(): boolean {
    return this.state.outcome !== OUTCOME.playing;
  }

  show(message: string, messageSeconds: number, typed: boolean): void {
    Object.assign(this.state, { message, messageSeconds, typed, messageFrom: this.context.engine.time });
  }

  flash(color: string): void {
    Object.assign(this.state, { flashColor: packRgb(color), flashAt: this.context.engine.time });
  }

  /** The first ending stands. */
  end(outcome: number, closingWords: string): void {
    if (this.hasEnded) return;
    Object.assign(this.state, { outcome, closingWords, endedAt: this.context.clock });
  }

  /** After the end everything stops where it is, as the engine leaves sleeping bodies alone. */
  beforeStep(): void {
    if (this.hasEnded) this.context.engine.sleepAll();
  }

  save(): GameState {
    return { ...this.state };
  }

  load(saved: GameState): void {
    this.state = { ...saved };
    this.restartBy = undefined;
  }

  carryFrom(previous: Game): void {
    this.load(previous.state);
  }

  block(camera: FollowCamera['state']): Float64Array {
    const { state } = this;
    const { engine, scene } = this.context;
    const since = (time: number): number => (engine.time - time) / scene.world.playbackSpeed;
    const letters = Array.from(state.message).length;
    const typing = state.typed ? letters / LETTERS_PER_SECOND : 0;
    const message = since(state.messageFrom) < typing + state.messageSeconds ? state.message : '';
    const text = message + state.closingWords;
    const head: Omit<Record<keyof typeof GAME_BLOCK, number>, 'size'> = {
      clock: this.hasEnded ? state.endedAt : this.context.clock,
      outcome: state.outcome,
      flash: state.flashAt < 0 ? 0 : Math.max(0, 1 - since(state.flashAt) / FLASH_SECONDS),
      flashColor: state.flashColor,
      ...camera,
      messageShown: state.typed
        ? Math.min(letters, Math.floor(since(state.messageFrom) * LETTERS_PER_SECOND))
        : letters,
      messageLength: message.length,
    };
    const block = new Float64Array(GAME_BLOCK.size + text.length);
    for (const [key, value] of Object.entries(head)) block[GAME_BLOCK[key as keyof typeof head]] = value;
    for (let place = 0; place < text.length; place++) block[GAME_BLOCK.size + place] = text.charCodeAt(place);
    return block;
  }
}
