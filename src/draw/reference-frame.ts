// What tells the viewer which frame of reference is in use.
import { nameOf } from '../scene/kind';
import { type Message, message } from '../scene/message';
import { designCenter, frameObject, isFrameTurning } from '../scene/reference-frame';
import type { Scene } from '../scene/scene';
import { screenAngle, toScreen } from './camera';
import type { PaintContext } from './kind';
import { TEXT_SIZE } from './painter';
import { say } from './text';
import { withAlpha } from './theme';
import { inPicture, polar, traceArrowhead, traceLine } from './trace';

/** In pixels. */
const AXIS = { from: 12, to: 40, head: 7 };

export function frameCaption(scene: Scene): Message | undefined {
  const object = frameObject(scene);
  if (!object) return undefined;
  const name = nameOf(object);
  return isFrameTurning(scene)
    ? message('Seen from {{name}}, turning with it', { name })
    : message('Seen from {{name}}', { name });
}

/** For a picture that leaves the editor, whose numbers would be misread without it. */
export function paintFrameCaption(context: PaintContext): void {
  const { painter, camera, theme, textScale = 1 } = context;
  const caption = frameCaption(context.scene);
  const style = { color: theme.accent, size: 13 * textScale, bold: true, halo: theme.background };
  if (caption) painter.text(say(context, caption), camera.width / 2, 18 * textScale, { ...style, align: 'center' });
}

/** The axes that positions and velocities are read along. */
export function paintFrameAxes(context: PaintContext): void {
  const { painter, camera, theme, scene, frame } = context;
  const object = frameObject(scene);
  const position = frame ? frame.reference?.position : object && designCenter(scene, object.id);
  const origin = position && toScreen(camera, position);
  if (!origin || !inPicture(camera, ...origin, 2 * AXIS.to)) return;
  const style = { color: theme.accent, size: TEXT_SIZE, bold: true, halo: theme.background, align: 'center' } as const;
  ['x′', 'y′'].forEach((name, axis) => {
    const heading = screenAngle(camera, (frame?.reference?.angle ?? 0) + (axis * Math.PI) / 2);
    const tip = polar(origin, AXIS.to, heading);
    painter.begin();
    traceLine(context, [polar(origin, AXIS.from, heading), polar(tip, -AXIS.head / 2, heading)]);
    painter.stroke(withAlpha(theme.background, 0.7), 3);
    painter.stroke(theme.accent, 1.25);
    painter.begin();
    traceArrowhead(context, tip, heading, AXIS.head);
    painter.fill(theme.accent);
    painter.text(name, ...polar(tip, 10, heading + (axis === 0 ? 0.9 : -0.9)), style);
  });
}
