import type { Engine, SoftBody } from '../../physics';

/** A soft body as rules and the camera know it. In events it goes by its first node. */
export class SoftInstance {
  readonly index: number;

  constructor(
    private readonly engine: Engine,
    readonly built: SoftBody,
    readonly id: string,
    readonly tag: string | undefined,
  ) {
    this.index = built.bodies[0];
  }

  get isPresent(): boolean {
    return this.engine.bodies.isPresent(this.index);
  }

  /** What its strain holds, J. */
  energy(): number {
    return this.isPresent ? this.built.energy() : 0;
  }

  /** Of its centre of mass. It goes on wobbling and turning as it did. */
  setVelocity(vx: number, vy: number): void {
    const { bodies } = this.engine;
    const motion = this.built.motion();
    const [dx, dy] = [vx - motion.vx, vy - motion.vy];
    for (const node of this.built.bodies) {
      const own = bodies.motionOf(node);
      bodies.setVelocity(node, own.vx + dx, own.vy + dy);
    }
  }

  remove(): void {
    this.engine.ledger.addWork(-this.energy());
    for (const node of this.built.bodies) this.engine.bodies.setPresent(node, false);
  }
}
