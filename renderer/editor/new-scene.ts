import { timesDepth, WATER_DENSITY } from '../../src/scene/depth';
import { createScene, type Scene } from '../../src/scene/scene';

/** The floor's top lies at y = 0, so that a height is simply y. Only a scene that starts here is heard without asking. */
export function newScene(): Scene {
  return createScene(
    [
      {
        id: 'floor',
        kind: 'body',
        motion: 'static',
        position: [0, -0.25],
        shapes: [{ type: 'box', width: 40, height: 0.5 }],
      },
    ],
    { impactSounds: {} },
  );
}

/**
 * A bench as long as a school's dynamics track, with masses in grams. Everything is 5 cm deep, so that a block of that
 * size is a cube. Things fall across so small a view in a third of a second, which takes a shorter step to plot.
 */
export function labBench(): Scene {
  const world = { depth: 0.05, massUnit: 'g', timeStep: 0.005 } as const;
  const shapes = [{ type: 'box', width: 1.2, height: 0.03 } as const];
  const density = timesDepth(WATER_DENSITY, world);
  return createScene([{ id: 'bench', kind: 'body', motion: 'static', position: [0, -0.015], shapes, density }], world);
}
