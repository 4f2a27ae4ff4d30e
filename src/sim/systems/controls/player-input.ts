import type { Vec2 } from '../../../math/vec2';
import type { Scene } from '../../../scene/scene';

/** `code` is the key's place, as in `KeyboardEvent.code`; `text` is the character that it typed, if any. */
export type PlayerEvent =
  | { type: 'key'; code: string; down: boolean; text?: string }
  | { type: 'release-keys' }
  | { type: 'pointer'; point: Vec2 }
  | { type: 'click'; point: Vec2 };

/** In a key trigger, it stands for every key. */
export const ANY_KEY = 'any';
/** Starts again once a game is won or lost. */
export const PLAY_AGAIN_KEY = 'Enter';

/** The keyboard and the pointer as one step sees them. */
export class PlayerInput {
  /** In the order in which they went down. */
  held: string[] = [];
  /** Since the last step. A tap shorter than a step is here without ever being held. */
  pressed: string[] = [];
  released: string[] = [];
  typed = '';
  clicks: Vec2[] = [];
  /** Null until the pointer has been over the scene. */
  pointer: Vec2 | null = null;

  take(event: PlayerEvent): void {
    if (event.type === 'release-keys') {
      this.released.push(...this.held);
      this.held = [];
    } else if (event.type !== 'key') {
      this.pointer = [...event.point];
      if (event.type === 'click') this.clicks.push([...event.point]);
    } else if (event.down) {
      this.typed += event.text ?? '';
      if (this.held.includes(event.code)) return;
      this.held.push(event.code);
      this.pressed.push(event.code);
    } else if (this.held.includes(event.code)) {
      this.held = this.held.filter((code) => code !== event.code);
      this.released.push(event.code);
    }
  }

  isDown(code: string): boolean {
    return this.held.includes(code) || this.pressed.includes(code);
  }

  /** −1, 0 or 1: opposite keys cancel. */
  axis(negative: string, positive: string): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  endStep(): void {
    this.pressed.length = this.released.length = this.clicks.length = 0;
    this.typed = '';
  }
}

/** What a scene takes from its player, so that whoever shows it can leave the rest to its own shortcuts. */
export interface WantedInputs {
  codes: ReadonlySet<string>;
  /** Every key that types a character. */
  characters: boolean;
  pointer: boolean;
  clicks: boolean;
}

const wantedByScene = new WeakMap<Scene, WantedInputs>();
const USES_POINTER = /\bpointer\.[xy]\b/;

function findWantedInputs(scene: Scene): WantedInputs {
  const codes = new Set<string>();
  const wants = { characters: false, pointer: false, clicks: false };
  for (const object of scene.order.map((id) => scene.objects[id])) {
    if (object.kind === 'body') {
      const { control, drive, follow } = object;
      for (const key of ['left', 'right', 'up', 'down', 'jump', 'forward', 'back']) {
        if (control && key in control) codes.add((control as unknown as Record<string, string>)[key]);
      }
      wants.pointer ||= control?.type === 'pointer' || (drive?.type === 'glide' && drive.toward === 'pointer');
      wants.clicks ||= drive?.type === 'glide' && drive.toward === 'click';
      if (drive || follow) wants.pointer ||= USES_POINTER.test(JSON.stringify([drive, follow]));
    } else if (object.kind === 'joint' && 'motor' in object && object.motor?.keys) {
      codes.add(object.motor.keys.forward).add(object.motor.keys.back);
    } else if (object.kind === 'rule' && object.enabled) {
      if (object.when.type === 'key') codes.add(object.when.key);
      if (object.do.some(({ type }) => type === 'win' || type === 'lose')) codes.add(PLAY_AGAIN_KEY);
      wants.characters ||= object.when.type === 'typing';
      wants.clicks ||= object.when.type === 'click';
    }
    if (object.kind === 'rule' || object.kind === 'field' || object.kind === 'variable') {
      wants.pointer ||= USES_POINTER.test(JSON.stringify(object));
    }
  }
  return { ...wants, codes };
}

export function wantedInputsOf(scene: Scene): WantedInputs {
  let wanted = wantedByScene.get(scene);
  if (!wanted) wantedByScene.set(scene, (wanted = findWantedInputs(scene)));
  return wanted;
}

export function isPlayerEvent(event: { type: string }): event is PlayerEvent {
  return ['key', 'release-keys', 'pointer', 'click'].includes(event.type);
}
