// Pictures that are confined to a body's shapes.
import { add, distance, dot, lerp, normalize, type Pose, scale, subtract, toWorld, type Vec2 } from '../../math/vec2';
import { signedArea } from '../../math/polygon';
import type { Body } from '../../scene/kinds/body';
import { textureBox } from '../../scene/kinds/body/art';
import type { Texture } from '../../scene/kinds/body/look';
import { findObject } from '../../scene/scene';
import { screenAngle, toScreen } from '../camera';
import type { PaintContext } from '../kind';
import type { ImageFill } from '../painter';
import { segmentInPicture, traceRing } from '../trace';
import { fillPicture } from './picture';

/** A texture as it lies on the screen. */
export interface Skin {
  texture: Texture;
  at: ImageFill;
}

/** That of one of the body's shapes, if it has any. */
export function skinOf(body: Body, index: number, pose: Pose, context: PaintContext): Skin | undefined {
  const shape = body.shapes[index];
  const texture = shape.texture ?? body.texture;
  if (!texture || context.withoutImages) return undefined;
  const { camera } = context;
  const { center, size } = textureBox(texture, shape.texture ? shape : body.shapes);
  const [x, y] = toScreen(camera, toWorld(pose, center));
  const [width, height] = scale(size, camera.zoom);
  const angle = screenAngle(camera, pose.angle + texture.angle);
  return {
    texture,
    at: { x, y, width, height, angle, flip: texture.flipped, tiled: texture.fit === 'tiled', tinted: texture.tinted },
  };
}

/** Fills the path that has been traced. */
export function fillSkin(context: PaintContext, { texture, at }: Skin): void {
  const { painter } = context;
  const { opacity } = painter;
  painter.opacity = opacity * texture.opacity;
  fillPicture(context, findObject(context.scene, texture.image, 'image'), 0, at);
  painter.opacity = opacity;
}

/** In depths of the band: how far a sharp corner's mitre may reach. */
const LONGEST_MITRE = 2;
/** In pixels. Neighbours overlap by this, or a seam would show between them. */
const OVERLAP = 0.75;

/**
 * A line has no area, so its texture is a band that follows it, one picture deep: below an open line, and inside a closed
 * one. `points` are on the screen. The offset slides the picture along and across the band.
 */
export function paintBand(context: PaintContext, points: readonly Vec2[], { texture, at }: Skin): void {
  const { painter, camera } = context;
  const distinct = points.filter((point, index) => index === 0 || distance(point, points[index - 1]) > 0);
  const isClosed = distance(distinct[0], distinct.at(-1)!) === 0;
  const isBackward = isClosed ? signedArea(distinct) < 0 : distinct[0][0] > distinct.at(-1)![0];
  const line = isBackward ? distinct.toReversed() : distinct;
  const alongs = line.slice(1).map((point, index) => normalize(subtract(point, line[index])));
  const total = line.reduce((sum, point, index) => sum + distance(point, line[index - 1] ?? point), 0);
  const isStretched = texture.fit === 'stretched';
  const [width, depth] = scale(texture.size, texture.scale * camera.zoom);
  const period = isStretched ? total * texture.scale : width;
  const mitre = (corner: number): Vec2 => {
    const before = alongs[corner - 1] ?? alongs.at(isClosed ? -1 : 0)!;
    const [x, y] = lerp(before, alongs[corner] ?? alongs.at(isClosed ? 0 : -1)!, 0.5);
    return scale([-y, x], depth / Math.max(dot([x, y], [x, y]), LONGEST_MITRE ** -2));
  };
  let start = -texture.offset[0] * camera.zoom;
  alongs.forEach((along, index) => {
    const [from, to] = [add(line[index], scale(along, -OVERLAP)), line[index + 1]];
    if (segmentInPicture(camera, from, to, LONGEST_MITRE * depth)) {
      const heading = Math.atan2(along[1], along[0]);
      const middle: Vec2 = [period / 2 - start, depth / 2 - texture.offset[1] * camera.zoom];
      const [x, y] = toWorld({ position: line[index], angle: heading }, middle);
      painter.begin();
      traceRing(context, [from, to, add(to, mitre(index + 1)), add(from, mitre(index))]);
      fillSkin(context, {
        texture,
        at: { ...at, tinted: false, x, y, width: period, height: depth, angle: heading - texture.angle },
      });
    }
    start += distance(line[index], to);
  });
}
