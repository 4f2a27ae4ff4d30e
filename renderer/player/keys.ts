import { ANY_KEY, wantedInputsOf, wantsKey } from '../../src/sim/systems/controls/player-input';
import { element, t } from './page';
import type { Player } from './player';

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
  Enter: '⏎',
  Space: '␣',
  [ANY_KEY]: '●',
};

/** While it plays, the scene's keys win; Escape pauses, and Space does whenever the scene has no use for it. */
export function listenToKeys(player: Player): void {
  addEventListener('keydown', (event) => {
    const { code, key, target } = event;
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    const text = [...key].length === 1 ? key : undefined;
    if (player.playing && code !== 'Tab' && wantsKey(player.scene, code, text)) {
      if (!event.repeat) player.send({ type: 'key', code, down: true, text });
    } else if (code === 'Escape') player.setPlaying(false);
    else if (code !== 'Space' || (target instanceof HTMLElement && target.matches('button, select'))) return;
    else if (!event.repeat) player.setPlaying(!player.playing);
    event.preventDefault();
  });
  addEventListener('keyup', ({ code, key }) => {
    if (wantsKey(player.scene, code, key)) player.send({ type: 'key', code, down: false });
  });
  addEventListener('blur', () => {
    const { codes, characters } = wantedInputsOf(player.scene);
    if (codes.size > 0 || characters) player.send({ type: 'release-keys' });
  });
}

function keyButton(player: Player, code: string): HTMLElement {
  const button = element(
    'button',
    { type: 'button', 'aria-label': code },
    CAPS[code] ?? code.replace(/^(Key|Digit)/, ''),
  );
  button.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    if (!player.playing) player.setPlaying(true);
    player.send({ type: 'key', code, down: true });
  });
  button.addEventListener('lostpointercapture', () => player.send({ type: 'key', code, down: false }));
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  return button;
}

/** For a typing game, a field that brings up the on-screen keyboard, whose keys have no codes. */
export function typingField(player: Player): HTMLElement[] {
  if (!wantedInputsOf(player.scene).characters) return [];
  const field = element('input', {
    class: 'typing',
    placeholder: t('Type here'),
    'aria-label': t('Type here'),
    autocapitalize: 'off',
    autocomplete: 'off',
  });
  field.addEventListener('input', () => {
    for (const down of [true, false]) player.send({ type: 'key', code: 'Unidentified', down, text: field.value });
    field.value = '';
  });
  field.addEventListener('focus', () => player.setPlaying(true));
  return [field];
}

/** A button for each of the scene's keys, shown on touch screens. Left and right go under the left thumb. */
export function touchKeys(player: Player): HTMLElement {
  const { codes } = wantedInputsOf(player.scene);
  const sideways = ['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'].filter((code) => codes.has(code));
  const [left, right] = [sideways, [...codes].filter((code) => !sideways.includes(code))].map((hand) =>
    element('div', {}, ...hand.map((code) => keyButton(player, code))),
  );
  return element('div', { class: 'keys' }, left, right);
}
