import type { Ends, Engine } from '../../physics';
import { CONNECTOR_BLOCK } from '../blocks';

/** A connector whose body is absent is shown as broken. */
export function writeConnectorBlock(
  { bodies }: Engine,
  { a, b }: Ends,
  intact: boolean,
  force: number,
  values: Float64Array,
  at: number,
): void {
  values[at + CONNECTOR_BLOCK.intact] = intact && bodies.isPresent(a.body) && bodies.isPresent(b.body) ? 1 : 0;
  values.set(bodies.worldPoint(a), at + CONNECTOR_BLOCK.ax);
  values.set(bodies.worldPoint(b), at + CONNECTOR_BLOCK.bx);
  values[at + CONNECTOR_BLOCK.force] = force;
}
