import { cloneData } from '../../../src/scene/field-path';
import type { Scene } from '../../../src/scene/scene';
import { editorKindOf } from '../../kinds';

/** The scene with what it says changed: its names, its notes and its rules' messages. What a player must type stays. */
export function reworded(scene: Scene, reword: (text: string) => string): Scene {
  const copy = cloneData(scene);
  const levels = copy.levels ?? [];
  for (const level of levels) if (level.name) level.name = reword(level.name);
  for (const object of [...Object.values(copy.objects), ...levels.flatMap(({ contents }) => contents?.objects ?? [])]) {
    if (typeof object === 'string') continue;
    if (object.name) object.name = reword(object.name);
    editorKindOf(object).reword?.(object, reword);
  }
  return copy;
}
