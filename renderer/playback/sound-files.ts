import { SOUND_LIMITS } from '../../src/scene/kinds/sound';
import { message, PlumbError } from '../../src/scene/message';
import { decodeSound, StoredSounds } from '../dom/sound/stored';

export function refuseLargeSound(name: string, bytes: number): void {
  if (bytes <= SOUND_LIMITS.bytes) return;
  throw new PlumbError(message('{{name}} is over 10 MB, which is too large to keep in a scene.', { name }));
}

/**
 * Decodes a sound, and tells its media type by its contents. Throws a `PlumbError` that says why it is refused. Its
 * length is found first, as a small file can hold more hours than would fit in memory.
 */
export async function readSound(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<{ buffer: AudioBuffer; type: string }> {
  refuseLargeSound(name, bytes.length);
  const damaged = (): never => {
    throw new PlumbError(message('{{name}} is not a WAV, MP3, Ogg, FLAC, AAC or WebM sound, or is damaged.', { name }));
  };
  const { describeSound } = await import('./sound-format');
  const { type, seconds } = await describeSound(bytes).catch(damaged);
  if (seconds > SOUND_LIMITS.seconds)
    throw new PlumbError(message('{{name}} lasts over 5 minutes, which is too long to keep in a scene.', { name }));
  return { buffer: await decodeSound(bytes).catch(damaged), type };
}

export const storedSounds = new StoredSounds(async (bytes) => (await readSound('', bytes)).buffer);
