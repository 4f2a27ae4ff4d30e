import type { Scale } from '../../scene/kinds/scale';
import { toScreen } from '../camera';
import { markFigure } from '../figure';
import type { DrawKind } from '../kind';
import { dialPoint, paintDisplay, spokenDisplay } from '../readouts/displays';
import { inPicture, polar, traceLine } from '../trace';

/** In pixels. */
const DIAL = 6;

export const scaleDrawing: DrawKind<Scale> = {
  layer: 'labels',
  spoken: spokenDisplay,
  paintLegend: paintDisplay,
  figures(scale, moment) {
    const point = dialPoint(scale, moment);
    return point ? [markFigure(point, DIAL)] : [];
  },
  paint(scale, context) {
    const { painter, camera, theme, textScale = 1 } = context;
    const point = dialPoint(scale, context);
    const center = point && toScreen(camera, point);
    if (!center || !inPicture(camera, ...center, 2 * DIAL)) return;
    const ink = scale.color ?? theme.ink;
    painter.begin();
    painter.circle(...center, DIAL * textScale);
    painter.fill(theme.paper);
    painter.stroke(ink, 1.25);
    painter.begin();
    traceLine(context, [center, polar(center, 0.65 * DIAL * textScale, -1)]);
    painter.stroke(ink, 1.5);
  },
};
