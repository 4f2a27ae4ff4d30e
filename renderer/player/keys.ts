import type { Player } from '../../src/playback/player';
import { ANY_KEY } from '../../src/scene/inputs';
import { wantedInputsOf } from '../../src/scene/wanted-inputs';
import { keyPressOf, listenForReleases } from '../dom/game-keys';
import { element } from '../dom/element';
import { t } from './page';

const CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
  Enter: '⏎',
  Space: '␣',
  [ANY_KEY]: '●',
};

/** What is typed into these is not for the scene. */
const TYPED_IN = 'input:not([type=range], [type=checkbox], .typing), textarea';

/** While it plays, the scene's keys win; Escape pauses, and Space does whenever the scene has no use for it. */
export function listenToKeys(player: Player): void {
  addEventListener('keydown', (event) => {
    const { run } = player;
    const { code, target } = event;
    if (event.isComposing || (target instanceof Element && target.matches(TYPED_IN))) return;
    const press = keyPressOf(event);
    if (run.input.keyDown(press)) return event.preventDefault();
    if (press.modifiers?.length) return;
    if (code === 'Escape') run.pause();
    else if (
      code !== 'Space' ||
      (target instanceof HTMLElement && target.matches('button, select, summary, [type=checkbox]'))
    )
      return;
    else if (!event.repeat) run.togglePlay();
    event.preventDefault();
  });
  listenForReleases(() => player.run.input);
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
    player.run.play();
    player.run.input.keyDown({ code });
  });
  button.addEventListener('lostpointercapture', () => player.run.input.keyUp(code));
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  return button;
}

/** For a typing game, a field that brings up the on-screen keyboard, whose keys have no codes. */
export function typingField(player: Player): HTMLElement[] {
  if (!wantedInputsOf(player.run.scene).characters) return [];
  const field = element('input', {
    class: 'typing',
    placeholder: t('Type here'),
    'aria-label': t('Type here'),
    autocapitalize: 'off',
    autocomplete: 'off',
  });
  field.addEventListener('input', () => {
    player.run.input.keyDown({ code: 'Unidentified', text: field.value });
    player.run.input.keyUp('Unidentified');
    field.value = '';
  });
  field.addEventListener('focus', () => player.run.play());
  return [field];
}

/** A button for each of the scene's keys, shown on touch screens. Left and right go under the left thumb. */
export function touchKeys(player: Player): HTMLElement {
  const { codes } = wantedInputsOf(player.run.scene);
  const sideways = ['ArrowLeft', 'ArrowRight', 'KeyA', 'KeyD'].filter((code) => codes.has(code));
  const [left, right] = [sideways, [...codes].filter((code) => !sideways.includes(code))].map((hand) =>
    element('div', {}, ...hand.map((code) => keyButton(player, code))),
  );
  return element('div', { class: 'keys' }, left, right);
}
