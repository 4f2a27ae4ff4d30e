import { message, PlumbError } from '../../../src/scene/message';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { usePresenting } from '../../ui/tabs';
import type { Edit } from './edit';

const SLID_FIELDS: unknown[] = ['value', 'min', 'max', 'formulas'];
const TRIAL_FIELDS: unknown[] = ['rows', 'x', 'y', 'yError', 'fit'];

/** Undo is out of sight in a presentation, so only the scene's own sliders and tables change it. It must be the first side effect. */
export function refuseWhilePresenting(_draft: Scene, { before, patches }: Edit): void {
  if (!usePresenting.getState()) return;
  const slid: unknown[] = objectsOfKind(before, 'variableSlider').map(({ variable }) => variable);
  const tables: unknown[] = objectsOfKind(before, 'table').map(({ id }) => id);
  const isAllowed = (id: unknown, key: unknown): boolean =>
    (slid.includes(id) && SLID_FIELDS.includes(key)) || (tables.includes(id) && TRIAL_FIELDS.includes(key));
  if (patches.every(({ path: [root, id, key] }) => root === 'objects' && isAllowed(id, key))) return;
  throw new PlumbError(message('Stop presenting to edit the scene.'));
}
