import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../renderer/panels/gallery/examples';
import { fitCamera, visibleBounds } from '../../src/draw/camera';
import { subjectBounds } from '../../src/draw/framing';
import { LocalPlayback } from '../../src/playback/local-playback';
import { THEMES } from '../../src/draw/theme';
import { exportSvg } from '../../src/formats/svg-export';
import { parseScene, serializeScene } from '../../src/scene/file';
import { objectsOfKind } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { BY_POINTER } from './by-pointer';

const folder = new URL('../../examples/', import.meta.url);
const load = (file, report?) => parseScene(readFileSync(new URL(`${file}.plumb`, folder)), report);

function played(file, seconds) {
  const simulation = new Simulation(load(file));
  while (simulation.time < seconds && !simulation.problem) simulation.step();
  expect(simulation.problem).toBeNull();
  return (name) => simulation.quantity(name)();
}

it('the gallery offers every file, once', () => {
  const files = readdirSync(folder).filter((name) => name.endsWith('.plumb'));
  expect(EXAMPLES.map(({ file }) => `${file}.plumb`).sort()).toEqual(files.sort());
});

it.each(EXAMPLES)('$file opens without a remark, runs and is painted', ({ file, previewSteps = 60 }) => {
  const remarks = [];
  const scene = load(file, ({ text }) => remarks.push(text));
  const playback = new LocalPlayback(scene);
  playback.advance(Math.min(previewSteps, 120) * scene.world.timeStep);
  const still = playback.still();
  expect([...remarks, ...still.readings.mistakes.values()]).toEqual([]);
  expect(playback.timeline.experiment.main.problem).toBeNull();
  const svg = exportSvg({ ...still, camera: fitCamera(subjectBounds(still), 800, 500), theme: THEMES.light }, file);
  expect(svg.replace(/href="[^"]*"/g, '')).not.toMatch(/NaN|Infinity/);
});

// Edges keep a scene's bodies in view, and a camera follows them. Cloth and emitters take too long to play here.
const unbounded = EXAMPLES.filter(({ file }) => {
  const scene = load(file);
  return !scene.world.edges && !scene.world.camera && objectsOfKind(scene, 'cloth', 'emitter').length === 0;
});

it.each(unbounded)('$file keeps its bodies in the view that it opens with', ({ file }) => {
  const scene = load(file);
  const view = visibleBounds(fitCamera(subjectBounds({ scene, frame: null }), 700, 560));
  const simulation = new Simulation(scene);
  const bodies = objectsOfKind(scene, 'body').filter(({ motion, template }) => motion !== 'static' && !template);
  const places = bodies.map(({ id }) => ({ id, x: simulation.quantity(`${id}.x`), y: simulation.quantity(`${id}.y`) }));
  const strays = new Set();
  while (simulation.time < 6 && !simulation.problem) {
    simulation.step();
    for (const { id, x, y } of places) {
      if (x() < view.minX || x() > view.maxX || y() < view.minY || y() > view.maxY) strays.add(id);
    }
  }
  expect([...strays]).toEqual([]);
});

it('the track of the loop is what the pointer alone makes', () => {
  expect(BY_POINTER.loop().objects.track1.shapes).toEqual(load('loop').objects.track.shapes);
});

it.each(['soft-tyres', 'skate-park'])('%s is what the pointer alone makes of an empty scene', (file) => {
  expect(serializeScene(BY_POINTER[file]())).toBe(serializeScene(load(file)));
});

describe('an example does what the gallery says', () => {
  it('the ball goes over the top of the loop, and on through its foot', () => {
    expect(played('loop', 2.1)('ball.y')).toBeGreaterThan(1.8);
    expect(played('loop', 4)('ball.x')).toBeGreaterThan(5);
  });

  it('the skateboard crosses the park on its wheels', () => {
    const read = played('skate-park', 3.3);
    expect(read('capsule1.x')).toBeGreaterThan(5.5);
    expect(read('capsule1.angle')).toBeCloseTo(Math.PI / 3, 1);
  });

  it('the car drives over the hump on its soft tyres, which flatten under it', () => {
    const read = played('soft-tyres', 4);
    expect(read('polygon1.x')).toBeGreaterThan(0.5);
    for (const tyre of ['ball1', 'ball2']) expect(read(`${tyre}.elastic`)).not.toBe(0);
  });

  it('the cradle sends one ball out', () => {
    const read = played('newtons-cradle', 1);
    expect(read('ball5.x')).toBeGreaterThan(1);
    for (const ball of [1, 2, 3, 4]) expect(read(`ball${ball}.speed`)).toBeLessThan(0.03);
  });

  it('the car crosses the bridge', () => {
    const read = played('car-on-a-rope-bridge', 8);
    expect(read('car.x')).toBeGreaterThan(4);
    expect(read('car.y')).toBeGreaterThan(0.3);
  });

  it('the flag flies, and then tears from its pole', () => {
    expect(played('tearing-flag', 3)('flag.force')).toBeGreaterThan(5);
    expect(played('tearing-flag', 9.5)('flag.force')).toBeLessThan(5);
  });

  it('the gears turn as their teeth say', () => {
    const read = played('geared-machine', 1);
    expect(read('crank.omega')).toBeCloseTo((4 * 10) / 30, 3);
  });
});
