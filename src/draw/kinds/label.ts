// The text that a body carries.
import { colord } from 'colord';
import { add, type Pose, toWorld } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { areaBox } from '../../scene/kinds/body/art';
import { screenAngle, toScreen } from '../camera';
import type { PaintContext } from '../kind';
import { TEXT_SIZE } from '../painter';
import { bodyOutline } from '../placement';
import { estimateWidth } from '../text';
import { THEMES } from '../theme';
import { inPicture } from '../trace';
import { bodyColor } from './body';
import { filledTemplate } from './note';

const LINE_HEIGHT = 1.2;
/** The share of a body's box that a label fills when it has no size. */
const FILL = 0.8;
/** In pixels. Smaller text cannot be read, and larger text is more than a canvas will draw. */
const [SMALLEST, LARGEST] = [3, 5000];
/** In pixels: how far above a point mass, or a body too small to see, a label starts. */
const LEAST_RADIUS = 6;

/** In metres. In anything but a box, it keeps within the ellipse that touches the sides of the body's box. */
function fittedSize({ shapes }: Body, width: number, height: number): number {
  const { size } = areaBox(shapes);
  const [across, up] = [width / size[0], height / (size[1] || size[0] / 10)];
  return FILL / (shapes.length === 1 && shapes[0].type === 'box' ? Math.max(across, up) : Math.hypot(across, up));
}

/** `growth` is how much the body has grown by merging with others. */
export function paintLabel(body: Body, pose: Pose, growth: number, context: PaintContext): void {
  const { label, shapes, sprite, texture } = body;
  if (!label) return;
  const { painter, camera, theme, textScale = 1 } = context;
  const lines = filledTemplate(label.text, context, body.variables).split(/\r?\n/);
  const [width, height] = [
    lines.reduce((most, line) => Math.max(most, estimateWidth(line)), 1),
    lines.length * LINE_HEIGHT,
  ];
  const isAbove = label.place === 'above-it' || shapes.length === 0;
  const zoom = camera.zoom * growth;
  const usual = isAbove ? TEXT_SIZE * textScale : fittedSize(body, width, height) * zoom;
  const size = label.size === undefined ? usual : label.size * zoom;
  const { center, size: extent } = areaBox(shapes);
  const turn = isAbove || label.upright ? (camera.angle ?? 0) : pose.angle;
  const middle = toWorld(pose, [center[0] * growth, center[1] * growth]);
  const spot = toScreen(camera, toWorld({ position: middle, angle: turn }, label.offset));
  if (isAbove) {
    const halfHeight = (Math.abs(extent[0] * Math.sin(pose.angle)) + Math.abs(extent[1] * Math.cos(pose.angle))) / 2;
    spot[1] -= Math.max(LEAST_RADIUS, Math.min(halfHeight, bodyOutline(body).reach) * zoom) + (height * size) / 2 + 2;
  }
  if (size < SMALLEST || size > LARGEST || !inPicture(camera, ...spot, (width + height) * size)) return;

  // On a plain body it takes the ink that reads on it. Over anything else, an outline keeps it legible.
  const fill = colord(shapes[0]?.color ?? bodyColor(body, theme));
  const isOnPlain = !isAbove && !sprite && !texture && !body.sensor && fill.alpha() > 0.5;
  const ink = isOnPlain ? (fill.brightness() < 0.6 ? '#ffffff' : THEMES.light.ink) : theme.ink;
  const halo = isOnPlain || label.color ? undefined : theme.background;
  const angle = screenAngle(camera, turn + label.angle);
  const style = { color: label.color ?? ink, size, bold: true, align: 'center', halo, angle } as const;
  lines.forEach((line, row) => {
    const down = (row - (lines.length - 1) / 2) * LINE_HEIGHT * size;
    painter.text(line, ...add(spot, [-down * Math.sin(angle), down * Math.cos(angle)]), style);
  });
}
