// Bodies' names: on the body where there is room, and otherwise above it, clear of each other and of what moves.
import { type Bounds, boundsAround, boundsCenter, boundsOfPoints, uniteBounds } from '../../math/bounds';
import { clamp } from '../../math/portable';
import { toWorld, type Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { bodyContains } from '../../scene/kinds/body/geometry';
import { labelledObjects, labelOf } from '../../scene/labels';
import { bodyMass } from '../../scene/mass';
import { type Camera, toScreen, toWorldPoint } from '../camera';
import { objectBounds } from '../geometry';
import { paintLine } from '../glyphs';
import type { PaintContext } from '../kind';
import { bodyColor } from '../kinds/body';
import { traceRoundBox } from '../kinds/card';
import { TEXT_SIZE, type TextStyle } from '../painter';
import { bodyOutline, bodyPose } from '../placement';
import { shorten } from '../text';
import { paletteColor, withAlpha } from '../theme';
import { inPicture, pictureBounds } from '../trace';
import { displays } from './displays';
import { boxesOverlap } from './label-layout';

/** More than this could not be read. */
const MAX_NAMES = 100;
/** In text sizes. */
const LONGEST = 20;
/** In pixels: what a point mass, or a body too small to see, is drawn as. */
const LEAST_RADIUS = 6;

const GAP = 3;

interface Tag {
  text: string;
  size: Vec2;
  /** The room that its body takes. */
  body: Bounds;
  isScenery: boolean;
  color: string;
  /** Where it would lie on its body, if it fits there. */
  within?: Bounds;
}

const cornersOf = ({ minX, minY, maxX, maxY }: Bounds): Vec2[] =>
  [minX, maxX].flatMap((x) => [minY, maxY].map((y): Vec2 => [x, y]));

/** The middle of a body is left to its arrows, and to the bodies of other lanes. */
function roomWithin(body: Body, [width, height]: Vec2, context: PaintContext): Bounds | undefined {
  const { camera } = context;
  const pose = bodyPose(body, context);
  const isBusy = body.showForces || body.showVelocity || body.showAcceleration || body.lane || body.sprite;
  if (!pose || isBusy || 2 * bodyOutline(body).reach * camera.zoom < width) return undefined;
  const [x, y] = toScreen(camera, toWorld(pose, bodyMass(body).center));
  const box = { minX: x - width / 2, minY: y - height / 2, maxX: x + width / 2, maxY: y + height / 2 };
  const fits = cornersOf(box).every((at) => bodyContains({ ...pose, shapes: body.shapes }, toWorldPoint(camera, at)));
  return fits && inPicture(camera, x, y, 0) ? box : undefined;
}

function isInView(body: Body, context: PaintContext): boolean {
  const { camera } = context;
  const pose = bodyPose(body, context);
  return pose !== null && inPicture(camera, ...toScreen(camera, pose.position), bodyOutline(body).reach * camera.zoom);
}

function tagsIn(context: PaintContext, style: TextStyle & { size: number }): Tag[] {
  const { scene, camera, painter, theme } = context;
  const tags: Tag[] = [];
  for (const object of labelledObjects(scene)) {
    if (tags.length === MAX_NAMES) break;
    const isRigid = object.kind === 'body';
    const bounds = (!isRigid || isInView(object, context)) && objectBounds(object, context);
    const text = shorten(labelOf(object).replace(/\s+/g, ' ').trim(), LONGEST);
    if (!bounds || !text) continue;
    const shown = boundsOfPoints(cornersOf(bounds).map((corner) => toScreen(camera, corner)))!;
    if (!boxesOverlap(shown, pictureBounds(camera, 0))) continue;
    const size: Vec2 = [painter.textWidth(text, style) + style.size, 1.6 * style.size];
    tags.push({
      text,
      size,
      body: uniteBounds(shown, boundsAround(boundsCenter(shown), LEAST_RADIUS))!,
      isScenery: isRigid && object.motion === 'static',
      color: isRigid ? bodyColor(object, theme) : (object.color ?? paletteColor(object.id)),
      within: isRigid ? roomWithin(object, size, context) : undefined,
    });
  }
  return tags;
}

/** The nearest free place straight above its body, or failing that below. A name that only ever moves up and down is easy to follow. */
function stacked({ body, size: [width, height] }: Tag, taken: readonly Bounds[], camera: Camera): Bounds {
  const minX = Math.max(0, Math.min(boundsCenter(body)[0] - width / 2, camera.width - width));
  const at = (minY: number): Bounds => ({ minX, minY, maxX: minX + width, maxY: minY + height });
  const freePast = (start: Bounds, past: (obstacle: Bounds) => Bounds): Bounds => {
    let box = past(start);
    for (let obstacle; (obstacle = taken.find((other) => boxesOverlap(box, other)));) box = past(obstacle);
    return box;
  };
  const above = freePast(body, ({ minY }) => at(minY - GAP - height));
  if (above.minY >= 0) return above;
  const below = freePast(body, ({ maxY }) => at(maxY + GAP));
  return below.maxY <= camera.height ? below : at(0);
}

/** Returns the room that they take. */
export function paintNames(context: PaintContext): Bounds[] {
  const { painter, camera, theme, textScale = 1 } = context;
  const style = { color: theme.ink, size: TEXT_SIZE * textScale, bold: true, align: 'center' } as const;
  const tags = tagsIn(context, style);
  if (tags.length === 0) return [];
  const inside: Bounds[] = [];
  for (const tag of tags) {
    const { within } = tag;
    if (within && inside.some((other) => boxesOverlap(within, other))) tag.within = undefined;
    if (tag.within) inside.push(tag.within);
  }
  const small = tags.flatMap(({ within, isScenery, body }) => (within || isScenery ? [] : body));
  const shown = Array.from(displays(context).values(), ({ box }) => box);
  const taken = [...inside, ...small, ...shown, ...(context.covered ?? [])];
  const boxes = tags.map((tag) => {
    if (tag.within) return tag.within;
    const box = stacked(tag, taken, camera);
    taken.push(box);
    const [x, y] = boundsCenter(box);
    paintLine(
      context,
      [
        [x, y],
        [x, clamp(y, tag.body.minY, tag.body.maxY)],
      ],
      tag.color,
      1.25,
    );
    return box;
  });
  tags.forEach(({ text, size, color, within }, index) => {
    const box = boxes[index];
    traceRoundBox(painter, [box.minX, box.minY], size, size[1] / 2);
    painter.fill(within ? withAlpha(theme.paper, 0.9) : theme.paper);
    if (!within) painter.stroke(color, 1.5 * textScale);
    painter.text(text, ...boundsCenter(box), style);
  });
  return boxes;
}
