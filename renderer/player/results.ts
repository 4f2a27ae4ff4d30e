// The plots, which are the editor's own views.
import '../dom/plot/plot.css';
import { shownPlots } from '../../src/draw/readouts/plot';
import { element } from '../dom/element';
import { PlotGrid } from '../dom/plot/grid';
import type { FrameLoop } from './frame-loop';
import { allows, contents, currentTheme, t, translate } from './page';

/** In pixels. */
const TEXT_SIZE = 12;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  element('a', { href, download: name }).click();
  // Safari reads it only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const save = allows('csv') ? download : undefined;

function plots(loop: FrameLoop): HTMLElement[] {
  const { player } = loop;
  const count = shownPlots(contents.scene).length;
  if (count === 0) return [];
  const grid = new PlotGrid({
    t,
    seek: allows('timeline') ? (time) => player.run.goToTime(time) : undefined,
    save,
    fits: allows('fits'),
    keepsRuns: true,
    explain: (_, mistake) => translate(mistake),
  });
  grid.element.style.setProperty('--count', String(count));
  loop.onFrame(({ scene, readings, frame }) => {
    const { traces, run } = player;
    const moment = { time: frame?.time, playing: run.playing };
    grid.show({ scene, traces, readings, ...moment, theme: currentTheme(), fontSize: TEXT_SIZE });
  });
  return [grid.element];
}

export const resultViews = (loop: FrameLoop): HTMLElement[] => plots(loop);
