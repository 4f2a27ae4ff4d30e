/** In the order of a course. */
export const TOPICS = {
  kinematics: { title: 'Kinematics' },
  newtonsLaws: { title: 'Newton’s laws' },
  friction: { title: 'Friction and drag' },
  circularMotion: { title: 'Circular motion' },
  energy: { title: 'Energy' },
  momentum: { title: 'Momentum' },
  moments: { title: 'Moments' },
  rotation: { title: 'Rotation' },
  oscillation: { title: 'Oscillation' },
  waves: { title: 'Waves' },
  gravitation: { title: 'Gravitation' },
};

export type Topic = keyof typeof TOPICS;

export interface Listing {
  /** Its name in examples/, without the extension. */
  file: string;
  title: string;
  /** One sentence on what to try. */
  hint: string;
  /** The thumbnail shows the run after this many steps; left out, the design. */
  previewSteps?: number;
}

/** A scene with a note, a question and a plot, and an entry in docs/lessons.md. */
export interface Lesson extends Listing {
  topic: Topic;
}
