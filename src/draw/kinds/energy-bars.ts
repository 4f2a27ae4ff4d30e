import { type EnergyBars, energyFormulas } from '../../scene/kinds/cards';
import { lookupIn } from '../../scene/lookup';
import { type Message, message } from '../../scene/message';
import type { Moment } from '../kind';
import { cardDrawing, PADDING } from './card';
import { formatReading, say, shorten } from '../text';
import { PALETTE, withAlpha } from '../theme';

const WIDTH = 21;
const ROW = 1.45;
const BARS = { left: 6.9, width: 7.5, height: 0.8 };

export interface EnergyRow {
  name: Message;
  value: number;
  color?: string;
}

/** What was lost is counted in the sum, which therefore stays level. */
export function energyRows(bars: EnergyBars, { scene, readings }: Moment): EnergyRow[] {
  const formulas = energyFormulas(bars, lookupIn(scene));
  const read = (kind: keyof typeof formulas): number => readings?.values.get(formulas[kind]) ?? NaN;
  const rows = [
    { name: message('Kinetic'), value: read('kinetic'), color: PALETTE[2] },
    { name: message('Gravitational'), value: read('gravitational'), color: PALETTE[5] },
    { name: message('Elastic'), value: read('elastic'), color: PALETTE[1] },
    { name: message('Dissipated'), value: read('lost'), color: PALETTE[3] },
  ];
  return [...rows, { name: message('Sum'), value: rows.reduce((sum, row) => sum + row.value, 0) }];
}

export const energyBarsDrawing = cardDrawing<EnergyBars>({
  spoken: (bars, moment, translate) =>
    energyRows(bars, moment).map(({ name, value }) => `${translate(name)}: ${formatReading(value, 'J')}`),
  size: () => [WIDTH, 2.5 + 5 * ROW],
  paint(bars, surface) {
    const { context } = surface;
    const { theme, readings } = context;
    const title = shorten(bars.name ?? say(context, message('Energy')), WIDTH);
    surface.text(title, [PADDING, 1.15], { color: theme.muted, size: 0.9 });
    const rows = energyRows(bars, context);
    const formulas = energyFormulas(bars, lookupIn(context.scene));
    const peakOf = (formula: string): number => readings?.peaks.get(formula) ?? 0;
    const full = Math.max(...Object.values(formulas).map(peakOf), ...rows.map(({ value }) => Math.abs(value))) || 1;
    // Potential energy may be negative; the bars then grow either way from the middle.
    const zero = peakOf(formulas.negative) > 0.02 * full ? BARS.width / 2 : 0;
    rows.forEach(({ name, value, color }, index) => {
      const y = 2.65 + index * ROW;
      const top = y - BARS.height / 2;
      const style = { color: theme.ink, size: 0.9, bold: !color };
      const reach = (value / full) * (BARS.width - zero);
      surface.text(say(context, name), [PADDING, y], style);
      surface.text(formatReading(value, 'J', 4, true), [WIDTH - PADDING, y], { ...style, align: 'right' });
      surface.box([BARS.left, top], [BARS.width, BARS.height], 0.15, withAlpha(theme.muted, 0.14));
      if (!(Math.abs(reach) > 0.01)) return;
      surface.box(
        [BARS.left + zero + Math.min(0, reach), top],
        [Math.abs(reach), BARS.height],
        0.15,
        color ?? theme.metal,
      );
    });
  },
});
