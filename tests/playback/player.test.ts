import { expect, it } from 'vitest';
import { bodyPose } from '../../src/draw/placement';
import { Player } from '../../src/playback/player';
import { withOverrides } from '../../src/scene/edit/override';
import { createScene } from '../../src/scene/scene';
import { curveKey } from '../../src/sim/measure/watchlist';
import { Simulation } from '../../src/sim/simulation';
import { ball, playground } from '../sim/measure/scenes';

const drifting = createScene(
  [
    { id: 'v', kind: 'variable', value: 2 },
    ball('ball', [0, 0], { velocity: [2, 0], formulas: { 'velocity.0': 'v' } }),
    { id: 'plot', kind: 'plot', curves: [{ formula: 'ball.x' }] },
  ],
  { gravity: [0, 0] },
);

/** A screen that shows a frame only when the player asks for one. `pass` gives the pictures shown. */
function host(scene, keepGoing = () => true) {
  let [clock, isAwake] = [0, false];
  const player = new Player(scene, () => (isAwake = true));
  const pass = (seconds, hertz = 60) =>
    Array.from({ length: Math.round(seconds * hertz) }).flatMap(() => {
      clock += 1 / hertz;
      if (!isAwake) return [];
      isAwake = false;
      return [player.advance(clock, keepGoing)];
    });
  return { player, pass };
}

const xOf = (still) => bodyPose(still.scene.objects.ball, still).position[0];

function hashAt(scene, steps) {
  const simulation = new Simulation(scene);
  while (simulation.steps < steps) simulation.step();
  return simulation.stateHash();
}

it.each([30, 60, 144])('keeps time at %i Hz, gives the unbroken run, and sleeps in a pause', (hertz) => {
  const scene = playground();
  const { player, pass } = host(scene);
  player.run.play();
  expect(pass(2, hertz).at(-1).frame.time).toBeCloseTo(2 - 2 / hertz, 9);
  player.run.pause();
  pass(0.1);
  const { frames, stateHash } = player.run.latest;
  expect([stateHash, pass(1)]).toEqual([hashAt(scene, frames[0].step), []]);
});

it.each([0.1, 1, 5])('moves evenly between steps at %f times its speed', (speed) => {
  const { player, pass } = host(drifting);
  player.speed = speed;
  player.run.play();
  const xs = pass(0.5, 144).slice(1).map(xOf);
  for (let i = 1; i < xs.length; i++) expect(xs[i] - xs[i - 1]).toBeCloseTo((2 * speed) / 144, 9);
});

it('slows and says so when it has time for only one step in a frame', () => {
  const { player, pass } = host(drifting, () => false);
  player.run.play();
  pass(3, 10);
  expect(player.run.pacer.lagging).toBe(true);
});

it('runs to a time in slices, stops on the way if asked, steps, and plots every step', () => {
  const { player, pass } = host(drifting, () => false);
  player.run.goToTime(1);
  pass(0.5);
  player.run.togglePlay();
  player.run.stepBy(1);
  expect(pass(1).at(-1).frame.current.step).toBe(31);
  expect(player.traces.get(curveKey({ x: 't', y: 'ball.x' })).length).toBe(32);
});

it('starts otherwise for a variable set before the first step, and keeps one set later through a reset', () => {
  const { player, pass } = host(drifting);
  player.setVariable('v', 5);
  player.run.goToTime(1);
  expect(xOf(pass(0.1).at(-1))).toBeCloseTo(5, 9);
  player.setVariable('v', 3);
  expect(xOf(pass(0.1).at(-1))).toBeCloseTo(5, 9);
  player.reset();
  player.run.goToTime(1);
  pass(0.1);
  expect(player.run.latest.stateHash).toBe(hashAt(withOverrides(drifting, [['v', 3]]), 60));
});

it('refuses a value that cannot be run, and goes on with the one before', () => {
  const { player, pass } = host(drifting);
  player.setVariable('v', NaN);
  pass(0.1);
  expect([player.run.problem.text, player.run.scene]).toEqual([expect.stringContaining('value'), drifting]);
  player.run.play();
  pass(0.1);
  expect(player.run.problem).toBeNull();
});

it('pauses on a problem, and keeps it in view', () => {
  const { player, pass } = host(createScene([ball('rocket', [0, 5], { force: [1e308, 0], mass: 1e-10 })]));
  player.run.play();
  pass(0.5);
  expect([player.run.playing, player.run.problem.objectId, pass(1)]).toEqual([false, 'rocket', []]);
});
