import type { Lesson } from './lesson';

// prettier-ignore
export const FURTHER_MECHANICS: readonly Lesson[] = [
  { file: 'collisions', topic: 'momentum', title: 'Collisions', hint: 'Rewind to just before the impact, and take the bounce away.' },
  { file: 'measuring-g', topic: 'oscillation', title: 'Measuring g', hint: 'Run exactly 20 s, read the period, and try other lengths.' },
];
