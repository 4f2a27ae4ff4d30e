import { coreVolume, inverseCubeInCore, inverseSquarePotential } from '../../../math/inverse-square';
import { UNSET_FLOAT } from '../../../math/unboxed';
import type { Evaluate, FormulaScope } from '../../../scene/formula';
import type { ForceField, ForceFieldOf } from '../../../scene/kinds/field';
import type { CompileWith } from '../../context';
import { Probe } from './probe';
import { Region } from './region';

/** A force of −(linear + quadratic·speed)·v, v being relative to the flow. The flow does work, and the slip makes heat. */
export class Drag {
  linear = UNSET_FLOAT;
  quadratic = UNSET_FLOAT;
  flowX = UNSET_FLOAT;
  flowY = UNSET_FLOAT;
  /** The share of it that acts. */
  share = UNSET_FLOAT;

  load({ linear, quadratic }: { linear: number; quadratic: number }, flow: readonly number[]): void {
    this.linear = linear;
    this.quadratic = quadratic;
    this.flowX = flow[0];
    this.flowY = flow[1];
    this.share = 1;
  }

  addTo(probe: Probe): void {
    const vx = probe.vx - this.flowX;
    const vy = probe.vy - this.flowY;
    const bySpeed = this.quadratic * Math.sqrt(vx * vx + vy * vy);
    const drag = Math.min(this.share * (this.linear + bySpeed), probe.fastestDecay * probe.mass);
    probe.fx -= drag * vx;
    probe.fy -= drag * vy;
    probe.heatRate += drag * (vx * vx + vy * vy);
    probe.workRate -= drag * (vx * this.flowX + vy * this.flowY);
    probe.damping += this.share * (this.linear + 2 * bySpeed);
  }
}

/**
 * What a field does to a point, be it a body's centre or a particle. Buoyancy needs a shape, so it does nothing to one.
 * It keeps its own copy of the field's numbers, since reading them from objects of many shapes is slow and allocates.
 */
export class Law {
  readonly region = new Region();
  /** A uniform field has one if it has no edge, and a central one if its edge, too, is at one potential. */
  readonly hasPotential: boolean;
  /** Whether its force may depend on velocity. */
  readonly feelsVelocity: boolean;
  readonly type: ForceField['type'];
  readonly falloff: ForceFieldOf<'central'>['law'];
  readonly isPerMass: boolean;
  readonly coreVolume: number = UNSET_FLOAT;
  readonly drag = new Drag();
  strength = UNSET_FLOAT;
  vectorX = UNSET_FLOAT;
  vectorY = UNSET_FLOAT;
  private readonly formulas: Evaluate[] = [];
  /** Whom the formulas are about. */
  private asked = new Probe();

  constructor(
    readonly field: ForceField,
    compile: CompileWith,
    /** The scene's names, as `compile` knows them. */
    readonly scope: FormulaScope,
    timeStep: number,
    /** Whether a rule or a formula may change the field. */
    private readonly isLive = false,
  ) {
    this.coreVolume = coreVolume(timeStep);
    this.type = field.type;
    this.falloff = 'law' in field ? field.law : 'constant';
    this.isPerMass = 'gives' in field && field.gives === 'acceleration';
    this.hasPotential =
      field.type === 'central' ? field.region?.type !== 'box' : field.type === 'uniform' && !field.region;
    this.feelsVelocity = field.type === 'drag';
    this.load();
    if (field.type !== 'formula') return;
    this.feelsVelocity = /\bv[xy]\b/.test(`${field.x} ${field.y}`);
    const locals: Record<string, Evaluate> = {
      x: () => this.asked.x,
      y: () => this.asked.y,
      vx: () => this.asked.vx,
      vy: () => this.asked.vy,
      mass: () => this.asked.mass,
      t: () => this.asked.time,
    };
    const occasion = (): number => this.asked.subject;
    this.formulas.push(compile('x', field.x, locals, occasion), compile('y', field.y, locals, occasion));
  }

  /** Call it before use, whenever the field may have changed. */
  refresh(): void {
    if (this.isLive) this.load();
  }

  private load(): void {
    const { field } = this;
    this.region.load(field);
    if (field.type === 'drag') this.drag.load(field, field.flow);
    else if (field.type === 'central' || field.type === 'vortex') this.strength = field.strength;
    else if (field.type === 'uniform') {
      this.vectorX = field.vector[0];
      this.vectorY = field.vector[1];
    }
  }

  /** Where the probe's path crosses the edge, the force is its mean along that path, and so gives the right impulse. */
  addTo(probe: Probe): void {
    const { region } = this;
    region.measureShare(probe);
    if (region.share === 0) return;
    if (region.middle === 0) return this.addShare(probe);
    const { x, y } = probe;
    probe.x += region.middle * probe.vx;
    probe.y += region.middle * probe.vy;
    this.addShare(probe);
    probe.x = x;
    probe.y = y;
  }

  /** As if it had no region. */
  addWhole(probe: Probe): void {
    this.region.share = 1;
    this.addShare(probe);
  }

  /** Zero at the origin for a uniform field, and outside its region for a central one that has a region. */
  potentialEnergy({ x, y, mass }: Probe): number {
    if (!this.hasPotential) return 0;
    const { region, falloff } = this;
    const factor = this.isPerMass ? mass : 1;
    if (this.type === 'uniform') return -factor * (this.vectorX * x + this.vectorY * y);
    const r = Math.sqrt((x - region.x) * (x - region.x) + (y - region.y) * (y - region.y));
    if (r > region.halfWidth) return 0;
    const core = (Math.abs(factor * this.strength) / mass) * this.coreVolume;
    const atEdge = region.shape === 'circle' ? radialPotential(falloff, region.halfWidth, core) : 0;
    return factor * this.strength * (radialPotential(falloff, r, core) - atEdge);
  }

  private addShare(probe: Probe): void {
    const { type, region } = this;
    const factor = this.isPerMass ? region.share * probe.mass : region.share;
    let fx = 0;
    let fy = 0;
    if (type === 'uniform') {
      fx = factor * this.vectorX;
      fy = factor * this.vectorY;
    } else if (type === 'central' || type === 'vortex') {
      const dx = probe.x - region.x;
      const dy = probe.y - region.y;
      const squared = dx * dx + dy * dy;
      let perMetre = factor * this.strength;
      if (this.falloff !== 'spring' && squared === 0) return;
      if (this.falloff === 'constant') perMetre /= Math.sqrt(squared);
      else if (this.falloff === 'inverse-square') {
        const core = Math.abs(this.isPerMass ? this.strength : this.strength / probe.mass) * this.coreVolume;
        const cube = squared * Math.sqrt(squared);
        perMetre *= cube < core ? inverseCubeInCore(cube, core) : 1 / cube;
      }
      fx = -perMetre * (type === 'central' ? dx : dy);
      fy = -perMetre * (type === 'central' ? dy : -dx);
      probe.stiffness += Math.abs(perMetre);
    } else if (type === 'formula') {
      this.asked = probe;
      fx = factor * this.formulas[0]();
      fy = factor * this.formulas[1]();
    } else if (type === 'drag') {
      this.drag.share = region.share;
      this.drag.addTo(probe);
    }
    probe.fx += fx;
    probe.fy += fy;
    if (!this.hasPotential) probe.workRate += fx * probe.vx + fy * probe.vy;
  }
}

function radialPotential(falloff: ForceFieldOf<'central'>['law'], r: number, core: number): number {
  return falloff === 'constant' ? r : falloff === 'spring' ? (r * r) / 2 : inverseSquarePotential(r * r, core);
}
