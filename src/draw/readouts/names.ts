// Bodies' names: on the body where there is room, and otherwise beside it, clear of each other.
import { type Bounds, boundsCenter, boundsOfPoints } from '../../math/bounds';
import { clamp } from '../../math/portable';
import { distance, toWorld, type Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { bodyContains } from '../../scene/kinds/body/geometry';
import { labelledObjects, labelOf } from '../../scene/labels';
import { bodyMass } from '../../scene/mass';
import { toScreen, toWorldPoint } from '../camera';
import { objectBounds } from '../geometry';
import { paintLine } from '../glyphs';
import type { PaintContext } from '../kind';
import { bodyColor } from '../kinds/body';
import { traceRoundBox } from '../kinds/card';
import { TEXT_SIZE, type TextStyle } from '../painter';
import { bodyOutline, bodyPose } from '../placement';
import { cardBoxes } from '../screen-cards';
import { shorten } from '../text';
import { paletteColor, withAlpha } from '../theme';
import { inPicture, pictureBounds } from '../trace';
import { boxesOverlap, type LabelRequest, layOutLabels } from './label-layout';

/** More than this could not be read. */
const MAX_NAMES = 100;
/** In text sizes. */
const LONGEST = 20;
/** In pixels: what a point mass, or a body too small to see, is drawn as. */
const LEAST_RADIUS = 6;

interface Tag extends LabelRequest {
  text: string;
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
    const [x, y] = boundsCenter(shown);
    tags.push({
      text,
      size,
      at: [clamp(x, 0, camera.width), Math.max(0, Math.min(shown.minY, y - LEAST_RADIUS))],
      heading: -Math.PI / 2,
      color: isRigid ? bodyColor(object, theme) : (object.color ?? paletteColor(object.id)),
      within: isRigid ? roomWithin(object, size, context) : undefined,
    });
  }
  return tags;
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
  const beside = tags.filter(({ within }) => !within);
  const cards = [...cardBoxes(context).values()];
  const boxes = layOutLabels(beside, { lines: [], cards, taken: inside, picture: pictureBounds(camera, 0) });
  beside.forEach(({ at, color }, index) => {
    const { minX, minY, maxX, maxY } = boxes[index];
    const nearest: Vec2 = [clamp(at[0], minX, maxX), clamp(at[1], minY, maxY)];
    if (distance(at, nearest) > style.size) paintLine(context, [at, nearest], color, 1.25);
  });
  for (const tag of tags) {
    const box = tag.within ?? boxes[beside.indexOf(tag)];
    traceRoundBox(painter, [box.minX, box.minY], tag.size, tag.size[1] / 2);
    painter.fill(withAlpha(theme.paper, 0.92));
    if (!tag.within) painter.stroke(tag.color, 1.5 * textScale);
    painter.text(tag.text, ...boundsCenter(box), style);
  }
  return [...inside, ...boxes];
}
