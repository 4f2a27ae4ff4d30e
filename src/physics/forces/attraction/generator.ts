import { coreVolume, inverseCubeInCore, inverseSquarePotential } from '../../../math/inverse-square';
import { ints, List, Table } from '../../../math/table';
import { MOTION, ROLE } from '../../codes';
import { ATTRACTION_MAX_EXACT, ATTRACTION_PAIR_BUDGET, PAIRS_PER_SPRING, RESOLVED_PHASE } from '../../tuning';
import type { ForceGenerator, Members, Stage, State } from '../../world/state';
import type { ForceList } from '../list';
import { Masses } from './masses';
import { AttractionTree } from './tree';

export interface GravityLaw {
  readonly G: number;
  /** Plummer's softening length, m. */
  readonly softening: number;
}

class Places extends Table {
  /** For each body, its place among the masses. */
  place = ints();
}

/** Mutual gravity between bodies, rigid or soft. Static and kinematic ones attract, and are not moved. */
export class Attraction implements ForceGenerator {
  readonly couples = true;
  private readonly masses = new Masses();
  private readonly tree = new AttractionTree();
  private readonly sources = new List();
  private readonly places = new Places();

  constructor(
    private readonly state: State,
    private readonly law: GravityLaw,
  ) {}

  get cost(): number {
    return Math.min(this.masses.count, ATTRACTION_MAX_EXACT) / 2 / PAIRS_PER_SPRING + 1;
  }

  actsOn(body: number): boolean {
    const { present, role, mass } = this.state.bodies;
    return present[body] === 1 && (role[body] === ROLE.RIGID || role[body] === ROLE.SOFT_NODE) && mass[body] > 0;
  }

  /**
   * A pair's rate is that of a circular orbit at the nearest that they will come in the step: G·(m₁ + m₂)/d³.
   * All the bodies are stepped together, so each asks for the fastest pair's.
   */
  addSquaredRates(squaredRates: Float64Array): void {
    this.gather();
    const { count, x, y, mass, softeningSquared } = this.masses;
    const { vx, vy, size, restless } = this.state.bodies;
    const { items } = this.sources;
    // However faint the pull is, it must not be taken for rest.
    for (let i = 0; i < count; i++) restless[items[i]] = 1;
    if (count > ATTRACTION_MAX_EXACT) return;
    const { timeStep } = this.state.settings;
    const phase = (RESOLVED_PHASE * Math.max(1, (2 * ATTRACTION_PAIR_BUDGET) / (count * count))) / timeStep;
    let fastest = 0;
    for (let i = 0; i < count; i++) {
      const a = items[i];
      for (let j = i + 1; j < count; j++) {
        const b = items[j];
        let dx = x[j] - x[i];
        let dy = y[j] - y[i];
        const ux = vx[b] - vx[a];
        const uy = vy[b] - vy[a];
        const closing = -(dx * ux + dy * uy);
        const until = closing > 0 ? Math.min(timeStep, closing / (ux * ux + uy * uy)) : 0;
        dx += ux * until;
        dy += uy * until;
        const touching = (size[a] + size[b]) / 2;
        const squared = Math.max(dx * dx + dy * dy, touching * touching) + softeningSquared;
        const rate = (mass[i] + mass[j]) / (squared * Math.sqrt(squared));
        if (rate > fastest) fastest = rate;
      }
    }
    for (let i = 0; i < count; i++) squaredRates[items[i]] += Math.min(this.law.G * fastest || 0, phase * phase);
  }

  accelerate({ items, start, end }: Members): void {
    const { ax, ay, motion } = this.state.bodies;
    const { masses } = this;
    let isEvaluated = false;
    for (let member = start; member < end; member++) {
      const body = items[member];
      if (!this.actsOn(body) || motion[body] !== MOTION.DYNAMIC) continue;
      if (!isEvaluated) {
        this.evaluate();
        this.addDrivenWork(body);
      }
      isEvaluated = true;
      ax[body] += this.law.G * masses.ax[this.places.place[body]];
      ay[body] += this.law.G * masses.ay[this.places.place[body]];
    }
  }

  /** Gravity has no edges. */
  limitToEdges(): void {}

  /** The pull of each other body. */
  report(body: number, _stage: Stage, _source: number, list: ForceList): void {
    const { x, y, mass, count } = this.state.bodies;
    const { G, softening } = this.law;
    const corePerMass = Math.abs(G) * coreVolume(this.state.settings.timeStep);
    for (let other = 0; other < count; other++) {
      if (other === body || !this.actsOn(other)) continue;
      const dx = x[other] - x[body];
      const dy = y[other] - y[body];
      const squared = dx * dx + dy * dy + softening * softening;
      if (squared === 0) continue;
      const cube = squared * Math.sqrt(squared);
      const core = corePerMass * (mass[body] + mass[other]);
      const perMetre = G * mass[body] * mass[other] * (cube < core ? inverseCubeInCore(cube, core) : 1 / cube);
      const pull = list.add('attraction', other);
      pull.x = perMetre * dx;
      pull.y = perMetre * dy;
    }
  }

  potentialEnergy(): number {
    this.gather();
    return this.law.G * this.masses.potentialEnergy();
  }

  potentialEnergyOf(body: number): number {
    if (!this.actsOn(body)) return 0;
    const { x, y, mass, count } = this.state.bodies;
    const { G, softening } = this.law;
    const corePerMass = Math.abs(G) * coreVolume(this.state.settings.timeStep);
    let sum = 0;
    for (let other = 0; other < count; other++) {
      if (other === body || !this.actsOn(other)) continue;
      const dx = x[other] - x[body];
      const dy = y[other] - y[body];
      const squared = dx * dx + dy * dy + softening * softening;
      sum += mass[other] * inverseSquarePotential(squared, corePerMass * (mass[body] + mass[other]));
    }
    return G * mass[body] * sum;
  }

  /** Whatever moves a kinematic body works against the pull on it. */
  private addDrivenWork(account: number): void {
    const { motion, vx, vy } = this.state.bodies;
    const { count, mass, ax, ay } = this.masses;
    for (let place = 0; place < count; place++) {
      const body = this.sources.items[place];
      if (motion[body] !== MOTION.KINEMATIC) continue;
      this.state.scratch.workRate[account] -= this.law.G * mass[place] * (ax[place] * vx[body] + ay[place] * vy[body]);
    }
  }

  private evaluate(): void {
    const { masses } = this;
    this.gather();
    if (masses.count > ATTRACTION_MAX_EXACT) return this.tree.accelerate(masses);
    masses.clearAccelerations();
    masses.pullPairs(0, masses.count, 0, masses.count);
  }

  private gather(): void {
    const { bodies } = this.state;
    const { masses, sources, places } = this;
    sources.count = 0;
    places.resize(bodies.count);
    for (let body = 0; body < bodies.count; body++) if (this.actsOn(body)) sources.push(body);
    masses.resize(sources.count);
    masses.corePerMass = Math.abs(this.law.G) * coreVolume(this.state.settings.timeStep);
    masses.softeningSquared = this.law.softening * this.law.softening;
    for (let place = 0; place < sources.count; place++) {
      const body = sources.items[place];
      places.place[body] = place;
      masses.x[place] = bodies.x[body];
      masses.y[place] = bodies.y[body];
      masses.mass[place] = bodies.mass[body];
    }
  }
}
