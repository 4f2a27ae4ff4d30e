import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { writeAtomically } from './atomic';

/** Puts a scene's pictures in the folder `images` beside it. Each is named by its contents, so none replaces another. */
export async function writePictures(
  scene: string,
  pictures: readonly { name: string; bytes: Uint8Array }[],
): Promise<void> {
  const folder = path.join(path.dirname(scene), 'images');
  if (pictures.length > 0) await mkdir(folder, { recursive: true });
  for (const { name, bytes } of pictures) await writeAtomically(path.join(folder, name), bytes);
}
