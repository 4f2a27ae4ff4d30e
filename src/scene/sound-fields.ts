import { z } from 'zod';
import { field, number } from './fields';

export const SOUND_MATERIALS = ['wood', 'metal', 'glass', 'stone', 'rubber', 'ice'] as const;
export type SoundMaterial = (typeof SOUND_MATERIALS)[number];

export const WAVEFORMS = ['sine', 'triangle', 'square', 'sawtooth', 'noise'] as const;
export type Waveform = (typeof WAVEFORMS)[number];

export const impactSounds = field(
  z.strictObject({ volume: field(number.min(0).max(1).default(1), { label: 'Volume', dimension: '1' }) }).optional(),
  { label: 'Impact sounds', help: 'Bodies are heard as they hit and break. It does not change the run.' },
);

export const soundsLike = field(z.enum([...SOUND_MATERIALS, 'silent']).optional(), {
  label: 'Sounds like',
  section: 'Surface',
  help: 'Heard if the world has impact sounds. Left out, it goes by the density, friction and restitution.',
});
