import type { FieldPath } from '../field-path';
import type { FormulaScope } from '.';
import { variableScope } from './variables';
import type { Owner } from '../references';
import { hasObject, type Scene } from '../scene';

/** What a rule may ask of `it` and `other`, the bodies of its event. */
export const EVENT_QUANTITIES = ['x', 'y', 'angle', 'vx', 'vy', 'omega', 'speed', 'mass'] as const;

const EVERYWHERE = ['t', 'pointer.x', 'pointer.y'];
const IN_RULES = ['it', 'other'].flatMap((role) => EVENT_QUANTITIES.map((quantity) => `${role}.${quantity}`));

function localNames(owner: Owner, path: FieldPath): string[] {
  const kind = 'kind' in owner ? owner.kind : 'world';
  if (kind === 'field') return ['x', 'y', 'vx', 'vy', 'mass'];
  if (kind === 'rule') return path[0] === 'when' ? [] : IN_RULES;
  return path[0] === 'drive' ? ['x0', 'y0', 'angle0'] : [];
}

/**
 * The names that a formula field may use in a run, for checking it before there is one.
 * `quantitiesOf` lists those of an object or the world; without it, any quantity passes.
 */
export function checkingScope(
  scene: Scene,
  owner: Owner,
  path: FieldPath,
  quantitiesOf?: (id: string) => string[],
): FormulaScope {
  const variables = variableScope(scene);
  const plain = [...EVERYWHERE, ...localNames(owner, path)];
  const isQuantity = (name: string): boolean => {
    const [id, ...rest] = name.split('.');
    const exists = id === 'world' || hasObject(scene, id);
    return exists && rest.length === 1 && (quantitiesOf?.(id).includes(rest[0]) ?? true);
  };
  const quantities = (id: string): string[] => (quantitiesOf?.(id) ?? []).map((quantity) => `${id}.${quantity}`);
  return {
    ...variables,
    random: () => 0,
    resolve: (name) => (plain.includes(name) || isQuantity(name) ? () => 0 : variables.resolve?.(name)),
    names: () => [...plain, ...(variables.names?.() ?? []), ...['world', ...scene.order].flatMap(quantities)],
  };
}
