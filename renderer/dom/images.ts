import { createStore } from 'zustand/vanilla';

const MAX_KEPT = 256;
const images = new Map<string, HTMLImageElement>();

/** Counts the images that have finished loading, so that the canvas can paint again. */
export const loadedImages = createStore<number>(() => 0);

/** The decoded image for a data URL. There is none while it loads, or if it is corrupt. */
export function findImage(source: string): HTMLImageElement | undefined {
  let image = images.get(source);
  if (!image && source.startsWith('data:')) {
    if (images.size >= MAX_KEPT) images.clear();
    images.set(source, (image = new Image()));
    image.onload = () => loadedImages.setState((count) => count + 1, true);
    image.src = source;
  }
  return image?.complete && image.naturalWidth > 0 ? image : undefined;
}
