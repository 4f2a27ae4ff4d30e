// A scene is flat, so a file's densities are in kg/m² and its pressures in N/m: the usual ones times the world's depth.
import { tidy } from '../math/tidy';

/** In m. At this depth, 1 kg/m² is the density of water. */
export const DEFAULT_DEPTH = 0.001;

/** In kg/m³. */
export const WATER_DENSITY = 1000;

/** What a file has for a density in kg/m³, or a pressure in Pa. */
export const timesDepth = (value: number, { depth }: { depth: number }): number => tidy(value * depth);
