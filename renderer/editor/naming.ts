import { kindOf, type SceneObject } from '../../src/scene/kinds';
import { t } from '../ui/i18n';

/** What the user calls it: its name, or else its id. */
export function objectName(object: SceneObject): string {
  return object.name || object.id;
}

/** Such as "Body" or "Hinge", in English. */
export const titleOf = (object: SceneObject): string => kindOf(object).titleOf?.(object) ?? kindOf(object).title;

/** The same, translated. */
export const kindTitle = (object: SceneObject): string => t(titleOf(object));
