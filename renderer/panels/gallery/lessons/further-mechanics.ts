import type { Lesson } from './lesson';

// prettier-ignore
export const FURTHER_MECHANICS: readonly Lesson[] = [
  { file: 'collisions', topic: 'momentum', title: 'Collisions', hint: 'Take the bounce away. What does the centre of mass make of it?' },
  { file: 'ballistic-pendulum', topic: 'momentum', title: 'Ballistic pendulum', hint: 'Find a dart’s speed from how high it swings a block.', previewSteps: 70 },
  { file: 'balance', topic: 'moments', title: 'Balancing a beam', hint: 'Slide a known mass along the beam, and weigh a parcel.' },
  { file: 'rolling-race', topic: 'rotation', title: 'The rolling race', hint: 'Sphere, disc or hoop? Make the loser heavier, and race again.', previewSteps: 140 },
  { file: 'spinning-stool', topic: 'rotation', title: 'The spinning stool', hint: 'Pull the weights in. What grows, and what stays the same?', previewSteps: 40 },
  { file: 'measuring-g', topic: 'oscillation', title: 'Measuring g', hint: 'Time a pendulum at several lengths, fit a line, and name the planet.' },
  { file: 'mass-on-a-spring', topic: 'oscillation', title: 'A mass on a spring', hint: 'Fit a dying oscillation, and find the mass without weighing it.' },
  { file: 'wave-pulse', topic: 'waves', title: 'The speed of a pulse', hint: 'Does a bigger flick travel faster? Does a tighter cord?', previewSteps: 130 },
  { file: 'standing-waves', topic: 'waves', title: 'Standing waves', hint: 'Tune the shaker until the cord swings in one, two or three loops.', previewSteps: 480 },
  { file: 'equal-areas', topic: 'gravitation', title: 'Kepler’s second law', hint: 'Long thin sectors and short fat ones. Which are larger?', previewSteps: 2100 },
  { file: 'orbital-periods', topic: 'gravitation', title: 'Kepler’s third law', hint: 'Time a satellite in several orbits, and find the power law.', previewSteps: 400 },
];
