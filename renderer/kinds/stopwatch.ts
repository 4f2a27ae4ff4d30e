import { stopwatchPress } from '../../src/draw/kinds/stopwatch';
import { placedCard } from '../../src/draw/screen-cards';
import type { Stopwatch } from '../../src/scene/kinds/cards';
import type { SimInput } from '../../src/sim/input';
import { currentCamera } from '../editor/view';
import { currentRun, play, sendInput } from '../playback/controls';
import { currentMoment } from '../playback/moment';
import { placingCard } from '../tools/cards';
import type { Pointer, Tool, Widget } from '../tools/tool';
import { cardEditing } from './card';
import { type EditorKind, toolIcon } from './kind';

const stopwatchTool: Tool = {
  id: 'stopwatch',
  title: 'Stopwatch',
  hint: 'Click to place a stopwatch. Work it by hand, or let photogates or conditions start and stop it.',
  icon: 'M10 2h4M12 14l3-3M20 14a8 8 0 1 1-16 0a8 8 0 1 1 16 0',
  key: 'Y',
  slot: 'rulers',
  snaps: false,
  group: 'measure',
  worksInRun: true,
  press: () => placingCard('Add a stopwatch', { kind: 'stopwatch' }),
};

const inputAt = (watch: Stopwatch, { screen }: Pointer): SimInput | undefined =>
  stopwatchPress(placedCard(watch, currentMoment()), currentCamera(), screen);

/** In the design there is no time to take, so Start plays the scene as well. */
function pressButton(watch: Stopwatch, input: SimInput): void {
  if (currentRun()) return sendInput(input);
  if (input.type !== 'stopwatch' || input.button !== 'toggle') return;
  play();
  if (watch.start.type === 'by-hand') sendInput(input);
}

const buttonsOf = (watch: Stopwatch): Widget => ({
  hover: (pointer) =>
    inputAt(watch, pointer) && { cursor: 'pointer', hint: 'Click to start, stop or zero the stopwatch.' },
  press(pointer) {
    const input = inputAt(watch, pointer);
    if (!input) return undefined;
    // As on a real one, it is the press that counts. Playing cancels any gesture, so that waits for the release.
    const isRunning = currentRun() !== undefined;
    if (isRunning) pressButton(watch, input);
    const release = (): void => (isRunning ? undefined : queueMicrotask(() => pressButton(watch, input)));
    return { snaps: false, cursor: 'pointer', move() {}, cancel() {}, release };
  },
});

export const stopwatchEditing: EditorKind<Stopwatch> = {
  ...cardEditing,
  icon: () => toolIcon(stopwatchTool),
  tools: [stopwatchTool],
  widget: buttonsOf,
};
