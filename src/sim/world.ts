import { ROLE } from '../physics/world/bodies';
import { GROUND } from '../physics/world/create';
import { wakeAll } from '../physics/world/edits';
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
import { OUTCOME } from './blocks';
import type { Quantities, SimObject } from './object';
import type { Run } from './run';

/** The world in a run: the totals over its bodies, its gravity and wind, and the game's values in a frame. */
export class SimWorld implements SimObject {
  /** The energy that there would be if none had been lost. */
  private baseline = 0;
  private lostBeforeEdit = 0;
  private readonly assembly: Assembly;

  constructor(private readonly run: Run) {
    this.assembly = run.assembly;
  }

  resume(): void {
    this.baseline = this.energy() + this.lostBeforeEdit;
  }

  quantities(): Quantities {
    const { engine } = this.assembly;
    const { game } = this.run;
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
      outcome: () => (game.state.outcome === OUTCOME.lost ? -1 : game.state.outcome),
    };
  }

  block(): Float64Array {
    return this.run.game.block(this.run.camera.state);
  }

  fieldChanged(): void {
    this.applySettings();
    wakeAll(this.assembly.engine);
  }

  save(): number {
    return this.baseline;
  }

  load(saved: number, isRestart: boolean): void {
    if (!isRestart) this.baseline = saved;
    this.applySettings();
  }

  carryFrom(previous: SimWorld): void {
    this.lostBeforeEdit = previous.baseline - previous.energy();
  }

  private applySettings(): void {
    const { gravity, air } = this.run.live.get(this.assembly.scene.world);
    const { settings } = this.assembly.engine;
    [settings.gravityX, settings.gravityY] = gravity;
    [settings.windX, settings.windY] = air?.wind ?? [0, 0];
  }

  private gravitational(): number {
    const { engine, systems, objects } = this.assembly;
    let potential = 0;
    for (const system of systems) potential += system.potentialEnergy?.() ?? 0;
    for (const object of objects.values()) potential += object.potentialEnergy?.() ?? 0;
    return total(engine, gravitationalEnergy) + potential;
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
      if (present[body] && role[body] === ROLE.RIGID && assembly.idOfBody(body) !== undefined) bodies++;
    }
    return bodies;
  }
}
