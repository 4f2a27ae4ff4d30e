import { z } from 'zod';
import { commonFields, field, id, name } from '../fields';
import { defineKind } from '../kind';
import { message } from '../message';

/** A sound is held decoded while it plays, which takes 23 MB for each minute of stereo. */
export const SOUND_LIMITS = { bytes: 10e6, seconds: 300 } as const;

/** Whether this looks like a sound stored in the scene. Only these ever reach a decoder, so nothing is fetched. */
export function isSoundData(data: string): boolean {
  const [prefix] = /^data:audio\/[\w.+-]+;base64,/.exec(data) ?? [];
  if (prefix === undefined) return false;
  const bytes = 0.75 * (data.length - prefix.length) - 2;
  return bytes > 0 && bytes <= SOUND_LIMITS.bytes && !/[^A-Za-z0-9+/=\s]/.test(data.slice(prefix.length));
}

const soundSchema = z.strictObject({
  id,
  kind: z.literal('sound'),
  name,
  data: field(z.string().default(''), {
    label: 'Sound',
    control: 'none',
    help: 'A WAV, MP3, Ogg, FLAC, AAC or WebM file of up to 10 MB and 5 minutes, as a base64 data:audio/ URL. Nothing is ever fetched.',
  }),
  ...commonFields,
});

export type Sound = z.output<typeof soundSchema>;

export const soundKind = defineKind(soundSchema, {
  title: 'Sound',
  role: 'resource',
  check({ id, data }, report) {
    if (isSoundData(data)) return;
    report('warning', ['data'], message('{{id}}: the sound is missing, damaged or too long, so it is silent.', { id }));
  },
  problem: null,
  anchors: null,
  quantities: {},
});
