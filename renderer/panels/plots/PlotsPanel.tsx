import '../layout/dock.css';
import '../../dom/plot/plot.css';
import './plots.css';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { shownPlots } from '../../../src/draw/readouts/plot';
import { THEMES } from '../../../src/draw/theme';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { CommandButton } from '../../commands/CommandButton';
import { PlotGrid } from '../../dom/plot/grid';
import type { PlotState } from '../../dom/plot/host';
import { documentStore } from '../../editor/document';
import { useReadings } from '../../playback/readings-store';
import { usePlayback } from '../../playback/store';
import { discardRun, renameRun, useTraces } from '../../playback/traces';
import { Button, IconButton } from '../../ui/Button';
import { t, useLanguage } from '../../ui/i18n';
import { Menu } from '../../ui/Menu';
import { usePresenting } from '../../ui/tabs';
import { TextInput } from '../../ui/TextInput';
import { useTheme } from '../../ui/theme';
import { useCalmDocument } from '../useCalmDocument';
import { newPlotEntries } from './choices';
import { useEnlarged } from './enlarging';
import { editorHost } from './host';
import { PlotActions } from './PlotActions';
import { RunButton, usePickedRun } from './RunButton';

/** The least, when the plots are enlarged or presented. */
const LARGE_FONT_SIZE = 15;

/** `compact` leaves out the figures under each plot. */
export function Plots({ compact }: { compact?: boolean }): ReactNode {
  const { scene, generation } = useCalmDocument();
  const [language, isPresenting, isEnlarged] = [useLanguage(), usePresenting(), useEnlarged()];
  const plots = shownPlots(scene);
  if (plots.length === 0) return <p className="empty">{t('Select a body and press Plot, or right-click it.')}</p>;
  // A zoom means nothing in another scene, and what is chosen in a presentation ends with it.
  return (
    <Grid
      key={`${generation} ${language} ${isPresenting}`}
      isLarge={isPresenting || isEnlarged}
      scene={scene}
      compact={compact}
    />
  );
}

function Grid({ scene, isLarge, compact }: { scene: Scene; isLarge: boolean; compact?: boolean }): ReactNode {
  const [grid] = useState(() => new PlotGrid(editorHost));
  // New samples arrive with new readings.
  const [readings, filling] = useReadings(useShallow((state) => [state.readings, state.filling] as const));
  const [status, time] = usePlayback(useShallow((run) => [run.status, run.time] as const));
  const state: PlotState = {
    scene,
    traces: useTraces().live,
    readings,
    filling,
    time: status === 'design' ? undefined : time,
    playing: status === 'playing',
    theme: THEMES[useTheme()],
    fontSize: isLarge ? LARGE_FONT_SIZE : undefined,
    pickedRun: usePickedRun(),
    compact,
  };
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    holder.current?.append(grid.element);
    return () => grid.destroy();
  }, [grid]);
  useEffect(() => grid.show(state));
  return (
    <>
      <div ref={holder} className="plots-holder" />
      {shownPlots(scene).map((plot) =>
        createPortal(<PlotActions plot={plot} grid={grid} />, grid.slotOf(plot.id), plot.id),
      )}
    </>
  );
}

export function PlotsPanel(): ReactNode {
  const comparison = useStore(documentStore, ({ scene }) => objectsOfKind(scene, 'comparison').at(0));
  const kept = useTraces((state) => state.kept);
  return (
    <div className={`dock-panel ${useEnlarged() ? 'enlarged' : ''}`}>
      <div className="dock-controls plot-controls">
        <Menu entries={newPlotEntries} side="top">
          <Button icon={Plus}>{t('New plot')}</Button>
        </Menu>
        <CommandButton id="measure.keepRun" titled />
        {comparison?.runs.map((run, index) => (
          <RunButton key={index} run={run} index={index} />
        ))}
        {kept.map((run) => (
          <div key={run.saved.id} className="kept-run" title={run.label}>
            <TextInput
              label={t('Name of {{name}}', { name: run.label })}
              value={run.label}
              onCommit={(label) => renameRun(run, label)}
            />
            <IconButton
              small
              icon={X}
              label={t('Discard {{run}}', { run: run.label })}
              onClick={() => discardRun(run)}
            />
          </div>
        ))}
      </div>
      <Plots />
    </div>
  );
}
