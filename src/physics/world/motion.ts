import { MOTION } from '../codes';
import { MOTIONS, setMass } from './create';
import { disturbConnectors, refreshContacts } from './edits';
import type { State } from './state';

/** The body must have been added as a dynamic one, which alone has its centre of mass and shapes that may move. */
export function setMotion(state: State, body: number, motion: keyof typeof MOTIONS, fixedRotation: boolean): void {
  const { bodies } = state;
  bodies.motion[body] = MOTIONS[motion];
  const isStatic = bodies.motion[body] === MOTION.STATIC;
  if (isStatic) bodies.vx[body] = bodies.vy[body] = 0;
  if (isStatic || (fixedRotation && motion === 'dynamic')) bodies.omega[body] = 0;
  bodies.ax[body] = bodies.ay[body] = bodies.alpha[body] = bodies.named[body] = 0;
  bodies.asleep[body] = isStatic ? 1 : 0;
  setMass(state, body, bodies.mass[body], bodies.inertia[body], fixedRotation);
  refreshContacts(state, body);
  disturbConnectors(state, body);
}
