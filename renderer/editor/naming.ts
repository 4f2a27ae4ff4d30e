import { kindOf, type SceneObject } from '../../src/scene/kinds';
import type { Scene } from '../../src/scene/scene';
import { t } from '../ui/i18n';
import type { Level } from '../../src/scene/scene';

/** What the user calls it: its name, or else its id. */
export function objectName(object: SceneObject): string {
  return object.name || object.id;
}

/** The same in a list, where a slider with no name of its own goes by that of its variable. */
export function listedName(object: SceneObject, { objects }: Pick<Scene, 'objects'>): string {
  const name = object.kind === 'variableSlider' && !object.name && objects[object.variable]?.name;
  return name ? t('Slider of {{name}}', { name }) : objectName(object);
}

/** Such as "Body" or "Hinge", in English. */
export const titleOf = (object: SceneObject): string => kindOf(object).titleOf?.(object) ?? kindOf(object).title;

/** The same, translated. */
export const kindTitle = (object: SceneObject): string => t(titleOf(object));

export const levelName = ({ name }: Level, place: number): string =>
  name ?? t('Level {{number}}', { number: place + 1 });
