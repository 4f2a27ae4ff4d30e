import { CanvasPainter } from '../../src/draw/canvas-painter';
import { paintPlot, shownPlots } from '../../src/draw/readouts/plot';
import type { FrameLoop } from './frame-loop';
import { currentTheme, element, sharpContext } from './page';

export function plotStrip(loop: FrameLoop): HTMLElement {
  const { player } = loop;
  const canvases = shownPlots(player.run.scene).map((plot) => {
    const canvas = element('canvas', { role: 'img', 'aria-label': plot.name ?? plot.id });
    loop.onFrame(({ scene }) => {
      const { clientWidth: width, clientHeight: height } = canvas;
      const context = sharpContext(canvas);
      context.clearRect(0, 0, width, height);
      paintPlot(plot, scene, player.traces, {
        painter: new CanvasPainter(context),
        theme: currentTheme(),
        width,
        height,
      });
    });
    return canvas;
  });
  return element('section', { class: 'plots' }, ...canvases);
}
