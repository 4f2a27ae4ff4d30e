import { distance, type Pose } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { findObject, objectsOfKind } from '../../scene/scene';
import type { FrameView } from '../../sim/frame';
import type { PreviewPath } from '../../sim/measure/readings';
import { toScreen } from '../camera';
import type { PaintContext } from '../kind';
import { bodyColor, paintBodyAt } from '../kinds/body';
import { paintHighlight } from '../paint';
import { bodyOutline, bodyPose } from '../placement';
import { edgeColor, type Theme } from '../theme';
import { traceLine } from '../trace';

/** For curves and for compared runs: distinct under the common colour blindnesses, and strong enough for a thin line. */
const SERIES_COLORS = {
  light: ['#1f6fd0', '#d9590b', '#0b8f68', '#b5489a', '#a07a00', '#1597b5', '#7a52cc', '#c22f45'],
  dark: ['#6aaeff', '#ff9850', '#45d1a3', '#ee8fd4', '#e3c247', '#5ed0ea', '#b397ff', '#ff8291'],
};

/** In pixels. */
const MIN_GHOST_GAP = 10;

export function seriesColor(index: number, theme: Theme): string {
  const colors = theme.dark ? SERIES_COLORS.dark : SERIES_COLORS.light;
  return colors[index % colors.length];
}

function paintGhost(context: PaintContext, body: Body, pose: Pose, opacity: number): void {
  const { painter } = context;
  const before = painter.opacity;
  painter.opacity *= opacity;
  paintBodyAt(body, pose, context);
  painter.opacity = before;
}

/** Where the selected bodies will go: a dotted line, and ghosts at equal times that fade with distance. */
export function paintPreview(context: PaintContext, paths: readonly PreviewPath[]): void {
  const { painter, camera, scene, theme } = context;
  for (const { id, lines, ghosts } of paths) {
    const body = findObject(scene, id, 'body');
    if (!body || body.hidden) continue;
    // Ghosts of a body that rests or swings would pile up into what looks like a second body.
    const apart = Math.max(MIN_GHOST_GAP / camera.zoom, bodyOutline(body).reach);
    const shown: Pose[] = [body];
    ghosts.forEach((pose, index) => {
      if (shown.some((other) => distance(other.position, pose.position) < apart)) return;
      paintGhost(context, body, pose, 0.26 - (0.14 * index) / ghosts.length);
      shown.push(pose);
    });
    painter.begin();
    for (const line of lines)
      traceLine(
        context,
        line.map((point) => toScreen(camera, point)),
      );
    painter.stroke(edgeColor(bodyColor(body, theme), theme), 1.5, [0.5, 5]);
  }
}

/** The moving bodies of each compared run, in that run's colour. */
export function paintComparedRuns(context: PaintContext, frames: readonly FrameView[]): void {
  if (frames.length === 0) return;
  const bodies = objectsOfKind(context.scene, 'body').filter((body) => body.motion === 'dynamic' && !body.hidden);
  frames.forEach((frame, run) => {
    for (const body of bodies) {
      const pose = frame.select(body.id) && bodyPose(body, { scene: context.scene, frame });
      if (!pose) continue;
      const color = seriesColor(run, context.theme);
      paintGhost(context, { ...body, color }, pose, 0.15);
      paintHighlight({ ...context, frame }, body, color, 2);
    }
  });
}

/** A line from the hand to what it holds, which in a replay also shows where the hand was. */
export function paintGrab(context: PaintContext): void {
  const { painter, camera, theme, readings } = context;
  const ends = readings?.grab?.map((point) => toScreen(camera, point));
  if (!ends) return;
  painter.begin();
  traceLine(context, ends);
  painter.stroke(theme.accent, 2);
  for (const [x, y] of ends) painter.dot(x, y, 3.5, theme.accent);
}
