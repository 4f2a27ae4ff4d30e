import { ringMoments, selfCrosses, signedArea } from '../../../../src/math/polygon';
import { uniteRegions } from '../../../../src/math/regions';
import { tidyPoint } from '../../../../src/math/tidy';
import { distance, length, subtract, type Vec2 } from '../../../../src/math/vec2';
import { message, PlumbError } from '../../../../src/scene/message';
import { placeRegions } from '../../../../src/scene/operations/outlines';
import { clickingPoints, OPEN_LINE, type PolylinePlan } from '../../../tools/polylines';
import type { Tool } from '../../../tools/tool';
import { addBody } from '../sketching';

const around = (origin: Vec2, points: Vec2[]): Vec2[] =>
  points.map((point) => tidyPoint(subtract(point, origin), length(point)));

const polygonPlan: PolylinePlan = {
  label: 'Draw a polygon',
  hint: 'Click the next corner. The first corner, a double click or Enter closes it; Backspace takes one back.',
  alwaysCloses: true,
  make(draft, points) {
    // An outline that crosses itself is repaired into the plain outlines of what it goes round.
    const regions = selfCrosses(points) ? uniteRegions([[points]]) : [];
    if (regions.length > 0) return addBody(draft, placeRegions(regions), 'polygon');
    if (Math.abs(signedArea(points)) <= 1e-9 * distance(points[0], points[1]) ** 2) {
      throw new PlumbError(message('The corners lie on one line, so the outline has no area.'));
    }
    const position = tidyPoint(ringMoments(points).centroid);
    return addBody(draft, { position, shapes: [{ type: 'polygon', points: around(position, points) }] }, 'polygon');
  },
};

const chainPlan: PolylinePlan = {
  label: 'Draw a chain',
  ...OPEN_LINE,
  make: (draft, points, closed) =>
    addBody(
      draft,
      { motion: 'static', position: points[0], shapes: [{ type: 'chain', points: around(points[0], points), closed }] },
      'terrain',
    ),
};

export const polygonTool: Tool = {
  id: 'polygon',
  title: 'Polygon',
  hint: 'Click its corners; it may be concave. Shift keeps edges to 15° steps. Type a length or an angle to make an edge exact.',
  icon: 'M4 9l8-6 8 5-6 4 4 8H6z',
  key: 'P',
  group: 'bodies',
  worksInRun: true,
  press: (start) => clickingPoints(polygonPlan, start),
};

export const chainTool: Tool = {
  id: 'chain',
  title: 'Terrain chain',
  hint: 'Click points along the ground: a line that is solid from both sides. Shift keeps to 15° steps.',
  icon: 'M2 15l5-7 5 5 4-3 6 5M5 20l2-3M11 20l2-3M17 20l1-1.5',
  key: 'N',
  group: 'bodies',
  slot: 'shapes',
  worksInRun: true,
  press: (start) => clickingPoints(chainPlan, start),
};
