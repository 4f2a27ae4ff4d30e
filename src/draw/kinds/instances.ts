// A body with its copies, sprites, trails and the course of its drive.
import { add, type Pose, rotate, scale, toWorld } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { spriteBox } from '../../scene/kinds/body/art';
import type { Sprite } from '../../scene/kinds/body/look';
import type { DriveOf } from '../../scene/kinds/body/motion';
import { findObject } from '../../scene/scene';
import { BODY_BLOCK, FIRST_SLOT, LOOK, SLOT_COUNT, SLOT_SIZE } from '../../sim/blocks';
import type { FrameView } from '../../sim/frame';
import { firstFacing, spriteCell } from '../../sim/instances/sprite-frames';
import { screenAngle, toScreen } from '../camera';
import { GUIDE_DASH, paintLine, paintPin } from '../glyphs';
import type { DrawKind, PaintContext } from '../kind';
import { bodyColor, bodyDrawing, paintBodyAt, paintSolidSide, traceBody } from './body';
import { hides } from '../marks';
import { bodyOutline, bodyPose, poseInFrame } from '../placement';
import { withAlpha } from '../theme';
import { inPicture } from '../trace';
import { paintLabel } from './label';
import { fillPicture, paintPicture } from './picture';
import { bodyInSlot, steadied } from './pieces';
import { paintTrail } from './trail';

const TEMPLATE_OPACITY = 0.45;
/** In pixels: a point mass has no size, yet is drawn as a dot. */
const POINT_MASS_MARGIN = 8;

interface Look {
  cell: number;
  flipped: boolean;
  scale: number;
}

function paintSprite(body: Body, sprite: Sprite, pose: Pose, look: Look, context: PaintContext): void {
  const { camera, painter, scene } = context;
  const { center, size } = spriteBox(body, sprite);
  const angle = sprite.upright ? 0 : pose.angle;
  const [x, y] = toScreen(camera, toWorld({ position: pose.position, angle }, scale(center, look.scale)));
  const [width, height] = scale(size, look.scale * camera.zoom);
  if (!inPicture(camera, x, y, width + height)) return;
  const image = findObject(scene, sprite.image, 'image');
  const turn = angle + (look.flipped ? -sprite.angle : sprite.angle);
  const { opacity } = painter;
  painter.opacity = opacity * sprite.opacity;
  const isClipped = sprite.clipped && body.shapes.length > 0 && look.scale === 1;
  if (isClipped) traceBody(body, pose, context);
  (isClipped ? fillPicture : paintPicture)(context, image, look.cell, {
    x,
    y,
    width,
    height,
    angle: screenAngle(camera, turn),
    flip: look.flipped !== sprite.flipped,
  });
  painter.opacity = opacity;
}

/** A body that has merged with others is its own shapes, enlarged. */
function paintShapes(body: Body, pose: Pose, look: Look, context: PaintContext): void {
  // A sensor is only outlined, but one with a sprite, such as a coin, is meant to be seen.
  const shown = body.sprite?.showShapes === false && body.sensor ? { ...body, sensor: false } : body;
  if (look.scale === 1) return paintBodyAt(shown, pose, context);
  const { camera } = context;
  const enlarged = { ...camera, center: scale(camera.center, 1 / look.scale), zoom: camera.zoom * look.scale };
  paintBodyAt(shown, { ...pose, position: scale(pose.position, 1 / look.scale) }, { ...context, camera: enlarged });
}

function paintInstance(body: Body, pose: Pose, look: Look, context: PaintContext): void {
  const sprite = context.withoutImages ? undefined : body.sprite;
  if (!sprite || sprite.showShapes) paintShapes(body, pose, look, context);
  if (sprite) paintSprite(body, sprite, pose, look, context);
  if (body.oneWay) paintSolidSide(body, pose, context);
  paintLabel(body, pose, look.scale, context);
}

function latestPose(frame: FrameView, start: number): Pose | null {
  const [present, x, y, angle] = (['present', 'x', 'y', 'angle'] as const).map((key) =>
    frame.latest(start + BODY_BLOCK[key]),
  );
  return present ? { position: [x, y], angle } : null;
}

function paintInRun(body: Body, frame: FrameView, context: PaintContext): void {
  const slots = frame.latest(SLOT_COUNT);
  const starts = [0, ...Array.from({ length: slots }, (_, slot) => FIRST_SLOT + slot * SLOT_SIZE)];
  // Where the earlier frame had no such slot it holds something else, which must not be interpolated from.
  const earlierEnd = FIRST_SLOT + frame.earlier(SLOT_COUNT) * SLOT_SIZE;
  const poses = starts.map((start) => (start < earlierEnd ? poseInFrame(frame, start) : latestPose(frame, start)));
  const { trail } = body;
  if (trail) {
    const color = trail.color ?? bodyColor(body, context.theme);
    let next = FIRST_SLOT + slots * SLOT_SIZE;
    for (const pose of poses) next = paintTrail(context, frame, next, { trail, color, head: pose?.position });
  }
  starts.forEach((start, index) => {
    const pose = poses[index];
    const read = (key: keyof typeof LOOK): number => frame.latest(start + LOOK[key]);
    const member = bodyInSlot(frame.member(body, index - 1), frame, start);
    if (pose && !member.hidden)
      paintInstance(
        member,
        steadied(member, pose, frame, start),
        { cell: read('cell'), flipped: read('flipped') === 1, scale: read('scale') },
        context,
      );
  });
}

function paintCircuit(drive: DriveOf<'circle'>, context: PaintContext): void {
  const { center, radius, radiusY = radius, tilt, startAngle, arc, angularSpeed } = drive;
  const span = Math.min(arc?.sweep ?? Infinity, 2 * Math.PI) * (angularSpeed < 0 ? -1 : 1);
  const points = Array.from({ length: 129 }, (_, index) => {
    const angle = startAngle + (span * index) / 128;
    return toScreen(context.camera, add(center, rotate([radius * Math.cos(angle), radiusY * Math.sin(angle)], tilt)));
  });
  paintLine(context, points, withAlpha(context.theme.path, 0.7), 1.25, GUIDE_DASH);
  paintPin(context, toScreen(context.camera, center), 2.5, context.theme.path);
}

function paintInDesign(body: Body, context: PaintContext): void {
  const { sprite } = body;
  const pose = bodyPose(body, context);
  if (!pose) return;
  const sheet = findObject(context.scene, sprite?.image, 'image');
  const cell = sprite && sheet ? spriteCell(sprite, sheet, firstFacing(sprite), false, 0) : 0;
  const { opacity } = context.painter;
  if (body.template) context.painter.opacity = opacity * TEMPLATE_OPACITY;
  paintInstance(body, pose, { cell, flipped: false, scale: 1 }, context);
  context.painter.opacity = opacity;
}

export const instancesDrawing: DrawKind<Body> = {
  layer: bodyDrawing.layer,
  paint(body, context) {
    const { frame } = context;
    if (body.drive?.type === 'circle' && !hides(context, 'paths')) paintCircuit(body.drive, context);
    if (frame?.select(body.id) && frame.size >= FIRST_SLOT) paintInRun(body, frame, context);
    else if (body.sprite || body.label || body.template || body.oneWay) paintInDesign(body, context);
    else bodyDrawing.paint(body, context);
  },
  figures: bodyDrawing.figures,
  margin: POINT_MASS_MARGIN,
  overreaches: ({ drive, sprite, label, texture, template, shapes }) =>
    Boolean(drive ?? sprite ?? label ?? template) ||
    shapes.some((shape) => shape.type === 'chain' && (shape.texture ?? texture)),
  circleAround(body, moment) {
    const pose = bodyPose(body, moment);
    return pose && { center: pose.position, radius: bodyOutline(body).reach };
  },
  isFixed: ({ motion }) => motion === 'static',
  isSolid: (body, radius) => bodyOutline(body).reach >= radius && body.shapes.every(({ type }) => type !== 'chain'),
};
