import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Emitter } from '../../../scene/kinds/emitter';
import type { World } from '../../../scene/world';
import { PARTICLE } from '../../blocks';
import { Drag, type Law } from '../field/law';
import { Probe } from '../field/probe';

/** The most that the acceleration may bend within a substep, as a share of itself. It is (ω·h)²/4, so ω·h is 0.2. */
const MOST_BEND = 0.01;
/** A bend is let pass if it changes the speed by this share, or the place by this share of the particle's size. */
const SPEED_SLACK = 1e-6;
const PLACE_SLACK = 1e-5;
/** The next substep is this share of what the last one's bend allows, and at most this many times longer or shorter. */
const SAFETY = 0.85;
const MOST_CHANGE = 5;
/** In steps: the shortest substep, which crosses an edge. It grows with each crossing or jump within one step. */
const SHORTEST = 1e-5;
const SHORTEST_GROWTH = 2;
/** An error of this many times the tolerance is taken for a jump in the force. */
const JUMP_ERROR = 10;
/** The share of the foreseen time to an edge that one substep may take. */
const APPROACH = 0.99;
/** After this many substeps, the next takes the rest of the step. */
const MOST_SUBSTEPS = 1000;
/** The decay rate of drag, times h, that a substep can follow without overshooting. */
const MOST_DECAY = 1.5;

/**
 * Moves one light particle under gravity, the air and the fields, by Nyström's Runge-Kutta method of order 4. Like a free
 * body it takes substeps of its own and closes in on a field's edge, but to a looser tolerance, since there are thousands.
 */
export class Flight {
  /** The time that `advance` covers, and the game's clock at its end. */
  seconds = UNSET_FLOAT;
  now = UNSET_FLOAT;
  /** The particle's acceleration at the last evaluation. */
  ax = UNSET_FLOAT;
  ay = UNSET_FLOAT;
  /** Those that depend on place alone come first. */
  private laws: readonly Law[] = [];
  private placeLaws = 0;
  /** Their force at the last evaluation. */
  private placeX = UNSET_FLOAT;
  private placeY = UNSET_FLOAT;
  private readonly probe = new Probe();
  private readonly air = new Drag();
  private hasAir = false;
  private hasEdges = false;
  private gravityX = UNSET_FLOAT;
  private gravityY = UNSET_FLOAT;
  private inverseMass = UNSET_FLOAT;
  private size = UNSET_FLOAT;
  /** The substep: when it starts, its length, whether it crosses an edge, and its error as a share of what is tolerated. */
  private time = UNSET_FLOAT;
  private h = UNSET_FLOAT;
  private isCrossing = false;
  private error = UNSET_FLOAT;

  constructor(
    private readonly emitter: Emitter,
    private readonly world: World,
    private readonly shortestShare = SHORTEST,
  ) {}

  meet(laws: readonly Law[]): void {
    const felt = laws.filter(({ field }) => field.affects & 1 && field.type !== 'buoyancy');
    const ofPlace = felt.filter((law) => !law.feelsVelocity);
    this.laws = [...ofPlace, ...felt.filter((law) => law.feelsVelocity)];
    this.placeLaws = ofPlace.length;
    this.hasEdges = this.laws.some(({ field }) => field.region);
  }

  /** Reads what a rule or a formula may have changed. */
  refresh(): void {
    const { emitter, world, laws } = this;
    this.gravityX = emitter.gravityScale * world.gravity[0];
    this.gravityY = emitter.gravityScale * world.gravity[1];
    this.probe.mass = emitter.mass;
    this.inverseMass = 1 / emitter.mass;
    this.size = emitter.size;
    this.hasAir = world.air !== undefined;
    if (world.air) this.air.load(world.air, world.air.wind);
    for (let index = 0; index < laws.length; index++) laws[index].refresh();
  }

  /** The particle is at `at` in `values`. */
  advance(values: Float64Array, at: number): void {
    if (!this.hasAir && this.laws.length === 0) return this.fall(values, at);
    let left = this.seconds;
    let stride = left;
    let shortest = this.shortestShare * left;
    this.probe.subject = -1 - at;
    for (let count = 0; left > 0; count++) {
      this.time = this.now - left;
      this.isCrossing = count === MOST_SUBSTEPS;
      this.h = this.isCrossing || stride >= left ? left : left / Math.ceil(left / stride);
      this.start(values, at);
      const wanted = this.h;
      if (this.hasEdges && !this.isCrossing) this.closeIn();
      if (!(this.h > shortest) && !this.isCrossing) {
        this.isCrossing = true;
        this.h = Math.min(left, 2 * shortest);
      }
      if (this.h !== wanted || this.isCrossing) this.start(values, at);
      const hasMoved = this.trySubstep(values, at);
      if (hasMoved && this.h === left) return;
      if (hasMoved) left -= this.h;
      if (this.isCrossing || this.error > JUMP_ERROR) shortest *= SHORTEST_GROWTH;
      const allowed = this.h * Math.min(MOST_CHANGE, Math.max(1 / MOST_CHANGE, SAFETY / Math.sqrt(this.error || 0)));
      stride = hasMoved && this.h < wanted ? Math.max(stride, allowed) : allowed;
    }
  }

  private fall(values: Float64Array, at: number): void {
    const h = this.seconds;
    const ax = (this.ax = this.gravityX);
    const ay = (this.ay = this.gravityY);
    values[at + PARTICLE.x] += h * (values[at + PARTICLE.vx] + (h * ax) / 2);
    values[at + PARTICLE.y] += h * (values[at + PARTICLE.vy] + (h * ay) / 2);
    values[at + PARTICLE.vx] += h * ax;
    values[at + PARTICLE.vy] += h * ay;
  }

  /** The first stage. */
  private start(values: Float64Array, at: number): void {
    const { probe } = this;
    probe.x = values[at + PARTICLE.x];
    probe.y = values[at + PARTICLE.y];
    probe.vx = values[at + PARTICLE.vx];
    probe.vy = values[at + PARTICLE.vy];
    this.evaluate(0, true);
  }

  /** Shortens the substep to end just before the nearest edge. */
  private closeIn(): void {
    const { probe, laws } = this;
    probe.ax = this.ax;
    probe.ay = this.ay;
    probe.clearance = Infinity;
    for (let index = 0; index < laws.length; index++) {
      laws[index].region.margin = 0;
      laws[index].region.limitToEdge(probe);
    }
    this.h = Math.min(this.h, APPROACH * probe.clearance);
  }

  /** The other three stages. Returns whether it was accurate enough to be taken. */
  private trySubstep(values: Float64Array, at: number): boolean {
    const { probe, h, ax: ax1, ay: ay1 } = this;
    const { x, y, vx, vy } = probe;
    probe.x = x + (h / 2) * (vx + (h / 4) * ax1);
    probe.y = y + (h / 2) * (vy + (h / 4) * ay1);
    probe.vx = vx + (h / 2) * ax1;
    probe.vy = vy + (h / 2) * ay1;
    this.evaluate(1, true);
    const { ax: ax2, ay: ay2 } = this;
    probe.vx = vx + (h / 2) * ax2;
    probe.vy = vy + (h / 2) * ay2;
    this.evaluate(1, this.isCrossing);
    const { ax: ax3, ay: ay3 } = this;
    probe.x = x + h * (vx + (h / 2) * ax3);
    probe.y = y + h * (vy + (h / 2) * ay3);
    probe.vx = vx + h * ax3;
    probe.vy = vy + h * ay3;
    this.evaluate(2, true);
    const { ax: ax4, ay: ay4 } = this;

    const bend = Math.abs(ax1 - ax2 - ax3 + ax4) + Math.abs(ay1 - ay2 - ay3 + ay4);
    const greatest = Math.max(Math.abs(ax1) + Math.abs(ay1), Math.abs(ax4) + Math.abs(ay4));
    const slack = (SPEED_SLACK * (Math.abs(vx) + Math.abs(vy)) + (PLACE_SLACK * this.size) / h) / h;
    this.error = bend / (MOST_BEND * greatest + slack);
    if (this.error > 1 && !this.isCrossing) return false;
    values[at + PARTICLE.x] = x + h * (vx + (h / 6) * (ax1 + ax2 + ax3));
    values[at + PARTICLE.y] = y + h * (vy + (h / 6) * (ay1 + ay2 + ay3));
    values[at + PARTICLE.vx] = vx + (h / 6) * (ax1 + 2 * (ax2 + ax3) + ax4);
    values[at + PARTICLE.vy] = vy + (h / 6) * (ay1 + 2 * (ay2 + ay3) + ay4);
    return true;
  }

  /**
   * A particle that drag would bring to its terminal velocity well within the substep is given more inertia. That leaves
   * its terminal velocity as it is, and while it is still far from that, the error shortens the substep.
   */
  private evaluate(halfSteps: 0 | 1 | 2, isNewPlace: boolean): void {
    const { probe, laws, h } = this;
    const elapsed = (halfSteps * h) / 2;
    probe.time = this.time + elapsed;
    probe.before = this.isCrossing ? elapsed : 0;
    probe.after = this.isCrossing ? h - elapsed : 0;
    probe.clear();
    if (isNewPlace) {
      for (let index = 0; index < this.placeLaws; index++) laws[index].addTo(probe);
      this.placeX = probe.fx;
      this.placeY = probe.fy;
    }
    probe.fx = this.placeX;
    probe.fy = this.placeY;
    for (let index = this.placeLaws; index < laws.length; index++) laws[index].addTo(probe);
    if (this.hasAir) this.air.addTo(probe);
    const decay = probe.damping * this.inverseMass * h;
    const eased = decay > MOST_DECAY ? MOST_DECAY / decay : 1;
    this.ax = eased * (probe.fx * this.inverseMass + this.gravityX);
    this.ay = eased * (probe.fy * this.inverseMass + this.gravityY);
  }
}
