import { createSimulation, loadScene } from '../../src/library';

/** Without gravity, unless the world has it. */
export const start = (objects, world = {}) =>
  createSimulation(loadScene({ format: 'plumb', version: 1, world: { gravity: [0, 0], ...world }, objects }));

export const body = (id, position, shape, rest = {}) => ({ id, kind: 'body', position, shapes: [shape], ...rest });
export const ball = (id, position, radius, rest) => body(id, position, { type: 'circle', radius }, rest);
export const box = (id, position, width, height, rest) => body(id, position, { type: 'box', width, height }, rest);

export function advance(simulation, steps) {
  for (let step = 0; step < steps; step++) simulation.step();
}
