import { imageMeta } from 'image-meta';
import { MAX_PICTURE_PIXELS } from '../../scene/image-data';
import { message, PlumbError } from '../../scene/message';

const MAX_BYTES = 20e6;

const MEDIA_TYPES = new Map(
  Object.entries({ png: 'png', jpg: 'jpeg', gif: 'gif', webp: 'webp', bmp: 'bmp', svg: 'svg+xml' }),
);

export interface PictureHeader {
  /** Such as `image/png`. */
  type: string;
  /** In pixels. */
  width: number;
  height: number;
}

export function notAPicture(name: string): PlumbError {
  return new PlumbError(
    message('{{name}} is not a PNG, JPEG, GIF, WebP, BMP or SVG picture, or is damaged.', { name }),
  );
}

export function refuseIfTooHeavy(name: string, bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new PlumbError(message('{{name}} is over 20 MB, which is too large to keep in a scene.', { name }));
}

/** By content, as a file's extension often lies. Undefined for what has no header of a picture that a scene can hold. */
export function pictureHeader(bytes: Uint8Array): PictureHeader | undefined {
  try {
    const { type = '', width, height } = imageMeta(bytes);
    const format = MEDIA_TYPES.get(type);
    return format && width && height ? { type: `image/${format}`, width, height: Math.abs(height) } : undefined;
  } catch {
    return undefined;
  }
}

/** A small file may unpack to gigabytes, so this comes before any decoding. */
export function refuseIfTooManyPixels(name: string, { width, height }: Pick<PictureHeader, 'width' | 'height'>): void {
  if (width * height <= MAX_PICTURE_PIXELS) return;
  throw new PlumbError(
    message('{{name}} is {{width}} × {{height}} pixels, which is over the limit of 40 million.', {
      name,
      width,
      height,
    }),
  );
}
