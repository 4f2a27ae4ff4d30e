// The units that the editor shows in place of a file's: kg/m³ and Pa by the scene's depth, and grams where it asks for them.
import type { FieldInfo } from '../../src/scene/fields';
import type { World } from '../../src/scene/world';

export interface ShownUnit {
  unit: string;
  /** One of it, in the file's unit. */
  size: number;
}

/** Undefined for a field that is shown as it is saved. */
export function shownUnitOf(
  { unit, byDepth }: Pick<FieldInfo, 'unit' | 'byDepth'>,
  world: World,
): ShownUnit | undefined {
  if (byDepth) return { unit: byDepth, size: world.depth };
  return unit === 'kg' && world.massUnit === 'g' ? { unit: 'g', size: 0.001 } : undefined;
}

// Fifteen digits drop the last bit's error of the round trip, so that a typed 7850 does not return as 7849.999….
export const inShownUnit = (value: number, { size }: ShownUnit): number => Number((value / size).toPrecision(15));
export const inSavedUnit = (value: number, { size }: ShownUnit): number => Number((value * size).toPrecision(15));
