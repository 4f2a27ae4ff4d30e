import type { Scene } from '../../../src/scene/scene';
import { keepAttached } from '../attachments';
import type { Edit } from '../edit';
import { settleGroups } from '../groups';
import { refuseOvergrowth } from '../limits';
import { keepLengths } from '../lengths';
import { settleFormulas } from './formulas';
import { settleMotion } from './motion';

/** Brings derived values up to date within the same undo step. It runs on every edit, so it must be quick. */
export type SideEffect = (draft: Scene, edit: Edit) => void;

export const sideEffects: SideEffect[] = [
  refuseOvergrowth,
  settleFormulas,
  settleMotion,
  keepAttached,
  keepLengths,
  settleGroups,
];
