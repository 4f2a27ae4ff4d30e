// What a rule's formulas and messages can name besides the scene's variables and quantities.
import { ROLES } from './slots';

/** What a rule may ask of `it` and `other`, the bodies of its event, and of its `copy`. */
export const EVENT_QUANTITIES = ['x', 'y', 'angle', 'vx', 'vy', 'omega', 'speed', 'mass'] as const;

/** Of two bodies' meeting: the impulse, the closing speed and the place. A break has only a place. */
export const IMPACT_NAMES = {
  'impact.strength': 'impulse',
  'impact.speed': 'speed',
  'impact.x': 'x',
  'impact.y': 'y',
} as const;

export const ofEachRole = (keys: readonly string[]): string[] =>
  ROLES.flatMap((role) => keys.map((key) => `${role}.${key}`));

export const EVENT_NAMES = [...ofEachRole(EVENT_QUANTITIES), ...Object.keys(IMPACT_NAMES)];

/** For what stands between a message's braces, if it asks for a name, as `it.name` and a ranking's `winner` do. */
export function nameAskedFor(formula: string): { of: string; isWinner: boolean } | undefined {
  const [, of, word] = /^\s*([\p{L}_][\p{L}\p{N}_-]*)\.(name|winner)\s*$/u.exec(formula) ?? [];
  return of === undefined ? undefined : { of, isWinner: word === 'winner' };
}
