// A circle that stands for a hoop, a sphere or a shell. All sizes are in pixels.
import type { Vec2 } from '../../math/vec2';
import { paintLine } from '../glyphs';
import type { PaintContext } from '../kind';
import { edgeColor, mixColors, withAlpha } from '../theme';
import { polar, traceDisc } from '../trace';

/** As shares of the radius. */
const WALLS = { hoop: 0.17, shell: 0.08 };
const THINNEST_WALL = 2;
const MOST_SHADES = 32;
/** The light comes from the upper left, however the body turns. */
const LIGHT = (-3 * Math.PI) / 4;

function paintDisc(context: PaintContext, center: Vec2, radius: number, fill?: string, edge?: string): void {
  const { painter } = context;
  painter.begin();
  traceDisc(context, center, radius);
  if (fill) painter.fill(fill);
  if (edge) painter.stroke(edge, 1);
}

/** The painter has no gradients, so the light is faint discs that shrink towards it. */
function paintShine(context: PaintContext, center: Vec2, radius: number, strength: number): void {
  const count = Math.min(MOST_SHADES, Math.ceil(radius / 1.5));
  const light = withAlpha('#ffffff', strength / count);
  for (let shade = 1; shade <= count; shade++) {
    const inset = (radius * shade) / (count + 1);
    paintDisc(context, polar(center, 0.55 * inset, LIGHT), radius - inset, light);
  }
}

/** `heading` is that of the mark which shows how it has turned. */
export function paintRoundBody(
  context: PaintContext,
  form: 'hoop' | 'sphere' | 'shell',
  center: Vec2,
  radius: number,
  heading: number,
  color: string,
): void {
  const edge = edgeColor(color, context.theme);
  const paintMark = (from: number, width: number): void =>
    paintLine(context, [polar(center, from, heading), polar(center, radius - width / 2, heading)], edge, width);
  if (form === 'sphere') {
    paintDisc(context, center, radius, mixColors(color, '#000000', 0.2), edge);
    paintShine(context, center, radius, 1);
    return paintMark(0.55 * radius, 1.5);
  }
  const wall = Math.max(THINNEST_WALL, WALLS[form] * radius);
  if (form === 'shell') {
    paintDisc(context, center, radius, withAlpha(color, 0.4));
    paintShine(context, center, radius - wall, 0.6);
  }
  paintDisc(context, center, radius - wall / 2);
  context.painter.stroke(color, wall);
  paintDisc(context, center, radius, undefined, edge);
  paintDisc(context, center, radius - wall, undefined, edge);
  paintMark(form === 'shell' ? 0.7 * radius : radius - wall + 1, 2);
}
