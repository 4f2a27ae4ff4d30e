import { convexPieces } from '../../math/decompose';
import { counterClockwise, ringMoments, signedArea } from '../../math/polygon';
import { clamp } from '../../math/portable';
import { flattenSpans, spansSize } from '../../math/span-geometry';
import { distance, dot, toWorld, type Vec2 } from '../../math/vec2';
import { type Container, isBlock } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import { ringsMoments } from '../../scene/mass';
import { message } from '../../scene/message';
import { type Shape, shapeCore } from '../../scene/shape';
import { chainLine, shapeCurves } from '../../scene/shape-curves';
import { shapeSpans } from '../../scene/shape-spans';
import type { Report } from '../report';
import { ALL_16_BITS, fitsFloats, LINEAR_SLOP, MAX_SIZE, MAX_VERTICES } from './engine';
import { type Circle, fitPolygon, inFloats } from './fit-polygon';
import { keptIn, withKept } from './kept';
import { customProperties, vector } from './write-custom';
import { LANE_GROUP } from './lanes';

/** One fixture, as far as its form goes. */
interface Form {
  fields: Container;
  /** Of the shape's density, where forms overlap. */
  share: number;
  area: number;
  centroid: Vec2;
  /** Of the area, about its centroid. */
  moment: number;
}

const FORM_KEYS = ['circle', 'edge', 'loop', 'chain', 'polygon'];

/** Box2D finds an inertia as I − m·c² in 32-bit floats, and aborts unless some is left: this share of m·c² is. */
export const LEAST_INERTIA = 1e-5;

const vertices = (points: Vec2[]): Container => ({ x: points.map(([x]) => x), y: points.map(([, y]) => y) });

const lineForm = (fields: Container): Form => ({ fields, share: 1, area: 0, centroid: [0, 0], moment: 0 });

function circleForm({ center, radius }: Circle, share = 1): Form {
  const area = Math.PI * radius * radius;
  const fields = { circle: { center: vector(center), radius } };
  return { fields, share, area, centroid: center, moment: (area * radius * radius) / 2 };
}

/** Without the points that Box2D would take for their neighbours. */
function spacedOut(points: Vec2[], closed: boolean): Vec2[] {
  const kept: Vec2[] = [];
  const isApart = (a: Vec2, b: Vec2 | undefined): boolean =>
    !b || distance(inFloats(a), inFloats(b)) > 1.01 * LINEAR_SLOP;
  for (const point of points) if (isApart(point, kept.at(-1))) kept.push(point);
  while (closed && kept.length > 1 && !isApart(kept[0], kept.at(-1))) kept.pop();
  return kept;
}

/** Box2D keeps a loop as a chain that returns to its start and knows the vertex beyond each end. */
function chainForms(line: Vec2[], closed: boolean, wasEdge: boolean): Form[] {
  const points = spacedOut(line, closed);
  if (points.length < 2) return [];
  if (points.length === 2 && wasEdge)
    return [lineForm({ edge: { vertex1: vector(points[0]), vertex2: vector(points[1]) } })];
  if (!closed || points.length < 3) return [lineForm({ chain: { vertices: vertices(points) } })];
  const neighbours = { prevVertex: vector(points[points.length - 1]), nextVertex: vector(points[1]) };
  const chain = { vertices: vertices([...points, points[0]]), hasPrevVertex: true, hasNextVertex: true, ...neighbours };
  return [lineForm({ chain })];
}

function pieceForms(piece: Vec2[], onApproximation: () => void): Form[] {
  const { polygons, circles } = fitPolygon([...counterClockwise(piece)]);
  const forms = [
    ...polygons.map((ring) => ({ fields: { polygon: { vertices: vertices(ring) } }, share: 1, ...ringMoments(ring) })),
    ...circles.map((circle) => circleForm(circle)),
  ];
  // It has lost at most some points that lie within the slop of its edges.
  if (polygons.length === 1 && circles.length === 0 && polygons[0].every((point) => piece.includes(point)))
    return forms;
  onApproximation();
  const share = Math.abs(signedArea(piece)) / forms.reduce((sum, { area }) => sum + area, 0);
  return forms.map((form) => ({ ...form, share }));
}

/** Box2D has no curves. Chords that stray by less than half its slop do for them, or by a share of a size that is far from a metre. */
function flatRings(shape: Shape): Vec2[][] {
  const lines = shapeCurves(shape) && shapeSpans(shape);
  if (!lines) return shapeCore(shape).rings;
  return lines.map((spans) => {
    const size = spansSize(spans);
    const line = flattenSpans(spans, clamp(LINEAR_SLOP / 2, 1e-6 * size, 0.02 * size));
    return shape.type === 'chain' ? line : line.slice(1);
  });
}

function formsOf(shape: Shape, onApproximation: () => void): Form[] {
  const [outline, ...holes] = flatRings(shape);
  switch (shape.type) {
    case 'circle':
      return [circleForm({ center: shape.offset, radius: shape.radius })];
    case 'capsule': {
      const [x, y] = [shape.length / 2, shape.radius];
      // prettier-ignore
      const corners: Vec2[] = [[-x, -y], [x, -y], [x, y], [-x, y]];
      const middle = corners.map((corner) => toWorld({ position: shape.offset, angle: shape.angle }, corner));
      // Half of each end lies over the middle.
      const ends = outline.map((center) => circleForm({ center, radius: y }, 0.5));
      return x > 0 ? [...pieceForms(middle, onApproximation), ...ends] : ends;
    }
    case 'chain':
      return chainForms(outline, chainLine(shape).closed ?? false, isBlock(keptIn(shape.custom).edge));
    default: {
      // A finely traced outline is thinned, unless that would take a corner of a box or the like.
      const thinned = (ring: Vec2[]): Vec2[] => {
        const points = ring.length > MAX_VERTICES ? spacedOut(ring, true) : ring;
        return points.length < 3 ? ring : points;
      };
      const pieces = convexPieces(thinned(outline), holes.map(thinned), MAX_VERTICES);
      const forms = pieces.flatMap((piece) => pieceForms(piece, onApproximation));
      if (!shapeCurves(shape)) return forms;
      // The pieces weigh what the curved shape does.
      const whole = ringsMoments(shape).reduce((sum, { area }, ring) => sum + (ring === 0 ? area : -area), 0);
      const flat = forms.reduce((sum, { area, share }) => sum + area * share, 0);
      return forms.map((form) => ({ ...form, share: (form.share * whole) / flat }));
    }
  }
}

/** Box2D weighs each fixture as it is added. One that it cannot weigh is left to the body's mass data. */
function canBeWeighed({ area, centroid, moment }: Form, density: number): boolean {
  const aboutOrigin = moment + area * dot(centroid, centroid);
  const sizes = [area, moment, aboutOrigin].flatMap((size) => [size, size * density]);
  return area === 0
    ? density <= MAX_SIZE
    : [density, ...sizes].every(fitsFloats) && moment > LEAST_INERTIA * aboutOrigin;
}

export function fixtures(shape: Shape, body: Body, densityScale: number, report: Report): Container[] {
  const [layers, mask] = [shape.layers ?? body.layers, shape.collidesWith ?? body.collidesWith];
  const group = (shape.collisionGroup ?? body.collisionGroup) || (body.lane ? LANE_GROUP : 0);
  const groupFits = group === (group << 16) >> 16;
  if (layers > ALL_16_BITS || !groupFits) {
    report.add(
      (v) => message('Left out: layers above 16 and groups beyond ±32,767 ({{count}}): {{names}}.', v),
      body.id,
    );
  }
  let isApproximate = false;
  const forms = formsOf(shape, () => (isApproximate = true));
  if (forms.length === 0)
    report.add((v) => message('Left out: shapes too small for Box2D ({{count}}): {{names}}.', v), body.id);
  else if (isApproximate) {
    report.add(
      (v) =>
        message(
          'Approximated: polygons with corners within 5 cm, which Box2D would weld, as overlapping pieces ({{count}}): {{names}}.',
          v,
        ),
      body.id,
    );
  }
  if (shapeCurves(shape))
    report.add((v) => message('Approximated: curves, as straight edges ({{count}}): {{names}}.', v), body.id);
  if (shape.type === 'chain' && body.motion === 'dynamic') {
    report.add((v) => message('In Box2D, chains pass through other chains ({{count}}): {{names}}.', v), body.id);
  }
  const common = {
    friction: shape.friction ?? body.friction,
    restitution: shape.restitution ?? body.restitution,
    sensor: shape.sensor ?? body.sensor,
    'filter-categoryBits': layers & ALL_16_BITS,
    'filter-maskBits': mask & ALL_16_BITS,
    'filter-groupIndex': groupFits ? group : 0,
    customProperties: customProperties(shape.custom, report),
  };
  return forms.map((form) => {
    const wanted = form.share * densityScale * (shape.density ?? body.density);
    const density = body.motion !== 'dynamic' || canBeWeighed(form, wanted) ? wanted : 0;
    // What was kept of a form that the shape no longer has would make the loader take that one.
    const kept = Object.entries(keptIn(shape.custom)).filter(([key]) => key in form.fields || !FORM_KEYS.includes(key));
    return withKept({ name: shape.name, density, ...common, ...form.fields }, Object.fromEntries(kept));
  });
}
