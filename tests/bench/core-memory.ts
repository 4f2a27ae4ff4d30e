// Prints, in megabytes, how far one engine raises a fresh process's resident memory at its peak in one of the core scenes.
// That counts the JavaScript heap, WebAssembly's memory and compiled code alike.
import { CORE_SCENES } from './core-scenes';

const STEPS = 600;

const ENGINES = {
  Plumb: async () => {
    const { Simulation } = await import('../../src/sim/simulation');
    return (scene) => new Simulation(scene);
  },
  Box2D: async () => (await import('./peers/box2d')).box2d,
  Rapier: async () => (await import('./peers/rapier')).rapier,
};

async function settledBytes() {
  for (let round = 0; round < 3; round++) globalThis.gc();
  // Freed pages go back to the system on another thread.
  await new Promise((resolve) => setTimeout(resolve, 300));
  return process.memoryUsage.rss();
}

const [sceneIndex, engine] = process.argv.slice(2);
const scene = CORE_SCENES[sceneIndex].scene();
const create = await ENGINES[engine]();
const before = await settledBytes();
const simulation = create(scene);
let peak = await settledBytes();
for (let step = 0; step < STEPS; step++) {
  simulation.step();
  peak = Math.max(peak, process.memoryUsage.rss());
}
console.log((peak - before) / 1e6);
