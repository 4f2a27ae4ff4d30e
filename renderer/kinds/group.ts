import { Folder, Group, Ungroup } from 'lucide-react';
import { groupObjects, ungroupObjects } from '../../src/scene/edit/group';
import type { ObjectOf } from '../../src/scene/kinds';
import { currentScene, currentSelection, edit } from '../editor/document';
import { selectedTops } from '../editor/per-selection';
import { type EditorKind, offCanvas } from './kind';

function holdsGroup(): boolean {
  const { objects } = currentScene();
  return selectedTops().some((id) => objects[id].kind === 'group');
}

function ungroup(): void {
  edit('Ungroup', (draft) => ungroupObjects(draft, currentSelection()));
}

const inMenu = { menu: 'object', group: 'groups', context: 'selection' } as const;

export const groupEditing: EditorKind<ObjectOf<'group'>> = {
  ...offCanvas,
  icon: () => Folder,
  commands: [
    {
      id: 'object.group',
      title: 'Group',
      icon: Group,
      keys: ['Mod+G'],
      ...inMenu,
      enabled: () => currentSelection().length > 1,
      run: () => edit('Group', (draft) => void groupObjects(draft, currentSelection())),
    },
    {
      id: 'object.ungroup',
      title: 'Ungroup',
      icon: Ungroup,
      keys: ['Mod+Shift+G'],
      ...inMenu,
      enabled: holdsGroup,
      run: ungroup,
    },
  ],
};
