import { subtract, type Vec2 } from '../../../math/vec2';

/** `code` is the key's place, as in `KeyboardEvent.code`; `text` is the character that it typed, if any. */
export type PlayerEvent =
  | { type: 'key'; code: string; down: boolean; text?: string }
  | { type: 'release-keys' }
  | { type: 'pointer'; point: Vec2 }
  /** A press, which lasts until the pointer is lifted. */
  | { type: 'click'; point: Vec2 }
  | { type: 'lift' };

/** The keyboard and the pointer as one step sees them. */
export class PlayerInput {
  /** In the order in which they went down. */
  held: string[] = [];
  /** Since the last step. A tap shorter than a step is here without ever being held. */
  pressed: string[] = [];
  released: string[] = [];
  /** Those that have been pressed an odd number of times since the game started. */
  toggled: string[] = [];
  typed = '';
  clicks: Vec2[] = [];
  /** Null until the pointer has been over the scene. */
  pointer: Vec2 | null = null;
  /** Where it was pressed, or null while it is up. */
  pressedAt: Vec2 | null = null;
  /** The way from the latest press to where the pointer is, or was lifted. */
  drag: Vec2 = [0, 0];
  /** Since the last step. */
  isLifted = false;

  take(event: PlayerEvent): void {
    if (event.type === 'release-keys') {
      this.released.push(...this.held);
      this.held = [];
    } else if (event.type === 'lift') {
      this.isLifted ||= this.pressedAt !== null;
      this.pressedAt = null;
    } else if (event.type !== 'key') {
      this.pointer = [...event.point];
      if (event.type === 'click') this.clicks.push((this.pressedAt = [...event.point]));
      if (this.pressedAt) this.drag = subtract(event.point, this.pressedAt);
    } else if (event.down) {
      this.typed += event.text ?? '';
      if (this.held.includes(event.code)) return;
      this.held.push(event.code);
      this.pressed.push(event.code);
      const others = this.toggled.filter((code) => code !== event.code);
      this.toggled = others.length < this.toggled.length ? others : [...others, event.code];
    } else if (this.held.includes(event.code)) {
      this.held = this.held.filter((code) => code !== event.code);
      this.released.push(event.code);
    }
  }

  /** The value of one of the `POINTER_NAMES`, by its place among them. */
  readPointer(place: number): number {
    if (place < 2) return this.pointer?.[place] ?? 0;
    return place < 4 ? this.drag[place - 2] : Number(this.pressedAt !== null);
  }

  isDown(code: string): boolean {
    return this.held.includes(code) || this.pressed.includes(code);
  }

  isOn(code: string, toggles: boolean): boolean {
    return toggles ? this.toggled.includes(code) : this.isDown(code);
  }

  /** −1, 0 or 1: opposite keys cancel. */
  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  endStep(): void {
    this.pressed.length = this.released.length = this.clicks.length = 0;
    this.typed = '';
    this.isLifted = false;
  }
}

export function isPlayerEvent(event: { type: string }): event is PlayerEvent {
  return ['key', 'release-keys', 'pointer', 'click', 'lift'].includes(event.type);
}
