import { distance } from '../../math/vec2';
import type { Attachment } from '../../physics/joints/create';
import { pointOf } from '../../physics/world/queries';
import type { State } from '../../physics/world/state';
import { CONNECTOR_BLOCK } from '../frame';

export interface Ends {
  a: Attachment;
  b: Attachment;
}

export function distanceBetween(state: State, { a, b }: Ends): number {
  return distance(pointOf(state, a.body, a.arm), pointOf(state, b.body, b.arm));
}

/** A connector whose body is absent is shown as broken. */
export function writeConnectorBlock(
  state: State,
  { a, b }: Ends,
  intact: number,
  force: number,
  values: Float64Array,
  at: number,
): void {
  values[at + CONNECTOR_BLOCK.intact] = intact & state.bodies.present[a.body] & state.bodies.present[b.body];
  values.set(pointOf(state, a.body, a.arm), at + CONNECTOR_BLOCK.ax);
  values.set(pointOf(state, b.body, b.arm), at + CONNECTOR_BLOCK.bx);
  values[at + CONNECTOR_BLOCK.force] = force;
}
