import { length } from '../../math/vec2';
import { type EnergyBars, energyFormulas } from '../../scene/kinds/cards';
import { lookupIn } from '../../scene/lookup';
import { type Message, message } from '../../scene/message';
import type { Moment } from '../kind';
import { cardDrawing, PADDING } from './card';
import { formatReading, say, shorten } from '../text';
import { PALETTE, withAlpha } from '../theme';

const WIDTH = 21;
const HEIGHT = 9.75;
const ROW = 1.22;
const BARS = { left: 6.9, width: 7.5, height: 0.8 };
/** Of the most energy that has changed form: less is the solver's noise, and lies below the bars' four digits. */
const NOISE = 1e-4;

export interface EnergyRow {
  name: Message;
  value: number;
  color?: string;
}

/** The last row is the four forms of energy less the work that went into them, which stays level. */
export function energyRows(bars: EnergyBars, { scene, readings }: Moment): EnergyRow[] {
  const lookup = lookupIn(scene);
  const formulas = energyFormulas(bars, lookup);
  const read = (kind: keyof typeof formulas): number => readings?.values.get(formulas[kind]) ?? NaN;
  const forms = [
    { name: message('Kinetic'), value: read('kinetic'), color: PALETTE[2] },
    { name: message('Gravitational'), value: read('gravitational'), color: PALETTE[5] },
    { name: message('Elastic'), value: read('elastic'), color: PALETTE[1] },
    { name: message('Dissipated'), value: read('dissipated'), color: PALETTE[3] },
  ];
  const rows = [
    ...forms,
    { name: message('Work done'), value: read('work'), color: PALETTE[4] },
    { name: message('Sum − work'), value: forms.reduce((sum, row) => sum + row.value, 0) - read('work') },
  ];
  // Where nothing has moved, the measure is what the weights would gain in one step's fall.
  const gained = length(scene.world.gravity) * scene.world.timeStep;
  const { kinetic, elastic, dissipated, work } = formulas;
  const peaks = [kinetic, elastic, dissipated, work].map((formula) => readings?.peaks.get(formula) ?? 0);
  const noise = NOISE * Math.max((Math.abs(lookup.gravitatingMass()) * gained * gained) / 2, ...peaks);
  return rows.map((row) => (Math.abs(row.value) < noise ? { ...row, value: 0 } : row));
}

export const energyBarsDrawing = cardDrawing<EnergyBars>({
  spoken: (bars, moment, translate) =>
    energyRows(bars, moment).map(({ name, value }) => `${translate(name)}: ${formatReading(value, 'J')}`),
  size: () => [WIDTH, HEIGHT],
  paint(bars, surface) {
    const { context } = surface;
    const { theme, readings } = context;
    const title = shorten(bars.name ?? say(context, message('Energy')), WIDTH);
    surface.text(title, [PADDING, 1.15], { color: theme.muted, size: 0.9 });
    const rows = energyRows(bars, context);
    const formulas = energyFormulas(bars, lookupIn(context.scene));
    const peakOf = (formula: string): number => readings?.peaks.get(formula) ?? 0;
    const full = Math.max(...Object.values(formulas).map(peakOf), ...rows.map(({ value }) => Math.abs(value))) || 1;
    // Potential energy and work may be negative; the bars then grow either way from the middle.
    const zero = peakOf(formulas.negative) > 0.02 * full ? BARS.width / 2 : 0;
    rows.forEach(({ name, value, color }, index) => {
      const y = 2.55 + index * ROW;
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
