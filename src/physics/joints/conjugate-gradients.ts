import { CG_HURRIED_ITERATIONS, CG_ITERATIONS, CG_REDUCTION } from '../tuning';
import { floats, Table } from '../../math/table';
import { type Equations, SLOTS, type Weights } from './equations';
import { STATE } from './table';

class Vectors extends Table {
  solution = floats();
  direction = floats();
  product = floats();
}

class Motion extends Table {
  values = floats(3);
}

const vectors = new Vectors();
const motion = new Motion();

/** product = (J·M⁻¹·Jᵀ + softness)·direction, without forming the matrix. */
function multiply(equations: Equations, count: number, weights: Weights): void {
  const { slotCount, body, gradient, softness } = equations;
  const { direction, product } = vectors;
  const values = motion.values.fill(0);
  for (let row = 0; row < count; row++) {
    for (let slot = row * SLOTS; slot < row * SLOTS + slotCount[row]; slot++) {
      for (let axis = 0; axis < 3; axis++) {
        const weight = axis < 2 ? weights.inverseMass[body[slot]] : weights.inverseInertia[body[slot]];
        values[3 * body[slot] + axis] += weight * gradient[3 * slot + axis] * direction[row];
      }
    }
  }
  for (let row = 0; row < count; row++) {
    product[row] = softness[row] * direction[row];
    for (let slot = row * SLOTS; slot < row * SLOTS + slotCount[row]; slot++) {
      for (let axis = 0; axis < 3; axis++) product[row] += gradient[3 * slot + axis] * values[3 * body[slot] + axis];
    }
  }
}

/** For joint graphs too dense to factorise: replaces the residual by an approximate δλ, with Jacobi preconditioning. */
export function solveByConjugateGradients(equations: Equations, count: number, weights: Weights): void {
  vectors.resize(count);
  motion.resize(weights.inverseMass.length);
  const { solution, direction, product } = vectors;
  const { residual, state, mobility, softness } = equations;
  solution.fill(0, 0, count);
  direction.fill(0, 0, count);
  let first = 0;
  let last = Infinity;
  for (let iteration = 0; iteration < (equations.isHurried ? CG_HURRIED_ITERATIONS : CG_ITERATIONS); iteration++) {
    equations.effort += 24 * count;
    let size = 0;
    for (let row = 0; row < count; row++) {
      product[row] =
        state[row] === STATE.FREE && mobility[row] > 0 ? residual[row] / (mobility[row] + softness[row]) : 0;
      size += residual[row] * product[row];
    }
    if (iteration === 0) first = size;
    if (size <= CG_REDUCTION * first) break;
    for (let row = 0; row < count; row++) direction[row] = product[row] + (size / last) * direction[row];
    last = size;
    multiply(equations, count, weights);
    let curvature = 0;
    for (let row = 0; row < count; row++) curvature += direction[row] * product[row];
    for (let row = 0; row < count; row++) {
      solution[row] += (size / curvature) * direction[row];
      residual[row] -= (size / curvature) * product[row];
    }
  }
  for (let row = 0; row < count; row++) residual[row] = solution[row];
}
