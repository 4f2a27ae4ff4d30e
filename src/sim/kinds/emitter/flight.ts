import { Pace } from '../../../math/pace';
import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Body } from '../../../scene/kinds/body';
import type { Emitter } from '../../../scene/kinds/emitter';
import { bodyMass } from '../../../scene/mass';
import type { World } from '../../../scene/world';
import { PARTICLE } from '../../blocks';
import { Drag, type Law } from '../field/law';
import { Probe } from '../field/probe';

/** The most that the acceleration may bend within a substep, as a share of itself. It is (ω·h)²/4, so ω·h is 0.2. */
const MOST_BEND = 0.01;
/** A bend is let pass if it changes the speed by this share, or the place by this share of the particle's size. */
const SPEED_SLACK = 1e-6;
const PLACE_SLACK = 1e-5;
/** After this many substeps, the next takes the rest of the step. */
const MOST_SUBSTEPS = 1000;
/** The decay rate of drag, times h, that a substep can follow without overshooting. */
const MOST_DECAY = 1.5;
const STILL = [0, 0];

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
  private readonly copyMass: number;
  private hasAir = false;
  private hasEdges = false;
  private gravityX = UNSET_FLOAT;
  private gravityY = UNSET_FLOAT;
  private inverseMass = UNSET_FLOAT;
  private size = UNSET_FLOAT;
  /** When the substep starts. */
  private time = UNSET_FLOAT;

  constructor(
    private readonly emitter: Emitter,
    private readonly world: World,
    /** The body that is copied, if it is to move copies, as points, in place of particles. */
    private readonly copied: Body | undefined,
    private readonly pace = new Pace(),
  ) {
    this.copyMass = copied ? bodyMass(copied).mass : NaN;
  }

  meet(laws: readonly Law[]): void {
    const felt = laws.filter(({ field }) => field.affects & (this.copied?.layers ?? 1) && field.type !== 'buoyancy');
    const ofPlace = felt.filter((law) => !law.feelsVelocity);
    this.laws = [...ofPlace, ...felt.filter((law) => law.feelsVelocity)];
    this.placeLaws = ofPlace.length;
    this.hasEdges = this.laws.some(({ field }) => field.region);
  }

  /** Reads what a rule or a formula may have changed. */
  refresh(): void {
    const { emitter, world, laws, copied } = this;
    const { gravityScale } = copied ?? emitter;
    const air = copied?.air ?? world.air;
    this.gravityX = gravityScale * world.gravity[0];
    this.gravityY = gravityScale * world.gravity[1];
    this.probe.mass = copied ? this.copyMass : emitter.mass;
    this.inverseMass = 1 / this.probe.mass;
    this.size = emitter.size;
    this.hasAir = air !== undefined;
    if (air) this.air.load(air, world.air?.wind ?? STILL);
    for (let index = 0; index < laws.length; index++) laws[index].refresh();
  }

  /** The particle is at `at` in `values`. */
  advance(values: Float64Array, at: number): void {
    if (!this.hasAir && this.laws.length === 0) return this.fall(values, at);
    const { pace } = this;
    pace.stride = pace.left = this.seconds;
    pace.begin();
    this.probe.subject = -1 - at;
    for (let count = 0; pace.left > 0; count++) {
      this.time = this.now - pace.left;
      if (count === MOST_SUBSTEPS) pace.giveUp();
      // The first stage foresees the edges, which in turn may change the substep that it was taken for.
      pace.clearance = Infinity;
      pace.choose();
      this.start(values, at);
      if (this.hasEdges) this.closeIn(values, at);
      this.trySubstep(values, at);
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
  private closeIn(values: Float64Array, at: number): void {
    const { probe, laws, pace } = this;
    probe.ax = this.ax;
    probe.ay = this.ay;
    probe.clearance = Infinity;
    for (let index = 0; index < laws.length; index++) {
      laws[index].region.margin = 0;
      laws[index].region.limitToEdge(probe);
    }
    const { h, isCrossing } = pace;
    pace.clearance = probe.clearance;
    pace.choose();
    if (pace.h !== h || pace.isCrossing !== isCrossing) this.start(values, at);
  }

  /** The other three stages. The particle moves only if they were accurate enough. */
  private trySubstep(values: Float64Array, at: number): void {
    const { probe, pace, ax: ax1, ay: ay1 } = this;
    const { h } = pace;
    const { x, y, vx, vy } = probe;
    probe.x = x + (h / 2) * (vx + (h / 4) * ax1);
    probe.y = y + (h / 2) * (vy + (h / 4) * ay1);
    probe.vx = vx + (h / 2) * ax1;
    probe.vy = vy + (h / 2) * ay1;
    this.evaluate(1, true);
    const { ax: ax2, ay: ay2 } = this;
    probe.vx = vx + (h / 2) * ax2;
    probe.vy = vy + (h / 2) * ay2;
    this.evaluate(1, pace.isCrossing);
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
    pace.excess = Math.sqrt(bend / (MOST_BEND * greatest + slack));
    if (!pace.judge()) return;
    values[at + PARTICLE.x] = x + h * (vx + (h / 6) * (ax1 + ax2 + ax3));
    values[at + PARTICLE.y] = y + h * (vy + (h / 6) * (ay1 + ay2 + ay3));
    values[at + PARTICLE.vx] = vx + (h / 6) * (ax1 + 2 * (ax2 + ax3) + ax4);
    values[at + PARTICLE.vy] = vy + (h / 6) * (ay1 + 2 * (ay2 + ay3) + ay4);
  }

  /**
   * A particle that drag would bring to its terminal velocity well within the substep is given more inertia. That leaves
   * its terminal velocity as it is, and while it is still far from that, the error shortens the substep.
   */
  private evaluate(halfSteps: 0 | 1 | 2, isNewPlace: boolean): void {
    const { probe, laws } = this;
    const { h, isCrossing } = this.pace;
    const elapsed = (halfSteps * h) / 2;
    probe.time = this.time + elapsed;
    probe.before = isCrossing ? elapsed : 0;
    probe.after = isCrossing ? h - elapsed : 0;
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
