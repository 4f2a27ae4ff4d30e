// The textures and the text of Algodoo's shapes.
import { toBase64 } from '@exodus/bytes/base64.js';
import { atan2 } from '../../math/portable';
import { tidy, tidyPoint } from '../../math/tidy';
import { length, subtract, toLocal, type Vec2 } from '../../math/vec2';
import { sameData } from '../../scene/field-path';
import { MAX_PICTURE_PIXELS } from '../../scene/image-data';
import type { Body } from '../../scene/kinds/body';
import { areaBox, reframedTexture } from '../../scene/kinds/body/art';
import { CLEAR, labelSchema, type Texture, textureSchema } from '../../scene/kinds/body/look';
import { LIMITS } from '../../scene/limits';
import { message } from '../../scene/message';
import { estimateWidth } from '../../draw/text';
import type { SceneBuilder } from '../import/builder';
import { pictureHeader } from '../import/picture';
import { poseOf } from './bodies';
import type { Entity } from './entity';
import type { Surroundings } from './surroundings';

/** Gives the file of a texture by its name, if the scene came with it. */
export type FindTexture = (name: string) => Uint8Array | undefined;

/** In bytes. As base64 this is two thirds of what a scene file may hold. */
const ROOM = 0.5 * LIMITS.bytes;
/** The height of a line, in text sizes. */
const LINE_HEIGHT = 1.2;

class Textures {
  private readonly stored = new Map<string, string | undefined>();
  private room = ROOM;

  constructor(
    private readonly find: FindTexture,
    private readonly builder: SceneBuilder,
  ) {}

  imageOf(name: string): string | undefined {
    if (!this.stored.has(name)) this.stored.set(name, this.store(name));
    return this.stored.get(name);
  }

  private store(name: string): string | undefined {
    const { builder } = this;
    const bytes = this.room > 0 ? this.find(name) : undefined;
    const header = bytes && pictureHeader(bytes);
    this.room -= bytes?.length ?? 0;
    if (bytes && header && header.width * header.height <= MAX_PICTURE_PIXELS && this.room >= 0) {
      const data = `data:${header.type};base64,${toBase64(bytes)}`;
      return builder.add({ ...builder.identify(`${name.replace(/\.\w+$/, '')} image`, 'image'), kind: 'image', data })
        .id;
    }
    builder.report.add(
      (v) =>
        message('Left out: textures that are not in the file, are damaged or are too large ({{count}}): {{names}}.', v),
      name,
    );
    return undefined;
  }
}

/**
 * In the shape's own frame. The matrix, row by row, takes a point of that to the picture, which runs from 0 to 1 each way.
 * So the columns of its inverse are the picture's sides. Any shear is lost.
 */
function placing(shape: Entity): Pick<Texture, 'size' | 'offset' | 'angle' | 'flipped'> | undefined {
  const [a, b, u, c, d, v] = shape.numbers('textureMatrix');
  const determinant = a * d - b * c;
  const inverse = (x: number, y: number): Vec2 => [(d * x - b * y) / determinant, (a * y - c * x) / determinant];
  const [up, offset] = [inverse(0, 1), inverse(0.5 - u, 0.5 - v)];
  const size: Vec2 = [length(inverse(1, 0)), length(up)];
  if (![...size, ...offset].every(Number.isFinite) || size.includes(0)) return undefined;
  return { size: tidyPoint(size), offset, angle: atan2(-up[0], up[1]) + 0, flipped: determinant < 0 };
}

function addTexture(shape: Entity, body: Body, textures: Textures): void {
  const name = shape.text('texture');
  const image = name === '' ? undefined : textures.imageOf(name);
  const place = image === undefined ? undefined : placing(shape);
  if (!place) return;
  const isClamped = sameData(shape.peek('textureClamped'), [true, true]);
  if (isClamped) shape.dismiss('textureClamped');
  // Algodoo multiplies a texture by the colour, so white leaves it as it is, and shows nothing where it is clear.
  const [red, green, blue, alpha = 1] = shape.numbers('color');
  const isWhite = Math.min(red, green, blue) > 0.99;
  const look = { fit: isClamped ? 'once' : 'tiled', tinted: !isWhite, opacity: Math.min(1, Math.max(0, alpha)) };
  const texture = reframedTexture(textureSchema.parse({ image, ...place, ...look }), poseOf(shape), body);
  const owners = shape.pieces.length === body.shapes.length ? [body] : shape.pieces;
  for (const owner of owners) Object.assign(owner, { texture: { ...texture } }, isWhite && { color: CLEAR });
}

/** Algodoo's text may hold Pango's markup, and its braces are plain. */
const plainText = (text: string): string =>
  text
    .replace(/<\/?(markup|span|b|i|u|s|big|small|sub|sup|tt)\b[^<>]*>/g, '')
    .replaceAll('{', '｛')
    .replaceAll('}', '｝');

/** A body has one label, so the text of any further box stays in the report. */
function addLabel(box: Entity, body: Body): void {
  if (box.type !== 'Box' || body.label || !box.peek('text')) return;
  const text = plainText(box.text('text'));
  const lines = text.split('\n');
  const [width, height] = box.vector('size').map(Math.abs);
  const widest = lines.reduce((most, line) => Math.max(most, estimateWidth(line)), 1);
  const room = box.flag('textConstrained') ? Math.min(width / widest, height / lines.length / LINE_HEIGHT) : Infinity;
  const size = tidy(Math.min(Math.abs(box.number('textScale')) / LINE_HEIGHT, room));
  if (!(size > 0) || text.trim() === '') return;
  box.dismiss('textFontSize');
  const offset = tidyPoint(subtract(toLocal(body, poseOf(box).position), areaBox(body.shapes).center), size);
  const angle = tidy(poseOf(box).angle - body.angle, 10);
  body.label = labelSchema.parse({ text, size, color: box.color('textColor'), offset, angle });
}

export function addLooks({ placed, builder }: Surroundings, find: FindTexture): void {
  const textures = new Textures(find, builder);
  for (const [shape, body] of placed) {
    if (shape.type === 'Plane') shape.pieces = body.shapes;
    addTexture(shape, body, textures);
    addLabel(shape, body);
  }
}
