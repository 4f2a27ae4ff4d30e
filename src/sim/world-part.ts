import { ROLE } from '../physics/world/bodies';
import { GROUND } from '../physics/world/create';
import {
  angularMomentum,
  elasticEnergy,
  gravitationalEnergy,
  kineticEnergy,
  momentumX,
  momentumY,
  total,
} from '../physics/world/totals';
import type { Assembly } from './assembly';
import type { SimInput } from './input';
import type { Part, Quantities } from './part';

/** The world's own quantities, and the pointer's grab. */
export class WorldPart implements Part {
  /** The energy that there would be if none had been lost. */
  private baseline = 0;
  private lostBeforeEdit = 0;

  constructor(private readonly assembly: Assembly) {}

  /** Also called on a new run, once its parts are connected. */
  resume(): void {
    this.baseline = this.energy() + this.lostBeforeEdit;
  }

  beforeStep(): void {
    this.assembly.grab.update();
  }

  input(event: SimInput): void {
    const { grab } = this.assembly;
    if (event.type === 'grab') grab.take(event.point, event.radius);
    else if (event.type === 'drag') grab.moveTo(event.point);
    else if (event.type === 'release') grab.release();
  }

  quantities(): Quantities {
    const { engine } = this.assembly;
    return {
      energy: () => this.energy(),
      kinetic: () => total(engine, kineticEnergy),
      gravitational: () => this.gravitational(),
      elastic: () => elasticEnergy(engine),
      lost: () => this.baseline - this.energy(),
      px: () => total(engine, momentumX),
      py: () => total(engine, momentumY),
      angularMomentum: () => total(engine, angularMomentum),
      bodies: () => this.bodyCount(),
      evaluations: () => engine.evaluations,
    };
  }

  save(): number {
    return this.baseline;
  }

  load(saved: unknown): void {
    this.baseline = saved as number;
  }

  carryFrom(previous: WorldPart): void {
    this.lostBeforeEdit = previous.baseline - previous.energy();
    const { grab, owners } = previous.assembly;
    if (grab.body < 0) return;
    const id = owners.bodies[grab.body];
    const first = id === undefined ? -1 : this.assembly.owners.bodies.indexOf(id);
    const body = first + grab.body - owners.bodies.indexOf(id);
    if (first >= 0 && this.assembly.owners.bodies[body] === id) this.assembly.grab.takeOver(grab, body);
  }

  private gravitational(): number {
    let energy = total(this.assembly.engine, gravitationalEnergy);
    for (const part of this.assembly.parts.values()) energy += part.potentialEnergy?.() ?? 0;
    return energy;
  }

  private energy(): number {
    const { engine } = this.assembly;
    return total(engine, kineticEnergy) + this.gravitational() + elasticEnergy(engine);
  }

  /** Those of the scene and their copies; not nodes, nor anything that only serves the engine. */
  private bodyCount(): number {
    const { assembly } = this;
    const { present, role, count } = assembly.engine.bodies;
    let bodies = 0;
    for (let body = GROUND + 1; body < count; body++) {
      if (present[body] && role[body] === ROLE.RIGID && !assembly.idOfBody(body)?.startsWith('#')) bodies++;
    }
    return bodies;
  }
}
