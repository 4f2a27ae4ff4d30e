// The actions that make bodies and particles.
import type { Vec2 } from '../../../math/vec2';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import { message, PlumbError } from '../../../scene/message';
import type { Prototype } from '../../instances/registry';
import type { SimEmitter } from '../emitter';
import { type Compiler, type Compiling, isMeantBy } from './acting';
import { originalId } from '../../../scene/part-copies';

const MAX_SPAWNED = 5000;
const MAX_SPAWNED_AT_ONCE = 250;

/** Call it before each body is made. It stops a run that makes too many. */
export function countSpawn({ rule: { id }, run: { game, registry } }: Compiling): void {
  if (++game.spawns <= MAX_SPAWNED_AT_ONCE && registry.copyCount < MAX_SPAWNED) return;
  const problem = message('{{id}} is spawning bodies without end. Give it a cool-down, or remove the copies.', { id });
  throw new PlumbError({ ...problem, objectId: id });
}

/** A copy starts as its design does. That of a body of the event starts where that body is, or was last. */
export const spawn: Compiler<ActionOf<'spawn'>> = (action, compiling) => {
  const { rule, run, formula, targets } = compiling;
  const { registry, context } = run;
  const [x, y] = ['x', 'y'].map(formula);
  const make = (prototype: Prototype, position: Vec2): number => {
    const { angle, velocity } = prototype.body;
    countSpawn(compiling);
    return registry.spawn(prototype, { position: [x?.() ?? position[0], y?.() ?? position[1]], angle, velocity }).index;
  };
  if (action.body ?? action.tag) {
    const prototypes = [...registry.allPrototypes()].filter(
      ({ body }) => isMeantBy(action)(body) && originalId(body.id) === body.id,
    );
    return () => rule.made(prototypes.map((prototype) => make(prototype, prototype.body.position)));
  }
  const originals = targets(action, true);
  return () =>
    rule.made(
      originals().flatMap((index) => {
        const prototype = registry.prototypeOf(index);
        return prototype ? make(prototype, context.engine.bodies.positionOf(index)) : [];
      }),
    );
};

export const burst: Compiler<ActionOf<'burst'>> = ({ emitter, body, tag, at }, { rule, run, formula, targets }) => {
  const count = formula('count')!;
  const emit = (place?: number): void =>
    (run.assembly.objects.get(emitter) as SimEmitter | undefined)?.burst(Math.max(0, Math.round(count())), place);
  if (!(body ?? tag)) return () => emit(at && rule.roles[at] >= 0 ? rule.roles[at] : undefined);
  const places = targets({ body, tag });
  return () => places().forEach((index) => emit(index));
};
