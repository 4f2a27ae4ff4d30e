import type { Image } from '../../scene/kinds/image';
import { isImageData } from '../../scene/image-data';
import { add, rotate, type Vec2 } from '../../math/vec2';
import type { PaintContext } from '../kind';
import type { ImageFill, ImagePlacement } from '../painter';
import { withAlpha } from '../theme';
import { traceLine, traceRing } from '../trace';
import { cornersOf } from '../surroundings/rectangles';

const soundImages = new WeakMap<Image, boolean>();

function isSound(image: Image): boolean {
  if (!soundImages.has(image)) soundImages.set(image, isImageData(image.data));
  return soundImages.get(image) === true;
}

function paintPlaceholder(context: PaintContext, { x, y, width, height, angle = 0 }: ImagePlacement): void {
  const { painter, theme } = context;
  const corners = cornersOf({ minX: -width / 2, minY: -height / 2, maxX: width / 2, maxY: height / 2 }).map(
    (corner): Vec2 => add([x, y], rotate(corner, angle)),
  );
  painter.begin();
  traceRing(context, corners);
  painter.fill(withAlpha(theme.danger, 0.12));
  traceLine(context, [corners[0], corners[2]]);
  traceLine(context, [corners[1], corners[3]]);
  painter.stroke(theme.danger, 1.25);
}

function cellOf({ columns, rows, pixelated }: Image, cell: number): Pick<ImagePlacement, 'crop' | 'crisp'> {
  return {
    crop: [(cell % columns) / columns, Math.floor(cell / columns) / rows, 1 / columns, 1 / rows],
    crisp: pixelated,
  };
}

/** One cell of an image, or a crossed box if the image is missing or cannot be shown. */
export function paintPicture(context: PaintContext, image: Image | undefined, cell: number, at: ImagePlacement): void {
  if (image && isSound(image) && context.painter.image(image.data, { ...at, ...cellOf(image, cell) })) return;
  paintPlaceholder(context, at);
}

/** The same within the path, which is tinted if there is no picture. Tiles are of the whole image. */
export function fillPicture(
  { painter, theme }: PaintContext,
  image: Image | undefined,
  cell: number,
  at: ImageFill,
): void {
  const look = image && (at.tiled ? { crisp: image.pixelated } : cellOf(image, cell));
  if (image && isSound(image) && painter.fillImage(image.data, { ...at, ...look })) return;
  painter.fill(withAlpha(theme.danger, 0.12));
}
