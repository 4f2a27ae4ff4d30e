// What every action is compiled from.
import { hypot } from '../../../math/portable';
import type { Evaluate } from '../../../scene/formula';
import type { Rule } from '../../../scene/kinds/rule';
import { type Role, ROLES, type Target } from '../../../scene/kinds/rule/slots';
import { hasObject, type Scene } from '../../../scene/scene';
import type { StepEvent } from '../../events';
import type { RunServices } from '../../services';
import { originalId } from '../../../scene/part-copies';

/** What one formula has besides, or in place of, what the rule's others have. */
export interface OwnScope {
  random: Evaluate;
  constants?: ReadonlyMap<string, number>;
}

/** A rule, as its actions see it. */
export interface ActingRule {
  id: string;
  readonly rule: Rule;
  /** The engine's bodies in the event that is being acted on, or −1. */
  readonly roles: Readonly<Record<Role, number>>;
  /** That event, if it is one of a step's. */
  readonly meeting?: Readonly<StepEvent>;
  /** All the bodies of its latest copy, of which `roles.copy` is the first. */
  readonly copies: readonly number[];
  made(copies: readonly number[]): void;
  /** Compiles one of the rule's formulas, whose value is then sure to be finite or else to stop the run. */
  compile(field: string, text: string, own?: OwnScope): Evaluate;
}

export interface Compiling {
  rule: ActingRule;
  run: RunServices;
  /** Of the action's field with this key. Undefined if it is left out. */
  formula(key: string): Evaluate | undefined;
  /** The same with a scope of its own, for a field that is never left out. */
  scoped(key: string, own: OwnScope): Evaluate;
  /** The same for a text with formulas in braces. */
  text(key: string): () => string;
  /** Finds the engine's bodies that are meant when it acts. A body stands for its copies too. */
  targets(target: Target, evenRemoved?: boolean): () => number[];
}

export type Compiler<Action> = (action: Action, compiling: Compiling) => () => void;

/** An object with that id comes first. */
export const roleCalled = (scene: Scene, name: string): Role | undefined =>
  hasObject(scene, name) ? undefined : ROLES.find((role) => role === name);

export function eventQuantity({ context, registry }: RunServices, index: number, quantity: string): number {
  const { bodies } = context.engine;
  if (index < 0) return NaN;
  const soft = registry.softs.get(index);
  if (soft) return quantity === 'angle' ? soft.built.angle() : context.assembly.quantity(`${soft.id}.${quantity}`)();
  if (quantity === 'x' || quantity === 'y' || quantity === 'angle') return bodies.poseOf(index)[quantity];
  if (quantity === 'mass') return bodies.bulkOf(index).mass;
  const motion = bodies.motionOf(index);
  return quantity === 'speed' ? hypot(motion.vx, motion.vy) : motion[quantity as 'vx' | 'vy' | 'omega'];
}

export const isMeantBy =
  ({ body, tag }: Target) =>
  (names: { id: string; tag?: string }): boolean =>
    body === undefined ? names.tag === tag : originalId(names.id) === body;

export function targetsOf(target: Target, rule: ActingRule, run: RunServices, evenRemoved = false): () => number[] {
  const { registry, context } = run;
  const { body, tag, role = 'it' } = target;
  if (body === undefined && tag === undefined) {
    const canAct = (index: number): boolean => index >= 0 && (evenRemoved || context.engine.bodies.isPresent(index));
    return () => (role === 'copy' ? rule.copies : [rule.roles[role]]).filter(canAct);
  }
  const isMeant = isMeantBy(target);
  const prototypes = [...registry.allPrototypes()].filter((prototype) => isMeant(prototype.body));
  const softs = [...registry.softs.values()].filter(isMeant);
  return () => [
    ...prototypes.flatMap((prototype) => {
      const members = registry.membersOf(prototype);
      return evenRemoved && !prototype.body.template ? [...new Set([prototype.model, ...members])] : members;
    }),
    ...softs.filter(({ isPresent }) => isPresent || evenRemoved).map(({ index }) => index),
  ];
}

/** An action that does the same to each of its targets. */
export function onEach<Action extends Target>(
  compile: (action: Action, compiling: Compiling) => (index: number) => void,
): Compiler<Action> {
  return (action, compiling) => {
    const [targets, act] = [compiling.targets(action), compile(action, compiling)];
    return () => targets().forEach((index) => act(index));
  };
}
