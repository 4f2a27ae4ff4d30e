import { hypot } from '../../../math/portable';
import type { Field, PotentialSource, Stage } from '../../../physics';
import type { ForceField, ForceFieldOf } from '../../../scene/kinds/field';
import { bodyMass } from '../../../scene/mass';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../../context';
import { FIELD_BLOCK } from '../../blocks';
import type { ForceType, SimObject } from '../../object';
import type { RunServices } from '../../services';
import { type Hull, hullOf, Immersion } from './immersion';
import { isInRegion, type Law, lawOf, potentialEnergy, Probe } from './laws';

/** The nudge by which a formula's stiffness and damping are measured, as a fraction of a step's travel. */
const NUDGE = 0.01;

/** One field's force on the engine's bodies, the nodes of ropes and cloth among them. */
export class SimField implements Field, SimObject {
  readonly cost: number;
  readonly field: ForceField;
  readonly forceType: ForceType;
  readonly probe = new Probe();
  law!: Law;
  private generator!: PotentialSource;
  private readonly context: Context;
  private readonly registry: InstanceRegistry;
  private readonly immersion = new Immersion();
  private readonly hulls = new Map<number, Hull>();
  /** Of each rope and cloth, by its id. */
  private readonly softMasses = new Map<string, number>();
  /** In 1/s. Drag that stops a body sooner than a substep allows would overshoot and blow up, so it is cut to this. */
  private fastestDecay = Infinity;

  constructor(
    private readonly design: ForceField,
    private readonly run: RunServices,
  ) {
    const field = (this.field = run.live.get(design));
    this.context = run.context;
    this.registry = run.registry;
    this.forceType = field.type === 'drag' ? 'drag' : 'field';
    this.cost = field.type === 'buoyancy' ? 20 : field.type === 'formula' ? 4 : 1;
  }

  connect(): void {
    const { field, context } = this;
    this.law = lawOf(field, this.run.formulas.compilerFor(field.id));
    this.generator = context.engine.forces.addField(this);
    const { bodies } = context.engine;
    const owners = context.assembly.owners.bodies;
    for (let node = 0; node < bodies.count; node++) {
      if (bodies.isNode(node))
        this.softMasses.set(owners[node], (this.softMasses.get(owners[node]) ?? 0) + bodies.bulkOf(node).mass);
    }
  }

  /** A field that nothing can change is drawn from the design. */
  block(): Float64Array | undefined {
    const { field } = this;
    if (field === this.design) return undefined;
    const values = new Float64Array(FIELD_BLOCK.size);
    values.set(field.position, FIELD_BLOCK.x);
    if ('strength' in field) values[FIELD_BLOCK.strength] = field.strength;
    if ('vector' in field) values.set(field.vector, FIELD_BLOCK.vectorX);
    return values;
  }

  fieldChanged(): void {
    this.context.engine.wakeAll();
  }

  actsOn(body: number): boolean {
    const layers = this.context.engine.bodies.layersOf(body) ?? this.registry.prototypeOf(body)?.body.layers ?? 1;
    return (layers & this.field.affects) !== 0;
  }

  measureRates(body: number): boolean {
    this.fastestDecay = Infinity;
    this.probe.time = this.context.clock;
    this.measure(body);
    if (this.field.type === 'buoyancy') {
      const { swing, size } = this.context.engine.bodies.bulkOf(body);
      this.probe.stiffness *= 2 * swing + size;
    }
    // A formula may change with time, which a sleeping body would miss.
    const mayChange = this.field.type === 'formula' && isInRegion(this.field, this.probe);
    if (mayChange) this.estimateRates(this.context.engine.settings.timeStep);
    return mayChange;
  }

  measureForce(body: number, stage: Stage): void {
    this.fastestDecay = stage.fastestDecay;
    this.probe.time = stage.time - this.context.startedAt;
    this.measure(body);
  }

  measureEnergy(body: number): number {
    this.identify(body);
    return potentialEnergy(this.field, this.probe);
  }

  potentialEnergy(): number {
    return this.generator.potentialEnergy();
  }

  /** A node is put to the field with the mass of its whole rope or cloth, and so takes its share of a force. */
  private identify(body: number): void {
    const { engine, assembly } = this.context;
    this.probe.subject = body;
    if (engine.bodies.isNode(body)) this.probe.mass = this.softMasses.get(assembly.owners.bodies[body]) as number;
  }

  private measure(body: number): void {
    const { probe, field } = this;
    this.identify(body);
    if (field.type === 'buoyancy') this.float(body, field);
    else if (isInRegion(field, probe)) this.law(probe);
    if (field.type !== 'drag' || probe.damping <= this.fastestDecay * probe.mass) return;
    probe.fx *= (this.fastestDecay * probe.mass) / probe.damping;
    probe.fy *= (this.fastestDecay * probe.mass) / probe.damping;
  }

  /** A formula does not say how fast it changes, so the probe is nudged in place and in velocity to find out. */
  private estimateRates(timeStep: number): void {
    const { probe } = this;
    const { fx, fy } = probe;
    const speed = NUDGE * (hypot(probe.vx, probe.vy) + (hypot(fx, fy) / probe.mass) * timeStep);
    if (speed === 0) return;
    probe.x += 0.6 * speed * timeStep;
    probe.y += 0.8 * speed * timeStep;
    probe.clear();
    this.law(probe);
    const movedX = probe.fx;
    const movedY = probe.fy;
    probe.vx += 0.6 * speed;
    probe.vy += 0.8 * speed;
    probe.clear();
    this.law(probe);
    probe.damping = hypot(probe.fx - movedX, probe.fy - movedY) / speed;
    probe.stiffness = hypot(movedX - fx, movedY - fy) / (speed * timeStep);
  }

  /** Archimedes' force acts at the centroid of the submerged area, and each bit of that area is dragged by the liquid. */
  private float(body: number, liquid: ForceFieldOf<'buoyancy'>): void {
    const { settings } = this.context.engine;
    const { immersion, probe } = this;
    const hull = this.hullFor(body);
    if (!hull) return;
    immersion.x = probe.x;
    immersion.y = probe.y;
    const scale = this.registry.existingInstance(body)?.state.scale ?? 1;
    immersion.cos = scale * probe.cos;
    immersion.sin = scale * probe.sin;
    immersion.measure(hull, liquid);
    if (immersion.area <= 0) return;
    const { centroidX, centroidY } = immersion;
    const displaced = liquid.density * immersion.area;
    const drag = Math.min(liquid.damping * displaced, this.fastestDecay * probe.mass);
    const { omega } = probe;
    const liftX = -displaced * settings.gravityX - drag * (probe.vx - liquid.flow[0]);
    const liftY = -displaced * settings.gravityY - drag * (probe.vy - liquid.flow[1]);
    probe.fx = liftX + drag * omega * centroidY;
    probe.fy = liftY - drag * omega * centroidX;
    probe.torque = centroidX * liftY - centroidY * liftX - (drag / immersion.area) * immersion.moment * omega;
    probe.damping = drag;
    // For each metre of its width, which only `measureRates` needs to look up.
    probe.stiffness = liquid.density * hypot(settings.gravityX, settings.gravityY);
  }

  private hullFor(body: number): Hull | undefined {
    const model = this.context.engine.bodies.modelOf(body);
    const prototype = this.hulls.has(model) ? undefined : this.registry.prototypeOf(body);
    if (prototype) this.hulls.set(model, hullOf(prototype.body.shapes, bodyMass(prototype.body).center));
    return this.hulls.get(model);
  }
}
