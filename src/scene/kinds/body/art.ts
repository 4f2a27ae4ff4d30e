// Where a body's pictures lie, and how they stay there when its shapes or its frame change.
import { type Bounds, boundsCenter, boundsOfPoints, growBounds, uniteBounds } from '../../../math/bounds';
import { tidy, tidyPoint } from '../../../math/tidy';
import { add, length, type Pose, scale, subtract, toLocal, toWorld, type Vec2 } from '../../../math/vec2';
import { type Shape, shapeCore } from '../../shape';
import { groundOf } from '../../shape-spans';
import type { Body } from '.';
import type { Sprite, Texture } from './look';

/** In a body's frame. */
export interface Box {
  center: Vec2;
  size: Vec2;
}

const boxes = new WeakMap<readonly Shape[], Box>();

function boundsOf(shape: Shape): Bounds {
  const { rings, radius } = shapeCore(shape);
  return growBounds(boundsOfPoints(rings.flat())!, radius);
}

/** A point mass gets a metre. */
export function shapesBox(shapes: readonly Shape[]): Box {
  if (!boxes.has(shapes)) {
    const bounds = shapes.map(boundsOf).reduce(uniteBounds, null) ?? { minX: -0.5, minY: -0.5, maxX: 0.5, maxY: 0.5 };
    boxes.set(shapes, { center: boundsCenter(bounds), size: [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY] });
  }
  return boxes.get(shapes)!;
}

export function spriteBox({ shapes }: Pick<Body, 'shapes'>, sprite: Sprite): Box {
  const { center, size } = shapesBox(shapes);
  return { center: add(center, sprite.offset), size: sprite.size ?? size };
}

/** The sprite that shows the same picture in the same place once its body has other shapes. */
export function spriteKept(body: Body, sprite: Sprite, shapes: Shape[]): Sprite {
  const { center, size } = spriteBox(body, sprite);
  const offset = tidyPoint(subtract(center, shapesBox(shapes).center), size[0]);
  return { ...sprite, offset, ...(size[0] > 0 && size[1] > 0 && { size: tidyPoint(size) }) };
}

const areas = new WeakMap<object, Shape[]>();

/** The box of all that a texture is painted on, which includes the ground below a chain. */
export function areaBox(owner: Shape | Shape[]): Box {
  if (!areas.has(owner))
    areas.set(
      owner,
      [owner].flat().flatMap((shape) => [shape, ...groundOf(shape)]),
    );
  return shapesBox(areas.get(owner)!);
}

/** One copy of the picture. `owner` is the shape whose texture it is, or else the shapes of its body. */
export function textureBox(texture: Texture, owner: Shape | Shape[]): Box {
  if (texture.fit !== 'stretched') return { center: texture.offset, size: scale(texture.size, texture.scale) };
  const { center, size } = areaBox(owner);
  // A level chain has no height to stretch over.
  const stretched = size.map((side, axis) => (side || texture.size[axis]) * texture.scale) as Vec2;
  return { center: add(center, texture.offset), size: stretched };
}

/** The same look, from a texture that no longer goes by the extent of the shapes. */
export function pinnedTexture(texture: Texture, owner: Shape | Shape[]): Texture {
  if (texture.fit !== 'stretched') return texture;
  const { center, size } = textureBox(texture, owner);
  return { ...texture, fit: 'once', size: tidyPoint(size), scale: 1, offset: tidyPoint(center, size[0]) };
}

/** To be spread into each piece that is cut from the shape. */
export const textureOf = (shape: Shape): { texture?: Texture } =>
  shape.texture ? { texture: pinnedTexture(shape.texture, shape) } : {};

/** A piece of a body, with these shapes in the same frame. It shows its own part of the pictures, and no label. */
export function pieceOfArt(body: Body, shapes: Shape[]): Body {
  const { label: _label, outlineTolerance: _tolerance, ...piece } = { ...body, shapes };
  if (body.texture) piece.texture = pinnedTexture(body.texture, body.shapes);
  if (body.sprite) piece.sprite = { ...spriteKept(body, body.sprite, shapes), clipped: true };
  return piece;
}

/** A texture that lies in the same place, measured in another frame. One that is stretched must be pinned first. */
export function reframedTexture(texture: Texture, from: Pose, to: Pose): Texture {
  const offset = toLocal(to, toWorld(from, texture.offset));
  const reach = length(from.position) + texture.size[0];
  return { ...texture, offset: tidyPoint(offset, reach), angle: tidy(texture.angle + from.angle - to.angle, 10) };
}

/** The body, whose frame was `from` until now, with its textures where they were. */
export function reframedArt(body: Body, from: Pose): Body {
  const reframed = <Owner extends Body | Shape>(owner: Owner): Owner =>
    owner.texture && owner.texture.fit !== 'stretched'
      ? { ...owner, texture: reframedTexture(owner.texture, from, body) }
      : owner;
  return { ...reframed(body), shapes: body.shapes.map(reframed) };
}

/** What a shape of this body shows, as a texture that it can take into another body. A sprite stands still in it. */
export function textureInEffect(shape: Shape, body: Body): Texture | undefined {
  const { sprite, texture } = body;
  if (sprite && !sprite.showShapes) {
    const { center, size } = spriteBox(body, sprite);
    const { image, angle, flipped, opacity } = sprite;
    if (size[0] > 0 && size[1] > 0)
      return { image, fit: 'once', size, scale: 1, offset: center, angle, flipped, opacity, tinted: false };
  }
  return textureOf(shape).texture ?? (texture && pinnedTexture(texture, body.shapes));
}
