// What happens where two surfaces meet: whether they collide, and with what friction and restitution.

export interface Coefficients {
  friction: number;
  staticFriction: number;
  restitution: number;
}

/** A shape's material and collision filter. */
export interface Surface extends Coefficients {
  rollingResistance: number;
  /** Of a conveyor, m/s. */
  surfaceSpeed: number;
  /** It reports touching and exerts no force. */
  sensor: boolean;
  /** Bit masks. */
  layers: number;
  collidesWith: number;
  collisionGroup: number;
  lane?: number;
  /** A rigid body that it hits stays fixed to it. */
  sticky?: boolean;
  /** It is solid only to what comes from its body's +y side. */
  oneWay?: boolean;
}

/** Sets `mixed` to the geometric means of the frictions and the larger restitution, unless the pair has its `own`. */
export function mixCoefficients(
  a: Coefficients,
  b: Coefficients,
  own: Partial<Coefficients> | undefined,
  mixed: Coefficients,
): void {
  const friction = own?.friction ?? Math.sqrt(a.friction * b.friction);
  const grip = own?.staticFriction ?? own?.friction ?? Math.sqrt(a.staticFriction * b.staticFriction);
  mixed.friction = friction;
  mixed.staticFriction = Math.max(grip, friction);
  mixed.restitution = own?.restitution ?? Math.max(a.restitution, b.restitution);
}

/** Shapes of one positive group always collide, and of one negative group never. Otherwise each must accept the other. */
export function filtersCollide(
  groupA: number,
  layersA: number,
  collidesWithA: number,
  groupB: number,
  layersB: number,
  collidesWithB: number,
): boolean {
  if (groupA !== 0 && groupA === groupB) return groupA > 0;
  return (layersA & collidesWithB) !== 0 && (layersB & collidesWithA) !== 0;
}

/** What is in no lane, which is lane 0, meets them all. */
export const lanesMeet = (a = 0, b = 0): boolean => a === b || a === 0 || b === 0;
