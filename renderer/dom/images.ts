import { createStore } from 'zustand/vanilla';
import { MAX_PICTURE_PIXELS } from '../../src/scene/image-data';

const MAX_KEPT = 256;
const images = new Map<string, HTMLImageElement>();

/** Counts the images that have finished loading, so that the canvas can paint again. */
export const loadedImages = createStore<number>(() => 0);

/** The decoded image for a data URL. There is none while it loads, or if it is corrupt or too large to decode. */
export function findImage(source: string): HTMLImageElement | undefined {
  let image = images.get(source);
  if (!image && source.startsWith('data:')) {
    if (images.size >= MAX_KEPT) images.clear();
    images.set(source, (image = new Image()));
    image.onload = () => loadedImages.setState((count) => count + 1, true);
    image.src = source;
  }
  const pixels = image?.complete ? image.naturalWidth * image.naturalHeight : 0;
  return pixels > 0 && pixels <= MAX_PICTURE_PIXELS ? image : undefined;
}

/** The same, once it has loaded or failed to. */
export async function loadImage(source: string): Promise<HTMLImageElement | undefined> {
  findImage(source);
  const image = images.get(source);
  if (image && !image.complete)
    await new Promise((resolve) => ['load', 'error'].forEach((type) => image.addEventListener(type, resolve)));
  return findImage(source);
}
