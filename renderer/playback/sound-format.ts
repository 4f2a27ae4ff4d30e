// Loaded when it is first needed, as the library is large.
import { ADTS, BufferSource, FLAC, Input, MP3, MP4, OGG, WAVE, WEBM } from 'mediabunny';

/** Its media type and its length, without decoding it. Rejects what is of no known format. */
export async function describeSound(bytes: Uint8Array): Promise<{ type: string; seconds: number }> {
  const input = new Input({ source: new BufferSource(bytes), formats: [WAVE, OGG, FLAC, MP4, WEBM, MP3, ADTS] });
  const { mimeType } = await input.getFormat();
  return { type: mimeType.replace(/^\w+/, 'audio'), seconds: await input.computeDuration() };
}
