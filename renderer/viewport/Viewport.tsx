import './viewport.css';
import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import { useStore } from 'zustand';
import { THEMES } from '../../src/draw/theme';
import { documentStore } from '../editor/document';
import { viewStore } from '../editor/view';
import { usePlayback } from '../playback/store';
import { feedbackStore } from '../pointer/feedback';
import { t } from '../ui/i18n';
import { useTheme } from '../ui/theme';
import { Dimensions } from './Dimensions';
import { resizeView } from './framing';
import { listenToCanvas } from './input';
import { keepLayersPainted, LAYER_NAMES, type LayerName, paintLayer } from './layers';
import { htmlOverlays } from './overlays';

/** Follows the element's size in device pixels, which also changes when the window moves to a denser screen. */
function connect(element: HTMLElement, stage: KonvaStage): () => void {
  const layers = Object.fromEntries(stage.getLayers().map((layer) => [layer.name(), layer]));
  const keeper = keepLayersPainted(layers as Record<LayerName, KonvaLayer>);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const [width, height] = [Math.ceil(contentRect.width), Math.ceil(contentRect.height)];
    if (width === 0 || height === 0) return;
    resizeView(width, height);
    stage.size({ width, height });
    keeper.paintAll();
  });
  observer.observe(element, { box: 'device-pixel-content-box' });
  const stops = [
    listenToCanvas(element),
    feedbackStore.subscribe(({ cursor }) => (element.style.cursor = cursor)),
    viewStore.subscribe(({ camera }, previous) => {
      if (camera !== previous.camera) element.dataset.camera = JSON.stringify(camera);
    }),
    () => observer.disconnect(),
    keeper.stop,
  ];
  return () => stops.forEach((stop) => stop());
}

function StartHint(): ReactNode {
  const isNew = useStore(
    documentStore,
    ({ scene }) => scene.order.length <= 1 && (scene.order[0] ?? 'floor') === 'floor',
  );
  const isPlaying = usePlayback((state) => state.status !== 'design');
  if (!isNew || isPlaying) return null;
  return <p className="start-hint">{t('Press C and drag to draw a ball, then press Space to let it fall.')}</p>;
}

/** The canvas. It fills its parent. */
export function Viewport(): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const stage = useRef<KonvaStage>(null);
  const { background } = THEMES[useTheme()];
  useLayoutEffect(() => connect(element.current!, stage.current!), []);
  return (
    <div className="viewport" style={{ background }}>
      <div
        ref={element}
        className="viewport-surface"
        data-testid="viewport"
        role="application"
        aria-label={t('Canvas')}
        aria-description={t('The arrow keys move the pointer, and Enter presses and releases it.')}
        tabIndex={0}
      >
        <Stage ref={stage}>
          {LAYER_NAMES.map((name) => (
            <Layer key={name} name={name} listening={false}>
              <Shape listening={false} perfectDrawEnabled={false} sceneFunc={(context) => paintLayer(name, context)} />
            </Layer>
          ))}
        </Stage>
      </div>
      <StartHint />
      {htmlOverlays.map((Overlay, index) => (
        <Overlay key={index} />
      ))}
      <Dimensions />
    </div>
  );
}
