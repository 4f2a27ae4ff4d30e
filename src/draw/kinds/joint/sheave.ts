import type { Vec2 } from '../../../math/vec2';
import { paintMount } from '../../glyphs';
import type { PaintContext } from '../../kind';
import { mixColors } from '../../theme';
import { polar, traceDisc, traceLine } from '../../trace';
import { paintHub } from './pivots';
import { screenAngle } from '../../camera';

/** A wheel that is no body, and has no mass. In pixels. */
export function paintSheave(context: PaintContext, center: Vec2, radius: number, angle: number): void {
  const { painter, theme } = context;
  painter.begin();
  traceDisc(context, center, radius);
  painter.fill(mixColors(theme.ground, theme.paper, 0.5));
  painter.stroke(theme.metal, 1);
  if (radius < 8) return;
  painter.begin();
  traceDisc(context, center, radius * 0.78);
  for (const spoke of [0, 1, 2])
    traceLine(context, [
      center,
      polar(center, radius * 0.78, (spoke * 2 * Math.PI) / 3 + screenAngle(context.camera, angle)),
    ]);
  painter.stroke(mixColors(theme.ground, theme.metal, 0.5), 1.25);
  const hub = Math.min(4, radius / 5);
  if (radius > 20) paintMount(context, center, hub);
  paintHub(context, center, hub);
}
