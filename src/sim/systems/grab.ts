import type { Vec2 } from '../../math/vec2';
import { objectFilter, type Scene } from '../../scene/scene';
import type { Assembly } from '../assembly';
import type { SimInput } from '../input';
import type { System } from '../system';

/** The copies of a hidden template are seen. */
const outOfReach = objectFilter(
  (object) => object.locked || (object.hidden && !('template' in object && object.template)),
);

export const idsOutOfReach = (scene: Scene): string[] => outOfReach(scene).map(({ id }) => id);

/** A grab names what is locked or hidden just now, so that a replay catches the same body whatever has changed since. */
export function grabInput(scene: Scene, point: Vec2, radius: number): SimInput {
  return { type: 'grab', point, radius, except: idsOutOfReach(scene) };
}

/** The body that the pointer holds. */
export class PointerGrab implements System {
  constructor(private readonly assembly: Assembly) {}

  input(event: SimInput): void {
    const { grab } = this.assembly.engine;
    if (event.type === 'grab') {
      const except = new Set<string | undefined>(event.except);
      grab.take(event.point, event.radius, (body) => !except.has(this.assembly.idOfBody(body)));
    } else if (event.type === 'drag') grab.moveTo(event.point);
    else if (event.type === 'release') grab.release();
  }

  beginStep(): void {
    this.assembly.engine.grab.update();
  }

  bodyRemoved(body: number): void {
    const { grab } = this.assembly.engine;
    if (grab.body === body) grab.release();
  }

  /** A rope or a cloth has many bodies, and the same one of them stays held. */
  carryFrom(previous: PointerGrab): void {
    const { owners } = previous.assembly;
    const { grab } = previous.assembly.engine;
    if (grab.body < 0) return;
    const id = owners.bodies[grab.body];
    const first = id === undefined ? -1 : this.assembly.owners.bodies.indexOf(id);
    const body = first + grab.body - owners.bodies.indexOf(id);
    if (first >= 0 && this.assembly.owners.bodies[body] === id) this.assembly.engine.grab.takeOver(grab, body);
  }
}
