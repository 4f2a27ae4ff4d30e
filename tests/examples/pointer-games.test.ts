import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { beginSwipe } from '../../src/playback/swipe';
import { parseScene, serializeScene } from '../../src/scene/file';
import { levelOf, openLevel } from '../../src/scene/levels';
import { onward } from '../../src/sim/onward';
import { Simulation } from '../../src/sim/simulation';

const textOf = (file) => readFileSync(new URL(`../../examples/${file}.plumb`, import.meta.url), 'utf8');

/** A game that is played through its levels, by the pointer alone. */
function play(file, level = 'level1') {
  let simulation = new Simulation(openLevel(parseScene(textOf(file)), level));
  const send = (event) => simulation.input(event);
  const wait = (seconds) => {
    for (let step = 0; step < Math.round(60 * seconds); step++) {
      simulation.step();
      simulation = onward(simulation);
    }
    expect(simulation.problem).toBeNull();
  };
  return {
    wait,
    level: () => levelOf(simulation.scene),
    read: (name) => simulation.quantity(name)(),
    swipe: (from, to) => beginSwipe({ scene: simulation.scene, playing: true, send }, from)(to),
    drag(from, to) {
      send({ type: 'click', point: from });
      wait(0.05);
      send({ type: 'pointer', point: to });
      wait(0.3);
      send({ type: 'lift' });
    },
  };
}

it.each(['slingshot', 'feed-the-owlet'])('%s is as the editor saves it', (file) => {
  expect(serializeScene(parseScene(textOf(file)))).toBe(textOf(file));
});

describe('the slingshot', () => {
  const POUCH = [-5.5, 2.1];
  function shoot(game, back, down) {
    game.drag(POUCH, [POUCH[0] - back, POUCH[1] - down]);
    game.wait(3.2);
  }

  it('is won, level by level', () => {
    const game = play('slingshot');
    // prettier-ignore
    const pulls = {
      level1: [[1.4, 0.4], [1.5, 0.2], [1.1, 0.7]],
      level2: [[1.3, 0.6], [1.5, 0.2], [1.4, 0.4]],
      level3: [[1.4, 0.4], [1.1, 0.7], [1.3, 0.6], [0.9, 0.9]],
    };
    for (const [level, shots] of Object.entries(pulls)) {
      const score = game.read('score.value');
      game.wait(1);
      // What is built stands until it is hit.
      expect([game.level(), game.read('score.value'), game.read('hurt.count')]).toEqual([level, score, 0]);
      const isOn = () => game.level() === level && game.read('gloops.value') > 0;
      for (const [back, down] of shots) if (isOn()) shoot(game, back, down);
      game.wait(3);
    }
    expect(game.read('world.outcome')).toBe(1);
  });

  it('spends no shot on a tap, and is lost by three that miss', () => {
    const game = play('slingshot');
    game.wait(0.2);
    shoot(game, 0.1, 0);
    expect(game.read('shots.value')).toBe(3);
    for (let shot = 0; shot < 3; shot++) shoot(game, -1, 0);
    game.wait(2);
    expect(game.read('world.outcome')).toBe(-1);
  });
});

describe('feeding the owlet', () => {
  it('is won with all twelve stars', () => {
    const game = play('feed-the-owlet');
    // Each swipe comes after a wait, in seconds.
    // prettier-ignore
    const swipes = {
      level1: [[0.5, [-3, 6.5], [3, 6.5]]],
      level2: [[0.5, [-3, 7], [-1.8, 7]], [1.8, [-1, 7], [1.5, 7]]],
      level3: [[0.5, [-0.5, 6.8], [1, 6.8]], [0.5, [-2.5, 6.8], [-1.5, 6.8]]],
      level4: [[3, [0.5, 7], [3, 7]], [1.9, [-1, 7], [-1, 4]]],
    };
    for (const [level, strokes] of Object.entries(swipes)) {
      expect(game.level()).toBe(level);
      for (const [seconds, from, to] of strokes) {
        game.wait(seconds);
        game.swipe(from, to);
      }
      for (let step = 0; step < 360 && game.level() === level; step++) game.wait(1 / 60);
    }
    expect([game.read('world.outcome'), game.read('stars.value')]).toEqual([1, 12]);
  });

  it.each([
    ['on the thorns', 0.5, 1],
    ['past the nest', 1.15, 0],
  ])('is lost by a peach that falls %s', (_, swing, pricks) => {
    const game = play('feed-the-owlet', 'level2');
    game.swipe([-3, 7], [-1.8, 7]);
    game.wait(swing);
    game.swipe([-1.5, 7], [1.5, 7]);
    game.wait(3);
    expect([game.read('world.outcome'), game.read('prick.count')]).toEqual([-1, pricks]);
  });
});
