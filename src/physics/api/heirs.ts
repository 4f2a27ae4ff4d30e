import type { Vec2 } from '../../math/vec2';
import type { Ends } from '../joints/create';
import { handBack, handOver, presentEnd } from '../world/handovers';
import type { State } from '../world/state';

/** `engine.heirs`: for a body that pieces take the place of. They must have been added with its frame and its pose. */
export class HeirApi {
  constructor(
    private readonly state: State,
    private readonly grabJoint: number,
  ) {}

  /**
   * Gives each end of a joint, rope or spring that the body holds to the piece that `heirAt` names for that point of the
   * body's frame, or leaves it if that is −1. A pulley's cord and a bond stay with the body.
   */
  handOver(body: number, heirAt: (point: Vec2) => number): void {
    handOver(this.state, body, heirAt, this.grabJoint);
  }

  /** Undoes that for one piece, as its removal does too. */
  handBack(piece: number): void {
    handBack(this.state, piece);
  }

  /** Where the ends that a joint was built with are now held. */
  ofJoint(joint: number, ends: Ends): Ends {
    const { state } = this;
    if (state.handovers.count === 0) return ends;
    return { a: presentEnd(state, joint, ends.a), b: presentEnd(state, joint, ends.b) };
  }

  ofSpring(spring: number, ends: Ends): Ends {
    return this.ofJoint(-1 - spring, ends);
  }
}
