import { spriteKept } from '../../../src/scene/kinds/body/art';
import type { CurvePoints } from '../../../src/math/curve-edits';
import { ringContains, segmentsCross, selfCrosses, signedArea } from '../../../src/math/polygon';
import { toWorld, type Vec2 } from '../../../src/math/vec2';
import { parsePath } from '../../../src/scene/field-path';
import type { Body } from '../../../src/scene/kinds/body';
import { flatRings } from '../../../src/scene/kinds/body/polygon-checks';
import { type Shape, shapeCore } from '../../../src/scene/shape';
import { shapeLines } from '../../../src/scene/shape-curves';
import { polygonPoints } from '../../../src/scene/shape-spans';
import { edgesOf } from '../../editor/outline';
import { viewStore } from '../../editor/view';
import { editingHandles } from '../../tools/curve-handles';
import type { EditedCurve } from '../../tools/point-handles';
import type { Handle } from '../../tools/tool';

function ringsCross(a: Vec2[], b: Vec2[]): boolean {
  const others = edgesOf(b, true);
  return edgesOf(a, true).some((edge) => others.some((other) => segmentsCross(...edge, ...other)));
}

/** Whether the rings, of which the one at `changed` is new, still make an outline with holes. */
function isSound(rings: Vec2[][], changed: number): boolean {
  const ring = rings[changed];
  if (selfCrosses(ring) || signedArea(ring) === 0) return false;
  if (rings.some((other) => other !== ring && ringsCross(ring, other))) return false;
  return rings.slice(1).every((hole) => ringContains(rings[0], hole[0]));
}

type Pointed = Extract<Shape, { type: 'polygon' | 'chain' }>;

/** A box becomes a polygon once one of its corners is moved. */
function withPoints(shape: Shape): Pointed | undefined {
  if (shape.type !== 'box') return 'points' in shape ? shape : undefined;
  const { width: _width, height: _height, ...rest } = shape;
  return {
    ...rest,
    type: 'polygon',
    smooth: false,
    points: shapeCore({ ...shape, offset: [0, 0], angle: 0 }).rings[0],
  };
}

function withRing(shape: Pointed, index: number, ring: CurvePoints): Pointed {
  const rings = shapeLines(shape).with(index, ring) as CurvePoints[];
  const rest = { ...shape };
  delete rest.handles;
  if (rest.type === 'polygon') delete rest.holeHandles;
  return { ...rest, ...polygonPoints(rings) };
}

function shapeCurvesOf(body: Body, shape: Pointed, shapeIndex: number): EditedCurve[] {
  const pose = { position: toWorld(body, shape.offset), angle: body.angle + shape.angle };
  return shapeLines(shape).map((curve, ringIndex) => ({
    owner: body.id,
    key: `shape ${shapeIndex} ring ${ringIndex}`,
    curve,
    pose,
    least: shape.type === 'polygon' ? 3 : 2,
    allows(changed) {
      const edited = withRing(shape, ringIndex, changed);
      return edited.type === 'chain' || isSound(flatRings(edited), ringIndex);
    },
    write(draft, changed) {
      const edited = withRing(shape, ringIndex, changed);
      const target = draft.objects[body.id] as Body;
      target.shapes[shapeIndex] = edited;
      if (body.sprite) target.sprite = spriteKept(body, body.sprite, body.shapes.with(shapeIndex, edited));
    },
  }));
}

export function editedCurves(body: Body, isWanted: (shape: Pointed) => boolean = () => true): EditedCurve[] {
  return body.shapes
    .map(withPoints)
    .flatMap((shape, index) => (shape && isWanted(shape) ? shapeCurvesOf(body, shape, index) : []));
}

/** Whether a double click opens its points. Those of chains are always open. */
export const hasOutlinePoints = (body: Body): boolean =>
  body.shapes.some(({ type }) => type === 'polygon' || type === 'box');

export function shapePointHandles(body: Body, pixel: number): Handle[] {
  const isOpen = viewStore.getState().pointsOf === body.id;
  return editedCurves(body, ({ type }) => isOpen || type === 'chain').flatMap((edited) =>
    editingHandles(edited, pixel),
  );
}

/** Keeps an entry of handles for each point and each hole that the inspector adds or removes. */
export function spliceHandles(
  { shapes }: Pick<Body, 'shapes'>,
  key: string,
  index: number,
  change: 'added' | 'removed',
): void {
  const [list, place, field, hole] = parsePath(key);
  const shape = list === 'shapes' ? shapes[Number(place)] : undefined;
  if (!shape || !('points' in shape)) return;
  const splice = <Item>(items: Item[] | undefined, added: () => Item): unknown =>
    change === 'added' ? items?.splice(index, 0, added()) : items?.splice(index, 1);
  if (field === 'points') splice(shape.handles, () => null);
  if (field !== 'holes' || shape.type !== 'polygon') return;
  if (!shape.holes) delete shape.holeHandles;
  else if (hole === undefined) splice(shape.holeHandles, () => shape.holes![index].map(() => null));
  else splice(shape.holeHandles?.[Number(hole)], () => null);
}

/** Smooth is switched off to get straight edges, which a shape's own handles would deny. */
export function straighten({ shapes }: Pick<Body, 'shapes'>, key: string): void {
  const [list, place, field] = parsePath(key);
  const shape = list === 'shapes' && field === 'smooth' ? shapes[Number(place)] : undefined;
  if (!shape || !('smooth' in shape) || shape.smooth) return;
  delete shape.handles;
  if (shape.type === 'polygon') delete shape.holeHandles;
}
