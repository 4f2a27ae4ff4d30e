import { expect, test } from 'vitest';
import { LocalPlayback } from '../../../src/playback/local-playback';
import { withOverrides } from '../../../src/scene/edit/override';
import { createScene } from '../../../src/scene/scene';
import { markAnswer, readAnswer } from '../../../src/sim/measure/answers';
import { ball } from './scenes';

const asking = (question) =>
  createScene([{ id: 'k', kind: 'variable', value: 3 }, ball('ball', [0, 0]), { id: 'q', kind: 'note', question }]);
const mark = (typed, scene, readings?) => markAnswer(typed, scene.objects.q.question, scene, readings);

test.each([
  ['1,5', undefined, 1.5],
  [' .7 ', 'm', 0.7],
  ['6.67e-11', 'N', 6.67e-11],
  ['6.67 × 10⁻¹¹ N', 'N', 6.67e-11],
  ['3x10^8m/s', 'm/s', 3e8],
  ['−９。８ m/s^2', 'm/s²', -9.8],
  ['9.8 m/s²', 'm/s²', 9.8],
  ['25 cm', 'm', 0.25],
  ['30°', '°', 30],
  ['1.5 rad', 'rad', 1.5],
  ['pi/2', undefined, Math.PI / 2],
  ['2*pi', undefined, 2 * Math.PI],
])('%s is read, where the unit is %s', (typed, unit, value) => {
  expect(readAnswer(typed, unit) / value).toBeCloseTo(1, 12);
});

test.each(['', 'soon', '2 kg', '1/0', '1 2', '2*k', '1,234,5'])('“%s” is no number of metres', (typed) => {
  expect(mark(typed, asking({ answer: '2*k', unit: 'm' }))).toBe('unreadable');
});

test.each([
  [{ answer: '-50' }, ['-49', '-51'], ['-48.99', '-51.01', '50']],
  [{ answer: '1.1', tolerance: 0.1, toleranceIn: 'absolute' }, ['1', '1.2'], ['0.999', '1.201']],
  [{ answer: '0.1 + 0.2', tolerance: 0 }, ['0.3'], ['0.3000001']],
  [{ answer: '1.602e-19' }, ['1.6e-19'], ['0', '1.7e-19']],
])('%j takes its edges, and nothing beyond', (question, right, wrong) => {
  for (const typed of right) expect(mark(typed, asking(question))).toBe('right');
  for (const typed of wrong) expect(mark(typed, asking(question))).toBe('wrong');
});

test('an answer follows the variables, and the run', () => {
  const doubled = asking({ answer: '2*k' });
  expect([mark('6', doubled), mark('6', withOverrides(doubled, [['k', 4]]))]).toEqual(['right', 'wrong']);
  const falling = asking({ answer: 'ball.speed' });
  const playback = new LocalPlayback(falling);
  playback.advance(2);
  expect(mark('19.62 m/s', falling, playback.still().readings)).toBe('right');
  expect([mark('1', falling), mark('1', asking({ answer: 'nothing' }))]).toEqual(['unknown', 'unknown']);
});
