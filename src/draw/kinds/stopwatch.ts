import type { Vec2 } from '../../math/vec2';
import type { Stopwatch } from '../../scene/kinds/cards';
import { type Message, message } from '../../scene/message';
import type { SimInput } from '../../sim/input';
import { type Camera, toScreen } from '../camera';
import type { Moment } from '../kind';
import { say, shorten } from '../text';
import { withAlpha } from '../theme';
import { cardDrawing, PADDING } from './card';

const SIZE: Vec2 = [11.5, 6.6];
const BUTTON = { top: 4, height: 2, width: 4.75 };
const BUTTON_LEFTS = { toggle: PADDING, reset: SIZE[0] - PADDING - BUTTON.width };

const titleOf = ({ name }: Stopwatch, say: (sentence: Message) => string): string => name || say(message('Stopwatch'));

/** What its display and its first button say. */
export function stopwatchFace({ id }: Stopwatch, { readings }: Moment): { time: string; toggle: Message } {
  const isRunning = readings?.values.get(`${id}.running`) === 1;
  return {
    time: `${(readings?.values.get(`${id}.time`) || 0).toFixed(3)} s`,
    toggle: isRunning ? message('Stop') : message('Start'),
  };
}

/** What a press at this point of the picture does, if it is on a button. Give it the stopwatch as `placedCard` does. */
export function stopwatchPress(
  { id, position, textSize }: Stopwatch,
  camera: Camera,
  point: Vec2,
): SimInput | undefined {
  const corner = toScreen(camera, position);
  const [x, y] = point.map((along, axis) => (along - corner[axis]) / (textSize * camera.zoom));
  if (y < BUTTON.top || y > BUTTON.top + BUTTON.height) return undefined;
  const button = (['toggle', 'reset'] as const).find(
    (each) => x >= BUTTON_LEFTS[each] && x <= BUTTON_LEFTS[each] + BUTTON.width,
  );
  return button && { type: 'stopwatch', id, button };
}

export const stopwatchDrawing = cardDrawing<Stopwatch>({
  size: () => SIZE,
  spoken: (watch, moment, translate) => [`${titleOf(watch, translate)}: ${stopwatchFace(watch, moment).time}`],
  paint(watch, surface, [width]) {
    const { context } = surface;
    const { theme } = context;
    const { time, toggle } = stopwatchFace(watch, context);
    const title = titleOf(watch, (sentence) => say(context, sentence));
    surface.text(shorten(title, (width - 2 * PADDING) / 0.9), [PADDING, 1.15], { color: theme.muted, size: 0.9 });
    surface.text(time, [width - PADDING, 2.7], { color: theme.ink, size: 1.6, bold: true, align: 'right' });
    const buttons = [
      [BUTTON_LEFTS.toggle, toggle, theme.accent, theme.paper],
      [BUTTON_LEFTS.reset, message('Zero'), withAlpha(theme.muted, 0.18), theme.ink],
    ] as const;
    for (const [left, words, fill, color] of buttons) {
      surface.box([left, BUTTON.top], [BUTTON.width, BUTTON.height], 0.4, fill);
      const middle: Vec2 = [left + BUTTON.width / 2, BUTTON.top + BUTTON.height / 2];
      surface.text(say(context, words), middle, { color, size: 0.9, bold: true, align: 'center' });
    }
  },
});
