export interface Quantity<Object = unknown> {
  label: string;
  unit?: string;
  /** Left out, every object of the kind has it. */
  when?(object: Object): boolean;
}

export const TENSION = { label: 'Tension', unit: 'N' };
export const ELASTIC_ENERGY = { label: 'Elastic energy', unit: 'J' };

export const MOTION_QUANTITIES = {
  x: { label: 'Position x', unit: 'm' },
  y: { label: 'Position y', unit: 'm' },
  vx: { label: 'Velocity x', unit: 'm/s' },
  vy: { label: 'Velocity y', unit: 'm/s' },
  speed: { label: 'Speed', unit: 'm/s' },
  ax: { label: 'Acceleration x', unit: 'm/s²' },
  ay: { label: 'Acceleration y', unit: 'm/s²' },
  acceleration: { label: 'Acceleration', unit: 'm/s²' },
};

export const MOMENTUM_AND_ENERGY = {
  px: { label: 'Momentum x', unit: 'kg·m/s' },
  py: { label: 'Momentum y', unit: 'kg·m/s' },
  angularMomentum: { label: 'Angular momentum', unit: 'kg·m²/s' },
  kinetic: { label: 'Kinetic energy', unit: 'J' },
  gravitational: { label: 'Gravitational energy', unit: 'J' },
};

export const WORLD_QUANTITIES = {
  energy: { label: 'Total energy', unit: 'J' },
  ...MOMENTUM_AND_ENERGY,
  elastic: ELASTIC_ENERGY,
  lost: { label: 'Energy lost', unit: 'J' },
  dissipated: { label: 'Energy dissipated', unit: 'J' },
  work: { label: 'Work done', unit: 'J' },
  bodies: { label: 'Number of bodies' },
  outcome: { label: 'Outcome of the game' },
};
