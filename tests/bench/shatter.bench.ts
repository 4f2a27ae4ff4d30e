// What the step in which a body shatters costs, and the half second after it.
import { createScene } from '../../src/scene/scene';
import { Simulation } from '../../src/sim/simulation';
import { check } from './app/measure';

const TURNS = 5;
const TWO_FRAMES = 2000 / 60;

const SHAPES = { box: { type: 'box', width: 1, height: 1 }, disc: { type: 'circle', radius: 0.5 } };

/** It falls on the floor, beside a crowd that is still falling and piling up. */
function scene(shape, crowd, seed) {
  const others = Array.from({ length: crowd }, (_, index) => ({
    id: `other${index}`,
    kind: 'body',
    position: [2 + (index % 50) * 0.5 + Math.floor(index / 50) * 0.03, 0.25 + Math.floor(index / 50) * 0.45],
    shapes: [index % 2 ? { type: 'circle', radius: 0.2 } : { type: 'box', width: 0.4, height: 0.4 }],
  }));
  const floor = { type: 'box', width: 100, height: 1 };
  return createScene(
    [
      { id: 'floor', kind: 'body', motion: 'static', position: [0, -0.5], shapes: [floor] },
      { id: 'vase', kind: 'body', position: [0, 3], angle: 0.3, shapes: [shape], shatter: { pieces: 30 } },
      ...others,
    ],
    { seed },
  );
}

/**
 * Milliseconds for each step and its frame, from the one in which it shatters. The clock counts other programs too, and the
 * processor's time counts the compiler's threads, so the lesser is taken.
 */
function costs(design) {
  const simulation = new Simulation(design);
  const count = simulation.quantity('world.bodies');
  const before = count();
  const taken = [];
  globalThis.gc();
  while (taken.length < 30 && simulation.time < 3) {
    const [start, began] = [performance.now(), process.cpuUsage()];
    simulation.step();
    simulation.frame();
    const { user, system } = process.cpuUsage(began);
    if (count() === before + 29) taken.push(Math.min(performance.now() - start, (user + system) / 1000));
  }
  if (taken.length === 0) throw new Error('It has not shattered into 30 pieces.');
  return taken;
}

for (const crowd of [0, 500]) {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const turns = Array.from({ length: TURNS }, (_, seed) => costs(scene(shape, crowd, seed)));
    const median = (measure) => turns.map(measure).sort((a, b) => a - b)[TURNS >> 1];
    const [first, worst] = [median(([cost]) => cost), median((all) => Math.max(...all.slice(1)))];
    const title = `A ${name} shatters into 30 pieces among ${crowd} bodies`;
    console.log(`${title}: ${turns[0][0].toFixed(1)} ms the first time, with whatever is compiled meanwhile.`);
    check(`${title}: that step`, `${first.toFixed(1)} ms`, 'at most 33 ms', first <= TWO_FRAMES);
    check(`${title}: the worst step after it`, `${worst.toFixed(1)} ms`, 'at most 33 ms', worst <= TWO_FRAMES);
  }
}
