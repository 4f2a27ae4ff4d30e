import { expect, test } from 'vitest';
import { pageScene } from '../../../src/formats/page-scene';
import { Player } from '../../../src/playback/player';
import { editScene } from '../../../src/scene/edit/draft';
import { parseScene, serializeScene } from '../../../src/scene/file';
import { levelOf, openLevel } from '../../../src/scene/levels';
import { Timeline } from '../../../src/sim/timeline/timeline';
import { ball, count, floor, G, rule, variable } from './support';

const after = (seconds) => ({ type: 'timer', seconds, repeat: false });

const game = parseScene(
  JSON.stringify({
    format: 'plumb',
    version: 1,
    objects: [
      floor(),
      ball('bird', [0, 3], 0.5),
      variable('score', 0, { shared: true }),
      rule('again', { type: 'key', key: 'KeyR' }, [{ type: 'restart' }], { shared: true }),
      rule('done', after(0.5), [count('score', '7'), { type: 'level', seconds: 0.5 }]),
    ],
    levels: [
      { id: 'earth' },
      {
        id: 'moon',
        world: { gravity: [0, -G / 6] },
        objects: [
          ball('rock', [0, 9], 0.5),
          rule('bonus', after(0.25), [count('score')]),
          rule('end', after(2), [{ type: 'level' }]),
        ],
      },
    ],
  }),
);

const read = ({ experiment }, formula) => experiment.main.formula(formula)();
const levelIn = ({ experiment }) => levelOf(experiment.main.scene);

test('the next level starts afresh in its own world, with the score', () => {
  const timeline = new Timeline(game);
  timeline.seekStep(59);
  expect(levelIn(timeline)).toBe('earth');
  timeline.seekStep(60);
  expect([levelIn(timeline), read(timeline, 'score'), read(timeline, 'rock.y')]).toEqual(['moon', 7, 9]);
  timeline.seekStep(120);
  expect(read(timeline, 'rock.y')).toBeCloseTo(9 - G / 12, 9);
  expect([read(timeline, 'score'), read(timeline, 'world.outcome')]).toEqual([8, 0]);
  timeline.seekStep(181);
  expect(read(timeline, 'world.outcome')).toBe(1);
});

test('a restart goes back to the start of the level and the score it began with, even after a rewind', () => {
  const timeline = new Timeline(game);
  for (const step of [130, 10, 100]) timeline.seekStep(step);
  timeline.input({ type: 'key', code: 'KeyR', down: true });
  timeline.step();
  expect([levelIn(timeline), read(timeline, 'score')]).toEqual(['moon', 7]);
  expect(read(timeline, 'rock.y')).toBeCloseTo(9, 2);
});

test('it rewinds to the bit across a change of level and an edit in the second', () => {
  const timeline = new Timeline(game);
  const hashes = [];
  for (let step = 0; step < 140; step++) {
    const [scene] = editScene(openLevel(game, 'moon'), (draft) => void (draft.world.gravity = [1, 0]));
    if (step === 90) timeline.record({ type: 'edit', scene });
    hashes.push(timeline.experiment.main.stateHash());
    timeline.step();
  }
  for (const step of [70, 3, 139, 60, 59, 97, 64]) {
    timeline.seekStep(step);
    expect(timeline.experiment.main.stateHash()).toBe(hashes[step]);
  }
});

test('a page has every level, shows the one that is being played, and resets to the first', () => {
  const player = new Player(parseScene(serializeScene(pageScene(openLevel(game, 'moon')))), () => {});
  const shown = () => player.advance(0, () => true).scene;
  expect(shown().order).toContain('bird');
  player.run.goToTime(1.5);
  expect(shown().order).toContain('rock');
  player.reset();
  expect(shown().order).toContain('bird');
});
