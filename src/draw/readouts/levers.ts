import { add, distance, lerp, type Vec2 } from '../../math/vec2';
import { objectsOfKind } from '../../scene/scene';
import { toScreen } from '../camera';
import { paintLine } from '../glyphs';
import type { PaintContext } from '../kind';
import { ridingPoint } from '../kinds/pivot';
import { say } from '../text';
import { withAlpha } from '../theme';
import { inPicture, polar } from '../trace';
import { ARROW_LOOKS } from './arrows';
import { type Lever, leverLabel, leversOf, sumsLabel } from './moments';

/** In pixels: the mark of the right angle between an arm and its line of action. */
const CORNER = 7;
/** More could not be told apart. */
const MAX_LEVERS = 24;

/** In pixels. */
export interface LeverLabel {
  key: string;
  text: string;
  color: string;
  bold: boolean;
  at: Vec2;
  heading: number;
}

const headingOf = (from: Vec2, to: Vec2): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

function paintLever(context: PaintContext, pivot: Vec2, lever: Lever, key: string): LeverLabel {
  const { camera, theme } = context;
  const { force, arm } = lever;
  const color = ARROW_LOOKS[force.type][theme.dark ? 'dark' : 'light'];
  const places = [pivot, add(pivot, arm), add(pivot, force.offset)];
  const [center, foot, point] = places.map((place) => toScreen(camera, place));
  const outward = headingOf(center, foot);
  const along = distance(foot, point) > 1 ? headingOf(foot, point) : outward - Math.PI / 2;
  paintLine(context, [foot, point], withAlpha(color, 0.7), 1, [2, 4]);
  paintLine(context, [center, foot], color, 1.5, [7, 4]);
  if (distance(center, foot) > 2 * CORNER) {
    const inward = polar(foot, -CORNER, outward);
    paintLine(context, [inward, polar(inward, CORNER, along), polar(foot, CORNER, along)], color, 1);
  }
  const text = say(context, leverLabel(lever));
  // On the side of the arm that the force is not on. Arms may lie along each other, so it is nearer its own end.
  return { key, text, color, bold: false, at: lerp(center, foot, 0.7), heading: along + Math.PI };
}

/** Paints the lever arms of every pivot that shows its moments, and gives the labels that go with them. */
export function paintLevers(context: PaintContext): LeverLabel[] {
  const { scene, camera, theme, readings } = context;
  return objectsOfKind(scene, 'pivot').flatMap((pivot) => {
    const diagram = readings?.diagrams.get(pivot.id);
    const point = !pivot.hidden && ridingPoint(pivot, context);
    if (!diagram || !point) return [];
    const levers = leversOf(diagram).slice(0, MAX_LEVERS);
    const labels = levers.map((lever, index) => paintLever(context, point, lever, `${pivot.id} ${index}`));
    const text = say(context, sumsLabel(diagram));
    const sums = { key: pivot.id, text, color: pivot.color ?? theme.ink, bold: true, heading: Math.PI / 2 };
    const [x, y] = toScreen(camera, point);
    return [{ ...sums, at: [x, y + 12] as Vec2 }, ...labels].filter(({ at }) => inPicture(camera, ...at, 0));
  });
}
