import { type Bounds, boundsAround, boundsCenter, boundsOfPoints } from '../../math/bounds';
import { clamp } from '../../math/portable';
import { add, distance, length, lerp, type Vec2 } from '../../math/vec2';
import { isInertial } from '../../scene/force-quantities';
import { nameOf } from '../../scene/kind';
import { hasObject, objectsOfKind } from '../../scene/scene';
import type { Readings } from '../../sim/measure/readings';
import { screenAngle, toScreen } from '../camera';
import { objectBounds, objectFigures } from '../geometry';
import type { PaintContext } from '../kind';
import { TEXT_SIZE, type TextStyle } from '../painter';
import { withAlpha } from '../theme';
import { inPicture, pictureBounds, polar, traceArrowhead, traceLine } from '../trace';
import { type Arrow, ARROW_LOOKS, arrowLabel, diagramArrows, type Measure, MEASURE_UNITS } from './arrows';
import { traceRoundBox } from '../kinds/card';
import { displays } from './displays';
import { layOutLabels } from './label-layout';
import { laneOffsets } from './lanes';
import { roundScale } from './round';
import { lastShown, type ShownArrow } from './shown';
import { formatReading, say, shorten } from '../text';
import { type LeverLabel, paintLevers } from './levers';

/** In pixels: the scale bar, and the length at which an impact's arrow is broken off. */
const BAR = 120;
const LONGEST = 480;
const HEAD = 11;
/** In pixels: how far apart arrows are set that would lie on each other, and the size of a body that a label would hide. */
const LANE = 8;
const SMALL_BODY = 70;
/** Below the scale bar there is room for that of the metres. */
const BAR_CLEARANCE = 56;
/** A velocity arrow is about as long as the way that the body goes in this much watching. */
const VELOCITY_SECONDS = 0.4;
/** More labels than this could not be read. */
const MAX_LABELS = 80;
/** In text sizes. */
const MAX_NAME_WIDTH = 10;

/** What the scale bar's length stands for. */
function barValues({ scene, camera }: PaintContext, { sizes }: Readings): Record<Measure, number> {
  const { arrowScales, playbackSpeed } = scene.world;
  return {
    force: arrowScales?.force ?? roundScale(sizes.force),
    acceleration: arrowScales?.acceleration ?? roundScale(1.5 * sizes.acceleration),
    velocity: arrowScales?.velocity ?? roundScale(BAR / camera.zoom / (VELOCITY_SECONDS * playbackSpeed)),
  };
}

interface PlacedArrow extends ShownArrow {
  /** Names it from one picture to the next. */
  key: string;
  /** Where it acts, if it has been moved aside from there. */
  root?: Vec2;
  /** The tip of the vector that a component was split from. */
  wholeTip?: Vec2;
  heading: number;
  broken: boolean;
  color: string;
}

function place(arrow: Arrow, owner: string, context: PaintContext, barValue: number): PlacedArrow {
  const { camera, theme, textScale = 1 } = context;
  const tail = toScreen(camera, arrow.from);
  const pixels = (BAR * textScale) / barValue;
  const whole = arrow.component?.of ?? arrow.vector;
  const shrink = Math.min(1, (LONGEST * textScale) / (length(whole) * pixels));
  const headingOf = ([x, y]: Vec2): number => screenAngle(camera, Math.atan2(y, x));
  const tipOf = (vector: Vec2): Vec2 => polar(tail, length(vector) * pixels * shrink, headingOf(vector));
  return {
    arrow,
    owner,
    key: [owner, arrow.type, arrow.source?.id, arrow.component?.sign].join(),
    tail,
    tip: tipOf(arrow.vector),
    wholeTip: arrow.component && tipOf(whole),
    heading: headingOf(arrow.vector),
    broken: shrink < 1,
    color: ARROW_LOOKS[arrow.type][theme.dark ? 'dark' : 'light'],
  };
}

/** The net force and components stay where they are, as they show what the others come to. */
function setApart({ scene, camera, textScale = 1 }: PaintContext, placed: readonly PlacedArrow[]): void {
  const counts = new Map<string, number>();
  for (const each of placed) {
    // The two spans of a cord have one name.
    counts.set(each.key, (counts.get(each.key) ?? 0) + 1);
    each.key += counts.get(each.key);
  }
  const movable = placed.slice(0, MAX_LABELS).filter(({ arrow }) => arrow.type !== 'net' && !arrow.component);
  laneOffsets(movable, LANE * textScale, lastShown(scene, camera).lanes).forEach((offset, index) => {
    if (length(offset) === 0) return;
    movable[index].root = movable[index].tail;
    movable[index].tail = add(movable[index].tail, offset);
    movable[index].tip = add(movable[index].tip, offset);
  });
}

function strokeLine(context: PaintContext, points: Vec2[], color: string, width: number, dash?: number[]): void {
  context.painter.begin();
  traceLine(context, points);
  context.painter.stroke(color, width, dash);
}

/** The net force is broad and pale, so that a force which equals it still shows on top of it. */
function paintArrow(context: PaintContext, placed: PlacedArrow): void {
  const { arrow, root, tail, tip, wholeTip, heading, broken, color } = placed;
  const { painter, theme, textScale = 1 } = context;
  const size = distance(tail, tip);
  if (size < 1) return;
  const isNet = arrow.type === 'net';
  const width = textScale * (isNet ? 6 : arrow.component ? 1.5 : 2.5);
  const head = Math.min(size, textScale * HEAD * (isNet ? 1.6 : arrow.component ? 0.8 : 1));
  const ink = isNet ? withAlpha(color, 0.4) : color;
  const shaft = [tail, polar(tip, -0.72 * head - (isNet ? width / 2 : 0), heading)];
  if (root) strokeLine(context, [root, tail], color, 1);
  if (wholeTip) strokeLine(context, [tip, wholeTip], withAlpha(color, 0.45), 1, [1, 4]);
  if (!isNet && !arrow.component) strokeLine(context, shaft, withAlpha(theme.background, 0.7), width + 2);
  if (size > head)
    strokeLine(
      context,
      shaft,
      ink,
      width,
      arrow.component ? [5, 4] : isInertial(arrow.type) ? [width, 2.4 * width] : undefined,
    );
  painter.begin();
  traceArrowhead(context, tip, heading, head);
  painter.fill(ink);
  if (!isNet && !arrow.component) painter.dot(...tail, width, color);
  if (!broken) return;
  const slash = [-7, 7].map((side) => polar(lerp(tail, tip, 0.8), side * textScale, heading + 1));
  strokeLine(context, slash, color, 8);
  strokeLine(context, slash, theme.background, 5);
}

function textStyle({ theme, textScale = 1 }: PaintContext, color: string, bold: boolean): TextStyle & { size: number } {
  return { color, size: TEXT_SIZE * textScale, bold, align: 'center', halo: theme.background };
}

/** Returns the room that it takes. */
function paintScaleBar(context: PaintContext, text: string): Bounds {
  const { painter, camera, theme, textScale = 1 } = context;
  const style = { ...textStyle(context, theme.muted, false), align: 'right' as const };
  const [right, y] = [camera.width - 16, camera.height - BAR_CLEARANCE];
  const left = right - BAR * textScale;
  strokeLine(
    context,
    [
      [left, y],
      [right - HEAD / 2, y],
    ],
    theme.muted,
    1.5,
  );
  painter.begin();
  traceArrowhead(context, [right, y], 0, HEAD * 0.8);
  painter.fill(theme.muted);
  painter.text(text, right, y - style.size - 1, style);
  const minX = Math.min(left, right - painter.textWidth(text, style));
  return { minX, minY: y - 2 * style.size, maxX: camera.width, maxY: y + HEAD };
}

function cardBoxes(context: PaintContext): Bounds[] {
  const { scene, camera } = context;
  return objectsOfKind(scene, 'meter', 'note', 'energyBars', 'variableSlider', 'stopwatch').flatMap((card) => {
    const corners = card.hidden ? [] : objectFigures(card, context).flatMap(({ rings }) => rings.flat());
    return boundsOfPoints(corners.map((corner) => toScreen(camera, corner))) ?? [];
  });
}

/** The room of those owners of arrows that a label would hide. */
function smallOwners(context: PaintContext, placed: readonly PlacedArrow[]): Bounds[] {
  const { scene, camera } = context;
  return [...new Set(placed.slice(0, MAX_LABELS).map(({ owner }) => owner))].flatMap((id) => {
    const bounds = objectBounds(scene.objects[id], context);
    const size = bounds ? camera.zoom * Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) : Infinity;
    return bounds && size < SMALL_BODY ? boundsAround(toScreen(camera, boundsCenter(bounds)), size / 2) : [];
  });
}

function paintLabels(
  context: PaintContext,
  placed: readonly PlacedArrow[],
  levers: readonly LeverLabel[],
  taken: Bounds[],
): void {
  const { painter, camera } = context;
  const owners = new Set(placed.map(({ owner }) => owner));
  // Where bodies with arrows rest on each other, nothing else says whose weight is whose.
  const stacked = new Set(
    placed.flatMap(({ arrow, owner }) => (arrow.type === 'normal' && owners.has(arrow.source?.id ?? '') ? owner : [])),
  );
  const labels = placed.slice(0, MAX_LABELS).map(({ arrow, owner, key, tail, tip, heading, color }) => {
    const own = arrowLabel(arrow, (name) => say(context, name));
    const isInDoubt = stacked.has(owner) && (arrow.type === 'weight' || arrow.type === 'net') && !arrow.component;
    const text = isInDoubt ? `${shorten(nameOf(context.scene.objects[owner]), MAX_NAME_WIDTH)}: ${own}` : own;
    const style = textStyle(context, color, !arrow.component);
    // An arrow that leaves the picture is named where it does so.
    const at: Vec2 = [clamp(tip[0], 0, camera.width), clamp(tip[1], 0, camera.height)];
    const size: Vec2 = [painter.textWidth(text, style) + 6, style.size + 5];
    return { key, text, style, at, size, heading: distance(tail, tip) < 1 ? -Math.PI / 4 : heading };
  });
  for (const { color, bold, ...label } of levers.slice(0, MAX_LABELS)) {
    const style = textStyle(context, color, bold);
    labels.push({ ...label, style, size: [painter.textWidth(label.text, style) + 6, style.size + 5] });
  }
  const lines = placed.slice(0, MAX_LABELS).map(({ tail, tip }): [Vec2, Vec2] => [tail, tip]);
  const surroundings = {
    lines,
    cards: [...cardBoxes(context), ...smallOwners(context, placed)],
    taken: [...taken, ...Array.from(displays(context).values(), ({ box }) => box)],
    picture: pictureBounds(camera, 0),
  };
  layOutLabels(labels, surroundings, lastShown(context.scene, camera).labels).forEach((box, index) => {
    const { text, style, at } = labels[index];
    if (index < Math.min(placed.length, MAX_LABELS)) placed[index].label = box;
    const nearest: Vec2 = [clamp(at[0], box.minX, box.maxX), clamp(at[1], box.minY, box.maxY)];
    if (distance(at, nearest) > style.size) strokeLine(context, [at, nearest], withAlpha(style.color, 0.5), 1);
    traceRoundBox(painter, [box.minX, box.minY], labels[index].size, 4);
    painter.fill(withAlpha(context.theme.background, 0.88));
    painter.text(text, ...boundsCenter(box), { ...style, halo: undefined });
  });
}

/** Paints the force, velocity and acceleration arrows of every body that shows them, with their scale. Their labels keep out of `taken`. */
export function paintDiagrams(context: PaintContext, taken: readonly Bounds[] = []): void {
  const { scene, camera, readings } = context;
  const shown = lastShown(scene, camera);
  shown.arrows = [];
  if (!readings?.diagrams.size) return;
  const bars = barValues(context, readings);
  const placed = [...readings.diagrams]
    .flatMap(([id, diagram]) => diagramArrows(id, diagram, context).map((arrow) => ({ arrow, id: arrow.on ?? id })))
    .filter(({ id }) => hasObject(scene, id))
    .map(({ arrow, id }) => place(arrow, id, context, bars[arrow.measure]))
    .filter(({ tail, tip }) => inPicture(camera, ...tail, 0) && Number.isFinite(tip[0] + tip[1]));
  const levers = paintLevers(context);
  if (placed.length + levers.length === 0) return;
  setApart(context, placed);
  shown.arrows = placed;
  const isNet = ({ arrow }: PlacedArrow): number => Number(arrow.type === 'net');
  for (const arrow of placed.toSorted((a, b) => isNet(b) - isNet(a))) paintArrow(context, arrow);
  const measures = [...new Set(placed.map(({ arrow }) => arrow.measure))];
  const scale = measures.map((measure) => formatReading(bars[measure], MEASURE_UNITS[measure])).join('  ·  ');
  paintLabels(context, placed, levers, [...taken, ...(placed.length > 0 ? [paintScaleBar(context, scale)] : [])]);
}
