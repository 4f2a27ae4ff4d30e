import { inverseCubeInCore, inverseSquarePotential } from '../../../math/inverse-square';

/** Point masses and the accelerations that they give each other, per unit of G. */
export class Masses {
  count = 0;
  x = new Float64Array(0);
  y = new Float64Array(0);
  mass = new Float64Array(0);
  ax = new Float64Array(0);
  ay = new Float64Array(0);
  /** The square of Plummer's softening length ε: two masses have the potential −1/√(r² + ε²). */
  softeningSquared = 0;
  /** The cube of a pair's core radius, for each kg of their masses. */
  corePerMass = 0;

  /** Makes room for this many. What it held is lost if it has to grow. */
  resize(count: number): void {
    this.count = count;
    if (count <= this.x.length) return;
    for (const column of ['x', 'y', 'mass', 'ax', 'ay'] as const) this[column] = new Float64Array(2 * count);
  }

  clearAccelerations(): void {
    this.ax.fill(0, 0, this.count);
    this.ay.fill(0, 0, this.count);
  }

  /** Adds the exact pull between each mass of one range and each of another that comes after it or is the same. */
  pullPairs(firstStart: number, firstEnd: number, secondStart: number, secondEnd: number): void {
    const { x, y, mass, ax, ay, softeningSquared, corePerMass } = this;
    for (let i = firstStart; i < firstEnd; i++) {
      const xi = x[i];
      const yi = y[i];
      const massI = mass[i];
      let sumX = 0;
      let sumY = 0;
      for (let j = secondStart > i ? secondStart : i + 1; j < secondEnd; j++) {
        const dx = x[j] - xi;
        const dy = y[j] - yi;
        const squared = dx * dx + dy * dy + softeningSquared;
        // Two masses at one point have no direction to pull in.
        if (squared === 0) continue;
        const cube = squared * Math.sqrt(squared);
        const core = corePerMass * (massI + mass[j]);
        const inverseCube = cube < core ? inverseCubeInCore(cube, core) : 1 / cube;
        sumX += mass[j] * inverseCube * dx;
        sumY += mass[j] * inverseCube * dy;
        ax[j] -= massI * inverseCube * dx;
        ay[j] -= massI * inverseCube * dy;
      }
      ax[i] += sumX;
      ay[i] += sumY;
    }
  }

  /** The exact potential energy, per unit of G. */
  potentialEnergy(): number {
    const { x, y, mass, count, softeningSquared, corePerMass } = this;
    let energy = 0;
    for (let i = 0; i < count; i++) {
      for (let j = i + 1; j < count; j++) {
        const squared = (x[j] - x[i]) * (x[j] - x[i]) + (y[j] - y[i]) * (y[j] - y[i]) + softeningSquared;
        energy += mass[i] * mass[j] * inverseSquarePotential(squared, corePerMass * (mass[i] + mass[j]));
      }
    }
    return energy;
  }
}
