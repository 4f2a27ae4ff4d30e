import { CanvasPainter } from '../../../src/draw/canvas-painter';
import type { PaintContext } from '../../../src/draw/kind';
import { paintStill, type Still } from '../../../src/draw/still';
import { THEMES } from '../../../src/draw/theme';
import { useSceneName, withoutExtension } from '../../desktop/fileSession';
import { findImage } from '../../dom/images';
import { currentCamera } from '../../editor/view';
import { currentMoment } from '../../playback/moment';
import { comparedFrames } from '../../playback/readings-store';
import { t, translateMessage } from '../../ui/i18n';
import { useTheme } from '../../ui/theme';
import { toast } from '../../ui/toast';

export type View = Omit<PaintContext, 'painter'> & Still;

/** The scene's name or, while it has none, that of the file which it is exported to. */
export const exportTitle = (fileName: string): string => useSceneName.getState() ?? withoutExtension(fileName);

/** The moment on screen, as it is seen. */
export function currentView(): View {
  return {
    ...currentMoment(),
    compared: comparedFrames(),
    camera: currentCamera(),
    theme: THEMES[useTheme.getState()],
    translate: translateMessage,
  };
}

/** `scale` is the canvas's pixels for each of the camera's. Left out, the view fills a canvas of its proportions. */
export function paintView(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  view: View,
  scale = canvas.height / view.camera.height,
): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(scale, 0, 0, scale, 0, 0);
  paintStill({ ...view, painter: new CanvasPainter(context, findImage) });
}

/** `file` is null when the user cancelled. */
export function announce(file: string | null): void {
  if (file !== null) toast(t('Exported {{file}}.', { file }));
}
