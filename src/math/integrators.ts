/** The ways of advancing free bodies. `auto` lets the engine choose; the rest are the textbook methods. */
export const INTEGRATORS = ['auto', 'euler', 'semi-implicit', 'verlet', 'rk4', 'adams-bashforth'] as const;

export type Integrator = (typeof INTEGRATORS)[number];
