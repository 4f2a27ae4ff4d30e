import './layout.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { Group, Panel, type PanelProps, Separator } from 'react-resizable-panels';
import { useShallow } from 'zustand/shallow';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';
import { usePresenting } from '../../ui/tabs';
import { Inspector } from '../inspector/Inspector';
import { canvasLayers } from '../slots';
import { AfterCanvas } from './AfterCanvas';
import { CanvasArea } from './CanvasArea';
import { DockBar, DockContent } from './Dock';
import { noteRegion } from './regions';
import { SidePanel } from './SidePanel';
import { Slot } from './Slot';
import { StatusBar } from './StatusBar';
import { ToolStrip } from './ToolStrip';
import { TopBar } from './TopBar';

const Manual = lazy(() => import('../manual/Manual'));

/** A panel that keeps its size in pixels when the window changes, and from one launch to the next. */
function remembered(key: 'sideWidth' | 'inspectorWidth' | 'dockHeight' | 'manualWidth'): PanelProps {
  return {
    id: key,
    defaultSize: usePreferences.getState()[key],
    groupResizeBehavior: 'preserve-pixel-size',
    onResize: ({ inPixels }) => usePreferences.setState({ [key]: Math.round(inPixels) }),
  };
}

export function Workspace(): ReactNode {
  const presenting = usePresenting();
  const [sideOpen, inspectorOpen, dockOpen, manualOpen] = usePreferences(
    useShallow((state) => [state.sideOpen, state.inspectorOpen, state.dockOpen, state.manual !== 'closed']),
  );
  const separator = <Separator className="separator" aria-label={t('Resize the panel')} />;
  return (
    <div className="workspace" onFocus={noteRegion} data-presenting={presenting || undefined}>
      <Slot items={[TopBar]} />
      <div className="workspace-middle">
        {!presenting && <Slot items={[ToolStrip]} />}
        <Group>
          {sideOpen && !presenting && (
            <>
              <Panel {...remembered('sideWidth')} minSize={200} maxSize={480}>
                <AfterCanvas>
                  <SidePanel />
                </AfterCanvas>
              </Panel>
              {separator}
            </>
          )}
          {manualOpen && !presenting && (
            <>
              <Panel {...remembered('manualWidth')} minSize={280} maxSize={900}>
                <Suspense>
                  <Slot items={[Manual]} />
                </Suspense>
              </Panel>
              {separator}
            </>
          )}
          <Panel id="centre" minSize={240}>
            <main className="centre">
              <Group orientation="vertical">
                <Panel id="canvas" minSize={120}>
                  <CanvasArea>
                    <Slot items={canvasLayers} />
                  </CanvasArea>
                </Panel>
                {dockOpen && (
                  <>
                    {separator}
                    <Panel {...remembered('dockHeight')} minSize={140} maxSize="75%">
                      <AfterCanvas>
                        <DockContent />
                      </AfterCanvas>
                    </Panel>
                  </>
                )}
              </Group>
              <DockBar />
            </main>
          </Panel>
          {inspectorOpen && !presenting && (
            <>
              {separator}
              <Panel {...remembered('inspectorWidth')} minSize={272} maxSize={520}>
                <aside className="inspector" aria-label={t('Inspector')} data-region>
                  <AfterCanvas>
                    <Inspector />
                  </AfterCanvas>
                </aside>
              </Panel>
            </>
          )}
        </Group>
      </div>
      {!presenting && <Slot items={[StatusBar]} />}
    </div>
  );
}
