import { distance, lerp, type Vec2 } from '../../../math/vec2';
import type { JointOf } from '../../../scene/kinds/joint';
import { findObject, type Scene } from '../../../scene/scene';
import { toScreen } from '../../camera';
import { lineFigure, markFigure } from '../../figure';
import { GUIDE_DASH, paintLine } from '../../glyphs';
import type { PaintContext } from '../../kind';
import { bodyOutline } from '../../placement';
import { withAlpha } from '../../theme';
import { polar, traceDisc, traceRing } from '../../trace';
import type { JointLook } from './look';
import { DETAILED_HUB, hubRadius } from './pivots';
import { tangentHeading, wrapPoints } from './pulley';

type Gear = JointOf<'gear'>;

const BADGE_RADIUS = 7;

const drivesSlider = (gear: Gear, scene: Scene): boolean =>
  [gear.jointA, gear.jointB].some((id) => findObject(scene, id, 'joint')?.type === 'slider');

/** Where the two pitch circles touch. */
const pitchPoint = (gear: Gear, ends: [Vec2, Vec2]): Vec2 => lerp(...ends, gear.ratio > 0 ? 1 / (1 + gear.ratio) : 0.5);

/** A negative ratio is a belt, over the largest wheels in that ratio that fit the two bodies. */
function beltCourse(gear: Gear, [a, b]: Vec2[], scene: Scene): Vec2[] | null {
  if (gear.ratio >= 0 || drivesSlider(gear, scene)) return null;
  const [roomA, roomB] = [gear.a, gear.b].map(({ object }) => {
    const body = findObject(scene, object, 'body');
    if (!body) return 0;
    return bodyOutline(body).reach * (body.shapes.every((shape) => shape.type === 'circle') ? 1 : 0.55);
  });
  const radiusA = Math.min(roomA, roomB / -gear.ratio);
  const radiusB = radiusA * -gear.ratio;
  if (radiusA === 0 || Math.abs(radiusA - radiusB) >= distance(a, b)) return null;
  const [out, back] = [tangentHeading(a, radiusA, b, radiusB), tangentHeading(b, radiusB, a, radiusA)];
  const course = [...wrapPoints(a, radiusA, back, out), ...wrapPoints(b, radiusB, out, back)];
  return [...course, course[0]];
}

function paintBadge(context: PaintContext, center: Vec2, radius: number, color: string): void {
  const { painter, theme } = context;
  const cog = Array.from({ length: 28 }, (_, corner) =>
    polar(center, radius * (corner % 4 < 2 ? 1 : 0.72), (corner * Math.PI) / 14),
  );
  painter.begin();
  traceRing(context, cog);
  painter.fill(theme.paper);
  traceDisc(context, center, radius * 0.25);
  painter.stroke(color, 1);
}

export const gearLook: JointLook<Gear> = {
  paint(gear, ends, context) {
    const { painter, camera, scene, theme } = context;
    const color = gear.color ?? theme.ink;
    const belt = beltCourse(gear, ends, scene)?.map((point) => toScreen(camera, point));
    if (belt) return paintLine(context, belt, gear.color ?? theme.metal, 3);
    const [a, b, pitch] = [...ends, pitchPoint(gear, ends)].map((point) => toScreen(camera, point));
    const hasTeeth = [gear.a, gear.b].some(
      ({ object }) => findObject(scene, object, 'body')?.shapes[0]?.type === 'polygon',
    );
    if (gear.ratio <= 0 || drivesSlider(gear, scene)) paintLine(context, [a, b], withAlpha(color, 0.5), 1, GUIDE_DASH);
    else if (!hasTeeth) {
      painter.begin();
      for (const center of [a, b]) traceDisc(context, center, distance(center, pitch));
      painter.stroke(withAlpha(color, 0.6), 1.5, GUIDE_DASH);
    }
    // Teeth that mesh speak for themselves while they turn.
    const isShown = !(hasTeeth && context.frame) && hubRadius(gear, context) >= DETAILED_HUB;
    if (isShown) paintBadge(context, pitch, BADGE_RADIUS, color);
  },
  figures(gear, ends, { scene }) {
    const belt = beltCourse(gear, ends, scene);
    return [belt ? lineFigure(belt, 1.5) : markFigure(pitchPoint(gear, ends), BADGE_RADIUS)];
  },
};
