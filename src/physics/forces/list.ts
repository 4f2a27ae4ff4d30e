import { UNSET_FLOAT } from '../../math/unboxed';

/** Those whose size a solve finds, along a direction that the geometry gives. */
type Reaction = 'joint' | 'cord' | 'normal' | 'friction';
type Origin = 'weight' | 'applied' | 'drag' | 'ground' | 'generator' | 'upthrust' | 'attraction' | 'spring' | Reaction;

/** One force on a body: `amount` times (x, y), with `amount` times `turn` as its torque about the centre of mass. */
export class SourcedForce {
  type: Origin = 'weight';
  /** The generator, spring or joint; for a contact or an attraction, the other body; otherwise −1. */
  source = -1;
  /** For a bond, the body that this one has stuck to; otherwise −1. */
  partner = -1;
  /** Tells the rows of one joint apart, and the spans of one cord. */
  part = 0;
  /** A reaction's size, which may be negative, so that its direction is known even while it is idle. Otherwise 1. */
  amount = UNSET_FLOAT;
  x = UNSET_FLOAT;
  y = UNSET_FLOAT;
  turn = UNSET_FLOAT;
  /** From the centre of mass to where it acts. */
  armX = UNSET_FLOAT;
  armY = UNSET_FLOAT;

  get isReaction(): boolean {
    const { type } = this;
    return type === 'joint' || type === 'cord' || type === 'normal' || type === 'friction';
  }

  /** Once its direction and its arm are set: gives it their moment. */
  lever(): void {
    this.turn = this.armX * this.y - this.armY * this.x;
  }
}

/** The forces on one body are the first `count` of `items`. Filling it again reuses them. */
export class ForceList {
  count = 0;
  readonly items: SourcedForce[] = [];

  /** A force of nothing, at the centre of mass, for the caller to fill in. */
  add(type: Origin, source = -1, part = 0): SourcedForce {
    if (this.count === this.items.length) this.items.push(new SourcedForce());
    const force = this.items[this.count++];
    force.type = type;
    force.source = source;
    force.partner = -1;
    force.part = part;
    force.amount = 1;
    force.x = force.y = force.turn = force.armX = force.armY = 0;
    return force;
  }
}
