import { roundUp } from '../../../../src/draw/round-up';
import { type Region, regionsArea, simplifyLine, strokeRegions, uniteRegions } from '../../../../src/math/regions';
import { distance, type Vec2 } from '../../../../src/math/vec2';
import { message, PlumbError } from '../../../../src/scene/message';
import { placeRegions } from '../../../../src/scene/operations/outlines';
import { edit } from '../../../editor/document';
import type { Gesture, Pointer, Tool } from '../../../tools/tool';
import { addBody } from '../sketching';

// In pixels.
const SAMPLE_SPACING = 3;
const TOLERANCE = 0.8;
/** Smaller loops than this are slips of the hand. */
const MIN_AREA = 40;
const MIN_BRUSH_WIDTH = 10;

/** Keyed by the press, so that a stroke is still there when a width is typed after it and the gesture is played again. */
const strokes = new WeakMap<Pointer, Vec2[]>();

/** Takes the tremor and the pixel steps out of a stroke. Points that are far apart were meant, and stay. */
function steadied(points: readonly Vec2[], pixel: number): Vec2[] {
  const isClose = (a: Vec2, b: Vec2 | undefined): b is Vec2 =>
    b !== undefined && distance(a, b) < 4 * SAMPLE_SPACING * pixel;
  const averaged = points.map((point, index): Vec2 => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!isClose(point, before) || !isClose(point, after)) return point;
    return [(before[0] + 2 * point[0] + after[0]) / 4, (before[1] + 2 * point[1] + after[1]) / 4];
  });
  return simplifyLine(averaged, TOLERANCE * pixel);
}

interface StrokePlan extends Pick<Gesture, 'dimensions'> {
  label: string;
  stem: string;
  preview(line: Vec2[], pointer: Pointer): Vec2[][];
  regions(line: Vec2[], pointer: Pointer): Region[];
}

function stroking(start: Pointer, { label, stem, preview, regions, dimensions }: StrokePlan): Gesture {
  const points = strokes.get(start) ?? [start.point];
  strokes.set(start, points);
  let latest = start;
  const line = (): Vec2[] => steadied([...points, latest.point], latest.pixel);
  return {
    snaps: false,
    dimensions,
    move(pointer) {
      // Letting go of Shift ends a straight stretch where it was last shown.
      if (latest.shift && !pointer.shift) points.push(latest.point);
      latest = pointer;
      const isFar = distance(pointer.point, points[points.length - 1]) >= SAMPLE_SPACING * pointer.pixel;
      if (isFar && !pointer.shift) points.push(pointer.point);
    },
    release(pointer) {
      latest = pointer;
      const isMeant = (ring: Vec2[]): boolean => regionsArea([[ring]]) >= MIN_AREA * pointer.pixel ** 2;
      const found = regions(line(), pointer).filter(([outline]) => isMeant(outline));
      if (found.length === 0)
        throw new PlumbError(message('That encloses no area. Drag round a shape, or use the brush for a line.'));
      const body = placeRegions(found.map((region) => region.filter(isMeant)));
      edit(label, (draft) => [addBody(draft, { ...body, motion: pointer.alt ? 'static' : 'dynamic' }, stem)]);
    },
    cancel() {},
    marks: () =>
      preview(line(), latest).map((ring, index) => ({ type: 'line', points: ring, closed: true, filled: index === 0 })),
  };
}

export const freehandTool: Tool = {
  id: 'freehand',
  title: 'Freehand',
  hint: 'Drag round a shape. Shift draws a straight stretch; Alt makes it static.',
  icon: 'M6 5c3-3 6 1 9 0s7 1 6 5-4 3-4 6-3 6-6 4-1-4-5-5-3-7 0-10z',
  key: 'Shift+P',
  group: 'bodies',
  slot: 'strokes',
  snaps: false,
  worksInRun: true,
  press: (start) =>
    stroking(start, {
      label: 'Draw a shape',
      stem: 'shape',
      preview: (line) => [line],
      regions: (line) => uniteRegions([[line]]),
    }),
};

const brushWidth = ({ typed, pixel }: Pointer): number =>
  typed.width ?? roundUp(MIN_BRUSH_WIDTH * pixel, [1, 1.5, 2, 3, 5, 7.5]);

export const brushTool: Tool = {
  id: 'brush',
  title: 'Brush',
  hint: 'Drag to paint a thick line. Shift draws a straight stretch; Alt makes it static. Type a width to make it exact.',
  icon: 'M20 4l-8.5 8.5M11 11l2 2M10.5 13.5c-3-2-5.5 0-5.5 2.5S3.5 19.5 3 20c4 1 9.5-1 7.5-6.5z',
  key: 'Shift+B',
  group: 'bodies',
  slot: 'strokes',
  snaps: false,
  worksInRun: true,
  hover: (pointer) => ({ marks: [{ type: 'circle', center: pointer.point, radius: brushWidth(pointer) / 2 }] }),
  press(start) {
    let width = brushWidth(start);
    const regions = (line: Vec2[], pointer: Pointer): Region[] => {
      width = brushWidth(pointer);
      return strokeRegions(line, width / 2, Math.min(pointer.pixel / 4, width / 40));
    };
    return stroking(start, {
      label: 'Paint a stroke',
      stem: 'stroke',
      regions,
      preview: (line, pointer) => regions(line, pointer).flat(),
      dimensions: () => [{ key: 'width', label: 'Width', unit: 'm', value: width }],
    });
  },
};
