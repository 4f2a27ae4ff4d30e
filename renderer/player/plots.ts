import { CanvasPainter } from '../../src/draw/canvas-painter';
import { shownPlots } from '../panels/plots/plotter';
import { currentTheme, element, sharpContext } from './page';
import type { Player } from './player';

export function plotStrip(player: Player): HTMLElement {
  const canvases = shownPlots(player.scene).map((plot) => {
    const canvas = element('canvas', { role: 'img', 'aria-label': plot.name ?? plot.id });
    player.listeners.push(() => {
      const { clientWidth: width, clientHeight: height } = canvas;
      const context = sharpContext(canvas);
      context.clearRect(0, 0, width, height);
      player.plotter.paint(plot, { painter: new CanvasPainter(context), theme: currentTheme(), width, height });
    });
    return canvas;
  });
  return element('section', { class: 'plots' }, ...canvases);
}
