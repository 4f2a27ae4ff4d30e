import { clamp } from '../../../math/portable';
import { add, distance, dot, normalize, rotate, scale, subtract, type Vec2 } from '../../../math/vec2';
import type { JointOf } from '../../../scene/kinds/joint';
import { screenAngle, toScreen } from '../../camera';
import { type Figure, lineFigure, markFigure } from '../../figure';
import { coilPoints, paintLine, paintStraightMotor, paintTurningMotor, traceSquare } from '../../glyphs';
import type { Moment, PaintContext } from '../../kind';
import { anchorAngle } from '../../placement';
import { polar, segmentInPicture, traceLine } from '../../trace';
import type { JointLook } from './look';
import { DETAILED_HUB, HUB_RADIUS, hubRadius, paintHub } from './pivots';

type Slide = JointOf<'slider' | 'wheel'>;

const axisOf = (joint: Slide, moment: Moment): Vec2 => rotate(normalize(joint.axis), anchorAngle(joint.a, moment));

/** From one limit to the other, or else over the travel so far and `overrun` metres beyond. */
function track(joint: Slide, [a, b]: Vec2[], overrun: number, moment: Moment): Vec2[] {
  const axis = axisOf(joint, moment);
  const travel = dot(subtract(b, a), axis);
  const { min, max } = joint.limits ?? { min: Math.min(0, travel) - overrun, max: Math.max(0, travel) + overrun };
  return [min, max].map((along) => add(a, scale(axis, along)));
}

/** Paints the two rails, their stops and any spring. Gives their heading on the screen, or null if they are out of it. */
function paintTrack(joint: Slide, ends: Vec2[], radius: number, overrun: number, context: PaintContext): number | null {
  const { painter, camera, theme } = context;
  const [from, to] = track(joint, ends, overrun / camera.zoom, context).map((point) => toScreen(camera, point));
  const b = toScreen(camera, ends[1]);
  if (!segmentInPicture(camera, from, to, 40) && !segmentInPicture(camera, b, b, 40)) return null;
  const [axisX, axisY] = axisOf(joint, context);
  const heading = screenAngle(camera, Math.atan2(axisY, axisX));
  const beside = (point: Vec2, offset: number): Vec2 => polar(point, offset, heading + Math.PI / 2);
  const color = joint.color ?? theme.metal;
  painter.begin();
  for (const side of [-0.45, 0.45]) traceLine(context, [beside(from, side * radius), beside(to, side * radius)]);
  for (const stop of joint.limits ? [from, to] : [])
    traceLine(context, [beside(stop, -1.3 * radius), beside(stop, 1.3 * radius)]);
  painter.stroke(color, 1.25);
  if (joint.spring && radius >= DETAILED_HUB) {
    const seat = joint.type === 'wheel' ? to : from;
    // Its turns are counted over the whole track, so that their number holds while it is squeezed.
    const turns = joint.limits ? Math.round(clamp(distance(from, to) / 18, 2, 30)) : 4;
    if (distance(seat, b) > 2 * radius) paintLine(context, coilPoints(seat, b, radius * 1.1, turns), color, 1.5);
  }
  return heading;
}

function slideFigures(joint: Slide, ends: Vec2[], moment: Moment): Figure[] {
  return [markFigure(ends[1], HUB_RADIUS), lineFigure(track(joint, ends, 0, moment), 2.5)];
}

export const sliderLook: JointLook<JointOf<'slider'>> = {
  paint(slider, ends, context) {
    const { painter, camera, theme } = context;
    const radius = hubRadius(slider, context);
    const heading = paintTrack(slider, ends, radius, 10 * radius, context);
    if (heading === null) return;
    const carriage = toScreen(camera, ends[1]);
    painter.begin();
    traceSquare(context, carriage, radius, heading);
    painter.fill(theme.paper);
    painter.stroke(slider.color ?? theme.ink, Math.min(1.5, radius / 2.4));
    if (slider.motor && radius >= DETAILED_HUB) {
      const above = polar(carriage, -radius - 7, heading + Math.PI / 2);
      const reach = slider.motor.speed < 0 === (slider.b.object === undefined) ? 12 : -12;
      paintStraightMotor(context, polar(above, -reach, heading), polar(above, reach, heading));
    }
  },
  figures: slideFigures,
};

export const wheelLook: JointLook<JointOf<'wheel'>> = {
  paint(wheel, ends, context) {
    const radius = hubRadius(wheel, context);
    if (paintTrack(wheel, ends, radius, 4 * radius, context) === null) return;
    const hub = toScreen(context.camera, ends[1]);
    if (wheel.motor && radius >= DETAILED_HUB) paintTurningMotor(context, hub, radius + 10, wheel.motor.speed);
    paintHub(context, hub, radius, wheel.color);
  },
  figures: slideFigures,
};
