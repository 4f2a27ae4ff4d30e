import { polylineLength } from '../../math/polygon';
import { flatLine, mapSpan } from '../../math/span-geometry';
import { curveSpans } from '../../math/spans';
import type { Path } from '../../scene/kinds/path';
import { objectsOfKind, type Scene } from '../../scene/scene';
import { toScreen } from '../camera';
import { lineFigure } from '../figure';
import { paintPin } from '../glyphs';
import { type DrawKind, GLYPH_MARGIN } from '../kind';
import { hides } from '../marks';
import { alongLine, polar, traceArrowhead } from '../trace';
import { lineInView, traceSpans } from '../trace-spans';

const ARROW_SPACING = 130;
const PATH_DASH = [6, 5];

const railPaths = new WeakMap<Scene, Set<string | undefined>>();

function carriesBead(scene: Scene, path: Path): boolean {
  let ids = railPaths.get(scene);
  if (!ids) {
    const rails = objectsOfKind(scene, 'joint').filter((joint) => joint.type === 'rail');
    railPaths.set(scene, (ids = new Set(rails.map((rail) => rail.a.object))));
  }
  return ids.has(path.id);
}

export const pathDrawing: DrawKind<Path> = {
  layer: 'backdrop',
  margin: GLYPH_MARGIN,
  paint(path, context) {
    const { painter, camera, theme } = context;
    const spans = curveSpans(path).map((span) => mapSpan(span, (point) => toScreen(camera, point), true));
    painter.begin();
    traceSpans(context, spans, false);
    if (carriesBead(context.scene, path)) return painter.stroke(path.color ?? theme.metal, 2.5);
    if (hides(context, 'paths')) return;
    const color = path.color ?? theme.path;
    painter.stroke(color, 1.5, PATH_DASH);
    const line = lineInView(camera, spans);
    const span = polylineLength(line);
    if (span > 24) {
      const spacing = span / Math.ceil(span / ARROW_SPACING);
      painter.begin();
      alongLine(camera, line, spacing, spacing / 2, (point, heading) =>
        traceArrowhead(context, polar(point, 5, heading), heading, 10),
      );
      painter.fill(color);
    }
    paintPin(context, toScreen(camera, path.points[0]), 3, color);
  },
  figures(path) {
    const spans = curveSpans(path);
    return [{ ...lineFigure(flatLine(path)), spans: spans.length > 0 ? [spans] : undefined }];
  },
};
