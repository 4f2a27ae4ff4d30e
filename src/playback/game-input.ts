import type { Vec2 } from '../math/vec2';
import { sameData } from '../scene/field-path';
import type { Scene } from '../scene/scene';
import { ANY_KEY } from '../scene/inputs';
import { wantedInputsOf } from '../scene/wanted-inputs';
import type { PlayerEvent } from '../sim/systems/controls/player-input';

/** The modifiers that make a shortcut of a key. Shift and Alt do not, as they type characters. */
export type Modifier = 'Control' | 'Meta';

export interface KeyPress {
  /** The key's place, as in `KeyboardEvent.code`. */
  code: string;
  /** The character that it types, if any. */
  text?: string;
  /** Sent by the keyboard because the key is still down. */
  repeat?: boolean;
  modifiers?: readonly Modifier[];
}

/** Whether the scene has a use for a key. Escape is never the scene's: it always gets the player out. */
export function wantsKey(scene: Scene, { code, text, modifiers = [] }: KeyPress): boolean {
  const { codes, characters } = wantedInputsOf(scene);
  if (code === 'Escape') return false;
  const others = modifiers.filter((modifier) => !code.startsWith(modifier));
  // A player who fires with Ctrl still steers.
  const isGameKey = (modifier: Modifier): boolean => codes.has(`${modifier}Left`) || codes.has(`${modifier}Right`);
  if (others.length > 0) return others.every(isGameKey) && codes.has(code);
  // Tab moves the focus, unless the scene asks for it by name.
  return codes.has(code) || (codes.has(ANY_KEY) && code !== 'Tab') || (characters && text !== undefined);
}

export function usesKeys(scene: Scene): boolean {
  const { codes, characters } = wantedInputsOf(scene);
  return codes.size > 0 || characters;
}

export function usesPointer(scene: Scene): boolean {
  const { pointer, clicks } = wantedInputsOf(scene);
  return pointer || clicks;
}

interface Game {
  readonly scene: Scene;
  readonly playing: boolean;
  send(event: PlayerEvent): void;
}

/** Decides which keys and clicks go to a playing scene, and keeps track of the keys that it holds. */
export class GameInput {
  private readonly held = new Set<string>();
  private mayHoldOthers = false;
  private pointer?: Vec2;
  private isPressed = false;

  constructor(private readonly game: Game) {}

  /** True if the key is the scene's, so that nothing else should act on it. */
  keyDown(press: KeyPress): boolean {
    const { game, held } = this;
    const { code, text, repeat, modifiers } = press;
    if (!game.playing || !wantsKey(game.scene, press)) return false;
    if (repeat && held.has(code)) return true;
    if (this.mayHoldOthers) game.send({ type: 'release-keys' });
    this.mayHoldOthers = false;
    held.add(code);
    // A key that stayed down through a pause takes hold again by its repeat, but has typed its letter already.
    game.send({ type: 'key', code, down: true, text: repeat || modifiers?.length ? undefined : text });
    return true;
  }

  keyUp(code: string): void {
    if (this.held.delete(code)) this.game.send({ type: 'key', code, down: false });
  }

  /** For a pause or a loss of focus, after which the releases would not be heard. */
  releaseAll(): void {
    if (this.held.size > 0) this.game.send({ type: 'release-keys' });
    this.held.clear();
    this.lift();
    this.pointer = undefined;
  }

  /** At another moment of its record, the run may hold keys that the player does not. The next press lets them go. */
  noteSeek(): void {
    this.mayHoldOthers = true;
  }

  /** Every input is recorded for replay, so only a move that matters is sent. */
  movePointer(point: Vec2): void {
    const { game } = this;
    if (!game.playing || !wantedInputsOf(game.scene).pointer || sameData(point, this.pointer)) return;
    this.pointer = point;
    game.send({ type: 'pointer', point });
  }

  /** In a scene that is played with the pointer, a press is a move in the game and grabs nothing. */
  get takesClicks(): boolean {
    return this.game.playing && usesPointer(this.game.scene);
  }

  /** True if the click is the scene's. */
  click(point: Vec2): boolean {
    if (!this.takesClicks) return false;
    this.pointer = point;
    this.isPressed = true;
    this.game.send({ type: 'click', point });
    return true;
  }

  /** Ends the press that `click` began. */
  lift(): void {
    if (this.isPressed) this.game.send({ type: 'lift' });
    this.isPressed = false;
  }
}
