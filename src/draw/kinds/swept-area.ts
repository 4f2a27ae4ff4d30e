import { distance, lerp, type Vec2, add } from '../../math/vec2';
import type { SweptArea } from '../../scene/kinds/swept-area';
import { designCenter } from '../../scene/reference-frame';
import { SECTOR_BLOCK, SWEPT_BLOCK } from '../../sim/blocks';
import type { FrameView } from '../../sim/frame';
import { toScreen } from '../camera';
import { lineFigure } from '../figure';
import { paintLine, paintPin } from '../glyphs';
import type { DrawKind, Moment, PaintContext } from '../kind';
import { TEXT_SIZE } from '../painter';
import { boxesOverlap } from '../readouts/label-layout';
import { formatReading } from '../text';
import { PALETTE, withAlpha } from '../theme';
import { inPicture, traceRing } from '../trace';
import { ridingPoint } from './pivot';
import type { Bounds } from '../../math/bounds';

/** How far out along a sector its label may lie, the best first. */
const LABEL_PLACES = [0.7, 0.85, 0.55, 1.15, 0.4];

interface Sector {
  number: number;
  area: number;
  /** On the screen. */
  rim: Vec2[];
}

/** The focus and the body. Undefined if either is gone. */
export function sweepingLine(swept: SweptArea, moment: Moment): [Vec2, Vec2] | undefined {
  const { scene, frame } = moment;
  if (!frame) {
    const focus = swept.center === undefined ? ridingPoint(swept, moment) : designCenter(scene, swept.center);
    const body = designCenter(scene, swept.body);
    return focus && body ? [focus, body] : undefined;
  }
  if (!frame.select(swept.id)) return undefined;
  const line: [Vec2, Vec2] = [
    [frame.blended(SWEPT_BLOCK.focusX), frame.blended(SWEPT_BLOCK.focusY)],
    [frame.blended(SWEPT_BLOCK.x), frame.blended(SWEPT_BLOCK.y)],
  ];
  return line.flat().every(Number.isFinite) ? line : undefined;
}

/** Of the selected object, from the newest, which is still open. They go along with the focus. */
function sectorsIn(frame: FrameView, place: (fromFocus: Vec2) => Vec2): Sector[] {
  const sectors: Sector[] = [];
  for (let at = SWEPT_BLOCK.size; at < frame.size;) {
    const first = at + SECTOR_BLOCK.size;
    const rim = Array.from({ length: frame.latest(at + SECTOR_BLOCK.points) }, (_, point) =>
      place([frame.latest(first + 2 * point), frame.latest(first + 2 * point + 1)]),
    );
    sectors.push({ number: frame.latest(at + SECTOR_BLOCK.number), area: frame.latest(at + SECTOR_BLOCK.area), rim });
    at = first + 2 * rim.length;
  }
  return sectors;
}

function onScreen(swept: SweptArea, context: PaintContext): { focus: Vec2; body: Vec2; sectors: Sector[] } | undefined {
  const { camera, frame } = context;
  const line = sweepingLine(swept, context);
  if (!line) return undefined;
  const [focus, body] = line.map((point) => toScreen(camera, point));
  const sectors = frame ? sectorsIn(frame, (point) => toScreen(camera, add(line[0], point))) : [];
  sectors[0]?.rim.push(body);
  return { focus, body, sectors };
}

/** Halfway along it. */
function middleOf(rim: readonly Vec2[]): Vec2 {
  const lengths = rim.slice(1).map((point, index) => distance(rim[index], point));
  let left = lengths.reduce((sum, length) => sum + length, 0) / 2;
  for (const [index, length] of lengths.entries()) {
    if (left < length) return lerp(rim[index], rim[index + 1], left / length);
    left -= length;
  }
  return rim[0];
}

export const sweptAreaDrawing: DrawKind<SweptArea> = {
  layer: 'backdrop',
  paint(swept, context) {
    const { painter } = context;
    const shown = onScreen(swept, context);
    if (!shown) return;
    const color = swept.color ?? PALETTE[0];
    for (const { number, rim } of shown.sectors) {
      painter.begin();
      traceRing(context, [shown.focus, ...rim]);
      painter.fill(withAlpha(color, number % 2 === 0 ? 0.42 : 0.12));
      painter.stroke(withAlpha(color, 0.6), 1);
    }
    paintLine(context, [shown.focus, shown.body], color, 2);
  },
  paintLegend(swept, context) {
    const { painter, camera, theme, textScale = 1 } = context;
    const shown = onScreen(swept, context);
    if (!shown) return;
    paintPin(context, shown.focus, 3, swept.color ?? PALETTE[0]);
    const style = { color: theme.ink, size: TEXT_SIZE * textScale, align: 'center', halo: theme.background } as const;
    const taken: Bounds[] = [];
    // The oldest are placed first, so that a label stays where it is when another comes.
    for (const { area, rim } of swept.showAreas ? shown.sectors.slice(1).reverse() : []) {
      const text = formatReading(area, 'm²', 4, true);
      const [halfWidth, halfHeight] = [painter.textWidth(text, style) / 2 + 2, style.size / 2 + 1];
      const middle = middleOf(rim);
      for (const share of LABEL_PLACES) {
        const [x, y] = lerp(shown.focus, middle, share);
        const box = { minX: x - halfWidth, minY: y - halfHeight, maxX: x + halfWidth, maxY: y + halfHeight };
        if (!inPicture(camera, x, y, 0) || taken.some((other) => boxesOverlap(box, other))) continue;
        painter.text(text, x, y, style);
        taken.push(box);
        break;
      }
    }
  },
  figures(swept, moment) {
    const line = sweepingLine(swept, moment);
    return line ? [lineFigure(line, 2)] : [];
  },
};
