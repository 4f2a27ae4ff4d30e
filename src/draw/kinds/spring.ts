import { clamp } from '../../math/portable';
import { distance, lerp, normalize, scale, subtract, type Vec2 } from '../../math/vec2';
import type { Spring } from '../../scene/kinds/spring';
import { anchorPoint } from '../../scene/layout';
import { toScreen } from '../camera';
import { lineFigure } from '../figure';
import { coilPoints, paintLine, paintPinned } from '../glyphs';
import { type DrawKind, GLYPH_MARGIN, type Moment } from '../kind';
import { connectorEnds, depthInBody } from '../placement';
import { segmentInPicture } from '../trace';

const TURNS = 9;
const MAX_COIL_RADIUS = 13;

/** The fractions of the way from a to b between which the coil lies: clear of the two bodies, where there is room. */
function coilSpan(spring: Spring, [a, b]: Vec2[], moment: Moment): [number, number] {
  const span = distance(a, b);
  if (span === 0) return [0, 1];
  const direction = normalize(subtract(b, a));
  const depths = [depthInBody(spring.a, a, direction, moment), depthInBody(spring.b, b, scale(direction, -1), moment)];
  const covered = (depths[0] + depths[1]) / span;
  const shrink = covered > 0.7 ? 0.7 / covered : 1;
  const [start, end] = [(depths[0] * shrink) / span, 1 - (depths[1] * shrink) / span];
  const lead = 0.09 * (end - start);
  return [start + lead, end - lead];
}

export const springDrawing: DrawKind<Spring> = {
  layer: 'connectors',
  margin: GLYPH_MARGIN,
  paint(spring, context) {
    const { camera, scene, theme } = context;
    const ends = connectorEnds(spring, context);
    if (!ends) return;
    const [a, b] = ends.map((end) => toScreen(camera, end));
    if (!segmentInPicture(camera, a, b, MAX_COIL_RADIUS)) return;
    // Its girth comes from the design, so that it holds while the spring stretches.
    const designed = Math.max(spring.length ?? 0, distance(anchorPoint(scene, spring.a), anchorPoint(scene, spring.b)));
    const size = designed > 0 ? designed * camera.zoom : 80;
    const color = spring.color ?? theme.metal;
    if (size < 12) return paintLine(context, [a, b], color, 1);
    const radius = clamp(size / 14, 2.5, MAX_COIL_RADIUS);
    const turns = Math.round(clamp(size / 28, Math.min(TURNS, size / 10), 40));
    const [start, end] = coilSpan(spring, ends, context);
    const coil = coilPoints(lerp(a, b, start), lerp(a, b, end), radius, turns);
    paintPinned(
      context,
      spring,
      [a, b],
      () => paintLine(context, [a, ...coil, b], color, clamp(radius / 5, 1, 2)),
      size,
    );
  },
  figures(spring, moment) {
    const ends = connectorEnds(spring, moment);
    return ends ? [lineFigure(ends, 5)] : [];
  },
};
