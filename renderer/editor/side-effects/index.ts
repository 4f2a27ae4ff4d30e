import { keepLevels } from '../../../src/scene/edit/levels';
import type { Scene } from '../../../src/scene/scene';
import { keepAttached, keepPinned, updateEdited } from './attachments';
import type { Edit } from './edit';
import { dropOutdatedFormulas, updateFormulas } from './formulas';
import { dropEmptyGroups } from './groups';
import { keepLengths } from './lengths';
import { refuseOvergrowth } from './limits';
import { keepLinked } from './links';
import { refuseWhilePresenting } from './presenting';
import { carrySoftBodies } from './soft-bodies';
import { keepUnknownFields } from './unknown-fields';
import { keepMaterials } from './depth';

/** Brings derived values up to date within the same undo step. It runs on every edit, so it must be quick. */
export type SideEffect = (draft: Scene, edit: Edit) => void;

export const sideEffects: SideEffect[] = [
  refuseWhilePresenting,
  refuseOvergrowth,
  updateFormulas,
  keepMaterials,
  updateEdited,
  keepAttached,
  carrySoftBodies,
  keepPinned,
  keepLengths,
  dropOutdatedFormulas,
  keepLinked,
  dropEmptyGroups,
  keepUnknownFields,
  (draft, { before }) => keepLevels(draft, before),
];
