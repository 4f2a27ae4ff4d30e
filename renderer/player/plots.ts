import { PlotGrid } from '../dom/plot/grid';
import style from '../dom/plot/plot.css?inline';
import type { FrameLoop } from './frame-loop';
import { currentTheme, element, t } from './page';

export function plotStrip(loop: FrameLoop): HTMLElement {
  const { player } = loop;
  const grid = new PlotGrid({ t, keepsRuns: true });
  document.head.prepend(element('style', {}, style));
  loop.onFrame(({ scene, readings, frame }) => {
    const { traces, run } = player;
    grid.show({ scene, traces, readings, time: frame?.time, playing: run.playing, theme: currentTheme() });
  });
  return grid.element;
}
