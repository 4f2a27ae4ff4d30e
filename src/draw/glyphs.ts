// The small glyphs that connectors are made of. Everything here is in pixels.
import { clamp } from '../math/portable';
import { distance, lerp, type Vec2 } from '../math/vec2';
import type { Anchor } from '../scene/anchor';
import { findObject } from '../scene/scene';
import type { PaintContext } from './kind';
import { hides } from './marks';
import { bodyOutline } from './placement';
import { edgeColor } from './theme';
import { inPicture, polar, traceArrowhead, traceLine, traceRing } from './trace';

export const GUIDE_DASH = [4, 4];
export const PIN_RADIUS = 3.5;

/** A joint glyph shrinks with the body that it sits on, so that it never hides it. */
export function fittingRadius(context: PaintContext, anchor: Anchor, greatest: number): number {
  const body = findObject(context.scene, anchor.object, 'body');
  if (!body || body.shapes.length === 0) return greatest;
  const { reach, girth } = bodyOutline(body);
  const { zoom } = context.camera;
  // On a thin bar it is as wide as the bar, but no less than a pin.
  return clamp(Math.min(0.25 * reach * zoom, Math.max(0.8 * girth * zoom, PIN_RADIUS)), 1, greatest);
}

export function paintPin(
  { painter, camera, theme }: PaintContext,
  [x, y]: Vec2,
  radius: number,
  color = theme.ink,
): void {
  if (!inPicture(camera, x, y, radius + 2)) return;
  if (radius < 2) return painter.dot(x, y, radius, color);
  painter.begin();
  painter.circle(x, y, radius);
  painter.fill(theme.paper);
  painter.stroke(color, Math.min(1.5, radius / 2.4));
}

export function traceSquare(context: PaintContext, center: Vec2, half: number, angle = 0): void {
  traceRing(
    context,
    [1, 3, 5, 7].map((eighth) => polar(center, half * Math.SQRT2, angle + (eighth * Math.PI) / 4)),
  );
}

/** The plate that shows a pin to be fixed to the world. */
export function paintMount(context: PaintContext, point: Vec2, pinRadius: number): void {
  const { painter, theme } = context;
  if (pinRadius < 2) return;
  painter.begin();
  traceSquare(context, point, pinRadius + 0.75);
  painter.stroke(edgeColor(theme.ground, theme), 5);
  painter.stroke(theme.ground, 3);
  painter.fill(theme.ground);
}

/** Paints a connector between its ends: over the mounts of those in the world, and under the pins. */
export function paintPinned(
  context: PaintContext,
  { a, b }: { a: Anchor; b: Anchor },
  ends: readonly Vec2[],
  paintBetween: () => void,
  span = distance(ends[0], ends[1]),
): void {
  if (hides(context, 'joints')) return paintBetween();
  const anchors = [a, b];
  const radii = anchors.map((anchor) => fittingRadius(context, anchor, clamp(span / 10, 1, PIN_RADIUS)));
  anchors.forEach((anchor, end) => {
    if (anchor.object === undefined && !anchor.free) paintMount(context, ends[end], radii[end]);
  });
  paintBetween();
  anchors.forEach((anchor, end) => {
    if (!anchor.free) paintPin(context, ends[end], radii[end]);
  });
}

export function paintLine(
  context: PaintContext,
  points: readonly Vec2[],
  color: string,
  width: number,
  dash?: readonly number[],
): void {
  context.painter.begin();
  traceLine(context, points);
  context.painter.stroke(color, width, dash);
}

/** A helix seen from a little to one side, so that its turns loop like a real spring's. */
export function coilPoints(from: Vec2, to: Vec2, radius: number, turns: number): Vec2[] {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const span = distance(from, to);
  const lean = Math.min(0.38 * radius, span / 4);
  const steps = Math.round((turns + 0.5) * (radius > 5 ? 20 : 8));
  return Array.from({ length: steps + 1 }, (_, step): Vec2 => {
    const phase = (2 * Math.PI * (turns + 0.5) * step) / steps;
    const along = ((span - 2 * lean) * step) / steps + lean * (1 - Math.cos(phase));
    const across = radius * Math.sin(phase);
    return [from[0] + along * cos - across * sin, from[1] + along * sin + across * cos];
  });
}

/** A curved arrow round a hub. `speed` is the world's: positive is counter-clockwise. */
export function paintTurningMotor(context: PaintContext, center: Vec2, radius: number, speed: number): void {
  const { painter, theme } = context;
  const sense = speed < 0 ? 1 : -1;
  const start = -Math.PI / 2 - sense * 2.2;
  const end = start + sense * 4;
  painter.begin();
  painter.arc(...center, radius, start, end);
  painter.stroke(theme.paper, 4);
  painter.stroke(theme.motor, 2);
  paintMotorHead(context, polar(polar(center, radius, end), 6, end + sense * 1.75), end + sense * 1.75);
}

export function paintStraightMotor(context: PaintContext, from: Vec2, to: Vec2): void {
  paintLine(context, [from, lerp(from, to, 0.8)], context.theme.paper, 4);
  paintLine(context, [from, lerp(from, to, 0.8)], context.theme.motor, 2);
  paintMotorHead(context, to, Math.atan2(to[1] - from[1], to[0] - from[0]));
}

function paintMotorHead(context: PaintContext, tip: Vec2, heading: number): void {
  context.painter.begin();
  traceArrowhead(context, tip, heading, 8);
  context.painter.stroke(context.theme.paper, 2);
  context.painter.fill(context.theme.motor);
}
