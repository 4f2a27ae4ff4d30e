// Decides when each layer of the canvas is painted. Nothing is painted unless something that it shows has changed.
import Konva from 'konva/lib/Core';
import type { Context } from 'konva/lib/Context';
import type { Layer } from 'konva/lib/Layer';
import { CanvasPainter } from '../../src/draw/canvas-painter';
import { scoresBottom } from '../../src/draw/hud/paint';
import { hides } from '../../src/draw/marks';
import { backgroundTheme } from '../../src/draw/surroundings/backdrop';
import { THEMES } from '../../src/draw/theme';
import { findImage, loadedImages } from '../dom/images';
import { documentStore } from '../editor/document';
import { currentCamera, viewStore } from '../editor/view';
import { currentMoment } from '../playback/moment';
import { onFrame } from '../playback/store';
import { feedbackStore } from '../pointer/feedback';
import { translateMessage, useLanguage } from '../ui/i18n';
import { usePresenting } from '../ui/tabs';
import { useTheme } from '../ui/theme';
import { canvasOverlays } from './overlays';
import { paintGrid } from './paint-grid';
import { paintOverlay } from './paint-overlay';
import { paintScenePicture } from './scene-picture';

// Konva's own scheduling would land a frame late when asked from inside an animation frame.
Konva.autoDrawEnabled = false;

export const LAYER_NAMES = ['grid', 'scene', 'overlay'] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

/** Set while the scene's picture is still being refined. */
let isRefining = false;
/** How far down the score cards reach. The grid keeps its labels clear of them, so it follows a change. */
let scoresReach = 0;
let isGridHidden = false;

export function paintLayer(name: LayerName, { _context: canvas }: Context): void {
  const painter = new CanvasPainter(canvas, findImage);
  const context = {
    ...currentMoment(),
    painter,
    camera: currentCamera(),
    theme: THEMES[useTheme.getState()],
    translate: translateMessage,
  };
  if (name === 'scene') scoresReach = scoresBottom(context);
  if (name === 'scene') isRefining = !paintScenePicture(context, canvas);
  else if (name === 'overlay') paintOverlay({ ...context, theme: backgroundTheme(context.scene.world, context.theme) });
  else paintGrid(context);
  if (name === 'grid') isGridHidden = hides(context, 'grid');
}

export interface LayerKeeper {
  /** Paints them all at once, as after a resize, which clears them. */
  paintAll(): void;
  stop(): void;
}

export function keepLayersPainted(layers: Record<LayerName, Layer>): LayerKeeper {
  const stale = new Set<LayerName>();
  let request = 0;

  function flush(): void {
    cancelAnimationFrame(request);
    request = 0;
    const reachBefore = scoresReach;
    const due = LAYER_NAMES.filter((name) => stale.delete(name));
    for (const name of due) {
      const canvas = layers[name].getCanvas();
      // Konva reads the pixel ratio only once, and a window may move to another screen.
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);
      layers[name].drawScene();
    }
    if (isRefining) repaint('scene');
    if (scoresReach !== reachBefore || isGridHidden !== hides(currentMoment(), 'grid')) repaint('grid');
  }

  function repaint(...names: LayerName[]): void {
    for (const name of names) stale.add(name);
    request ||= requestAnimationFrame(flush);
  }

  const repaintAll = (): void => repaint(...LAYER_NAMES);
  const stops = [
    documentStore.subscribe((state, previous) => {
      if (state.scene !== previous.scene || state.editing !== previous.editing) repaint('scene', 'overlay');
      else if (state.selection !== previous.selection) repaint('overlay');
    }),
    viewStore.subscribe((state, previous) => {
      if (state.camera !== previous.camera || state.showGrid !== previous.showGrid) repaintAll();
      else if ((['tool', 'pointsOf', 'activeHandle'] as const).some((key) => state[key] !== previous[key]))
        repaint('overlay');
    }),
    feedbackStore.subscribe((state, previous) => {
      const hasChanged = state.busy !== previous.busy || state.keyboardPointer !== previous.keyboardPointer;
      if (hasChanged || state.marks.length + previous.marks.length > 0) repaint('overlay');
    }),
    onFrame(() => {
      stale.add('scene').add('overlay');
      flush();
    }),
    useTheme.subscribe(repaintAll),
    useLanguage.subscribe(repaintAll),
    usePresenting.subscribe(repaintAll),
    loadedImages.subscribe(repaintAll),
    ...canvasOverlays.flatMap((overlay) => overlay.subscribe?.(() => repaint('overlay')) ?? []),
  ];

  return {
    paintAll() {
      repaintAll();
      flush();
    },
    stop() {
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
    },
  };
}
