import { hypot } from '../../../math/portable';
import { MOTION, ROLE } from '../../../physics/world/bodies';
import { wakeAll } from '../../../physics/world/edits';
import type { ForceGenerator, Members, Stage } from '../../../physics/world/state';
import type { ForceField, ForceFieldOf } from '../../../scene/kinds/field';
import { bodyMass } from '../../../scene/mass';
import type { InstanceRegistry } from '../../instances/registry';
import type { Context } from '../../context';
import { FIELD_BLOCK } from '../../blocks';
import type { SimObject } from '../../object';
import type { Run } from '../../run';
import { type Hull, hullOf, Immersion } from './immersion';
import { isInRegion, type Law, lawOf, potentialEnergy, Probe } from './laws';

/** The nudge by which a formula's stiffness and damping are measured, as a fraction of a step's travel. */
const NUDGE = 0.01;

/** One field's force on the engine's bodies, the nodes of ropes and cloth among them. */
export class SimField implements ForceGenerator, SimObject {
  readonly couples = false;
  readonly cost: number;
  readonly field: ForceField;
  law!: Law;
  private readonly context: Context;
  private readonly registry: InstanceRegistry;
  private readonly probe = new Probe();
  private readonly immersion = new Immersion();
  private readonly hulls = new Map<number, Hull>();
  /** Of each rope and cloth, by its id. */
  private readonly softMasses = new Map<string, number>();
  /** What the last `measure` found, besides the probe's force. */
  private torque = 0;
  /** In 1/s. Drag that stops a body sooner than a substep allows would overshoot and blow up, so it is cut to this. */
  private fastestDecay = Infinity;

  constructor(
    private readonly design: ForceField,
    private readonly run: Run,
  ) {
    const field = (this.field = run.live.get(design));
    this.context = run.context;
    this.registry = run.registry;
    this.cost = field.type === 'buoyancy' ? 20 : field.type === 'formula' ? 4 : 1;
  }

  connect(): void {
    const { field, context } = this;
    this.law = lawOf(field, this.run.formulas.compilerFor(field.id));
    context.engine.generators.push(this);
    const { mass, role, count } = context.engine.bodies;
    const owners = context.assembly.owners.bodies;
    for (let node = 0; node < count; node++) {
      if (role[node] !== ROLE.RIGID)
        this.softMasses.set(owners[node], (this.softMasses.get(owners[node]) ?? 0) + mass[node]);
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
    wakeAll(this.context.engine);
  }

  actsOn(body: number): boolean {
    const { bodies, shapes } = this.context.engine;
    const shape = bodies.firstShape[body];
    const layers = shape >= 0 ? shapes.layers[shape] : (this.registry.prototypeOf(body)?.body.layers ?? 1);
    return (layers & this.field.affects) !== 0 && bodies.motion[body] === MOTION.DYNAMIC;
  }

  addSquaredRates(squaredRates: Float64Array): void {
    const { bodies, settings } = this.context.engine;
    const { probe } = this;
    this.fastestDecay = Infinity;
    for (let body = 0; body < bodies.count; body++) {
      if (!bodies.present[body] || bodies.asleep[body] || !this.actsOn(body)) continue;
      this.measure(body, this.context.clock);
      if (this.field.type === 'formula' && isInRegion(this.field, probe)) {
        // A formula may change with time, which a sleeping body would miss.
        bodies.restless[body] = 1;
        this.estimateRates(settings.timeStep);
      }
      const decay = probe.damping / probe.mass;
      squaredRates[body] += probe.stiffness / probe.mass + decay * decay || 0;
    }
  }

  accelerate({ items, start, end }: Members, stage: Stage): void {
    const { bodies } = this.context.engine;
    const { probe } = this;
    this.fastestDecay = stage.fastestDecay;
    for (let member = start; member < end; member++) {
      const body = items[member];
      if (!this.actsOn(body)) continue;
      this.measure(body, stage.time - this.context.startedAt);
      bodies.ax[body] += probe.fx / probe.mass;
      bodies.ay[body] += probe.fy / probe.mass;
      bodies.alpha[body] += this.torque * bodies.inverseInertia[body];
    }
  }

  potentialEnergy(): number {
    const { bodies } = this.context.engine;
    let sum = 0;
    for (let body = 0; body < bodies.count; body++) {
      if (!bodies.present[body] || !this.actsOn(body)) continue;
      this.aimProbe(body);
      sum += (potentialEnergy(this.field, this.probe) * bodies.mass[body]) / this.probe.mass;
    }
    return sum;
  }

  /** A node is put to the field with the mass of its whole rope or cloth, and so takes its share of a force. */
  private aimProbe(body: number): void {
    const { bodies } = this.context.engine;
    const { probe } = this;
    probe.x = bodies.x[body];
    probe.y = bodies.y[body];
    probe.vx = bodies.vx[body];
    probe.vy = bodies.vy[body];
    const whole =
      bodies.role[body] === ROLE.RIGID ? undefined : this.softMasses.get(this.context.assembly.owners.bodies[body]);
    probe.mass = whole ?? bodies.mass[body];
    probe.subject = body;
    probe.clear();
    this.torque = 0;
  }

  private measure(body: number, time: number): void {
    const { probe, field } = this;
    this.aimProbe(body);
    probe.time = time;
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
    const { bodies, settings } = this.context.engine;
    const { immersion, probe } = this;
    const hull = this.hullFor(body);
    if (!hull) return;
    immersion.x = probe.x;
    immersion.y = probe.y;
    const scale = this.registry.existingInstance(body)?.state.scale ?? 1;
    immersion.cos = scale * bodies.cos[body];
    immersion.sin = scale * bodies.sin[body];
    immersion.measure(hull, liquid);
    if (immersion.area <= 0) return;
    const { centroidX, centroidY } = immersion;
    const displaced = liquid.density * immersion.area;
    const drag = Math.min(liquid.damping * displaced, this.fastestDecay * probe.mass);
    const omega = bodies.omega[body];
    const liftX = -displaced * settings.gravityX - drag * (probe.vx - liquid.flow[0]);
    const liftY = -displaced * settings.gravityY - drag * (probe.vy - liquid.flow[1]);
    probe.fx = liftX + drag * omega * centroidY;
    probe.fy = liftY - drag * omega * centroidX;
    this.torque = centroidX * liftY - centroidY * liftX - (drag / immersion.area) * immersion.moment * omega;
    probe.damping = drag;
    probe.stiffness =
      liquid.density * hypot(settings.gravityX, settings.gravityY) * (2 * bodies.swing[body] + bodies.size[body]);
  }

  private hullFor(body: number): Hull | undefined {
    const { model } = this.context.engine.bodies;
    const prototype = this.hulls.has(model[body]) ? undefined : this.registry.prototypeOf(body);
    if (prototype) this.hulls.set(model[body], hullOf(prototype.body.shapes, bodyMass(prototype.body).center));
    return this.hulls.get(model[body]);
  }
}
