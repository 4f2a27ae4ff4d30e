import type { FieldPath } from '../field-path';
import { parseForceQuantity } from '../force-quantities';
import { POINTER_NAMES } from '../inputs';
import { kindOf } from '../kinds';
import type { FormulaScope } from '.';
import { variableScope } from './variables';
import type { Owner } from '../references';
import { findObject, hasObject, type Scene } from '../scene';

const EVERYWHERE = ['t', ...POINTER_NAMES];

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
  const plain = [...EVERYWHERE, ...(('kind' in owner && kindOf(owner).formulaNames?.(path)) || [])];
  const isQuantity = (name: string): boolean => {
    const [id, ...rest] = name.split('.');
    const exists = id === 'world' || hasObject(scene, id);
    if (findObject(scene, id, 'body') && parseForceQuantity(rest.join('.'), (source) => hasObject(scene, source)))
      return true;
    return exists && rest.length === 1 && (quantitiesOf?.(id).includes(rest[0]) ?? true);
  };
  const quantities = (id: string): string[] => (quantitiesOf?.(id) ?? []).map((quantity) => `${id}.${quantity}`);
  // The canvas and the outline show an object's name, but a formula wants its id.
  const meant = (name: string): string | undefined => {
    const [head, ...rest] = name.split('.');
    return scene.order
      .filter((id) => scene.objects[id].name?.toLowerCase() === head.toLowerCase())
      .map((id) => [id, ...rest].join('.'))
      .find((byId) => isQuantity(byId) || findObject(scene, byId, 'variable'));
  };
  return {
    ...variables,
    meant,
    random: () => 0,
    resolve: (name) => (plain.includes(name) || isQuantity(name) ? () => 0 : variables.resolve?.(name)),
    names: () => [...plain, ...(variables.names?.() ?? []), ...['world', ...scene.order].flatMap(quantities)],
  };
}
