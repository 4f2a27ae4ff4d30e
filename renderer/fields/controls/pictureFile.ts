import {
  notAPicture,
  pictureHeader,
  refuseIfTooHeavy,
  refuseIfTooManyPixels,
} from '../../../src/formats/import/picture';
import { addObject } from '../../../src/scene/edit';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { dataUrl } from '../../dom/data-url';
import { loadImage } from '../../dom/images';
import { pickFile } from '../../host/files';
import { t } from '../../ui/i18n';

export interface Picture {
  name: string;
  data: string;
  /** In pixels. */
  width: number;
  height: number;
}

/** Pictures this small are pixel art, which smoothing would blur. */
const PIXEL_ART_UP_TO = 128;

/** An `img` shows what it can of a file that is cut short or damaged, and only a bitmap refuses it. */
const decodesWhole = (blob: Blob): Promise<boolean> =>
  createImageBitmap(blob).then(
    (bitmap) => (bitmap.close(), true),
    () => false,
  );

/** Throws a `PlumbError` that says why a file cannot be used. */
export async function readPicture(name: string, bytes: Uint8Array): Promise<Picture> {
  refuseIfTooHeavy(name, bytes.length);
  const header = pictureHeader(bytes);
  if (header) refuseIfTooManyPixels(name, header);
  // An SVG need not state its size.
  const blob = new Blob([bytes.slice()], { type: header?.type ?? 'image/svg+xml' });
  if (blob.type !== 'image/svg+xml' && !(await decodesWhole(blob))) throw notAPicture(name);
  const data = await dataUrl(blob);
  const image = await loadImage(data);
  if (!image) throw notAPicture(name);
  return { name: name.replace(/\.\w+$/, ''), data, width: image.naturalWidth, height: image.naturalHeight };
}

/** Asks for a picture. Null if the user cancels; throws a `PlumbError` if the file is none. */
export async function pickPicture(): Promise<Picture | null> {
  const file = await pickFile({ name: t('Images'), extensions: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'svg'] });
  return file && readPicture(file.name, file.bytes);
}

/** Gives the id of the image that holds it, which is added unless the scene has it already. */
export function storePicture(draft: Scene, { name, data, width, height }: Picture): string {
  const stored = objectsOfKind(draft, 'image').find((image) => image.data === data);
  const pixelated = Math.max(width, height) <= PIXEL_ART_UP_TO && !data.startsWith('data:image/svg');
  return stored?.id ?? addObject(draft, { kind: 'image', name, data, pixelated });
}
