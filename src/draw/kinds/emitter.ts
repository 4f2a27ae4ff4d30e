import { length, type Pose, toWorld } from '../../math/vec2';
import { nameOf } from '../../scene/kind';
import type { Emitter } from '../../scene/kinds/emitter';
import { message } from '../../scene/message';
import { findObject, type Scene } from '../../scene/scene';
import type { FrameView } from '../../sim/frame';
import { EMITTER_BLOCK, PARTICLE } from '../../sim/blocks';
import { screenAngle, screenX, screenY, toScreen } from '../camera';
import { markFigure } from '../figure';
import type { DrawKind, Moment, PaintContext } from '../kind';
import { hides } from '../marks';
import { previewOf } from './emitter-preview';
import { edgeColor, mixColors, paletteColor, withAlpha } from '../theme';
import { inPicture, polar, traceRing } from '../trace';

// In pixels.
const NOZZLE_RADIUS = 6;
const MIN_RADIUS = 0.75;
const FAN_RADIUS = 44;

/** Particles are stored by age, so a few shades mean few changes of colour. */
const SHADES = 32;

export const emitterColor = (emitter: Emitter): string => emitter.color ?? paletteColor(emitter.id);

export const carrierPose = (emitter: Emitter, scene: Scene): Pose =>
  findObject(scene, emitter.rides, 'body') ?? { position: [0, 0], angle: 0 };

/** Null once the body that it rides is gone. */
function nozzlePose(emitter: Emitter, { scene, frame }: Moment): Pose | null {
  if (frame?.select(emitter.id)) {
    const { present, x, y, angle } = EMITTER_BLOCK;
    return frame.latest(present)
      ? { position: [frame.blended(x), frame.blended(y)], angle: frame.latest(angle) }
      : null;
  }
  const carrier = carrierPose(emitter, scene);
  return { position: toWorld(carrier, emitter.position), angle: carrier.angle };
}

const shadeTables = new WeakMap<Emitter, string[]>();

function shadesOf(emitter: Emitter): string[] {
  let shades = shadeTables.get(emitter);
  if (!shades) {
    const color = emitterColor(emitter);
    shades = Array.from({ length: SHADES }, (_, index) => {
      const life = index / (SHADES - 1);
      return withAlpha(mixColors(color, emitter.endColor ?? color, life), emitter.fade ? 1 - 0.97 * life ** 3 : 1);
    });
    shadeTables.set(emitter, shades);
  }
  return shades;
}

const shadeAt = (shades: string[], life: number): string => shades[Math.min(SHADES - 1, Math.floor(life * SHADES))];

/** They change places in the frame as they die, so each is moved back along its velocity and not interpolated. */
function paintParticles(emitter: Emitter, frame: FrameView, { painter, camera }: PaintContext): void {
  const shades = shadesOf(emitter);
  const behind = frame.current.time - frame.time;
  const radius = (emitter.size * camera.zoom) / 2;
  const growth = ((emitter.endSize ?? emitter.size) * camera.zoom) / 2 - radius;
  for (let at = EMITTER_BLOCK.size; at < frame.size; at += PARTICLE.size) {
    const life = Math.min(1, (frame.latest(at + PARTICLE.age) - behind) / emitter.lifetime);
    if (life < 0) continue;
    const worldX = frame.latest(at + PARTICLE.x) - frame.latest(at + PARTICLE.vx) * behind;
    const worldY = frame.latest(at + PARTICLE.y) - frame.latest(at + PARTICLE.vy) * behind;
    const x = screenX(camera, worldX, worldY);
    const y = screenY(camera, worldX, worldY);
    const size = Math.max(MIN_RADIUS, radius + growth * life);
    if (inPicture(camera, x, y, size)) painter.dot(x, y, size, shadeAt(shades, life));
  }
}

/** A sample of the spray, and a fan for the spread of angles: one deviation wide if that is normal. */
function paintPreview(emitter: Emitter, pose: Pose, heading: number, context: PaintContext): void {
  const { painter, camera, scene } = context;
  const shades = shadesOf(emitter);
  const isIdle = emitter.rate === 0 && !emitter.burst;
  for (const { point, life } of isIdle ? [] : previewOf(emitter, carrierPose(emitter, scene), scene)) {
    const [x, y] = toScreen(camera, point);
    if (inPicture(camera, x, y, 2)) painter.dot(x, y, 1.7, withAlpha(shadeAt(shades, life), 0.55));
  }
  const [x, y] = toScreen(camera, pose.position);
  const half = Math.min(Math.PI, emitter.spread?.angle ?? 0);
  if (half === 0 || isIdle || !inPicture(camera, x, y, FAN_RADIUS)) return;
  painter.begin();
  painter.moveTo(x, y);
  painter.arc(x, y, FAN_RADIUS, heading - half, heading + half);
  painter.fill(withAlpha(emitterColor(emitter), 0.16));
}

function paintNozzle(emitter: Emitter, pose: Pose, heading: number, context: PaintContext): void {
  const { painter, camera, theme } = context;
  const center = toScreen(camera, pose.position);
  if (!inPicture(camera, ...center, 3 * NOZZLE_RADIUS)) return;
  const color = emitterColor(emitter);
  if (length(emitter.velocity) > 0) {
    painter.begin();
    traceRing(context, [center, polar(center, 14, heading - 0.45), polar(center, 14, heading + 0.45)]);
    painter.fill(color);
    painter.stroke(edgeColor(color, theme), 1.25);
  }
  painter.begin();
  painter.circle(...center, NOZZLE_RADIUS);
  painter.fill(theme.paper);
  painter.stroke(edgeColor(color, theme), 1.5);
  painter.dot(...center, 2.5, color);
}

export const emitterDrawing: DrawKind<Emitter> = {
  layer: 'connectors',
  paint(emitter, context) {
    const { frame } = context;
    if (frame?.select(emitter.id)) paintParticles(emitter, frame, context);
    const pose = nozzlePose(emitter, context);
    // In a run, an exhaust, a rain cloud or a rule's burst has no nozzle to show.
    const isScenery = emitter.rides !== undefined || emitter.rate === 0 || emitter.spread?.position.some(Boolean);
    if (!pose || (frame && isScenery) || hides(context, 'emitters')) return;
    const heading = screenAngle(context.camera, pose.angle + Math.atan2(emitter.velocity[1], emitter.velocity[0]));
    if (!frame) paintPreview(emitter, pose, heading, context);
    paintNozzle(emitter, pose, heading, context);
  },
  figures(emitter, moment) {
    const pose = nozzlePose(emitter, moment);
    return pose ? [markFigure(pose.position, NOZZLE_RADIUS + 2)] : [];
  },
  addToHud(emitter, hud, { frame }, translate) {
    const count = frame?.select(emitter.id) ? frame.latest(EMITTER_BLOCK.dropped) : 0;
    if (count === 0) return;
    const values = { name: nameOf(emitter), count };
    hud.notices.push(translate(message('{{name}} has reached its cap, and has dropped its oldest {{count}}.', values)));
  },
};
