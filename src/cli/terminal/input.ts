// What a terminal sends, as keys named like those of a browser.
import type { KeyPress, Modifier } from '../../playback/game-input';

/** `tap` is a press from a terminal that will never report its release. */
export type TerminalEvent =
  | ({ type: 'key'; action: 'tap' | 'press' | 'repeat' | 'release' } & Omit<KeyPress, 'repeat'>)
  | { type: 'mouse'; column: number; row: number; click: boolean }
  | { type: 'lift'; column: number; row: number }
  | { type: 'blur' }
  | { type: 'interrupt' };

const ESCAPE = '\x1b';
const ARROWS: Record<string, string> = {
  A: 'ArrowUp',
  B: 'ArrowDown',
  C: 'ArrowRight',
  D: 'ArrowLeft',
  H: 'Home',
  F: 'End',
};

// prettier-ignore
const NAMED_KEYS: Record<string, string> = {
  ' ': 'Space', '\r': 'Enter', '\n': 'Enter', '\t': 'Tab', '\x7f': 'Backspace', [ESCAPE]: 'Escape',
  '-': 'Minus', '=': 'Equal', '[': 'BracketLeft', ']': 'BracketRight', '\\': 'Backslash', ';': 'Semicolon',
  "'": 'Quote', ',': 'Comma', '.': 'Period', '/': 'Slash', '`': 'Backquote',
  // The kitty protocol's own numbers.
  '\ue061': 'ShiftLeft', '\ue062': 'ControlLeft', '\ue063': 'AltLeft',
  '\ue067': 'ShiftRight', '\ue068': 'ControlRight', '\ue069': 'AltRight',
};

function keyOf(letter: string): { code: string; text?: string } {
  const plain = /[a-z]/i.test(letter) ? `Key${letter.toUpperCase()}` : /\d/.test(letter) ? `Digit${letter}` : letter;
  return { code: NAMED_KEYS[letter] ?? plain, ...(/\P{C}/u.test(letter) && { text: letter }) };
}

const KITTY_ACTIONS = ['press', 'press', 'repeat', 'release'] as const;
const isCodePoint = (value: number): boolean => value > 0 && value <= 0x10ffff;

/** A sequence gives its modifiers as one more than a sum of bits. */
function modifiersOf(parameter: number | undefined): Modifier[] {
  const bits = (parameter || 1) - 1;
  return (['Control', 'Meta'] as const).filter((modifier) => bits & (modifier === 'Control' ? 4 : 8));
}

/** Turns what arrives into events. It understands the kitty keyboard protocol, which alone reports releases. */
export class InputDecoder {
  /** The start of a sequence whose end has not come yet. */
  private pending = '';
  private reportsReleases = false;

  get isWaiting(): boolean {
    return this.pending !== '';
  }

  decode(chunk: string): TerminalEvent[] {
    const events: TerminalEvent[] = [];
    let text = this.pending + chunk;
    while (text) {
      const sequence =
        text[0] === ESCAPE ? /^(?:\[([0-?]*)[ -/]*([@-~])|O([A-Z])|(?:\[[ -?]*|O)?$)/.exec(text.slice(1)) : null;
      const final = sequence?.[2] ?? sequence?.[3];
      if (sequence && !final) break;
      const [letter] = text;
      const event = sequence && final ? this.fromSequence(sequence[1] ?? '', final) : this.fromLetter(letter);
      if (event) events.push(event);
      text = text.slice(sequence ? 1 + sequence[0].length : letter.length);
    }
    this.pending = text;
    return events;
  }

  /** Call it when nothing more has come for a moment: an escape with nothing after it is the Escape key. */
  flush(): TerminalEvent[] {
    const wasEscape = this.pending === ESCAPE;
    this.pending = '';
    return wasEscape ? [this.fromLetter(ESCAPE)] : [];
  }

  private fromLetter(letter: string): TerminalEvent {
    if (letter === '\x03') return { type: 'interrupt' };
    if (letter >= ' ' || letter in NAMED_KEYS) return { type: 'key', ...keyOf(letter), action: 'tap' };
    // Ctrl takes 64 from a capital letter's number.
    const { code } = keyOf(String.fromCharCode(letter.charCodeAt(0) + 64));
    return { type: 'key', code, modifiers: ['Control'], action: 'tap' };
  }

  private fromSequence(parameters: string, final: string): TerminalEvent | undefined {
    const [first = [], second = [], third = []] = parameters
      .replace(/^[<?]/, '')
      .split(';')
      .map((parameter) => parameter.split(':').map(Number));
    if (parameters.startsWith('<')) {
      const cell = { column: second[0] - 1, row: third[0] - 1 };
      const isLeft = first[0] === 0;
      return isLeft && final === 'm' ? { type: 'lift', ...cell } : { type: 'mouse', ...cell, click: isLeft };
    }
    if (final === 'O') return { type: 'blur' };
    if (final === 'u' && parameters.startsWith('?')) {
      this.reportsReleases = (first[0] & 2) !== 0;
      return undefined;
    }
    const action = this.reportsReleases ? (KITTY_ACTIONS[second[1] ?? 1] ?? 'press') : 'tap';
    const modifiers = modifiersOf(second[0]);
    if (final in ARROWS) return { type: 'key', code: ARROWS[final], modifiers, action };
    if (final !== 'u' || !isCodePoint(first[0])) return undefined;
    const key = keyOf(String.fromCodePoint(first[0]));
    if (key.code === 'KeyC' && modifiers.includes('Control')) return { type: 'interrupt' };
    const text = isCodePoint(third[0]) ? String.fromCodePoint(third[0]) : key.text;
    return { type: 'key', code: key.code, text, modifiers, action };
  }
}

// In milliseconds.
const FIRST_HOLD = 200;
const REPEAT_HOLD = 110;
const INTERRUPTED_HOLD = 550;

// prettier-ignore
const OPPOSITES: Record<string, string> = {
  ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft', ArrowUp: 'ArrowDown', ArrowDown: 'ArrowUp',
  KeyA: 'KeyD', KeyD: 'KeyA', KeyW: 'KeyS', KeyS: 'KeyW',
};

/** Most terminals report only presses and repeats, so a key counts as held until its repeats stop coming. */
export class HeldKeys {
  private readonly until = new Map<string, number>();

  tap(code: string, now: number): void {
    const isRepeat = this.until.has(code);
    // A second key silences the repeats of the first, though it is still down: one runs on through a jump.
    for (const other of isRepeat ? [] : this.until.keys()) {
      this.until.set(other, other === OPPOSITES[code] ? now : now + INTERRUPTED_HOLD);
    }
    this.until.set(code, now + (isRepeat ? REPEAT_HOLD : FIRST_HOLD));
  }

  /** The keys that have now been let go. */
  release(now: number): string[] {
    const released = [...this.until].filter(([, time]) => time <= now).map(([code]) => code);
    for (const code of released) this.until.delete(code);
    return released;
  }
}
