import { checkWholeScene, hasNodes } from '../../../src/scene/checks/whole-scene';
import { LIMITS } from '../../../src/scene/limits';
import { message, PlumbError } from '../../../src/scene/message';
import type { Scene } from '../../../src/scene/scene';
import type { Edit } from './edit';

/** Pasting or repeating must not grow a scene past what a file may hold, or it could be saved and never reopened. */
export function refuseOvergrowth(_draft: Scene, { before, after, patches }: Edit): void {
  if (after.order.length <= before.order.length) return;
  if (after.order.length > LIMITS.objects) throw new PlumbError(message('A scene holds at most 100,000 objects.'));
  const addsNodes = patches.some(
    ({ op, path, value }) => op === 'add' && path.length === 2 && path[0] === 'objects' && hasNodes(value),
  );
  const [fault] = addsNodes ? checkWholeScene(after) : [];
  if (fault) throw new PlumbError(fault);
}
