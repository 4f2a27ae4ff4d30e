// A browser's key events, for `GameInput`. The editor and an exported page both use it.
import type { GameInput, KeyPress } from '../../src/playback/game-input';

export function keyPressOf(event: KeyboardEvent): KeyPress {
  const { code, key, repeat } = event;
  // Windows reports AltGr, which types characters, as Ctrl and Alt.
  const modifiers = event.getModifierState('AltGraph')
    ? []
    : (['Control', 'Meta'] as const).filter((modifier) => event.getModifierState(modifier));
  return { code, text: Array.from(key).length === 1 ? key : undefined, repeat, modifiers };
}

/** Presses are left to the host, which knows what else may want them. Releases are the scene's wherever the focus is. */
export function listenForReleases(input: () => GameInput | undefined): void {
  addEventListener('keyup', ({ code }) => input()?.keyUp(code), true);
  addEventListener('blur', () => input()?.releaseAll());
}
