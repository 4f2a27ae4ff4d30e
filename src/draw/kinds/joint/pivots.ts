import { distance, type Vec2 } from '../../../math/vec2';
import type { Joint, JointOf } from '../../../scene/kinds/joint';
import { findObject } from '../../../scene/scene';
import { screenAngle, toScreen } from '../../camera';
import { markFigure } from '../../figure';
import {
  fittingRadius,
  GUIDE_DASH,
  paintLine,
  paintMount,
  paintPin,
  paintTurningMotor,
  traceSquare,
} from '../../glyphs';
import type { PaintContext } from '../../kind';
import { anchorAngle } from '../../placement';
import { withAlpha } from '../../theme';
import { inPicture, polar, traceLine } from '../../trace';
import type { JointLook } from './look';

export const HUB_RADIUS = 5.5;
/** Smaller hubs than this, in pixels, go without their motors, limits and springs. */
export const DETAILED_HUB = 3;
const LIMIT_RADIUS = 26;

export function hubRadius(joint: Joint, context: PaintContext): number {
  return Math.min(fittingRadius(context, joint.a, HUB_RADIUS), fittingRadius(context, joint.b, HUB_RADIUS));
}

export function paintHub(context: PaintContext, center: Vec2, radius: number, color = context.theme.ink): void {
  paintPin(context, center, radius, color);
  if (radius >= DETAILED_HUB) context.painter.dot(...center, radius * 0.33, color);
}

/** Paints what hinges and welds share, and gives the place of the hub, or null if it is out of the picture. */
function paintSeat(joint: JointOf<'hinge' | 'weld'>, ends: Vec2[], radius: number, context: PaintContext): Vec2 | null {
  const { camera, theme } = context;
  const [a, b] = ends.map((end) => toScreen(camera, end));
  if (distance(a, b) > 3) paintLine(context, [a, b], theme.danger, 1, GUIDE_DASH);
  if (!inPicture(camera, ...b, LIMIT_RADIUS)) return null;
  if (joint.a.object === undefined || joint.b.object === undefined) paintMount(context, b, radius);
  if (joint.spring && radius >= DETAILED_HUB) {
    const turn = screenAngle(camera, anchorAngle(joint.b, context));
    const spiral = Array.from({ length: 61 }, (_, step) => polar(b, radius * (1 + step / 30), step / 4 + turn));
    paintLine(context, spiral, theme.metal, 1.25);
  }
  return b;
}

/** The sector within which b's centre may swing. */
function paintLimits(
  hinge: JointOf<'hinge'>,
  center: Vec2,
  { min, max }: { min: number; max: number },
  context: PaintContext,
): void {
  const { painter, scene, theme } = context;
  const [startA, startB] = [hinge.a, hinge.b].map(({ object }) => findObject(scene, object, 'body')?.angle ?? 0);
  const [pivotX, pivotY] = hinge.b.object === undefined ? [0, 0] : (hinge.b.point ?? [0, 0]);
  const arm = pivotX === 0 && pivotY === 0 ? 0 : Math.atan2(-pivotY, -pivotX);
  const zero = screenAngle(
    context.camera,
    anchorAngle(hinge.a, context) + (hinge.referenceAngle ?? startB - startA) + arm,
  );
  painter.begin();
  painter.moveTo(...center);
  painter.arc(...center, LIMIT_RADIUS, zero - min, zero - Math.min(max, min + 2 * Math.PI));
  painter.close();
  painter.fill(withAlpha(theme.ink, 0.1));
  painter.stroke(withAlpha(theme.ink, 0.5), 1);
}

export const hingeLook: JointLook<JointOf<'hinge'>> = {
  paint(hinge, ends, context) {
    const radius = hubRadius(hinge, context);
    const center = paintSeat(hinge, ends, radius, context);
    if (!center) return;
    if (radius >= DETAILED_HUB) {
      if (hinge.limits) paintLimits(hinge, center, hinge.limits, context);
      // With b in the world it is a that turns, and the other way.
      const sense = hinge.b.object === undefined ? -1 : 1;
      if (hinge.motor) paintTurningMotor(context, center, radius + 10, sense * hinge.motor.speed);
    }
    paintHub(context, center, radius, hinge.color);
  },
  figures: (_, ends) => [markFigure(ends[1], HUB_RADIUS)],
};

export const weldLook: JointLook<JointOf<'weld'>> = {
  paint(weld, ends, context) {
    const { painter, theme } = context;
    const half = hubRadius(weld, context) * 0.9;
    const center = paintSeat(weld, ends, half, context);
    if (!center) return;
    const angle = screenAngle(context.camera, anchorAngle(weld.b, context));
    painter.begin();
    traceSquare(context, center, half, angle);
    painter.fill(theme.paper);
    for (const diagonal of [angle + Math.PI / 4, angle - Math.PI / 4]) {
      traceLine(context, [polar(center, -0.7 * half, diagonal), polar(center, 0.7 * half, diagonal)]);
    }
    painter.stroke(weld.color ?? theme.ink, Math.min(1.4, half / 3));
  },
  figures: (_, ends) => [markFigure(ends[1], HUB_RADIUS)],
};

/** A sight where b is wanted, and a line to where it is. */
export const servoLook: JointLook<JointOf<'servo'>> = {
  paint(servo, ends, context) {
    const { camera, painter, theme } = context;
    const [a, b] = ends.map((end) => toScreen(camera, end));
    const [radius, color] = [hubRadius(servo, context), servo.color ?? theme.ink];
    if (distance(a, b) > radius) paintLine(context, [a, b], theme.metal, 1, GUIDE_DASH);
    if (inPicture(camera, ...a, 2 * radius)) {
      const angle = screenAngle(context.camera, anchorAngle(servo.a, context));
      paintPin(context, a, radius, color);
      painter.begin();
      for (const quarter of [0, 1, 2, 3]) {
        const heading = angle + (quarter * Math.PI) / 2;
        traceLine(context, [polar(a, radius, heading), polar(a, 1.8 * radius, heading)]);
      }
      painter.stroke(color, Math.min(1.4, radius / 3));
    }
    if (inPicture(camera, ...b, radius)) painter.dot(...b, radius * 0.45, color);
  },
  figures: (_, ends) => ends.map((end) => markFigure(end, HUB_RADIUS)),
};

/** The bead's eye. The wire is painted by its path. */
export const railLook: JointLook<JointOf<'rail'>> = {
  paint(rail, ends, context) {
    paintPin(context, toScreen(context.camera, ends[1]), fittingRadius(context, rail.b, 4), rail.color);
  },
  figures: (_, ends) => [markFigure(ends[1], 3)],
};
