import { ChartLine } from 'lucide-react';
import type { ObjectOf } from '../../src/scene/kinds';
import { type EditorKind, offCanvas } from './kind';

export const plotEditing: EditorKind<ObjectOf<'plot'>> = {
  ...offCanvas,
  icon: () => ChartLine,
  reword({ curves, series, populations, xAxis, yAxis }, reword) {
    for (const line of [...curves, ...series, ...populations]) if (line.name) line.name = reword(line.name);
    for (const axis of [xAxis, yAxis]) if (axis?.title) axis.title = reword(axis.title);
    // Columns go by their names, which their table rewords alike.
    for (const points of series) {
      for (const key of ['x', 'y', 'xError', 'yError'] as const) if (points[key]) points[key] = reword(points[key]);
    }
  },
};
