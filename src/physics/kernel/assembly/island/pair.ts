import { within } from '../memory';
import { Contact, ContactKey } from '../records';
import { Body } from './body';

/** A point's condition is that its speed of parting plus `bias` is not negative. */
@unmanaged
export class Push {
  bias: f64;
  impulse: f64;
}

/** A near contact while its island is advanced, and what the solver is asked of it. */
@unmanaged
export class Pair {
  a!: Body;
  b!: Body;
  /** The other end of a link, or else `b`. */
  node!: Body;
  key!: ContactKey;
  contact!: Contact;
  /** One bit for each point that the solver holds. */
  points: u8;
  /** Its manifold is that of the present poses. */
  isCurrent: bool;
  /** `points` and the biases are those of its manifold. */
  isPrepared: bool;
  /** It would close in this substep, so it must be held whatever was foreseen. */
  isWanted: bool;
  /** A rope's contact is always solved directly, since a light node cannot stop a heavy body by itself. */
  isRope: bool;
  /** The sign of the slip while kinetic friction acts, and otherwise zero. */
  sliding: i8;
  /** One bit for each point that touches at the start of the substep, or bears a load. */
  resting: u8;
  /** Where its rows start, in a direct solve. */
  firstRow: i32;
  /** The contact that answers for it in this drift, on a curve. */
  rider: Pair | null;

  pushes0: v128;
  pushes1: v128;
  slipBias: f64;
  /** On a curve: how far below zero its gap may end the drift. */
  slack: f64;
  /** The tangent impulse lies between these times the normal one. */
  leastFriction: f64;
  mostFriction: f64;
  /** The same for the rolling impulse, either way. */
  rollingArm: f64;
  /** B is a rope that is pulled round A. The next two are added to the arm of its friction on A, and multiply that friction. */
  isLaid: bool;
  extraArm: f64;
  grip: f64;
  tangentImpulse: f64;
  rollingImpulse: f64;

  /** How far into the substep its manifold belongs, or it will bounce. */
  time: f64;
  /** About the logarithm of how much its bounces in this substep have slowed it. */
  decay: f64;
  wasStruck: bool;
  /** It is sticky and has been hit; and a bond has since taken over from it. */
  hasHit: bool;
  isBonded: bool;
  /** The last impact that it was part of. */
  mark: i32;
  /** Its place in the queue of bounces, or −1. */
  place: i32;
  sequence: i32;
  /** How fast it will then be closing. */
  speed: f64;

  @inline
  push(point: i32): Push {
    return within<Push, Pair>(this, offsetof<Pair>('pushes0') + <usize>point * offsetof<Push>());
  }

  @inline
  holds(point: i32): bool {
    return (this.points & (1 << (<u8>point))) !== 0;
  }

  @inline
  get normalImpulse(): f64 {
    return this.push(0).impulse + this.push(1).impulse;
  }

  @inline
  makeSmooth(): void {
    this.leastFriction = this.mostFriction = this.rollingArm = this.slipBias = 0;
  }

  @inline
  clearImpulses(): void {
    this.push(0).impulse = this.push(1).impulse = this.tangentImpulse = this.rollingImpulse = 0;
  }
}
