// What every lesson must have. Their numbers are tested beside this file, by topic.
import { describe, expect, it } from 'vitest';
import { LESSONS } from '../../renderer/panels/gallery/lessons';
import { reworded } from '../../renderer/panels/gallery/wording';
import { pageScene } from '../../src/formats/page-scene';
import { LocalPlayback } from '../../src/playback/local-playback';
import { checkScene } from '../../src/scene/checks/index';
import { parseScene, serializeScene } from '../../src/scene/file';
import { objectsOfKind } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { filesIn, read } from '../ui/sourceStrings';
import { answerOf, lesson, lessonText } from './lesson';

const chinese = Object.assign(
  {},
  ...filesIn('renderer/ui/strings/zh', /\.json$/).map((file) => JSON.parse(read(file))),
);
const inChinese = (scene) => reworded(scene, (text) => chinese[text] ?? text);
const questionsOf = (scene) => objectsOfKind(scene, 'note').filter(({ question, hidden }) => question && !hidden);

/** Found in the file, and not by `reworded`, so that a field which that misses shows up. */
function wordsIn(scene) {
  const found = [];
  JSON.parse(serializeScene(scene), (key, value) => {
    if (['name', 'text', 'title', 'hint', 'explanation'].includes(key)) found.push(value);
    return value;
  });
  return found;
}

function played(scene, steps) {
  const simulation = new Simulation(scene);
  while (simulation.steps < steps && !simulation.problem) simulation.step();
  expect([simulation.problem, ...simulation.warnings()]).toEqual([null]);
  return simulation;
}

describe.each(LESSONS)('$file', ({ file, title, hint }) => {
  const scene = lesson(file);
  const page = parseScene(serializeScene(pageScene(inChinese(scene))));

  it('gives students a note, a question and a plot', () => {
    expect(objectsOfKind(page, 'note').some(({ question, hidden }) => !question && !hidden)).toBe(true);
    expect(objectsOfKind(page, 'plot').some(({ curves, hidden }) => curves.length > 0 && !hidden)).toBe(true);
    expect(questionsOf(page)).not.toEqual([]);
    for (const { question } of questionsOf(page)) expect(question.hint && question.explanation).toBeTruthy();
  });

  it('is as the editor saves it, and opens with no problem', () => {
    expect(serializeScene(scene)).toBe(lessonText(file));
    for (const each of [scene, inChinese(scene), page]) expect(checkScene(each)).toEqual([]);
    expect([...new LocalPlayback(page).still().readings.mistakes]).toEqual([]);
  });

  it('is all in Chinese too', () => {
    const isEnglish = (text) => /[a-z]{3}/i.test(text.replace(/\{.*?\}/g, '')) && !/\p{Script=Han}/u.test(text);
    expect([chinese[title] ?? title, chinese[hint] ?? hint, ...wordsIn(inChinese(scene))].filter(isEnglish)).toEqual(
      [],
    );
  });

  it('runs to the same bits as a page, with the same answers', () => {
    expect(played(page, 60).stateHash()).toBe(played(scene, 60).stateHash());
    for (const { id } of questionsOf(page)) expect(answerOf(page, id)).toBe(answerOf(scene, id));
  });

  it('runs, and has answers, at both ends of every slider', () => {
    for (const { variable } of objectsOfKind(scene, 'variableSlider')) {
      for (const end of ['min', 'max']) {
        const varied = lesson(file, { [variable]: scene.objects[variable][end] });
        played(varied, 60);
        for (const { id } of questionsOf(varied)) expect(answerOf(varied, id), `${id}, ${variable}`).not.toBeNaN();
      }
    }
  });

  it('is in the teacher’s guide', () => {
    expect(read('docs/lessons.md')).toContain(`\n### ${title}\n`);
  });
});
