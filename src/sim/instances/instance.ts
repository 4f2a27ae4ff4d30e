import { parsePath, withValue } from '../../scene/field-path';
import type { Body } from '../../scene/kinds/body';
import type { FieldValue } from '../../scene/settable';
import { bodyOfPiece, type Piece } from './piece';
import { NEW_PLATFORMER, type PlatformerState } from '../systems/controls/platformer/state';
import type { Motion } from '../systems/drives/motion';
import { firstFacing } from './sprite-frames';
import type { TrailRecord } from './trail';

/** What a run remembers of a body beyond its physics. It is plain data, and is saved as it is. */
export interface InstanceState extends PlatformerState {
  /** The engine's body, and the one that it is a copy of, which is the same for an original. */
  index: number;
  model: number;
  /** Counts the copies made in the run, from 1. Zero for an original. */
  serial: number;
  /** Its place among its model's copies in a frame. */
  slot: number;
  /** Set if it is only a piece of its body. */
  piece?: Piece;
  /** The id of the emitter that made it, if one did, and how long ago. */
  emitter: string;
  age: number;
  /** Where it started, and so where it respawns. */
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  omega: number;
  /** How much it has grown by merging. */
  scale: number;
  facing: number;
  running: boolean;
  /** Seconds into its sprite's animation. */
  animated: number;
  /** Whether a rule has set it gliding, in place of its own motion; and if it is dynamic, whither and how fast. */
  gliding: boolean;
  targetX: number;
  targetY: number;
  glideSpeed: number;
  /** The fields that have been set on it alone, by their paths. It is replaced, and never changed. */
  own?: Readonly<Record<string, FieldValue>>;
}

export function newInstanceState(body: Body, index: number, model = index): InstanceState {
  const [[x, y], [vx, vy]] = [body.position, body.velocity];
  const start = { x, y, angle: body.angle, vx, vy, omega: body.angularVelocity };
  const look = { scale: 1, facing: body.sprite ? firstFacing(body.sprite) : 0, running: false, animated: 0 };
  const glide = { gliding: false, targetX: 0, targetY: 0, glideSpeed: 0 };
  return { index, model, serial: 0, slot: -1, emitter: '', age: 0, ...start, ...look, ...glide, ...NEW_PLATFORMER };
}

/** A body that does more than obey forces. Others get one only when something happens to them. */
export class Instance {
  motion: Motion | undefined;
  trail: TrailRecord | undefined;
  /** Its angle at the start of the step. */
  angle = 0;

  /** As it now is. Until it has a field of its own, this is the one that it shares with its copies. */
  body: Body;

  constructor(
    /** Changed in place when a field is set on all of them. */
    private readonly shared: Body,
    readonly state: InstanceState,
  ) {
    this.body = shared;
    if (state.own ?? state.piece) this.setOwn(state.own);
  }

  setOwn(own: InstanceState['own']): void {
    const { piece } = this.state;
    this.state.own = own;
    this.body = Object.entries(own ?? {}).reduce(
      (body, [field, value]) => withValue(body, parsePath(field), value),
      piece ? bodyOfPiece(this.shared, piece) : this.shared,
    );
  }

  get index(): number {
    return this.state.index;
  }
}
