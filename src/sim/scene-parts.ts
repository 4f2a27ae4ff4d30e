import type { Assembly } from './assembly';
import { Living } from './systems';
import type { Part } from './part';
import { WorldPart } from './world-part';

/**
 * Parts that belong to the whole scene. They are built and run after the objects' parts, and in a frame their blocks
 * follow the objects', in this order. Keys other than `world` start with #, which no id can.
 */
export const SCENE_PARTS: Record<string, new (assembly: Assembly) => Part> = {
  world: WorldPart,
  '#living': Living,
};
