import { timesDepth } from '../../../../src/scene/depth';
import type { World } from '../../../../src/scene/world';

/** Typical dry values of each on itself. The density is in kg/m³. */
export const MATERIALS = [
  { title: 'Ice', density: 920, friction: 0.03, staticFriction: 0.1, restitution: 0.05 },
  { title: 'Wood', density: 600, friction: 0.3, staticFriction: 0.5, restitution: 0.3 },
  { title: 'Rubber', density: 1100, friction: 0.8, staticFriction: 1, restitution: 0.85 },
  { title: 'Steel', density: 7850, friction: 0.57, staticFriction: 0.74, restitution: 0.6 },
];

/** The fields of a body that is made of it. */
export function materialFields(material: (typeof MATERIALS)[number], world: World): [string, number][] {
  const { density, friction, staticFriction, restitution } = material;
  return Object.entries({ density: timesDepth(density, world), friction, staticFriction, restitution });
}
