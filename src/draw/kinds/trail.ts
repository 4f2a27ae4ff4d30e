import type { Vec2 } from '../../math/vec2';
import type { Trail } from '../../scene/kinds/body/look';
import type { FrameView } from '../../sim/frame';
import { toScreen } from '../camera';
import { cameraWithin } from '../following';
import { paintLine } from '../glyphs';
import type { PaintContext } from '../kind';
import { withAlpha } from '../theme';
import { inPicture } from '../trace';

/** A line fades in this many stretches. */
const FADES = 8;
const DOT_RADIUS = 2.5;

/**
 * Paints the trail at `start` in the selected object, up to where its body now is. Returns where the next begins.
 * A line's points end a step before the frame, so that none lies ahead of the interpolated body.
 */
export function paintTrail(
  context: PaintContext,
  frame: FrameView,
  start: number,
  look: { trail: Trail; color: string; head: Vec2 | undefined },
): number {
  const { painter, camera } = context;
  const count = frame.latest(start);
  // It was recorded in the frame of reference.
  const within = cameraWithin(frame.reference, camera);
  const points = Array.from({ length: count }, (_, index): Vec2 => {
    const at = start + 1 + 2 * index;
    return toScreen(within, [frame.latest(at), frame.latest(at + 1)]);
  });
  if (look.trail.style === 'dots') {
    points.forEach(([x, y], index) => {
      const shade = withAlpha(look.color, 0.35 + (0.6 * (index + 1)) / count);
      if (inPicture(camera, x, y, DOT_RADIUS)) painter.dot(x, y, DOT_RADIUS, shade);
    });
  } else {
    if (look.head) points.push(toScreen(camera, look.head));
    for (let fade = 0; fade < FADES; fade++) {
      const [from, to] = [fade, fade + 1].map((end) => Math.floor(((points.length - 1) * end) / FADES));
      const color = withAlpha(look.color, 0.12 + (0.7 * fade) / (FADES - 1));
      for (const line of splitAtGaps(points.slice(from, to + 1))) paintLine(context, line, color, 2);
    }
  }
  return start + 1 + 2 * count;
}

function splitAtGaps(points: Vec2[]): Vec2[][] {
  const lines: Vec2[][] = [[]];
  for (const point of points) {
    if (Number.isNaN(point[0])) lines.push([]);
    else lines[lines.length - 1].push(point);
  }
  return lines.filter((line) => line.length > 1);
}
