import { CanvasPainter } from '../../../src/draw/canvas-painter';
import { type Chart, paintChart } from '../../../src/draw/plot/chart';
import type { Frame } from '../../../src/draw/plot/marks';
import type { Theme } from '../../../src/draw/theme';
import { sharpContext } from '../element';

/** Fills the canvas, at the size that the page gives it. */
export function showChart(canvas: HTMLCanvasElement, chart: Chart, theme: Theme, fontSize: number): Frame | undefined {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = sharpContext(canvas);
  context.clearRect(0, 0, width, height);
  return paintChart(chart, { painter: new CanvasPainter(context), theme, left: 0, top: 0, width, height, fontSize });
}
