import { readFileSync } from 'node:fs';
import { parseScene } from '../../src/scene/file';
import { SweepRun } from '../../src/sim/experiments/sweep';
import { variedScene } from '../../src/sim/experiments/sweep-plan';
import { fixedAnswer } from '../../src/sim/measure/answers';

export const lessonText = (file) => readFileSync(new URL(`../../examples/${file}.plumb`, import.meta.url), 'utf8');

/** A lesson's scene, with its sliders or mystery values set. */
export const lesson = (file, values = {}) => variedScene(parseScene(lessonText(file)), Object.entries(values));

/** Formulas read after a run. They may hold `max`, `min` and `mean`, as a sweep's do. */
export const measure = (scene, time, ...measures) => new SweepRun({ scene, time, measures }).advance().values;

/** The same at the instant that a condition comes true, within a minute. */
export const measureWhen = (scene, until, ...measures) =>
  new SweepRun({ scene, time: 60, until, measures }).advance().values;

/** What a note takes for the right answer. */
export const answerOf = (scene, id) => fixedAnswer(scene.objects[id].question, scene);
