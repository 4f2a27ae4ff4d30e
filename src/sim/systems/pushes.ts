import { add, type Vec2 } from '../../math/vec2';
import type { RunServices } from '../services';
import type { System } from '../system';

/** On one of the engine's bodies, at its centre of mass and along the world's axes. */
type Push = [body: number, force: Vec2, torque: number];

/** The forces that a program applies, each for one step and on top of the body's own. */
export class Pushes implements System {
  readonly stopsWithGame = true;
  private readonly coming = new Map<number, Push>();
  /** They bear theirs until the next step begins, so that it is among the forces that are read after this one. */
  private pushed: number[] = [];

  constructor(private readonly run: RunServices) {}

  add([body, force, torque]: Push): void {
    const [, otherForce, otherTorque] = this.coming.get(body) ?? [body, [0, 0] as Vec2, 0];
    this.coming.set(body, [body, add(otherForce, force), otherTorque + torque]);
  }

  beginStep(): void {
    if (this.pushed.length === 0) return;
    for (const body of this.pushed) this.relieve(body);
    this.pushed = [];
  }

  /** After controls and formulas have set their forces. */
  beforeStep(): void {
    if (this.coming.size === 0) return;
    for (const [body, force, torque] of this.coming.values())
      this.run.assembly.engine.bodies.addLoad(body, ...force, torque);
    this.pushed = [...this.coming.keys()];
    this.coming.clear();
  }

  bodyRemoved(body: number): void {
    this.coming.delete(body);
    if (!this.pushed.includes(body)) return;
    this.relieve(body);
    this.pushed = this.pushed.filter((other) => other !== body);
  }

  save(): [coming: Push[], pushed: number[]] {
    return [[...this.coming.values()], this.pushed];
  }

  load([coming, pushed]: ReturnType<Pushes['save']>): void {
    this.coming.clear();
    for (const push of coming) this.coming.set(push[0], push);
    this.pushed = pushed;
  }

  /** A soft body's nodes follow its first. */
  carryFrom(previous: Pushes, renumbered: Map<number, number>): void {
    const { owners } = previous.run.assembly;
    for (const [old, force, torque] of previous.coming.values()) {
      const first = previous.run.assembly.engine.bodies.isNode(old) ? owners.bodies.indexOf(owners.bodies[old]) : old;
      const body = (renumbered.get(first) ?? NaN) + old - first;
      if (body >= 0) this.coming.set(body, [body, force, torque]);
    }
  }

  private relieve(index: number): void {
    const { bodies } = this.run.assembly.engine;
    const { force = [0, 0], torque = 0 } = this.run.registry.bodyOf(index) ?? {};
    bodies.setForce(index, force[0], force[1]);
    bodies.setTorque(index, torque);
  }
}
