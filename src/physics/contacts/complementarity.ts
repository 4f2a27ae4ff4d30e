import { UNSET_FLOAT } from '../../math/unboxed';
import { SHOCK_PASSES, SHOCK_REDUCTION, SHOCK_STILL_CONJUGATE } from '../tuning';
import type { Bodies } from '../world/bodies';
import { floats, Table } from '../../math/table';
import { Supports } from './supports';

class Response extends Table {
  vx = floats();
  vy = floats();
  omega = floats();
}

/**
 * Finds impulses within their limits that leave no surplus, except where a limit stops them. These minimise the kinetic
 * energy, so this is conjugate gradients on that, with each step cut back to the limits. A row of n bodies takes about n
 * iterations, where Gauss-Seidel takes n².
 */
export class Complementarity {
  readonly supports = new Supports();
  /** An error that is not worth an iteration, m/s. */
  negligible = UNSET_FLOAT;
  private readonly response = new Response();
  /** The greatest speed by which a point misses its condition, m/s. */
  private worst = UNSET_FLOAT;
  private tolerance = UNSET_FLOAT;
  /** Of the last steepest direction, squared; zero to start afresh. */
  private slope = UNSET_FLOAT;
  /** The share of `change` that would bring the energy lowest. */
  private best = UNSET_FLOAT;

  constructor(private readonly bodies: Bodies) {}

  /** Returns the iterations taken. Each lowers the energy, so an unfinished answer is still a better one. */
  solve(mostInPass: number, most: number): number {
    this.response.resize(this.bodies.count);
    let iterations = 0;
    for (let pass = 0; pass < SHOCK_PASSES && iterations < most; pass++) {
      this.limitFriction();
      this.slope = 0;
      this.chooseDirection();
      if (pass === 0) this.tolerance = Math.max(this.negligible, SHOCK_REDUCTION * this.worst);
      if (this.worst <= this.tolerance) break;
      const end = Math.min(most, iterations + mostInPass);
      for (; iterations < end && this.worst > this.tolerance; iterations++) this.iterate();
    }
    return iterations;
  }

  private iterate(): void {
    this.measureChange();
    const isCut = this.cutBack();
    if (isCut) {
      this.measureChange();
      this.best = Math.min(1, this.best);
    }
    if (this.best === 0 || (isCut && this.best < SHOCK_STILL_CONJUGATE)) this.slope = 0;
    this.takeChange();
    this.chooseDirection();
  }

  private limitFriction(): void {
    const { normals, friction, impulse, least, most, change, count } = this.supports;
    for (let row = 0; row < count; row++) {
      let load = 0;
      for (let normal = row - normals[row]; normal < row; normal++) load += impulse[normal];
      most[row] = normals[row] > 0 ? friction[row] * load : Infinity;
      least[row] = normals[row] > 0 ? -most[row] : 0;
      change[row] = Math.max(least[row], Math.min(most[row], impulse[row])) - impulse[row];
    }
    this.measureChange();
    this.best = 1;
    this.takeChange();
  }

  /** By Polak and Ribière's rule. */
  private chooseDirection(): void {
    const { impulse, least, most, surplus, mass, change, direction, steepest, count } = this.supports;
    let slope = 0;
    let shared = 0;
    let worst = 0;
    for (let row = 0; row < count; row++) {
      const speed = (surplus[row] > 0 ? impulse[row] > least[row] : impulse[row] < most[row]) ? surplus[row] : 0;
      shared -= speed * steepest[row];
      steepest[row] = -mass[row] * speed;
      slope -= speed * steepest[row];
      worst = Math.max(worst, Math.abs(speed));
    }
    const kept = this.slope > 0 ? Math.max(0, (slope - shared) / this.slope) : 0;
    this.slope = slope;
    for (let row = 0; row < count; row++) {
      const next = steepest[row] + (kept > 0 ? kept * direction[row] : 0);
      const isStopped =
        (impulse[row] <= least[row] && (next < 0 || surplus[row] >= 0)) ||
        (impulse[row] >= most[row] && (next > 0 || surplus[row] <= 0));
      change[row] = direction[row] = isStopped ? 0 : next;
    }
    this.worst = worst;
  }

  /** Returns whether the best step would pass a limit. If so, `change` becomes as much of it as does not. */
  private cutBack(): boolean {
    const { impulse, least, most, change, count } = this.supports;
    let passes = false;
    for (let row = 0; row < count && !passes; row++) {
      const next = impulse[row] + this.best * change[row];
      passes = next < least[row] || next > most[row];
    }
    for (let row = 0; row < count && passes; row++)
      change[row] = Math.max(least[row] - impulse[row], Math.min(most[row] - impulse[row], this.best * change[row]));
    return passes;
  }

  private takeChange(): void {
    const { impulse, least, most, surplus, change, effect, count } = this.supports;
    for (let row = 0; row < count; row++) {
      impulse[row] = Math.max(least[row], Math.min(most[row], impulse[row] + this.best * change[row]));
      surplus[row] += this.best * effect[row];
    }
  }

  /** Sets `effect` and `best`. */
  private measureChange(): void {
    const { a, b, axisX, axisY, armA, armB, surplus, change, effect, count } = this.supports;
    const { inverseMass, inverseInertia } = this.bodies;
    const { vx, vy, omega } = this.response;
    for (let row = 0; row < count; row++)
      vx[a[row]] = vy[a[row]] = omega[a[row]] = vx[b[row]] = vy[b[row]] = omega[b[row]] = 0;
    for (let row = 0; row < count; row++) {
      const first = a[row];
      const second = b[row];
      const x = change[row] * axisX[row];
      const y = change[row] * axisY[row];
      vx[first] -= inverseMass[first] * x;
      vy[first] -= inverseMass[first] * y;
      omega[first] -= inverseInertia[first] * armA[row] * change[row];
      vx[second] += inverseMass[second] * x;
      vy[second] += inverseMass[second] * y;
      omega[second] += inverseInertia[second] * armB[row] * change[row];
    }
    let descent = 0;
    let curvature = 0;
    for (let row = 0; row < count; row++) {
      const first = a[row];
      const second = b[row];
      effect[row] =
        axisX[row] * (vx[second] - vx[first]) +
        axisY[row] * (vy[second] - vy[first]) +
        armB[row] * omega[second] -
        armA[row] * omega[first];
      descent -= change[row] * surplus[row];
      curvature += change[row] * effect[row];
    }
    this.best = descent > 0 && curvature > 0 ? descent / curvature : 0;
  }
}
