import { isPaintOn } from '../../../scene/contact';
import type { Field, PotentialSource, Stage } from '../../../physics';
import type { ForceField, ForceFieldOf } from '../../../scene/kinds/field';
import { bodyMass } from '../../../scene/mass';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../../context';
import type { ForceType, SimObject } from '../../object';
import type { RunServices } from '../../services';
import { SimSoftBody } from '../soft-body';
import { type Hull, hullOf, Immersion } from './immersion';
import { Law } from './law';
import { Probe } from './probe';

/** The nudge by which a formula's stiffness and damping are measured, as a fraction of a step's travel. */
const NUDGE = 0.01;
/** The most ω·dt that an edge asks for. A body that hovers on it would ask for any. */
const EDGE_PHASE = 8;

function squareHull(area: number): Hull {
  const half = Math.sqrt(area) / 2;
  return [{ points: Float64Array.of(-half, -half, half, -half, half, half, -half, half), weight: 1 }];
}

/** One field's force on the engine's bodies, the nodes of ropes and cloth among them. */
export class SimField implements Field, SimObject {
  readonly cost: number;
  readonly field: ForceField;
  readonly forceType: ForceType;
  readonly hasEdge: boolean;
  readonly probe = new Probe();
  law!: Law;
  private generator!: PotentialSource;
  private readonly context: Context;
  private readonly registry: InstanceRegistry;
  private readonly immersion = new Immersion();
  private readonly hulls = new WeakMap<object, Hull>();
  private readonly nodeHulls = new Map<number, Hull>();
  /** Of each rope, cloth and soft body, by its id. */
  private readonly softMasses = new Map<string, number>();
  private readonly affects: number;
  /** The field, if it is a liquid. */
  private readonly liquid: ForceFieldOf<'buoyancy'> | undefined;
  private readonly isFormula: boolean;

  constructor(
    private readonly design: ForceField,
    private readonly run: RunServices,
  ) {
    const field = (this.field = run.live.get(design));
    this.context = run.context;
    this.registry = run.registry;
    this.forceType = field.type === 'drag' || field.type === 'buoyancy' ? 'drag' : 'field';
    this.hasEdge = field.region !== undefined;
    this.affects = field.affects;
    this.liquid = field.type === 'buoyancy' ? field : undefined;
    this.isFormula = field.type === 'formula';
    this.cost = field.type === 'buoyancy' ? 20 : field.type === 'formula' ? 4 : 1;
  }

  connect(): void {
    const { field, context } = this;
    this.law = new Law(
      field,
      this.run.formulas.compilerFor(field.id),
      this.run.formulas.names(),
      context.scene.world.timeStep,
      field !== this.design,
    );
    this.generator = context.engine.forces.addField(this);
    const { bodies } = context.engine;
    const owners = context.assembly.owners.bodies;
    for (let node = 0; node < bodies.count; node++) {
      if (bodies.isNode(node))
        this.softMasses.set(owners[node], (this.softMasses.get(owners[node]) ?? 0) + bodies.bulkOf(node).mass);
    }
    // Each node of a soft body displaces a square of its share of the area.
    for (const { built, specificArea } of this.liquid ? context.assembly.objectsOf(SimSoftBody) : [])
      for (const node of built.bodies) this.nodeHulls.set(node, squareHull(specificArea * bodies.bulkOf(node).mass));
  }

  fieldChanged(): void {
    this.context.engine.wakeAll();
  }

  actsOn(body: number): boolean {
    const layers = this.context.engine.bodies.layersOf(body) ?? this.registry.prototypeOf(body)?.body.layers ?? 1;
    return (layers & this.affects) !== 0;
  }

  /** The rates are those along the coming step's path, so that they count a region that the body has yet to enter. */
  measureRates(body: number): boolean {
    const { probe } = this;
    const { engine } = this.context;
    probe.time = engine.time - this.context.startedAt;
    probe.before = 0;
    probe.after = engine.settings.timeStep;
    probe.fastestDecay = Infinity;
    this.measure(body);
    if (this.liquid) {
      const bulk = engine.bodies.bulkOf(body);
      probe.stiffness *= 2 * bulk.swing + bulk.size;
      return false;
    }
    const { share } = this.law.region;
    if (share === 0) return false;
    if (share < 1 || this.isFormula) this.refineRates();
    // A formula may change with time, which a sleeping body would miss.
    return this.isFormula;
  }

  measureForce(body: number, stage: Stage): void {
    const { probe } = this;
    probe.time = stage.time - this.context.startedAt;
    probe.before = stage.before;
    probe.after = stage.after;
    probe.fastestDecay = stage.fastestDecay;
    this.measure(body);
  }

  /** A liquid's force grows from nothing as a body enters, so it is enough that no substep jumps over that. */
  measureClearance(body: number): void {
    const { probe } = this;
    const { region } = this.law;
    this.law.refresh();
    region.margin = 0;
    if (!this.liquid) return region.limitToEdge(probe);
    if (!this.hullFor(body)) return;
    const bulk = this.context.engine.bodies.bulkOf(body);
    const { clearance } = probe;
    region.margin = bulk.swing + bulk.size / 2;
    const dry = Math.max(
      Math.abs(probe.x - region.x) - region.halfWidth,
      Math.abs(probe.y - region.y) - region.halfHeight,
    );
    if (dry > region.margin) region.limitToEdge(probe);
    else probe.clearance = 0;
    const passing = (region.margin + Math.abs(Math.min(dry, 0))) / Math.sqrt(probe.vx * probe.vx + probe.vy * probe.vy);
    probe.clearance = Math.min(clearance, Math.max(probe.clearance, passing));
  }

  measureEnergy(body: number): number {
    const { probe, liquid, immersion } = this;
    this.identify(body);
    if (!liquid) return this.law.potentialEnergy(probe);
    if (!this.isLevel || !this.immerse(body)) return 0;
    // The work of lifting the displaced liquid to the surface.
    const depth = liquid.position[1] - probe.y - immersion.centroidY;
    return -liquid.density * immersion.area * this.context.engine.settings.gravityY * depth;
  }

  potentialEnergy(): number {
    return this.generator.potentialEnergy();
  }

  /** Whether a liquid's lift has a potential. In a pool it has none, since a body can enter at depth through a side. */
  private get isLevel(): boolean {
    return !this.hasEdge && this.context.engine.settings.gravityX === 0;
  }

  /** A node is put to the field with the mass of its whole rope or cloth, and so takes its share of a force. */
  private identify(body: number): void {
    const { engine, assembly } = this.context;
    this.law.refresh();
    this.probe.subject = body;
    if (engine.bodies.isNode(body) && !this.liquid)
      this.probe.mass = this.softMasses.get(assembly.owners.bodies[body]) as number;
  }

  private measure(body: number): void {
    this.identify(body);
    if (this.liquid) this.float(body, this.liquid);
    else this.law.addTo(this.probe);
  }

  /**
   * Takes the rates again at a point inside the region. An edge counts as a spring that reaches the field's force over the
   * region's width, or over the distance in which that force would stop the body if that is less.
   */
  private refineRates(): void {
    const { probe, law } = this;
    const { share, middle, halfWidth, halfHeight } = law.region;
    const { timeStep, integrator } = this.context.engine.settings;
    probe.x += middle * probe.vx;
    probe.y += middle * probe.vy;
    probe.after = 0;
    probe.clear();
    law.addTo(probe);
    const force = Math.sqrt(probe.fx * probe.fx + probe.fy * probe.fy);
    const squaredSpeed = probe.vx * probe.vx + probe.vy * probe.vy;
    if (this.isFormula) this.estimateRates();
    // A change of substep would restart a named integrator in the midst of the crossing.
    if (share === 1 || force === 0 || integrator !== 'auto') return;
    const distance = Math.min(2 * Math.min(halfWidth, halfHeight), (probe.mass * squaredSpeed) / (2 * force));
    probe.stiffness += Math.min(force / distance, (probe.mass * EDGE_PHASE * EDGE_PHASE) / (timeStep * timeStep));
  }

  /** A formula does not say how fast it changes, so the probe is nudged in place and in velocity to find out. */
  private estimateRates(): void {
    const { probe, law } = this;
    const { timeStep } = this.context.engine.settings;
    const { fx, fy, vx, vy } = probe;
    const speed = NUDGE * (Math.sqrt(vx * vx + vy * vy) + (Math.sqrt(fx * fx + fy * fy) / probe.mass) * timeStep);
    if (speed === 0) return;
    probe.x += 0.6 * speed * timeStep;
    probe.y += 0.8 * speed * timeStep;
    probe.clear();
    law.addWhole(probe);
    const movedX = probe.fx - fx;
    const movedY = probe.fy - fy;
    probe.vx += 0.6 * speed;
    probe.vy += 0.8 * speed;
    probe.clear();
    law.addWhole(probe);
    const hastenedX = probe.fx - fx - movedX;
    const hastenedY = probe.fy - fy - movedY;
    probe.damping = Math.sqrt(hastenedX * hastenedX + hastenedY * hastenedY) / speed;
    probe.stiffness = Math.sqrt(movedX * movedX + movedY * movedY) / (speed * timeStep);
  }

  /** Returns whether any of the body is in the liquid. */
  private immerse(body: number): boolean {
    const { immersion, probe } = this;
    const hull = this.hullFor(body);
    if (!hull) return false;
    immersion.x = probe.x;
    immersion.y = probe.y;
    const scale = this.registry.existingInstance(body)?.state.scale ?? 1;
    immersion.cos = scale * probe.cos;
    immersion.sin = scale * probe.sin;
    immersion.measure(hull, this.law.region);
    return immersion.area > 0;
  }

  /** Archimedes' force acts at the centroid of the submerged area, and each bit of that area is dragged by the liquid. */
  private float(body: number, liquid: ForceFieldOf<'buoyancy'>): void {
    if (!this.immerse(body)) return;
    const { gravityX, gravityY } = this.context.engine.settings;
    const { immersion, probe } = this;
    const { centroidX, centroidY } = immersion;
    const { omega } = probe;
    const displaced = liquid.density * immersion.area;
    const drag = Math.min(liquid.damping * displaced, probe.fastestDecay * probe.mass);
    // The centroid's velocity, that through the liquid, and the mean square distance of the submerged area from it.
    const vx = probe.vx - omega * centroidY;
    const vy = probe.vy + omega * centroidX;
    const slipX = vx - liquid.flow[0];
    const slipY = vy - liquid.flow[1];
    const spread = immersion.moment / immersion.area - centroidX * centroidX - centroidY * centroidY;
    probe.upthrustX = -displaced * gravityX;
    probe.upthrustY = -displaced * gravityY;
    probe.armX = centroidX;
    probe.armY = centroidY;
    probe.fx = probe.upthrustX - drag * slipX;
    probe.fy = probe.upthrustY - drag * slipY;
    probe.torque = centroidX * probe.fy - centroidY * probe.fx - drag * spread * omega;
    probe.heatRate = drag * (slipX * slipX + slipY * slipY + spread * omega * omega);
    probe.workRate = -drag * (slipX * liquid.flow[0] + slipY * liquid.flow[1]);
    if (!this.isLevel) probe.workRate -= displaced * (gravityX * vx + gravityY * vy);
    probe.damping = drag;
    // For each metre of its width, which only `measureRates` needs to look up.
    probe.stiffness = liquid.density * Math.sqrt(gravityX * gravityX + gravityY * gravityY);
  }

  private hullFor(body: number): Hull | undefined {
    const { bodies } = this.context.engine;
    if (bodies.isNode(body)) return this.nodeHulls.get(body);
    const instance = this.registry.existingInstance(body);
    const owner = instance?.state.piece ? instance : this.registry.prototypeOf(body);
    if (owner && !this.hulls.has(owner)) {
      const solids = owner.body.shapes.filter((shape) => !isPaintOn(owner.body, shape));
      this.hulls.set(owner, hullOf(solids, bodyMass(owner.body).center));
    }
    return owner && this.hulls.get(owner);
  }
}
