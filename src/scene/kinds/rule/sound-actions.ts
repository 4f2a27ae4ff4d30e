import { z } from 'zod';
import { field, identifier, off } from '../../fields';
import { WAVEFORMS } from '../../sound-fields';
import { formula, to } from './slots';

const volume = formula('Volume', '1');

export const soundActions = [
  z.strictObject({
    type: z.literal('tone'),
    pitch: field(z.string().default('C5'), {
      label: 'Pitch',
      control: 'formula',
      dimension: '1',
      help: 'A frequency in Hz. The notes from C0 to B8 stand for theirs, with s for sharp and b for flat, as in Fs4 and Bb3.',
    }),
    seconds: formula('Time', '0.15'),
    waveform: field(z.enum(WAVEFORMS).default('triangle'), { label: 'Waveform' }),
    volume,
  }),
  z.strictObject({
    type: z.literal('sound'),
    sound: field(identifier.optional(), {
      label: 'Sound',
      help: 'Left out, nothing is played.',
      reference: to('sound'),
    }),
    volume,
    loop: field(off, { label: 'Loop as music', help: 'It takes the place of any other music.' }),
  }),
  z.strictObject({ type: z.literal('stop-music') }),
] as const;
