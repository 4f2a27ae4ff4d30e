import { FURTHER_MECHANICS } from './further-mechanics';
import { type Lesson, TOPICS } from './lesson';
import { MOTION_AND_FORCES } from './motion-and-forces';

export const LESSONS: readonly Lesson[] = Object.keys(TOPICS).flatMap((topic) =>
  [...MOTION_AND_FORCES, ...FURTHER_MECHANICS].filter((lesson) => lesson.topic === topic),
);
