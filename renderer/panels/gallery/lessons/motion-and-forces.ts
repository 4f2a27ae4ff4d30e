import type { Lesson } from './lesson';

// prettier-ignore
export const MOTION_AND_FORCES: readonly Lesson[] = [
  { file: 'motion-graphs', topic: 'kinematics', title: 'Motion graphs', hint: 'A cart goes out and comes back. Sketch its graphs before you play.', previewSteps: 130 },
  { file: 'free-fall', topic: 'kinematics', title: 'Free fall', hint: 'Time a drop with a photogate, and name the planet.', previewSteps: 160 },
  { file: 'projectiles', topic: 'kinematics', title: 'Projectiles', hint: 'One ball is dropped and one is launched. Which lands first?', previewSteps: 90 },
  { file: 'relative-motion', topic: 'kinematics', title: 'Relative motion', hint: 'Straight up and down, seen from the cart. And from the ground?', previewSteps: 90 },
  { file: 'second-law', topic: 'newtonsLaws', title: 'Newton’s second law', hint: 'Record five pulls, fit a line, and find the cart’s mass.', previewSteps: 110 },
  { file: 'third-law', topic: 'newtonsLaws', title: 'Newton’s third law', hint: 'A heavy cart and a light one pull on each other. Which pulls harder?', previewSteps: 10 },
  { file: 'lift', topic: 'newtonsLaws', title: 'Weight in a lift', hint: 'The lift is going up. When does the scale read less than your weight?', previewSteps: 90 },
  { file: 'friction-on-a-slope', topic: 'friction', title: 'Friction on a slope', hint: 'Read the forces, then find the slope at which the block slips.' },
  { file: 'terminal-velocity', topic: 'friction', title: 'Terminal velocity', hint: 'Watch the drag on a skydiver grow until it matches the weight.', previewSteps: 240 },
  { file: 'centripetal-force', topic: 'circularMotion', title: 'Centripetal force', hint: 'Whirl a puck on a string. Which way does it go when you cut it?', previewSteps: 170 },
  { file: 'work-and-energy', topic: 'energy', title: 'Work and energy', hint: 'Shove a crate up a rough slope. Which forces take its energy?', previewSteps: 45 },
  { file: 'loop', topic: 'energy', title: 'Loop the loop', hint: 'How low can the ball start and still get round?', previewSteps: 105 },
];
