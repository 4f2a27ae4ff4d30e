import { toScreen, visibleBounds } from '../../src/draw/camera';
import { objectBounds } from '../../src/draw/geometry';
import type { PaintContext } from '../../src/draw/kind';
import { drawingOf } from '../../src/draw/kinds';
import { paintHighlight } from '../../src/draw/paint';
import { withAlpha } from '../../src/draw/theme';
import { inPicture, polar, traceArrowhead, traceDisc, traceLine, traceRing } from '../../src/draw/trace';
import { boundsCenter } from '../../src/math/bounds';
import { distance, type Vec2 } from '../../src/math/vec2';
import type { SceneObject } from '../../src/scene/kinds';
import { hasObject } from '../../src/scene/scene';
import { sceneIndex } from '../editor/scene-index';
import type { HandleLook, Mark } from '../tools/tool';

const DASH = [5, 4];
const ROUND_RADII: Partial<Record<HandleLook, number>> = { round: 4.5, solid: 4, small: 3, turn: 4.5 };

function paintDot(context: PaintContext, [x, y]: Vec2, look: HandleLook): void {
  const { painter, theme } = context;
  if (look === 'unseen' || !inPicture(context.camera, x, y, 16)) return;
  if (look === 'halo') return painter.dot(x, y, 9, withAlpha(theme.accent, 0.25));
  painter.begin();
  if (look === 'snap') {
    for (const side of [-4, 4])
      traceLine(context, [
        [x - 4, y - side],
        [x + 4, y + side],
      ]);
    painter.stroke(theme.background, 3.5);
    painter.stroke(theme.danger, 1.5);
  } else if (look === 'arrow') {
    painter.circle(x, y, 8);
    painter.fill(theme.paper);
    painter.stroke(theme.accent, 1);
    painter.begin();
    traceLine(context, [
      [x - 4, y],
      [x + 4, y],
    ]);
    traceLine(context, [
      [x + 1, y - 3],
      [x + 4, y],
      [x + 1, y + 3],
    ]);
    painter.stroke(theme.accent, 1.5);
  } else {
    const [left, top] = [Math.floor(x) - 3.5, Math.floor(y) - 3.5];
    if (look === 'square')
      traceRing(context, [
        [left, top],
        [left + 8, top],
        [left + 8, top + 8],
        [left, top + 8],
      ]);
    else painter.circle(x, y, ROUND_RADII[look] ?? 4);
    painter.fill(look === 'solid' ? theme.accent : theme.paper);
    painter.stroke(look === 'solid' ? theme.paper : theme.accent, look === 'round' || look === 'turn' ? 1.5 : 1);
  }
}

function paintArrow(context: PaintContext, from: Vec2, to: Vec2): void {
  const { painter, theme } = context;
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const head = Math.min(12, distance(from, to));
  painter.begin();
  traceLine(context, [from, polar(to, -0.7 * head, heading)]);
  painter.stroke(withAlpha(theme.background, 0.7), 4);
  painter.stroke(theme.accent, 2);
  painter.begin();
  traceArrowhead(context, to, heading, head);
  painter.fill(theme.accent);
}

function paintMark(context: PaintContext, mark: Exclude<Mark, { type: 'outline' }>): void {
  const { painter, camera, theme } = context;
  if (mark.type === 'dot') return paintDot(context, toScreen(camera, mark.point), mark.look ?? 'round');
  if (mark.type === 'arrow') return paintArrow(context, toScreen(camera, mark.from), toScreen(camera, mark.to));
  painter.begin();
  if (mark.type === 'circle') {
    traceDisc(context, toScreen(camera, mark.center), mark.radius * camera.zoom);
    return painter.stroke(theme.accent, 1.5, mark.dashed ? DASH : undefined);
  }
  const points = mark.points.map((point) => toScreen(camera, point));
  if (mark.closed) traceRing(context, points);
  else traceLine(context, points);
  if (mark.filled) painter.fill(withAlpha(theme.accent, 0.1));
  painter.stroke(
    mark.guide ? theme.danger : theme.accent,
    mark.guide || mark.closed ? 1 : 1.5,
    mark.dashed ? DASH : undefined,
  );
}

/** Among more objects than this, each is marked by a dot, which costs a fraction of what its outline would. */
const MAX_OUTLINED = 150;
const CROWD_DOT_RADIUS = 1.5;

function paintCrowd(context: PaintContext, objects: readonly SceneObject[]): void {
  const { painter, camera, theme } = context;
  for (const object of objects) {
    const { circleAround } = drawingOf(object);
    const bounds = circleAround ? null : objectBounds(object, context);
    const center = bounds ? boundsCenter(bounds) : circleAround?.(object, context)?.center;
    const [x, y] = center ? toScreen(camera, center) : [-Infinity, 0];
    if (inPicture(camera, x, y, 0)) painter.dot(x, y, CROWD_DOT_RADIUS, theme.accent);
  }
}

export function paintOutlines(context: PaintContext, ids: readonly string[], width: number): void {
  const { scene, theme, camera, frame } = context;
  let objects = ids
    .filter((id) => hasObject(scene, id))
    .map((id) => scene.objects[id])
    .filter(({ hidden }) => !hidden);
  if (objects.length > MAX_OUTLINED && !frame) {
    const seen = new Set(sceneIndex.restingIn(visibleBounds(camera)));
    objects = objects.filter(({ id }) => seen.has(id) || sceneIndex.moving.has(id));
  }
  if (objects.length > MAX_OUTLINED) paintCrowd(context, objects);
  else for (const object of objects) paintHighlight(context, object, theme.accent, width);
}

export function paintMarks(context: PaintContext, marks: readonly Mark[]): void {
  paintOutlines(
    context,
    marks.flatMap((mark) => (mark.type === 'outline' ? [mark.id] : [])),
    1.5,
  );
  for (const mark of marks) if (mark.type !== 'outline') paintMark(context, mark);
}
