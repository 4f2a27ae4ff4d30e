import type { Meter } from '../../scene/kinds/cards';
import { message } from '../../scene/message';
import type { Scene } from '../../scene/scene';
import { findQuantity, unitOf } from '../../sim/measure/quantities';
import { formulaTitle } from '../../sim/measure/titles';
import { cardDrawing, PADDING } from './card';
import { estimateWidth, formatReading, say, shorten, wrapText } from '../text';
import type { Moment, Translate } from '../kind';

const SIZES = { title: 0.9, value: 1.5, mistake: 0.85 };
const MAX_TITLE_WIDTH = 22;
const MISTAKE_WIDTH = 18;
const MISTAKE_LINES = 4;

/** One quantity is named in words. A longer formula would not fit so, and is shown as it was typed. */
export function meterTitle({ name, formula }: Meter, scene: Scene, translate: Translate = ({ text }) => text): string {
  if (name !== undefined || !findQuantity(scene, formula)) return name ?? formula;
  return formulaTitle(formula, scene, (english, values) => translate(message(english, values)));
}

export function meterText(meter: Meter, { scene, readings }: Moment): string {
  const value = readings?.values.get(meter.formula) ?? NaN;
  return formatReading(value, meterUnit(meter, scene), meter.digits, true);
}

function meterUnit(meter: Meter, scene: Scene): string | undefined {
  return meter.unit ?? unitOf(meter.formula, scene);
}

export const meterDrawing = cardDrawing<Meter>({
  spoken: (meter, moment, translate) => [`${meterTitle(meter, moment.scene, translate)}: ${meterText(meter, moment)}`],
  size(meter, moment) {
    if (moment.readings?.mistakes.has(meter.formula)) return [MISTAKE_WIDTH + 2 * PADDING, 2.4 + 1.1 * MISTAKE_LINES];
    // Room for a sign and a leading zero, so that the card keeps its size while the value changes.
    const usual = `−0.${'0'.repeat(meter.digits)} ${meterUnit(meter, moment.scene) ?? ''}`;
    const value = Math.max(estimateWidth(usual), estimateWidth(meterText(meter, moment).replace(/^−?/, '−')));
    const title = Math.min(MAX_TITLE_WIDTH, estimateWidth(meterTitle(meter, moment.scene)));
    return [Math.max(value * SIZES.value, title * SIZES.title) + 2 * PADDING, 4.1];
  },
  paint(meter, surface, [width]) {
    const { context } = surface;
    const { theme, readings } = context;
    const title = shorten(
      meterTitle(meter, context.scene, context.translate),
      (width - 2 * PADDING) / SIZES.title + 0.01,
    );
    surface.text(title, [PADDING, 1.15], { color: theme.muted, size: SIZES.title });
    const mistake = readings?.mistakes.get(meter.formula);
    if (!mistake) {
      const style = { color: theme.ink, size: SIZES.value, bold: true, align: 'right' } as const;
      return surface.text(meterText(meter, context), [width - PADDING, 2.75], style);
    }
    wrapText(say(context, mistake), MISTAKE_WIDTH / SIZES.mistake)
      .slice(0, MISTAKE_LINES)
      .forEach((line, i) => surface.text(line, [PADDING, 2.4 + 1.1 * i], { color: theme.danger, size: SIZES.mistake }));
  },
});
