import type { Bounds } from '../../math/bounds';
import type { Vec2 } from '../../math/vec2';
import type { ForceField } from '../../scene/kinds/field';
import { rectangleBounds } from '../../scene/surroundings';
import { Probe } from '../../sim/kinds/field/probe';
import { screenAngle, toScreen, visibleBounds } from '../camera';
import { type Figure, lineFigure, markFigure } from '../figure';
import { GUIDE_DASH, paintLine } from '../glyphs';
import type { DrawKind, PaintContext } from '../kind';
import { hides } from '../marks';
import { cornersOf, intersectBounds } from '../surroundings/rectangles';
import { lawInPicture } from '../scope';
import { withAlpha } from '../theme';
import { inPicture, polar, traceArrowhead, traceDisc, traceLine, traceRing } from '../trace';

// In pixels.
const BADGE_RADIUS = 7;
const MIN_SPACING = 36;
const ARROW_LENGTH = 26;

const WATER = '#3d9be9';

export const fieldColor = (field: ForceField): string =>
  field.color ?? (field.type === 'buoyancy' ? WATER : field.type === 'drag' ? '#8a93a3' : '#8b72de');

function regionBounds({ position, region }: ForceField): Bounds | null {
  if (!region) return null;
  const [width, height] =
    region.type === 'box' ? [region.width, region.height] : [2 * region.radius, 2 * region.radius];
  return rectangleBounds({ center: position, width, height });
}

function paintRegion(field: ForceField, context: PaintContext, color: string): void {
  const { painter, camera } = context;
  const isLiquid = field.type === 'buoyancy';
  const seen = visibleBounds(camera, 4);
  const bounds = regionBounds(field) ?? (isLiquid ? { ...seen, maxY: field.position[1] } : null);
  if (!bounds || bounds.maxY < bounds.minY) return;
  const corners = cornersOf(bounds).map((corner) => toScreen(camera, corner));
  const isRound = field.region?.type === 'circle';
  painter.begin();
  if (isRound) traceDisc(context, toScreen(camera, field.position), ((bounds.maxX - bounds.minX) * camera.zoom) / 2);
  else traceRing(context, corners);
  painter.fill(withAlpha(color, isLiquid ? 0.28 : 0.07));
  if (isLiquid && !isRound) paintLine(context, corners.slice(2), color, 2);
  else painter.stroke(withAlpha(color, 0.7), 1.25, GUIDE_DASH);
}

/** The force on a kilogram at rest, at points of a grid that is fixed to the field and halves as the view zooms in. */
function sampleForces(field: ForceField, context: PaintContext): { point: Vec2; heading: number; size: number }[] {
  const { camera, frame } = context;
  const seen = visibleBounds(camera, ARROW_LENGTH);
  const area = intersectBounds(regionBounds(field) ?? seen, seen);
  const spacing = 2 ** Math.ceil(Math.log2((MIN_SPACING * (field.region ? 1 : 1.6)) / camera.zoom));
  const lines = (from: number, to: number, axis: number): number[] => {
    const first = Math.ceil((from - field.position[axis]) / spacing - 0.5);
    const count = Math.floor((to - field.position[axis]) / spacing - 0.5) - first + 1;
    return Array.from({ length: count }, (_, index) => field.position[axis] + (first + index + 0.5) * spacing);
  };
  const law = lawInPicture(field, context);
  const probe = Object.assign(new Probe(), { vx: 0, vy: 0, mass: 1, time: frame?.time ?? 0 });
  const inset = ARROW_LENGTH / 2 / camera.zoom;
  return lines(area.minX + inset, area.maxX - inset, 0).flatMap((x) =>
    lines(area.minY + inset, area.maxY - inset, 1).flatMap((y) => {
      Object.assign(probe, { x, y }).clear();
      law.addTo(probe);
      const size = Math.hypot(probe.fx, probe.fy);
      if (size === 0 || !Number.isFinite(size)) return [];
      return [{ point: toScreen(camera, [x, y]), heading: screenAngle(camera, Math.atan2(probe.fy, probe.fx)), size }];
    }),
  );
}

function paintArrows(field: ForceField, context: PaintContext, color: string): void {
  const { painter } = context;
  const samples = sampleForces(field, context);
  // Against a strong sample and not the strongest, or a pole would shrink every other arrow to nothing.
  const full = samples.map(({ size }) => size).sort((a, b) => a - b)[Math.floor(0.9 * samples.length)];
  const arrows = samples.map(({ point, heading, size }) => {
    const half = (ARROW_LENGTH / 2) * (0.25 + 0.75 * Math.min(1, size / full));
    return { tail: polar(point, -half, heading), tip: polar(point, half, heading), heading };
  });
  const faint = withAlpha(color, field.region ? 0.55 : 0.35);
  painter.begin();
  for (const { tail, tip, heading } of arrows) traceLine(context, [tail, polar(tip, -5, heading)]);
  painter.stroke(faint, 1.25);
  painter.begin();
  for (const { tip, heading } of arrows) traceArrowhead(context, tip, heading, 7);
  painter.fill(faint);
}

function paintBadge(field: ForceField, { painter, camera, theme }: PaintContext, color: string): void {
  const [x, y] = toScreen(camera, field.position);
  if (!inPicture(camera, x, y, BADGE_RADIUS + 2)) return;
  painter.begin();
  painter.circle(x, y, BADGE_RADIUS);
  painter.fill(theme.paper);
  painter.stroke(color, 1.5);
  painter.dot(x, y, 2.5, color);
}

/** The outline and not the area, so that what lies in a region can still be picked and boxed in. */
function outlineFigures(field: ForceField): Figure[] {
  const { position, region } = field;
  const bounds = regionBounds(field);
  if (!bounds) return [];
  const ring =
    region?.type === 'circle'
      ? Array.from({ length: 64 }, (_, index) => polar(position, region.radius, (index * Math.PI) / 32))
      : cornersOf(bounds);
  return [lineFigure([...ring, ring[0]])];
}

export const fieldDrawing: DrawKind<ForceField> = {
  layer: 'backdrop',
  paint(field, context) {
    const color = fieldColor(field);
    const isHidden = hides(context, 'fields');
    // Water is a thing, and no mere mark.
    if (!isHidden || field.type === 'buoyancy') paintRegion(field, context, color);
    if (isHidden) return;
    paintArrows(field, context, color);
    if (!context.frame || field.type === 'central' || field.type === 'vortex') paintBadge(field, context, color);
  },
  figures: (field) => [markFigure(field.position, BADGE_RADIUS), ...outlineFigures(field)],
};
