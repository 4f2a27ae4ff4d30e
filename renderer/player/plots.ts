import { CanvasPainter } from '../../src/draw/canvas-painter';
import { paintPlot, shownPlots } from '../../src/draw/readouts/plot';
import { currentTheme, element, sharpContext } from './page';
import type { Player } from './player';

export function plotStrip(player: Player): HTMLElement {
  const canvases = shownPlots(player.scene).map((plot) => {
    const canvas = element('canvas', { role: 'img', 'aria-label': plot.name ?? plot.id });
    player.listeners.push(() => {
      const { clientWidth: width, clientHeight: height } = canvas;
      const context = sharpContext(canvas);
      context.clearRect(0, 0, width, height);
      paintPlot(plot, player.scene, player.traces, {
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
