import { hypot } from '../../math/portable';
import { distance } from '../../math/vec2';
import type { Attachment, SoftBody as EngineSoftBody, SoftBodyMaterial } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { shapeProblem, type SoftBody } from '../../scene/kinds/soft';
import { formOf, softMass, suitedMaterial } from '../../scene/kinds/soft/form';
import { passedThrough } from '../../scene/kinds/soft/holds';
import { blendOf, meshOf, nearestPoint, type SoftMesh } from '../../scene/kinds/soft/mesh';
import { isSolid } from '../../scene/kinds/soft/schema';
import { seatedPosition } from '../../scene/kinds/soft/seating';
import { isConnector } from '../../scene/layout';
import { lookupIn } from '../../scene/lookup';
import { PlumbError } from '../../scene/message';
import { findObject } from '../../scene/scene';
import type { Assembly } from '../assembly';
import { SOFT_BLOCK, SOFT_POINT } from '../blocks';
import { SoftInstance } from '../instances/soft-instance';
import { bringNodes } from '../joining';
import type { QuantitiesOf, SimObject } from '../object';
import type { RunServices } from '../services';

/** An edit of any of these starts it afresh. */
const startOf = ({ position, angle, velocity, angularVelocity }: SoftBody): string =>
  JSON.stringify([position, angle, velocity, angularVelocity]);

export class SimSoftBody implements SimObject {
  readonly built: EngineSoftBody;
  /** Its first node. */
  readonly index: number;
  /** For each kilogram, in m². */
  readonly specificArea: number;
  private readonly assembly: Assembly;
  private readonly instance: SoftInstance;
  private readonly mesh: SoftMesh;
  private readonly mass: number;

  constructor(
    private readonly soft: SoftBody,
    { assembly, registry }: RunServices,
  ) {
    const problem = shapeProblem(soft);
    if (problem) throw new PlumbError({ ...problem, objectId: soft.id });
    const { thickness, length, area } = formOf(soft);
    this.assembly = assembly;
    this.mesh = meshOf(soft, lookupIn(assembly.scene));
    this.mass = softMass(soft);
    this.specificArea = area / this.mass;
    const { mesh, mass } = this;
    const position = seatedPosition(assembly.scene, soft, mesh);
    this.built = assembly.engine.addSoftBody({ ...soft, ...this.material(), position, mesh, mass, thickness, length });
    this.instance = new SoftInstance(assembly.engine, this.built, soft.id, soft.tag);
    this.index = this.instance.index;
    registry.softs.set(this.index, this.instance);
  }

  connect(): void {
    const { assembly, built } = this;
    for (const object of passedThrough(this.soft, lookupIn(assembly.scene)))
      assembly.engine.contacts.exclude(built.bodies[0], assembly.attach({ object }).body);
  }

  attach({ point = [0, 0] }: Anchor, by?: string): Attachment {
    const { grips, points } = this.mesh;
    const here = grips.filter((grip) => distance(grip.point, point) === 0);
    const grip = here.find((each) => each.by === by) ?? here.at(0);
    return this.built.attach(grip?.index ?? nearestPoint(points, point), point);
  }

  passThrough(body: number, tied: number): void {
    this.built.passThrough(body, tied);
  }

  quantities(): QuantitiesOf<'softBody'> {
    const { built, mass } = this;
    const { depth } = this.assembly.scene.world;
    const stress = (): number => built.greatestStress();
    return {
      x: () => built.motion().x,
      y: () => built.motion().y,
      vx: () => built.motion().vx,
      vy: () => built.motion().vy,
      speed: () => hypot(built.motion().vx, built.motion().vy),
      omega: () => built.motion().omega,
      area: () => built.extent().area,
      pressure: () => built.pressure(),
      stress: isSolid(this.soft) ? stress : undefined,
      pressurePa: () => built.pressure() / depth,
      stressPa: isSolid(this.soft) ? () => stress() / depth : undefined,
      tension: isSolid(this.soft) ? undefined : stress,
      left: () => built.extent().left,
      right: () => built.extent().right,
      bottom: () => built.extent().bottom,
      top: () => built.extent().top,
      px: () => mass * built.motion().vx,
      py: () => mass * built.motion().vy,
      angularMomentum: () => built.angularMomentum(),
      kinetic: () => built.kineticEnergy(),
      gravitational: () => built.gravitationalEnergy(),
      elastic: () => this.instance.energy(),
      mass: () => mass,
    };
  }

  frameSize(): number {
    return this.mesh.points.length * SOFT_POINT.size + SOFT_BLOCK.size;
  }

  writeFrame(values: Float64Array, at: number): void {
    const { x, y, vx, vy, omega } = this.built.motion();
    const tail = at + this.mesh.points.length * SOFT_POINT.size;
    values[tail + SOFT_BLOCK.x] = x;
    values[tail + SOFT_BLOCK.y] = y;
    values[tail + SOFT_BLOCK.vx] = vx;
    values[tail + SOFT_BLOCK.vy] = vy;
    values[tail + SOFT_BLOCK.omega] = omega;
    values[tail + SOFT_BLOCK.present] = Number(this.instance.isPresent);
    values[tail + SOFT_BLOCK.jumps] = this.assembly.engine.bodies.jumpsOf(this.index);
    this.built.writePoints(values, at, SOFT_POINT, this.soft.showStress);
  }

  potentialEnergy(): number {
    return this.instance.energy();
  }

  fieldChanged(): void {
    this.resistanceChanged();
  }

  resistanceChanged(): void {
    this.built.setMaterial(this.material());
  }

  carryFrom(previous: SimSoftBody, renumbered: Map<number, number>): void {
    renumbered.set(previous.index, this.index);
    if (startOf(previous.soft) === startOf(this.soft))
      this.built.carry(previous.built, (place) => blendOf(previous.mesh, place));
    if (!previous.instance.isPresent) this.instance.remove();
  }

  joinRun(): void {
    const { scene } = this.assembly;
    const connectors = this.mesh.grips.map(({ by }) => scene.objects[by]).filter(isConnector);
    const held = connectors.flatMap(({ a, b }) => [a, b]).filter(({ object }) => findObject(scene, object, 'body'));
    bringNodes(this.assembly, this.built.bodies, held);
  }

  private material(): SoftBodyMaterial {
    const live = this.assembly.live.get(this.soft);
    const suited = suitedMaterial(this.soft);
    const { youngsModulus = suited.youngsModulus, pressure = suited.pressure } = live;
    const { skinStiffness = suited.skinStiffness, poissonRatio, damping, friction, staticFriction = friction } = live;
    const resistance = this.assembly.resistance();
    return { youngsModulus, poissonRatio, pressure, skinStiffness, damping, friction, staticFriction, resistance };
  }
}
