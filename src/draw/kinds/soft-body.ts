import { boundsOfPoints } from '../../math/bounds';
import { turnAt } from '../../math/mesh/sampling';
import { add, lerp, scale, toWorld, type Vec2 } from '../../math/vec2';
import type { SoftBody } from '../../scene/kinds/soft';
import { formOf, suitedMaterial } from '../../scene/kinds/soft/form';
import { blendOf, meshOf, type SoftMesh } from '../../scene/kinds/soft/mesh';
import { isGas } from '../../scene/kinds/soft/schema';
import { lookupIn } from '../../scene/lookup';
import { SOFT_BLOCK, SOFT_POINT } from '../../sim/blocks';
import { toScreen } from '../camera';
import type { DrawKind, Moment, PaintContext } from '../kind';
import { roundUp } from '../round-up';
import { paintStressAlong, paintStressKey, paintStressOver } from '../stress';
import { edgeColor, mixColors, paletteColor, withAlpha } from '../theme';
import { inPicture, isNear, traceLine, traceRing } from '../trace';

/** In pixels: the spacing from which the mesh shows, and the size of a body that gets a key to its colours. */
const MESH_FROM = 7;
const KEY_FROM = 48;
/** In radians: the skin is drawn round a point where it turns by less as drawn. */
const ROUNDED = 0.33;
/** Of the stress that a jelly would bear: less than this is not worth the whole range of colours. */
const FAINT_STRESS = 0.002;

interface Placed {
  mesh: SoftMesh;
  points: Vec2[];
  /** At each point, if it is to be shown. */
  stress?: number[];
}

/** The selected soft body's points in a frame, if that is of this mesh. */
function placeMesh(soft: SoftBody, { scene, frame }: Moment): Placed {
  const mesh = meshOf(soft, lookupIn(scene));
  if (!frame?.select(soft.id) || frame.size !== mesh.points.length * SOFT_POINT.size + SOFT_BLOCK.size)
    return { mesh, points: mesh.points.map((point) => toWorld(soft, point)) };
  const jumps = frame.size - SOFT_BLOCK.size + SOFT_BLOCK.jumps;
  const when = frame.earlier(jumps) === frame.latest(jumps) ? 'blended' : 'latest';
  const read = (index: number, offset: number): number => frame[when](index * SOFT_POINT.size + offset);
  return {
    mesh,
    points: mesh.points.map((_, index) => [read(index, SOFT_POINT.x), read(index, SOFT_POINT.y)]),
    stress: soft.showStress ? mesh.points.map((_, index) => read(index, SOFT_POINT.stress)) : undefined,
  };
}

const hasArea = (soft: SoftBody): boolean => formOf(soft).area > 0;

const isRemoved = ({ id }: SoftBody, { frame }: Moment): boolean =>
  frame !== null && frame.select(id) && frame.latest(frame.size - SOFT_BLOCK.size + SOFT_BLOCK.present) === 0;

/** Where a point of its own frame has been taken to. */
export function softPoint(soft: SoftBody, point: Vec2, moment: Moment): Vec2 {
  if (!moment.frame || !hasArea(soft)) return toWorld(soft, point);
  const { mesh, points } = placeMesh(soft, moment);
  return blendOf(mesh, point)
    .map(([index, weight]) => scale(points[index], weight))
    .reduce(add);
}

/** Corners stay sharp, and the rest is rounded from the middle of one link to the middle of the next. */
function traceSkins(context: PaintContext, { mesh, points }: Placed, sharpest: number): void {
  const { painter, camera } = context;
  painter.begin();
  for (const skin of mesh.skins) {
    const ring = skin.map((index) => points[index]);
    if (!isNear(camera, ring)) {
      traceRing(context, ring);
      continue;
    }
    painter.moveTo(...lerp(ring.at(-1)!, ring[0], 0.5));
    ring.forEach((point, place) => {
      const next = (place + 1) % ring.length;
      const [before, own, after] = [skin.at(place - 1)!, skin[place], skin[next]].map((index) => mesh.points[index]);
      const middle = lerp(point, ring[next], 0.5);
      if (turnAt(before, own, after) < sharpest) return painter.curveTo(...point, ...middle);
      painter.lineTo(...point);
      painter.lineTo(...middle);
    });
    painter.close();
  }
}

/** What is held rigid, and the sides of the other triangles but for the skin. */
function paintMesh(context: PaintContext, { mesh, points }: Placed, color: string, rigidColor: string): void {
  const patchOf = new Map(mesh.patches.flatMap((patch) => patch.map((index) => [index, patch])));
  context.painter.begin();
  for (const triangle of mesh.triangles) {
    if (triangle.every((index) => patchOf.get(triangle[0])?.includes(index)))
      traceRing(
        context,
        triangle.map((index) => points[index]),
      );
  }
  context.painter.fill(rigidColor);
  const onSkin = new Set(
    mesh.skins.flatMap((skin) => skin.map((from, place) => `${from} ${skin[(place + 1) % skin.length]}`)),
  );
  context.painter.begin();
  for (const triangle of mesh.triangles) {
    triangle.forEach((from, side) => {
      const to = triangle[(side + 1) % 3];
      const isRigid = patchOf.has(from) && patchOf.get(from) === patchOf.get(to);
      if (from < to && !isRigid && !onSkin.has(`${from} ${to}`)) traceLine(context, [points[from], points[to]]);
    });
  }
  context.painter.stroke(color, 1);
}

/** Spokes to its hub, or else one mark, which show how it turns. */
function paintSpokes(context: PaintContext, { mesh, points }: Placed, color: string): void {
  const [skin] = mesh.skins;
  context.painter.begin();
  if (mesh.hub < 0) traceLine(context, [points[0], lerp(points[0], points[skin[skin.length >> 1]], 0.12)]);
  else for (let index = 0; index < mesh.hub; index += 2) traceLine(context, [points[mesh.hub], points[index]]);
  context.painter.stroke(color, mesh.hub < 0 ? 2 : 1);
}

function fullStress(soft: SoftBody, stress: readonly number[]): number {
  const suited = suitedMaterial(soft);
  const faint =
    FAINT_STRESS *
    (isGas(soft) ? suited.skinStiffness : Math.min(suited.youngsModulus, soft.youngsModulus ?? Infinity));
  return (isGas(soft) ? undefined : soft.stressScale) ?? roundUp(stress.reduce((a, b) => Math.max(a, b), faint));
}

export const softBodyDrawing: DrawKind<SoftBody> = {
  layer: 'matter',
  margin: 4,
  overreaches: ({ showStress }) => showStress,
  paint(soft, context) {
    if (!hasArea(soft) || isRemoved(soft, context)) return;
    const { painter, camera, theme } = context;
    const inWorld = placeMesh(soft, context);
    const placed = { ...inWorld, points: inWorld.points.map((point) => toScreen(camera, point)) };
    const { mesh, points, stress } = placed;
    const { minX, minY, maxX, maxY } = boundsOfPoints(points)!;
    const size = Math.max(maxX - minX, maxY - minY);
    if (!inPicture(camera, (minX + maxX) / 2, (minY + maxY) / 2, size)) return;
    const color = soft.color ?? paletteColor(soft.id);
    if (size < 3) return painter.dot(minX, minY, 1.5, color);
    const edge = edgeColor(color, theme);
    const isFine = mesh.spacing * camera.zoom >= MESH_FROM;
    const full = stress ? fullStress(soft, stress) : 0;
    if (isGas(soft)) {
      const width = Math.min(4, 1 + size / 40);
      traceSkins(context, placed, ROUNDED);
      painter.fill(withAlpha(mixColors(color, theme.background, 0.55), 0.85));
      painter.stroke(mixColors(color, edge, 0.6), width);
      if (isFine) paintSpokes(context, placed, withAlpha(edge, 0.6));
      if (stress) paintStressAlong(context, mesh.skins, points, stress, full, width + 1);
    } else {
      const sharpest = stress ? 0 : ROUNDED;
      traceSkins(context, placed, sharpest);
      painter.fill(withAlpha(color, 0.8));
      if (stress) paintStressOver(context, mesh.triangles, points, stress, full);
      else if (isFine) paintMesh(context, placed, withAlpha('#ffffff', theme.dark ? 0.2 : 0.35), withAlpha(edge, 0.6));
      traceSkins(context, placed, sharpest);
      painter.stroke(edge, Math.min(2, 1 + size / 80));
    }
  },
  paintLegend(soft, context) {
    if (!soft.showStress || !hasArea(soft) || isRemoved(soft, context)) return;
    const { camera } = context;
    const { points, stress } = placeMesh(soft, context);
    const { minX, minY, maxX, maxY } = boundsOfPoints(points.map((point) => toScreen(camera, point)))!;
    const isSeen = maxX > 0 && maxY > 0 && minX < camera.width && minY < camera.height;
    if (!stress || !isSeen || Math.max(maxX - minX, maxY - minY) < KEY_FROM) return;
    const full = fullStress(soft, stress) / (isGas(soft) ? 1 : context.scene.world.depth);
    paintStressKey(context, [(minX + maxX) / 2, minY], full, isGas(soft) ? 'N' : 'Pa');
  },
  figures(soft, moment) {
    if (isRemoved(soft, moment)) return [];
    if (!moment.frame?.select(soft.id) || !hasArea(soft)) {
      const place = (ring: Vec2[]): Vec2[] => ring.map((point) => toWorld(soft, point));
      return formOf(soft).regions.map((region) => ({ rings: region.map(place), radius: 0, filled: true }));
    }
    const { mesh, points } = placeMesh(soft, moment);
    return [{ rings: mesh.skins.map((skin) => skin.map((index) => points[index])), radius: 0, filled: true }];
  },
};
