import type { Vec2 } from '../../math/vec2';
import type { CenterOfMass } from '../../scene/kinds/center-of-mass';
import { designCenter } from '../../scene/reference-frame';
import { CENTER_BLOCK } from '../../sim/blocks';
import { toScreen } from '../camera';
import { markFigure } from '../figure';
import type { DrawKind, Moment } from '../kind';
import { poseInFrame } from '../placement';
import { inPicture } from '../trace';
import { paintTrail } from './trail';

/** In pixels. */
const RADIUS = 7;

/** Null while it has no mass, or the run has yet to hear of it. */
export function centerPoint({ id }: { id: string }, { scene, frame }: Moment): Vec2 | null {
  if (!frame) return designCenter(scene, id);
  return (frame.select(id) && poseInFrame(frame)?.position) || null;
}

export const centerOfMassDrawing: DrawKind<CenterOfMass> = {
  layer: 'labels',
  paint(center, context) {
    const { painter, camera, theme, frame, textScale = 1 } = context;
    const point = centerPoint(center, context);
    const color = center.color ?? theme.ink;
    const { trail } = center;
    if (trail && frame?.select(center.id) && frame.size > CENTER_BLOCK.size)
      paintTrail(context, frame, CENTER_BLOCK.size, { trail, color: trail.color ?? color, head: point ?? undefined });
    if (!point) return;
    const [x, y] = toScreen(camera, point);
    const radius = RADIUS * textScale;
    if (!inPicture(camera, x, y, radius + 2)) return;
    painter.begin();
    painter.circle(x, y, radius);
    painter.fill(theme.paper);
    painter.stroke(theme.paper, 3);
    painter.stroke(color, 1.25);
    painter.begin();
    for (const from of [0, Math.PI]) {
      painter.moveTo(x, y);
      painter.arc(x, y, radius, from, from + Math.PI / 2);
      painter.close();
    }
    painter.fill(color);
  },
  figures(center, moment) {
    const point = centerPoint(center, moment);
    return point ? [markFigure(point, RADIUS + 1)] : [];
  },
};
