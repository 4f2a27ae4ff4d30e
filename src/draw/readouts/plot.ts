// Plots that are only looked at, as in a video or a picture.
import type { Plot } from '../../scene/kinds/plot';
import { objectsOfKind, type Scene } from '../../scene/scene';
import { type Chart, paintChart, type Surface } from '../plot/chart';
import type { Series } from '../plot/marks';
import { shorten } from '../text';

export const shownPlots = (scene: Scene): Plot[] => objectsOfKind(scene, 'plot').filter((plot) => !plot.hidden);

/** A chart with what a view has around it: its name, its legend, and lines of text such as a fit's parameters. */
export interface ChartPicture {
  chart: Chart;
  name?: string;
  legend: readonly Series[];
  notes?: readonly string[];
}

/** Gives the y at which it ends. */
function paintHeading({ name, legend, notes = [] }: ChartPicture, surface: Surface): number {
  const { painter, theme, fontSize: size, left, width } = surface;
  let [x, y] = [left + size, surface.top + 1.2 * size];
  const write = (text: string, series?: Series, bold?: boolean): void => {
    const [style, indent] = [{ color: theme.ink, size, bold }, series ? 1.9 * size : 0];
    const shown = shorten(text, width / size - 4);
    const room = indent + painter.textWidth(shown, style);
    if (x > left + size && x + room > left + width - size) [x, y] = [left + size, y + 1.4 * size];
    if (series?.style && series.style !== 'dotted') {
      const isHollow = series.style === 'rings';
      painter.dot(x + 0.9 * size, y, size / 3, isHollow ? theme.paper : series.color, series.color);
    } else if (series) {
      painter.begin();
      painter.moveTo(x, y);
      painter.lineTo(x + 1.4 * size, y);
      painter.stroke(series.color, size / 6, series.dash);
    }
    painter.text(shown, x + indent, y, style);
    x += room + 1.2 * size;
  };
  if (name) write(name, undefined, true);
  for (const series of legend) write(series.label, series);
  for (const note of notes) write(note);
  return y + 0.8 * size;
}

export function paintChartPicture(picture: ChartPicture, surface: Surface): void {
  const top = paintHeading(picture, surface);
  paintChart(picture.chart, { ...surface, top, height: surface.top + surface.height - top - surface.fontSize / 3 });
}
