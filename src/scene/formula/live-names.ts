import type { FieldPath } from '../field-path';
import { parseForceQuantity } from '../force-quantities';
import { POINTER_NAMES } from '../inputs';
import { kindOf } from '../kinds';
import type { Body } from '../kinds/body';
import type { Rule } from '../kinds/rule';
import { EVENT_NAMES, nameAskedFor, ofEachRole } from '../kinds/rule/names';
import { ROLES } from '../kinds/rule/slots';
import type { FormulaScope } from '.';
import { variableScope } from './variables';
import type { Owner } from '../references';
import { findObject, hasObject, objectFilter, type Scene } from '../scene';

const EVERYWHERE = ['t', ...POINTER_NAMES];

const withVariables = objectFilter((object) => 'variables' in object && object.kind === 'body');

/** Those that depend on the scene or on the rule's trigger, which its kind cannot know. */
function namesOfRule(scene: Scene, { when }: Rule, [field]: FieldPath): string[] {
  if (field === 'when' && when.type === 'formula') return [];
  const own = withVariables(scene).flatMap((body) => Object.keys((body as Body).variables ?? {}));
  return [...(field === 'when' ? EVENT_NAMES : []), ...ofEachRole([...new Set(own)])];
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
  const plain = [...EVERYWHERE, ...(('kind' in owner && kindOf(owner).formulaNames?.(path)) || [])];
  const isRule = 'kind' in owner && owner.kind === 'rule';
  if (isRule) plain.push(...namesOfRule(scene, owner, path));
  const isName = (name: string): boolean => {
    const asked = isRule && path.at(-1) === 'text' && nameAskedFor(name);
    if (!asked) return false;
    if (asked.isWinner) return findObject(scene, asked.of, 'ranking') !== undefined;
    return hasObject(scene, asked.of) || ROLES.some((role) => role === asked.of);
  };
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
    resolve: (name) => (plain.includes(name) || isQuantity(name) || isName(name) ? () => 0 : variables.resolve?.(name)),
    names: () => [...plain, ...(variables.names?.() ?? []), ...['world', ...scene.order].flatMap(quantities)],
  };
}
