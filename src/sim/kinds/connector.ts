import { strokeCuts } from '../../math/polygon';
import type { Vec2 } from '../../math/vec2';
import type { Ends, Engine } from '../../physics';
import type { Anchor } from '../../scene/anchor';
import { hullsOf } from '../../scene/contact';
import { shapesAt } from '../../scene/kinds/body/geometry';
import type { Joint } from '../../scene/kinds/joint';
import type { Spring } from '../../scene/kinds/spring';
import { findObject, type Scene } from '../../scene/scene';
import type { Assembly } from '../assembly';
import { CONNECTOR_BLOCK } from '../blocks';

/** For each convex piece that the engine has of the anchor's body, whether it is of a shape at the anchor. */
function hullsAt(scene: Scene, { object, point }: Anchor): boolean[] | undefined {
  const body = findObject(scene, object, 'body');
  if (!body) return undefined;
  const held = new Set(shapesAt(body, point));
  return body.shapes.flatMap((shape) => hullsOf(body, shape).map(() => held.has(shape)));
}

/** Keeps from colliding whatever the connector says must not: for as long as the engine's `joint` holds, if it has one. */
export function excludeEnds(
  { scene, engine }: Assembly,
  connector: Joint | Spring,
  { a, b }: Ends,
  joint?: number,
): void {
  if (connector.collide) return;
  const [atA, atB] = connector.collideElsewhere ? [connector.a, connector.b].map((end) => hullsAt(scene, end)) : [];
  if (!atA || !atB) return engine.contacts.exclude(a.body, b.body, joint);
  engine.contacts.excludeShapes(a.body, b.body, joint, (body, place) => (body === a.body ? atA : atB)[place]);
}

export const isHandedOn = (body: number, built: Ends, now: Ends): boolean =>
  (built.a.body === body && now.a.body !== body) || (built.b.body === body && now.b.body !== body);

/** Whether scissors cross the straight line between the ends of a connector that is there to be seen. */
export function isSnipped({ bodies }: Engine, { a, b }: Ends, { from, to }: { from: Vec2; to: Vec2 }): boolean {
  const isThere = bodies.isPresent(a.body) && bodies.isPresent(b.body);
  return isThere && strokeCuts(from, to, bodies.worldPoint(a), bodies.worldPoint(b));
}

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
