import { Pin, Presentation } from 'lucide-react';
import { ALL_QUANTITIES } from '../../src/sim/measure/quantities';
import type { Command } from '../commands/command';
import { useFullScreen } from '../desktop/fullScreen';
import { addMeters, addPlot, formulasFor, measuredIds } from '../panels/measure/measuring';
import { setEnlarged, useEnlarged } from '../panels/plots/enlarging';
import { runLabel } from '../panels/plots/run-label';
import { startPresenting, stopPresenting } from '../panels/presenting/presenting';
import { useReadings } from '../playback/readings-store';
import { useStages } from '../playback/store';
import { keepRun, useTraces } from '../playback/traces';
import { t } from '../ui/i18n';
import { showDockTab, showSideTab, usePresenting } from '../ui/tabs';

const measure = { menu: 'object', group: 'measure', context: 'selection' } as const;

const INSTRUMENTS = [
  { id: 'plot', section: 'Plot', add: addPlot },
  { id: 'meter', section: 'Meter', add: addMeters },
];

/** They act on the selection, or on the world when nothing is selected. */
export const quantityCommands = INSTRUMENTS.flatMap(({ id, section, add }) =>
  ALL_QUANTITIES.map(({ name, label }): Command => ({
    id: `${id}.${name}`,
    title: label,
    section,
    ...measure,
    enabled: () => formulasFor(measuredIds(), name).length > 0,
    run: () => add(formulasFor(measuredIds(), name)),
  })),
);

function keptRunLabel(): string {
  const { kept } = useTraces.getState();
  const numbered = t('Run {{number}}', { number: Math.max(0, ...kept.map((run) => run.number)) + 1 });
  return runLabel(useStages.getState(), numbered, (label) => kept.some((run) => run.label === label));
}

const panels = { menu: 'run', group: 'instruments' } as const;

export const instrumentCommands: Command[] = [
  {
    id: 'measure.keepRun',
    title: 'Keep this run',
    icon: Pin,
    editingOnly: true,
    menu: 'run',
    group: 'keep',
    enabled: () => useTraces.getState().live.size > 0,
    run: () => keepRun(keptRunLabel()),
  },
  { id: 'panel.plots', title: 'Plots', ...panels, run: () => showDockTab('plots') },
  {
    id: 'panel.enlargePlots',
    title: 'Enlarge the plots',
    ...panels,
    checked: () => useEnlarged.getState(),
    run: () => setEnlarged(!useEnlarged.getState()),
  },
  { id: 'panel.compare', title: 'Compare integrators', ...panels, run: () => showDockTab('compare') },
  { id: 'panel.sweep', title: 'Sweep', ...panels, editingOnly: true, run: () => showDockTab('sweep') },
  { id: 'panel.variables', title: 'Variables', ...panels, editingOnly: true, run: () => showSideTab('variables') },
  {
    id: 'view.preview',
    title: 'Path preview',
    menu: 'view',
    group: 'grid',
    context: 'canvas',
    checked: () => useReadings.getState().showPreview,
    run: () => useReadings.setState(({ showPreview }) => ({ showPreview: !showPreview })),
  },
  {
    id: 'view.present',
    title: 'Present',
    icon: Presentation,
    menu: 'view',
    group: 'window',
    keys: ['F5'],
    checked: () => usePresenting.getState(),
    run: () => (usePresenting.getState() ? stopPresenting() : startPresenting(useFullScreen.getState())),
  },
];
