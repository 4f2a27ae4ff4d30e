import type { SceneObject } from '../../src/scene/kinds';

/** What the user calls it: its name, or else its id. */
export function objectName(object: SceneObject): string {
  return object.name || object.id;
}
