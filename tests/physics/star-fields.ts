import { Random } from '../../src/math/random';
import { Masses } from '../../src/physics/forces/attraction/masses';

const polar = (random, radius) => {
  const angle = random.between(0, 2 * Math.PI);
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
};

/** Each gives the [x, y, mass] of star number i. */
export const STAR_FIELDS = {
  disc: (random) => [...polar(random, 50 * Math.sqrt(random.next())), 1],
  square: (random) => [random.between(0, 100), random.between(0, 100), random.between(0.1, 10)],
  cluster: (random) => [...polar(random, Math.sqrt(1 / (1 - 0.999 * random.next()) - 1)), 1],
  'two clusters': (random, i) => [random.normal() + 20 * (i % 2), random.normal(), 1],
  'sun and belt': (random, i) => (i === 0 ? [0, 0, 2e30] : [...polar(random, random.between(3e11, 5e11)), 1e20]),
  lattice: (_, i) => [i % 71, Math.floor(i / 71), 1],
};

export function starField(name, count, softening = 0, seed = 1) {
  const random = new Random(seed);
  const masses = new Masses();
  masses.resize(count);
  masses.softeningSquared = softening * softening;
  for (let i = 0; i < count; i++) [masses.x[i], masses.y[i], masses.mass[i]] = STAR_FIELDS[name](random, i);
  return masses;
}

export function allPairs(masses) {
  masses.clearAccelerations();
  masses.pullPairs(0, masses.count, 0, masses.count);
}

/** The relative error that 99% of the accelerations stay within. */
export function errorOfMost(approximate, exact) {
  const errors = Array.from({ length: exact.count }, (_, i) => {
    const miss = Math.hypot(approximate.ax[i] - exact.ax[i], approximate.ay[i] - exact.ay[i]);
    return miss / Math.hypot(exact.ax[i], exact.ay[i]);
  });
  return errors.sort((a, b) => a - b)[Math.ceil(0.99 * exact.count) - 1];
}
