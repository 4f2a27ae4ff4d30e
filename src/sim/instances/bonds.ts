// What has stuck to what, in the scene's terms.
import type { Engine } from '../../physics';
import type { Bond } from '../frame';
import type { RunServices } from '../services';

/** A bond outlasts an edit unless that has moved or removed one of its bodies, or has left neither of them sticky. */
export function carryBonds(from: Engine, { assembly, registry }: RunServices, renumbered: Map<number, number>): void {
  const { bodies, bonds } = assembly.engine;
  const hasStayed = (old: number): boolean => {
    const body = renumbered.get(old);
    return body !== undefined && bodies.isPresent(body) && bodies.jumpsOf(body) === from.bodies.jumpsOf(old);
  };
  for (const pair of from.bonds.list().filter((both) => both.every(hasStayed))) {
    const now = pair.map((old) => renumbered.get(old)!);
    const isSticky = now.some((body) => registry.prototypeOf(body)?.body.sticky);
    if (isSticky && now.some((body) => bodies.isDynamic(body))) bonds.add(now[0], now[1]);
  }
}

/** Those of the scene's own bodies, and not of copies. Undefined if there are none. */
export function namedBonds(engine: Engine, owners: readonly string[]): Bond[] | undefined {
  const named = engine.bonds
    .list()
    .filter((pair) => pair.every((body) => engine.bodies.modelOf(body) === body))
    .map(([holder, held]): Bond => ({ holder: owners[holder], held: owners[held] }));
  return named.length > 0 ? named : undefined;
}
