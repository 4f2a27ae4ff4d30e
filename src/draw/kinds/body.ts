import { signedArea } from '../../math/polygon';
import { mapSpan } from '../../math/span-geometry';
import type { Pose, Vec2 } from '../../math/vec2';
import type { Body } from '../../scene/kinds/body';
import { screenAngle, screenX, screenY, toScreen } from '../camera';
import { type Figure, markFigure } from '../figure';
import { paintLine } from '../glyphs';
import { traceHatch } from '../hatch';
import type { DrawKind, PaintContext } from '../kind';
import { hides } from '../marks';
import { bodyOutline, bodyPose } from '../placement';
import { edgeColor, mixColors, paletteColor, type Theme, withAlpha } from '../theme';
import {
  alongLine,
  capsuleRing,
  circleRing,
  inPicture,
  MAX_ARC_RADIUS,
  polar,
  traceDisc,
  traceLine,
  traceRing,
} from '../trace';
import { lineInView, traceSpans } from '../trace-spans';
import { paintOneWay } from './one-way';
import { paintRoundBody } from './round-body';
import { fillSkin, paintBand, type Skin, skinOf } from './texture';

// Sizes in pixels. Detail is dropped as a body shrinks, which also keeps a crowd of them quick to paint.
const MIN_RADIUS = 1.5;
const POINT_MASS_RADIUS = 6;
const OUTLINED_FROM = 3;
const DETAILED_FROM = 10;
/** A software canvas strokes anything wider several times more slowly. */
const EDGE_WIDTH = 1;
const CHAIN_WIDTH = 3;
const SENSOR_DASH = [5, 4];
/** What is in a lane shows the lanes behind it. */
const LANE_OPACITY = 0.6;

export function bodyColor(body: Body, theme: Theme): string {
  return body.color ?? (body.motion === 'static' && !body.sensor ? theme.ground : paletteColor(body.id));
}

/**
 * The same cores, turned by `angle`, scaled and then moved to `origin`. A negative `scaleY` flips them for the screen,
 * where curves need no rings.
 */
function placeCores(cores: Figure[], origin: Vec2, angle: number, scale: number, scaleY: number): Figure[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const place = (point: Vec2): Vec2 => [
    origin[0] + (cos * point[0] - sin * point[1]) * scale,
    origin[1] + (sin * point[0] + cos * point[1]) * scaleY,
  ];
  return cores.map(({ rings, spans, radius, filled }) => ({
    rings: spans && scaleY < 0 ? [] : rings.map((ring) => ring.map(place)),
    spans: spans?.map((own) => own.map((span) => mapSpan(span, place, scaleY < 0))),
    radius: radius * scale,
    filled,
  }));
}

const isChain = (core: Figure): boolean => !core.filled && core.radius === 0;
const isCircle = (core: Figure): boolean => core.radius > 0 && core.rings[0].length === 1;

function ringsInView(context: PaintContext, core: Figure): Vec2[][] {
  if (core.spans) return core.spans.map((spans) => lineInView(context.camera, spans));
  if (core.filled || isChain(core)) return core.rings;
  const [from, to] = core.rings[0];
  return [to ? capsuleRing(from, to, core.radius) : circleRing(context.camera, from, core.radius)];
}

function addCore(context: PaintContext, core: Figure): void {
  if (core.spans) for (const spans of core.spans) traceSpans(context, spans, core.filled);
  else if (isChain(core)) traceLine(context, core.rings[0]);
  else if (isCircle(core)) traceDisc(context, core.rings[0][0], core.radius);
  else for (const ring of ringsInView(context, core)) traceRing(context, ring);
}

function traceCore(context: PaintContext, core: Figure): void {
  context.painter.begin();
  addCore(context, core);
}

/** Traces the area of a body as one path. */
export function traceBody(body: Body, pose: Pose, context: PaintContext): void {
  const { camera, painter } = context;
  const { cores, grounds } = bodyOutline(body);
  const areas = [...cores.filter((core) => !isChain(core)), ...grounds.map(([area]) => area)];
  const angle = -screenAngle(camera, pose.angle);
  painter.begin();
  for (const core of placeCores(areas, toScreen(camera, pose.position), angle, camera.zoom, -camera.zoom)) {
    // Where two overlap they must wind alike, or they would cancel.
    if (core.filled) addCore(context, core);
    else
      for (const ring of ringsInView(context, core))
        traceRing(context, signedArea(ring) > 0 ? ring.toReversed() : ring);
  }
}

type Solid = [core: Figure, color: string, skin?: Skin];

function paintSolids(context: PaintContext, solids: Solid[], outlined: boolean): void {
  const { painter, theme } = context;
  const isCompound = solids.length > 1;
  // The shapes of a compound are all outlined first, so that their fills hide the seams between them.
  for (const [core, color] of outlined && isCompound ? solids : []) {
    traceCore(context, core);
    painter.stroke(edgeColor(color, theme), 2 * EDGE_WIDTH);
  }
  for (const [core, color, skin] of solids) {
    traceCore(context, core);
    painter.fill(color);
    if (skin) fillSkin(context, skin);
    if (outlined && !(skin && isCompound))
      painter.stroke(isCompound ? color : edgeColor(color, theme), isCompound ? 0.5 : EDGE_WIDTH);
  }
}

function paintSensor(context: PaintContext, core: Figure, color: string): void {
  if (hides(context, 'sensors')) return;
  traceCore(context, core);
  if (isChain(core)) return context.painter.stroke(color, EDGE_WIDTH, SENSOR_DASH);
  context.painter.fill(withAlpha(color, 0.22));
  context.painter.stroke(color, 1.5, SENSOR_DASH);
}

function clockwiseLine(context: PaintContext, core: Figure): Vec2[] {
  const [outline] = ringsInView(context, core);
  const clockwise = core.filled ? outline.toReversed() : outline;
  return isChain(core) ? clockwise : [...clockwise, clockwise[0]];
}

/** Chevrons that travel just inside the outline at the surface's speed. */
function paintConveyor(context: PaintContext, core: Figure, speed: number, color: string): void {
  const { painter, camera } = context;
  painter.begin();
  alongLine(
    camera,
    clockwiseLine(context, core),
    22,
    speed * (context.frame?.time ?? 0) * camera.zoom,
    (point, heading) => {
      const tip = polar(point, 5, heading + Math.PI / 2);
      const back = speed > 0 ? -4 : 4;
      traceLine(context, [polar(tip, back, heading + 0.7), tip, polar(tip, back, heading - 0.7)]);
    },
  );
  painter.stroke(color, 1.5);
}

function paintHatch(context: PaintContext, core: Figure, color: string, origin: Vec2): void {
  if (hides(context, 'hatching')) return;
  context.painter.begin();
  traceHatch(context, ringsInView(context, core), origin);
  context.painter.stroke(mixColors(color, edgeColor(color, context.theme), 0.45), 1);
}

function paintDetails(context: PaintContext, body: Body, cores: Figure[], origin: Vec2, angle: number): void {
  const { theme } = context;
  cores.forEach((core, index) => {
    const shape = body.shapes[index];
    if ((shape.sensor ?? body.sensor) || ((shape.texture ?? body.texture) && !context.withoutImages)) return;
    const color = shape.color ?? bodyColor(body, theme);
    const edge = edgeColor(color, theme);
    const speed = shape.surfaceSpeed ?? body.surfaceSpeed;
    if (speed !== 0) paintConveyor(context, core, speed, edge);
    else if (body.oneWay) return;
    else if (body.motion === 'static' && !isChain(core)) paintHatch(context, core, color, origin);
    else if (
      cores.length === 1 &&
      isCircle(core) &&
      core.radius >= DETAILED_FROM &&
      !body.label &&
      !hides(context, 'spokes')
    ) {
      const center = core.rings[0][0];
      paintLine(context, [center, polar(center, core.radius, -angle - shape.angle)], edge, EDGE_WIDTH);
    }
  });
}

function paintPointMass({ painter, theme }: PaintContext, x: number, y: number, color: string): void {
  painter.begin();
  painter.circle(x, y, POINT_MASS_RADIUS);
  painter.fill(color);
  painter.stroke(edgeColor(color, theme), EDGE_WIDTH);
}

function paintShapesAt(body: Body, pose: Pose, context: PaintContext): void {
  const { painter, camera, theme } = context;
  const { cores, grounds, reach } = bodyOutline(body);
  const x = screenX(camera, pose.position[0], pose.position[1]);
  const y = screenY(camera, pose.position[0], pose.position[1]);
  const size = reach * camera.zoom;
  if (!inPicture(camera, x, y, size + POINT_MASS_RADIUS + 1)) return;
  const color = (cores.length === 1 && body.shapes[0].color) || bodyColor(body, theme);
  if (cores.length === 0) return paintPointMass(context, x, y, color);
  const shape = body.shapes[0];
  if (size < MIN_RADIUS)
    return body.sensor && hides(context, 'sensors') ? undefined : painter.dot(x, y, MIN_RADIUS, color);
  const skinAt = (index: number): Skin | undefined =>
    size < OUTLINED_FROM ? undefined : skinOf(body, index, pose, context);
  const angle = -screenAngle(camera, pose.angle);
  const isPlain =
    cores.length === 1 &&
    !((shape.texture ?? body.texture) && size >= OUTLINED_FROM) &&
    shape.offset[0] === 0 &&
    shape.offset[1] === 0 &&
    !(shape.sensor ?? body.sensor);
  const form = body.inertiaOf;
  if (form && form !== 'disc' && isPlain && shape.type === 'circle' && size >= OUTLINED_FROM && size < MAX_ARC_RADIUS)
    return paintRoundBody(context, form, [x, y], size, -angle - shape.angle, color);
  // A box that moves has no detail to lose.
  const isBare =
    size < DETAILED_FROM || (shape.type === 'box' && body.motion === 'dynamic' && size < 2 * DETAILED_FROM);
  if (isPlain && isBare) {
    const edge = size < OUTLINED_FROM ? undefined : edgeColor(color, theme);
    if (shape.type === 'circle') return painter.dot(x, y, size, color, edge);
    const half = camera.zoom / 2;
    if (shape.type === 'box')
      return painter.tile(x, y, shape.width * half, shape.height * half, -angle - shape.angle, color, edge);
  }

  for (const [area, index] of grounds) {
    const { sensor = body.sensor, color: own = color } = body.shapes[index];
    const skin = skinAt(index);
    if (sensor && !skin) continue;
    const [ground] = placeCores([area], [x, y], angle, camera.zoom, -camera.zoom);
    paintSolids(context, [[ground, own, skin]], false);
    if (!skin && body.motion === 'static' && size >= DETAILED_FROM) paintHatch(context, ground, own, [x, y]);
  }
  const placed = placeCores(cores, [x, y], angle, camera.zoom, -camera.zoom);
  const solids: Solid[] = [];
  placed.forEach((core, index) => {
    const { sensor = body.sensor, color: own = body.color } = body.shapes[index];
    const skin = skinAt(index);
    // A sensor is only outlined, but one with a texture is meant to be seen.
    if (sensor && !skin) paintSensor(context, core, own ?? paletteColor(body.id));
    else if (!isChain(core)) solids.push([core, own ?? color, skin]);
    else if (skin && !grounds.some(([, below]) => below === index))
      paintBand(context, ringsInView(context, core)[0], skin);
    else {
      traceCore(context, core);
      // Its edge keeps a black line in sight on a dark ground, as it does a black solid.
      if (own && theme.dark) painter.stroke(edgeColor(own, theme), CHAIN_WIDTH + 2 * EDGE_WIDTH);
      painter.stroke(own ?? (body.motion === 'static' ? theme.metal : color), CHAIN_WIDTH);
    }
  });
  paintSolids(context, solids, size >= 2 * OUTLINED_FROM);
  if (size >= DETAILED_FROM) paintDetails(context, body, placed, [x, y], angle);
}

/** Shows which side of a one-way body is solid. In a run, a picture is left as it was drawn. */
export function paintSolidSide(body: Body, pose: Pose, context: PaintContext): void {
  const { camera, theme } = context;
  const { cores, reach } = bodyOutline(body);
  const hasPicture = (body.sprite ?? body.texture) && !context.withoutImages;
  if (reach * camera.zoom < DETAILED_FROM || (hasPicture && context.frame)) return;
  const angle = -screenAngle(camera, pose.angle);
  placeCores(cores, toScreen(camera, pose.position), angle, camera.zoom, -camera.zoom).forEach((core, index) => {
    const { sensor = body.sensor, color = bodyColor(body, theme) } = body.shapes[index];
    const ink = isChain(core) && body.motion === 'static' && !body.color ? theme.metal : edgeColor(color, theme);
    if (!sensor) paintOneWay(context, clockwiseLine(context, core), isChain(core), -angle, ink);
  });
}

/** Paints a body's shapes at any pose: its own, a copy's or a ghost's. */
export function paintBodyAt(body: Body, pose: Pose, context: PaintContext): void {
  if (body.lane === undefined) return paintShapesAt(body, pose, context);
  const { painter } = context;
  const { opacity } = painter;
  painter.opacity = opacity * (body.inertiaOf === 'hoop' ? 1 : LANE_OPACITY);
  paintShapesAt(body, pose, context);
  painter.opacity = opacity;
}

function bodyFiguresAt(body: Body, { position, angle }: Pose): Figure[] {
  if (body.shapes.length === 0) return [markFigure(position, POINT_MASS_RADIUS)];
  const { cores, grounds } = bodyOutline(body);
  const areas = grounds.map(([area]) => area);
  return placeCores([...cores, ...areas], position, angle, 1, 1).map((core, index) => {
    if (index >= cores.length) return { ...core, inner: true };
    return core.filled ? core : { ...core, pixels: MIN_RADIUS };
  });
}

export const bodyDrawing: DrawKind<Body> = {
  layer: 'matter',
  paint(body, context) {
    const pose = bodyPose(body, context);
    if (pose) paintBodyAt(body, pose, context);
  },
  figures(body, moment) {
    const pose = bodyPose(body, moment);
    return pose ? bodyFiguresAt(body, pose) : [];
  },
};
