import { Eye, EyeOff, Lock, LockOpen, PackagePlus, TextCursorInput } from 'lucide-react';
import { type Placement, reorderObjects } from '../../src/scene/edit';
import { withWholeGroups } from '../../src/scene/groups';
import type { Command } from '../commands/command';
import { currentScene, currentSelection, edit } from '../editor/document';
import { setFlag } from '../editor/flags';
import { selectedTops } from '../editor/per-selection';
import { useOutline } from '../panels/outline/state';
import { SavePartDialog } from '../panels/parts/SavePartDialog';
import { openDialog } from '../ui/Dialog';
import { showSideTab } from '../ui/tabs';

const hasSelection = (): boolean => currentSelection().length > 0;
const onSelection = (group: string): Pick<Command, 'menu' | 'group' | 'context' | 'enabled'> => ({
  menu: 'object',
  group,
  context: 'selection',
  enabled: hasSelection,
});

function reorder(placement: Placement): Pick<Command, 'menu' | 'section' | 'run'> {
  return {
    ...onSelection('order'),
    section: 'Order',
    run: () =>
      edit('Reorder', (draft) => reorderObjects(draft, withWholeGroups(currentScene(), currentSelection()), placement)),
  };
}

function toggleFlag(flag: 'hidden' | 'locked'): void {
  const { objects } = currentScene();
  setFlag(currentSelection(), flag, !currentSelection().every((id) => objects[id][flag]));
}

function rename(): void {
  showSideTab('outline');
  useOutline.setState({ query: '', renaming: selectedTops()[0] });
}

export const organiseCommands: Command[] = [
  { id: 'object.rename', title: 'Rename', icon: TextCursorInput, keys: ['F2'], ...onSelection('groups'), run: rename },
  {
    id: 'object.savePart',
    title: 'Save as a part…',
    icon: PackagePlus,
    ...onSelection('groups'),
    run: () => openDialog(SavePartDialog),
  },
  { id: 'object.front', title: 'Bring to the front', keys: ['Mod+Shift+]'], ...reorder('front') },
  { id: 'object.forward', title: 'Bring forward', keys: ['Mod+]'], ...reorder('forward') },
  { id: 'object.backward', title: 'Send backward', keys: ['Mod+['], ...reorder('backward') },
  { id: 'object.back', title: 'Send to the back', keys: ['Mod+Shift+['], ...reorder('back') },
  {
    id: 'object.hide',
    title: 'Hide or show',
    icon: EyeOff,
    keys: ['Mod+Shift+H'],
    ...onSelection('flags'),
    run: () => toggleFlag('hidden'),
  },
  {
    id: 'object.lock',
    title: 'Lock or unlock',
    icon: Lock,
    keys: ['Mod+Shift+L'],
    ...onSelection('flags'),
    run: () => toggleFlag('locked'),
  },
  {
    id: 'object.showAll',
    title: 'Show all',
    icon: Eye,
    menu: 'object',
    group: 'flags',
    run: () => setFlag(currentScene().order, 'hidden', false),
  },
  {
    id: 'object.unlockAll',
    title: 'Unlock all',
    icon: LockOpen,
    menu: 'object',
    group: 'flags',
    run: () => setFlag(currentScene().order, 'locked', false),
  },
];
