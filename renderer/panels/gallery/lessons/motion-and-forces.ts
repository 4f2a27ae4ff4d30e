import type { Lesson } from './lesson';

// prettier-ignore
export const MOTION_AND_FORCES: readonly Lesson[] = [
  { file: 'friction-on-a-slope', topic: 'friction', title: 'Friction on a slope', hint: 'Read the forces, then find the slope at which the block slips.' },
  { file: 'loop', topic: 'energy', title: 'Loop the loop', hint: 'How low can the ball start and still get round? Try it without friction.' },
];
