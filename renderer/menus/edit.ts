import { CopyPlus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { scale } from '../../src/math/vec2';
import type { Command } from '../commands/command';
import { canRedo, canUndo, currentScene, currentSelection, redo, select, undo } from '../editor/document';
import { gridAt } from '../editor/rounding';
import {
  deleteSelection,
  duplicateSelection,
  nudgeSelection,
  selectAll,
  selectMechanisms,
} from '../editor/selection-edits';
import { currentCamera, setTool, viewStore } from '../editor/view';
import { currentMoment } from '../playback/moment';
import { cancelGesture } from '../pointer/controller';
import { visibleHandles } from '../pointer/handles';
import { ARROW_DIRECTIONS } from '../pointer/keyboard-pointer';
import { inDesign } from '../tools/design';

const hasSelection = (): boolean => currentSelection().length > 0;
const gridStep = (): ReturnType<typeof gridAt> => gridAt(1 / currentCamera().zoom);

function deletePointOrSelection(): void {
  const handle = visibleHandles().find(({ id }) => id === viewStore.getState().activeHandle);
  if (!handle?.remove) return deleteSelection();
  handle.remove();
  viewStore.setState({ activeHandle: null });
}

/** Each press steps one level out. */
function stepOut(): void {
  const { tool, pointsOf } = viewStore.getState();
  if (tool !== 'select') setTool('select');
  else if (pointsOf) viewStore.setState({ pointsOf: null, activeHandle: null });
  else select([]);
}

export const historyCommands: Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    menu: 'edit',
    group: 'history',
    icon: Undo2,
    keys: ['Mod+Z'],
    repeats: true,
    enabled: canUndo,
    run: () => cancelGesture() || undo(),
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    menu: 'edit',
    group: 'history',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    enabled: canRedo,
    run: redo,
  },
];

const NUDGES: [key: string, near: Pick<Command, 'title'>, far: Pick<Command, 'title'>][] = [
  ['ArrowLeft', { title: 'Nudge left' }, { title: 'Nudge far left' }],
  ['ArrowRight', { title: 'Nudge right' }, { title: 'Nudge far right' }],
  ['ArrowUp', { title: 'Nudge up' }, { title: 'Nudge far up' }],
  ['ArrowDown', { title: 'Nudge down' }, { title: 'Nudge far down' }],
];

const nudgeCommands = NUDGES.flatMap(([key, ...titles]) =>
  titles.map(({ title }, far): Command => ({
    id: `edit.nudge${far ? 'Far' : ''}${key.replace('Arrow', '')}`,
    title,
    menu: 'edit',
    keysOnly: true,
    keys: [far ? `Shift+${key}` : key],
    repeats: true,
    enabled: () => hasSelection() && inDesign(),
    run: () => nudgeSelection(scale(ARROW_DIRECTIONS[key], far ? gridStep().major : gridStep().snap), currentMoment()),
  })),
);

export const selectionCommands: Command[] = [
  {
    id: 'edit.duplicate',
    title: 'Duplicate',
    menu: 'edit',
    group: 'objects',
    context: 'selection',
    icon: CopyPlus,
    keys: ['Mod+D'],
    enabled: hasSelection,
    run: () => duplicateSelection(2 * gridStep().snap),
  },
  {
    id: 'edit.delete',
    title: 'Delete',
    menu: 'edit',
    group: 'objects',
    context: 'selection',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: deletePointOrSelection,
  },
  {
    id: 'edit.selectAll',
    title: 'Select all',
    menu: 'edit',
    group: 'selection',
    context: 'canvas',
    keys: ['Mod+A'],
    enabled: () => currentScene().order.length > 0,
    run: selectAll,
  },
  {
    id: 'edit.selectMechanism',
    title: 'Select the whole mechanism',
    menu: 'edit',
    group: 'selection',
    context: 'selection',
    keys: ['Mod+Shift+A'],
    enabled: hasSelection,
    run: selectMechanisms,
  },
  {
    id: 'edit.selectNone',
    title: 'Select nothing',
    menu: 'edit',
    group: 'selection',
    keys: ['Escape'],
    enabled: () => hasSelection() || viewStore.getState().tool !== 'select',
    run: stepOut,
  },
  ...nudgeCommands,
];
