// A body's shapes, from the transparency of its sprite.
import { contoursOf, silhouette } from '../../../../src/math/silhouette';
import { tidyPoint } from '../../../../src/math/tidy';
import { toWorld, type Vec2 } from '../../../../src/math/vec2';
import { cloneData } from '../../../../src/scene/field-path';
import type { Body } from '../../../../src/scene/kinds/body';
import { spriteBox, spriteKept } from '../../../../src/scene/kinds/body/art';
import type { Image } from '../../../../src/scene/kinds/image';
import { message, PlumbError } from '../../../../src/scene/message';
import { polygonShape } from '../../../../src/scene/operations/solids';
import { findObject, type Scene } from '../../../../src/scene/scene';
import { findImage } from '../../../dom/images';
import { dropFormulas } from '../../../fields/write';

/** In pixels: the longer side of the mask that a picture is traced from. */
const MASK_SIZE = 512;

/** The contours of whatever `paint` puts on a canvas of this size, as `contoursOf` gives them. */
export function contoursOfPainting(
  width: number,
  height: number,
  paint: (context: OffscreenCanvasRenderingContext2D) => void,
): Vec2[][] {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  paint(context);
  const { data } = context.getImageData(0, 0, width, height);
  const alpha = new Uint8Array(width * height).map((_, pixel) => data[4 * pixel + 3]);
  return contoursOf({ alpha, width, height });
}

/** Scrubbing the tolerance simplifies the same contours again and again. */
let last: { data: string; key: string; rings: Vec2[][] } | undefined;

function contoursOfCell({ data, columns, rows, pixelated }: Image, cell: number): Vec2[][] {
  const key = [columns, rows, pixelated, cell].join();
  if (last?.data === data && last.key === key) return last.rings;
  const picture = findImage(data);
  if (!picture) throw new PlumbError(message('The picture is missing or damaged, so it cannot be traced.'));
  const cellSize = [picture.width / columns, picture.height / rows];
  const [width, height] = cellSize.map((side) => Math.ceil((MASK_SIZE * side) / Math.max(...cellSize)));
  const rings = contoursOfPainting(width, height, (context) => {
    context.imageSmoothingEnabled = !pixelated;
    context.imageSmoothingQuality = 'medium';
    context.drawImage(
      picture,
      -(cell % columns) * width,
      -Math.floor(cell / columns) * height,
      columns * width,
      rows * height,
    );
  });
  last = { data, key, rings };
  return rings;
}

/** Replaces the shapes of a body's draft by the outline of its sprite's first frame. The sprite stays where it is. */
export function traceSprite(draft: Body, scene: Scene): void {
  const body = cloneData(draft);
  const { sprite, outlineTolerance } = body;
  if (!sprite || outlineTolerance === undefined) return;
  const image = findObject(scene, sprite.image, 'image');
  if (!image) throw new PlumbError(message('The picture is missing or damaged, so it cannot be traced.'));
  const { center, size } = spriteBox(body, sprite);
  const place = ([x, y]: Vec2): Vec2 =>
    toWorld({ position: center, angle: sprite.angle }, [(sprite.flipped ? -x : x) * size[0], y * size[1]]);
  const rings = contoursOfCell(image, sprite.frames?.[0] ?? 0).map((ring) => ring.map(place));
  const shapes = silhouette(rings, outlineTolerance).map((region) =>
    polygonShape(region.map((ring) => ring.map((point) => tidyPoint(point, size[0])))),
  );
  if (shapes.length === 0) throw new PlumbError(message('The picture is transparent all over, so it has no outline.'));
  dropFormulas(draft, ['shapes']);
  delete draft.glued;
  delete draft.inertiaOf;
  Object.assign(draft, { shapes, sprite: spriteKept(body, sprite, shapes) });
}

/** Whether any of the picture is clear. One that is not is traced as its four corners. */
export const isCutOut = (image: Image): boolean => contoursOfCell(image, 0).flat().length !== 4;
