import { toWorld, type Vec2 } from '../../math/vec2';
import { nameOf } from '../../scene/kind';
import type { Pivot } from '../../scene/kinds/pivot';
import { findObject } from '../../scene/scene';
import { toScreen } from '../camera';
import { markFigure } from '../figure';
import type { DrawKind, Moment } from '../kind';
import { bodyPose } from '../placement';
import { leverLabel, leversOf, sumsLabel } from '../readouts/moments';
import { inPicture, polar, traceLine } from '../trace';

/** In pixels. It is a ring, so that a hinge beneath it still shows. */
const RADIUS = 8;

/** Null once the run has removed the body that it rides. */
export function ridingPoint({ position, rides }: { position: Vec2; rides?: string }, moment: Moment): Vec2 | null {
  const carrier = findObject(moment.scene, rides, 'body');
  if (!carrier) return position;
  const pose = bodyPose(carrier, moment);
  return pose && toWorld(pose, position);
}

/** Its forces and their lever arms are painted with the other arrows. */
export const pivotDrawing: DrawKind<Pivot> = {
  layer: 'labels',
  paint(pivot, context) {
    const { painter, camera, theme } = context;
    const point = ridingPoint(pivot, context);
    const center = point && toScreen(camera, point);
    if (!center || !inPicture(camera, ...center, 2 * RADIUS)) return;
    painter.begin();
    painter.circle(...center, RADIUS);
    for (const quarter of [0, 1, 2, 3]) {
      const ends = [RADIUS - 3, RADIUS + 4].map((reach) => polar(center, reach, ((quarter + 0.5) * Math.PI) / 2));
      traceLine(context, ends);
    }
    painter.stroke(theme.paper, 4);
    painter.stroke(pivot.color ?? theme.ink, 1.5);
  },
  spoken(pivot, { readings }, translate) {
    const diagram = readings?.diagrams.get(pivot.id);
    const sentences = diagram ? [...leversOf(diagram).map(leverLabel), sumsLabel(diagram)] : [];
    return sentences.map((sentence) => `${nameOf(pivot)}: ${translate(sentence)}`);
  },
  figures(pivot, moment) {
    const point = ridingPoint(pivot, moment);
    return point ? [markFigure(point, RADIUS + 1)] : [];
  },
};
