// The small displays on which photogates and scales show their readings. They keep their size at any zoom, and are laid
// out together so that none covers another.
import { type Bounds, boundsOfPoints } from '../../math/bounds';
import { clamp } from '../../math/portable';
import { add, distance, lerp, normalize, subtract, toWorld, type Vec2 } from '../../math/vec2';
import { nameOf } from '../../scene/kind';
import { type Photogate, photogateKind, shownByGate } from '../../scene/kinds/photogate';
import type { Scale } from '../../scene/kinds/scale';
import { message } from '../../scene/message';
import { hasObject, objectsOfKind } from '../../scene/scene';
import { toScreen } from '../camera';
import type { Moment, PaintContext, Translate } from '../kind';
import { traceRoundBox } from '../kinds/card';
import { pointOnRope } from '../kinds/rope';
import { TEXT_SIZE } from '../painter';
import { bodyOutline, bodyPose, connectorEnds } from '../placement';
import { estimateWidth, formatReading, say, shorten } from '../text';
import { inPicture, pictureBounds, traceLine } from '../trace';
import { layOutLabels } from './label-layout';

type Apparatus = Photogate | Scale;
type Row = [label: string, value: string];

/** In text sizes. The column of values is as wide as a usual one, so that a display holds still while it changes. */
const LINE = 1.35;
const PADDING = 0.55;
const VALUE_WIDTH = 6;
const MAX_LABEL_WIDTH = 11;
/** In pixels: the room that the apparatus itself takes, round the point that its display hangs from. */
const CLEARANCE = 6;
/** In pixels, to each side of a beam. */
const WAY = 100;

function rowsOf(apparatus: Apparatus, { scene, readings }: Moment, translate: Translate): Row[] {
  const reading = (quantity: string, unit?: string, factor = 1): string =>
    formatReading(factor * (readings?.values.get(`${apparatus.id}.${quantity}`) ?? NaN), unit, 4, true);
  if (apparatus.kind === 'scale')
    return [[reading('force', 'N'), scene.world.massUnit === 'g' ? reading('mass', 'g', 1000) : reading('mass', 'kg')]];
  const { after = '' } = apparatus;
  const from = message('From {{gate}}', { gate: hasObject(scene, after) ? nameOf(scene.objects[after]) : after });
  return shownByGate(apparatus).map((quantity): Row => {
    const { label, unit } = photogateKind.quantities[quantity];
    return [translate(quantity === 'interval' ? from : message(label)), reading(quantity, unit)];
  });
}

export function spokenDisplay(apparatus: Apparatus, moment: Moment, translate: Translate): string[] {
  return rowsOf(apparatus, moment, translate).map((row) => `${nameOf(apparatus)}: ${row.join(' ')}`);
}

/** Under its pan, or halfway along its connector. Null if that is gone. */
export function dialPoint({ on }: Scale, moment: Moment): Vec2 | null {
  const holder = hasObject(moment.scene, on) ? moment.scene.objects[on] : undefined;
  if (holder?.kind === 'rope') return pointOnRope(holder, 0.5, moment);
  if (holder?.kind === 'spring' || holder?.kind === 'joint') {
    const ends = connectorEnds(holder, moment);
    return ends && lerp(...ends, 0.5);
  }
  if (holder?.kind !== 'body') return null;
  const pose = bodyPose(holder, moment);
  const bottom = bodyOutline(holder).cores.reduce(
    (least, { rings, radius }) => rings[0].reduce((lowest, [, y]) => Math.min(lowest, y - radius), least),
    0,
  );
  return pose && toWorld(pose, [0, bottom]);
}

/** The point of the picture that its display hangs from, and in which direction. */
function hook(apparatus: Apparatus, context: PaintContext): { at: Vec2; heading: number } | null {
  const { camera, scene } = context;
  if (apparatus.kind === 'scale') {
    const point = dialPoint(apparatus, context);
    const heading = point && scene.objects[apparatus.on].kind === 'body' ? Math.PI / 2 : 0;
    return point && { at: toScreen(camera, point), heading };
  }
  const ends = [apparatus.position, add(apparatus.position, apparatus.beam)].map((end) => toScreen(camera, end));
  const isUpright = Math.abs(ends[0][1] - ends[1][1]) > Math.abs(ends[0][0] - ends[1][0]);
  const [at] = ends.toSorted((a, b) => (isUpright ? a[1] - b[1] : b[0] - a[0]));
  return { at, heading: isUpright ? -Math.PI / 2 : 0 };
}

/** Where bodies go to pass through a gate, which displays had better leave in view. */
function wayThrough({ position, beam }: Photogate, { camera }: PaintContext): Bounds {
  const ends = [position, add(position, beam)].map((end) => toScreen(camera, end));
  const [x, y] = normalize(subtract(ends[1], ends[0]));
  return boundsOfPoints(ends.flatMap((end) => [-WAY, WAY].map((side) => add(end, [-y * side, x * side]))))!;
}

interface Display {
  at: Vec2;
  rows: Row[];
  box: Bounds;
}

const layouts = new WeakMap<PaintContext, Map<string, Display>>();

/** By the id of their apparatus. */
export function displays(context: PaintContext): ReadonlyMap<string, Display> {
  const known = layouts.get(context);
  if (known) return known;
  const { scene, camera, painter, covered = [], textScale = 1 } = context;
  const em = TEXT_SIZE * textScale;
  const requests = objectsOfKind(scene, 'photogate', 'scale').flatMap((apparatus) => {
    const hung = !apparatus.hidden && hook(apparatus, context);
    if (!hung || !inPicture(camera, ...hung.at, CLEARANCE)) return [];
    const rows = rowsOf(apparatus, context, (sentence) => say(context, sentence));
    const isGate = apparatus.kind === 'photogate';
    if (isGate) rows.unshift([nameOf(apparatus), '']);
    const labels = isGate ? Math.min(MAX_LABEL_WIDTH, Math.max(...rows.map(([label]) => estimateWidth(label)))) : 4.6;
    const bold = { color: '', size: em, bold: true };
    const written = rows.map(([label, value]) =>
      painter.textWidth(`${shorten(label, MAX_LABEL_WIDTH)}  ${value}`, bold),
    );
    const width = Math.max(em * (labels + VALUE_WIDTH), ...written);
    const size: Vec2 = [width + 2 * em * PADDING, em * (LINE * rows.length + PADDING)];
    return { ...hung, id: apparatus.id, rows, size, gap: CLEARANCE * textScale + 4 };
  });
  const cards = objectsOfKind(scene, 'photogate').map((gate) => wayThrough(gate, context));
  const boxes = layOutLabels(requests, { picture: pictureBounds(camera, 0), taken: covered, lines: [], cards });
  layouts.set(context, new Map(requests.map(({ id, at, rows }, place) => [id, { at, rows, box: boxes[place] }])));
  return layouts.get(context)!;
}

export function paintDisplay(apparatus: Apparatus, context: PaintContext): void {
  const display = displays(context).get(apparatus.id);
  if (!display) return;
  const { painter, theme, textScale = 1 } = context;
  const { at, rows, box } = display;
  const size = TEXT_SIZE * textScale;
  const nearest: Vec2 = [clamp(at[0], box.minX, box.maxX), clamp(at[1], box.minY, box.maxY)];
  const edge = apparatus.color ?? theme.axis;
  painter.begin();
  traceLine(context, [lerp(at, nearest, Math.min(1, (CLEARANCE * textScale) / distance(at, nearest))), nearest]);
  painter.stroke(edge, 1);
  traceRoundBox(painter, [box.minX, box.minY], [box.maxX - box.minX, box.maxY - box.minY], size / 2);
  painter.fill(theme.paper);
  painter.stroke(edge, 1);
  rows.forEach(([label, value], line) => {
    const y = box.minY + size * (PADDING / 2 + LINE * (line + 0.5));
    const bold = apparatus.kind === 'scale' || line === 0;
    const style = { color: bold ? theme.ink : theme.muted, size, bold };
    painter.text(shorten(label, MAX_LABEL_WIDTH), box.minX + size * PADDING, y, style);
    if (value)
      painter.text(value, box.maxX - size * PADDING, y, { color: theme.ink, size, bold: true, align: 'right' });
  });
}
