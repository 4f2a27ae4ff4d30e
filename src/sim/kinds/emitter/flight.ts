import { Pace } from '../../../math/pace';
import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Body } from '../../../scene/kinds/body';
import type { Emitter } from '../../../scene/kinds/emitter';
import { bodyMass } from '../../../scene/mass';
import type { World } from '../../../scene/world';
import { PARTICLE } from '../../blocks';
import { Drag, type Law } from '../field/law';
import { column, EDGE_HORIZON, swarm, SWARM_SIZE } from '../field/swarm';
import { addAir, SwarmLaw } from '../field/swarm-law';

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

const { x, y, vx, vy, time, subject, h, isCrossing, clearance, fx, fy, damping } = swarm;
/** Where the force of the laws of place starts in `fx` and `fy`. */
const OF_PLACE = SWARM_SIZE;
/** For each point of the swarm: which of the particles it is, and the time and its motion at the start of its substep. */
const particle = new Int32Array(SWARM_SIZE);
const [time0, x0, y0, vx0, vy0] = [column(), column(), column(), column(), column()];
/** The accelerations of the four stages, end to end and one by one, and the square of the substep's excess. */
const [stagesX, stagesY] = [column(4), column(4)];
const [ax1, ax2, ax3, ax4, ay1, ay2, ay3, ay4] = [stagesX, stagesY].flatMap((stages) =>
  [0, 1, 2, 3].map((stage) => stages.subarray(stage * SWARM_SIZE, (stage + 1) * SWARM_SIZE)),
);
const error = column();
/** The last acceleration of each particle: the x's, then the y's. */
const lastAcceleration = column(2);

/**
 * Moves light particles under gravity, the air and the fields, by Nyström's Runge-Kutta method of order 4. Like a free
 * body each takes substeps of its own and closes in on a field's edge, but to a looser tolerance, since there are
 * thousands. They go through each stage together, as a swarm, which each leaves when it has come to the end of the step.
 */
export class Flight {
  /** The time that `advance` covers, and the game's clock at its end. */
  seconds = UNSET_FLOAT;
  now = UNSET_FLOAT;
  private laws: readonly SwarmLaw[] = [];
  /** One for each point of the swarm that the whole step is too long for. */
  private readonly paces: Pace[] = [];
  private readonly air = new Drag();
  private readonly copyMass: number;
  private hasAir = false;
  private hasEdges = false;
  private gravityX = UNSET_FLOAT;
  private gravityY = UNSET_FLOAT;
  private mass = UNSET_FLOAT;
  private size = UNSET_FLOAT;

  constructor(
    private readonly emitter: Emitter,
    private readonly world: World,
    /** The body that is copied, if it is to move copies, as points, in place of particles. */
    private readonly copied: Body | undefined,
    /** As for a `Pace`. */
    private readonly firstCrossing?: number,
  ) {
    this.copyMass = copied ? bodyMass(copied).mass : NaN;
  }

  meet(laws: readonly Law[]): void {
    const felt = laws.filter(({ field }) => field.affects & (this.copied?.layers ?? 1) && field.type !== 'buoyancy');
    this.laws = felt.map((law) => new SwarmLaw(law));
    this.hasEdges = felt.some(({ field }) => field.region);
  }

  /** Reads what a rule or a formula may have changed. */
  refresh(): void {
    const { emitter, world, laws, copied } = this;
    const { gravityScale } = copied ?? emitter;
    const air = copied?.air ?? world.air;
    this.gravityX = gravityScale * world.gravity[0];
    this.gravityY = gravityScale * world.gravity[1];
    this.mass = copied ? this.copyMass : emitter.mass;
    this.size = emitter.size;
    this.hasAir = air !== undefined;
    if (air) this.air.load(air, world.air?.wind ?? STILL);
    for (let index = 0; index < laws.length; index++) laws[index].law.refresh();
  }

  /** Moves `count` of the particles in `values`, a swarm at most, from the one numbered `first`. */
  advance(values: Float64Array, first: number, count: number): void {
    if (!this.hasAir && this.laws.length === 0) return this.fall(values, first, count);
    this.gather(values, first, count);
    this.firstStage();
    if (this.hasEdges) this.foreseeEdges();
    this.otherStages();
    this.judgeWholeStep(values, first);
    for (let round = 1; swarm.count > 0; round++) {
      for (let point = 0; point < swarm.count && round === MOST_SUBSTEPS; point++) this.paces[point].giveUp();
      // The first stage foresees the edges, which in turn may change the substep that it was taken for.
      this.choose(false);
      this.firstStage();
      if (this.hasEdges) this.foreseeEdges();
      if (this.hasEdges && this.choose(true)) this.firstStage();
      this.otherStages();
      this.judgeSubstep(values, first);
    }
  }

  /** Along an axis, of one of the particles that have just advanced. */
  accelerationOf(index: number, axis: number): number {
    return lastAcceleration[axis * SWARM_SIZE + index];
  }

  private fall(values: Float64Array, first: number, count: number): void {
    const { seconds, gravityX, gravityY } = this;
    for (let index = 0, at = first * PARTICLE.size; index < count; index++, at += PARTICLE.size) {
      values[at + PARTICLE.x] += seconds * (values[at + PARTICLE.vx] + (seconds * gravityX) / 2);
      values[at + PARTICLE.y] += seconds * (values[at + PARTICLE.vy] + (seconds * gravityY) / 2);
      values[at + PARTICLE.vx] += seconds * gravityX;
      values[at + PARTICLE.vy] += seconds * gravityY;
      lastAcceleration[index] = gravityX;
      lastAcceleration[SWARM_SIZE + index] = gravityY;
    }
  }

  /** All try the whole step first. */
  private gather(values: Float64Array, first: number, count: number): void {
    const { seconds, now } = this;
    swarm.count = count;
    swarm.mass = this.mass;
    swarm.anyCrossing = false;
    for (let point = 0, at = first * PARTICLE.size; point < count; point++, at += PARTICLE.size) {
      x0[point] = values[at + PARTICLE.x];
      y0[point] = values[at + PARTICLE.y];
      vx0[point] = values[at + PARTICLE.vx];
      vy0[point] = values[at + PARTICLE.vy];
      time0[point] = now - seconds;
      h[point] = seconds;
      particle[point] = point;
      subject[point] = -1 - at;
      isCrossing[point] = 0;
    }
  }

  /** Returns whether any substep is other than it was. */
  private choose(knowsEdges: boolean): boolean {
    const { paces } = this;
    const { count } = swarm;
    let hasChanged = false;
    swarm.anyCrossing = false;
    for (let point = 0; point < count; point++) {
      const pace = paces[point];
      pace.clearance = knowsEdges ? clearance[point] : Infinity;
      pace.choose();
      hasChanged ||= h[point] !== pace.h || isCrossing[point] !== Number(pace.isCrossing);
      h[point] = pace.h;
      isCrossing[point] = Number(pace.isCrossing);
      swarm.anyCrossing ||= pace.isCrossing;
    }
    return hasChanged;
  }

  private foreseeEdges(): void {
    const { laws } = this;
    const { count } = swarm;
    for (let point = 0; point < count; point++) clearance[point] = Infinity;
    for (let index = 0; index < laws.length; index++) laws[index].limitToEdge(ax1, ay1);
  }

  private firstStage(): void {
    const { count } = swarm;
    for (let i = 0; i < count; i++) {
      time[i] = time0[i];
      x[i] = x0[i];
      y[i] = y0[i];
      vx[i] = vx0[i];
      vy[i] = vy0[i];
      fx[OF_PLACE + i] = fy[OF_PLACE + i] = 0;
    }
    this.evaluate(0, true);
  }

  /** The middle two are at one place, unless a path counts too. */
  private otherStages(): void {
    const { count } = swarm;
    for (let i = 0; i < count; i++) {
      const half = h[i] / 2;
      time[i] += half;
      x[i] += half * (vx[i] + (half / 2) * ax1[i]);
      y[i] += half * (vy[i] + (half / 2) * ay1[i]);
      vx[i] += half * ax1[i];
      vy[i] += half * ay1[i];
      fx[OF_PLACE + i] = fy[OF_PLACE + i] = 0;
    }
    this.evaluate(1, true);
    for (let i = 0; i < count; i++) {
      vx[i] = vx0[i] + (h[i] / 2) * ax2[i];
      vy[i] = vy0[i] + (h[i] / 2) * ay2[i];
    }
    for (let i = 0; i < count && swarm.anyCrossing; i++) fx[OF_PLACE + i] = fy[OF_PLACE + i] = 0;
    this.evaluate(2, swarm.anyCrossing);
    for (let i = 0; i < count; i++) {
      const whole = h[i];
      time[i] = time0[i] + whole;
      x[i] = x0[i] + whole * (vx0[i] + (whole / 2) * ax3[i]);
      y[i] = y0[i] + whole * (vy0[i] + (whole / 2) * ay3[i]);
      vx[i] = vx0[i] + whole * ax3[i];
      vy[i] = vy0[i] + whole * ay3[i];
      fx[OF_PLACE + i] = fy[OF_PLACE + i] = 0;
    }
    this.evaluate(3, true);
    this.combine();
  }

  /** Leaves the result of the substep in the swarm, and measures its error. */
  private combine(): void {
    const { size } = this;
    const { count } = swarm;
    for (let i = 0; i < count; i++) {
      const whole = h[i];
      const middleX = ax2[i] + ax3[i];
      const middleY = ay2[i] + ay3[i];
      const bend = Math.abs(ax1[i] - middleX + ax4[i]) + Math.abs(ay1[i] - middleY + ay4[i]);
      const greatest = Math.max(Math.abs(ax1[i]) + Math.abs(ay1[i]), Math.abs(ax4[i]) + Math.abs(ay4[i]));
      const speed = Math.abs(vx0[i]) + Math.abs(vy0[i]);
      const allowed = whole * (whole * MOST_BEND * greatest + SPEED_SLACK * speed) + PLACE_SLACK * size;
      const sixth = whole * (1 / 6);
      error[i] = (whole * whole * bend) / allowed;
      x[i] = x0[i] + whole * (vx0[i] + sixth * (ax1[i] + middleX));
      y[i] = y0[i] + whole * (vy0[i] + sixth * (ay1[i] + middleY));
      vx[i] = vx0[i] + sixth * (ax1[i] + 2 * middleX + ax4[i]);
      vy[i] = vy0[i] + sixth * (ay1[i] + 2 * middleY + ay4[i]);
    }
  }

  /** Those for which it was accurate enough, and met no edge, are done. The others are given a pace. */
  private judgeWholeStep(values: Float64Array, first: number): void {
    const { hasEdges, seconds } = this;
    const { count } = swarm;
    swarm.count = 0;
    for (let point = 0, at = first * PARTICLE.size; point < count; point++, at += PARTICLE.size) {
      const isClear = !hasEdges || clearance[point] >= EDGE_HORIZON * seconds;
      if (!(isClear && error[point] <= 1)) {
        this.beginPace(point, isClear);
        continue;
      }
      values[at + PARTICLE.x] = x[point];
      values[at + PARTICLE.y] = y[point];
      values[at + PARTICLE.vx] = vx[point];
      values[at + PARTICLE.vy] = vy[point];
      lastAcceleration[point] = ax4[point];
      lastAcceleration[SWARM_SIZE + point] = ay4[point];
    }
  }

  /** The error of a step that met an edge says nothing of how long a substep may be. */
  private beginPace(point: number, heedsError: boolean): void {
    const pace = (this.paces[swarm.count] ??= new Pace(this.firstCrossing));
    pace.stride = pace.left = this.seconds;
    pace.begin();
    if (heedsError) {
      pace.clearance = Infinity;
      pace.choose();
      pace.excess = Math.sqrt(error[point]);
      pace.judge();
    }
    this.keep(point);
  }

  private judgeSubstep(values: Float64Array, first: number): void {
    const { paces } = this;
    const { count } = swarm;
    swarm.count = 0;
    for (let point = 0; point < count; point++) {
      const pace = paces[point];
      pace.excess = Math.sqrt(error[point]);
      if (pace.judge()) {
        x0[point] = x[point];
        y0[point] = y[point];
        vx0[point] = vx[point];
        vy0[point] = vy[point];
      }
      if (pace.left > 0) {
        paces[point] = paces[swarm.count];
        paces[swarm.count] = pace;
        this.keep(point);
        continue;
      }
      const index = particle[point];
      const at = (first + index) * PARTICLE.size;
      values[at + PARTICLE.x] = x[point];
      values[at + PARTICLE.y] = y[point];
      values[at + PARTICLE.vx] = vx[point];
      values[at + PARTICLE.vy] = vy[point];
      lastAcceleration[index] = ax4[point];
      lastAcceleration[SWARM_SIZE + index] = ay4[point];
    }
  }

  /** Makes a point the next of the swarm that goes on. Its pace must be there already. */
  private keep(point: number): void {
    const kept = swarm.count++;
    time0[kept] = this.now - this.paces[kept].left;
    x0[kept] = x0[point];
    y0[kept] = y0[point];
    vx0[kept] = vx0[point];
    vy0[kept] = vy0[point];
    particle[kept] = particle[point];
    subject[kept] = subject[point];
  }

  /**
   * A particle that drag would bring to its terminal velocity well within the substep is given more inertia. That leaves
   * its terminal velocity as it is, and while it is still far from that, the error shortens the substep.
   */
  private evaluate(stage: 0 | 1 | 2 | 3, isNewPlace: boolean): void {
    const { laws, gravityX, gravityY } = this;
    swarm.fraction = ((stage + 1) >> 1) / 2;
    for (let index = 0; index < laws.length; index++)
      if (isNewPlace || laws[index].law.feelsVelocity) laws[index].add();
    if (this.hasAir) addAir(this.air);
    const { count } = swarm;
    const first = stage * SWARM_SIZE;
    const inverseMass = 1 / swarm.mass;
    for (let i = 0; i < count; i++) {
      const decay = damping[i] * inverseMass * h[i];
      const eased = decay > MOST_DECAY ? MOST_DECAY / decay : 1;
      stagesX[first + i] = eased * ((fx[OF_PLACE + i] + fx[i]) * inverseMass + gravityX);
      stagesY[first + i] = eased * ((fy[OF_PLACE + i] + fy[i]) * inverseMass + gravityY);
      fx[i] = fy[i] = damping[i] = 0;
    }
  }
}
