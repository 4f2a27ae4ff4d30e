// An inverse-square pull has no limit at its centre, and whatever fell straight in would be flung out at any speed. So
// it has a core, where it falls smoothly to zero. Outside the core it is exact.
import { pow } from './portable';

/** ω·dt of a circular orbit at the core's surface: about the fastest that substeps could follow for long. */
const CORE_PHASE = 1e4;

/** The cube of the core's radius for each m³/s² of G·m. */
export function coreVolume(timeStep: number): number {
  return (timeStep * timeStep) / (CORE_PHASE * CORE_PHASE);
}

/** What stands for 1/r³ within the core, given the cubes of both radii. It has the same slope and curvature at the surface. */
export function inverseCubeInCore(cube: number, core: number): number {
  const share = cube / core;
  return (3 - share * (3 - share)) / core;
}

/** The potential for a unit of G·m, at the square of a distance, given the cube of the core's radius. Zero at the centre. */
export function inverseSquarePotential(squared: number, core: number): number {
  if (squared === 0) return 0;
  const r = Math.sqrt(squared);
  if (squared * r >= core) return -1 / r;
  const share = (squared * r) / core;
  return (squared * (3 / 2 - share * (3 / 5 - share / 8))) / core - 81 / 40 / pow(core, 1 / 3);
}
