// What a right click offers for measuring forces.
import { ChartLine, Gauge } from 'lucide-react';
import type { Arrow } from '../../../src/draw/readouts/arrows';
import { arrowAt } from '../../../src/draw/readouts/shown';
import { toScreen } from '../../../src/draw/camera';
import type { Vec2 } from '../../../src/math/vec2';
import { FORCE_TYPES, forceQuantityName, type ForceType } from '../../../src/scene/force-quantities';
import { quantityLabel } from '../../../src/sim/measure/quantities';
import { currentCamera } from '../../editor/view';
import { currentMoment } from '../../playback/moment';
import { t } from '../../ui/i18n';
import type { MenuEntry } from '../../ui/Menu';
import { forceEntries } from './force-menus';
import { addMeters, addPlot, measuredIds } from './measuring';

/** The quantity that an arrow's label gives. A component stands for the whole. */
function formulaOf(body: string, { type, source }: Arrow): string | undefined {
  if (type === 'velocity' || type === 'acceleration') return `${body}.${type === 'velocity' ? 'speed' : type}`;
  if (type !== 'net' && !Object.hasOwn(FORCE_TYPES, type)) return undefined;
  return `${body}.${forceQuantityName({ type: type as ForceType | 'net', aspect: 'size', source: source?.id })}`;
}

/** For the arrow, or the label of one, at this point of the world. */
export function arrowEntries(point: Vec2): MenuEntry[] {
  const [{ scene }, camera] = [currentMoment(), currentCamera()];
  const shown = arrowAt(scene, camera, toScreen(camera, point));
  const formula = shown && formulaOf(shown.owner, shown.arrow);
  const quantity = formula && quantityLabel(scene, formula, t);
  if (!formula || !quantity) return [];
  return [
    { label: t('Meter: {{quantity}}', { quantity }), icon: Gauge, run: () => addMeters([formula]) },
    { label: t('Plot: {{quantity}}', { quantity }), icon: ChartLine, run: () => addPlot([formula]) },
    'separator',
  ];
}

/** Puts the selection's forces, which no fixed command could name, at the head of the Plot and Meter submenus. */
export function withForces(entries: MenuEntry[]): MenuEntry[] {
  const adders = new Map([
    [t('Plot'), addPlot],
    [t('Meter'), addMeters],
  ]);
  return entries.map((entry) => {
    if (entry === 'separator' || !('entries' in entry) || !adders.has(entry.label)) return entry;
    return { ...entry, entries: [...forceEntries(measuredIds(), adders.get(entry.label)!), ...entry.entries] };
  });
}
