import { Folder, Group, Link, Ungroup } from 'lucide-react';
import { groupObjects, ungroupObjects } from '../../src/scene/edit/group';
import type { ObjectOf } from '../../src/scene/kinds';
import { linkObjects } from '../../src/scene/links/edits';
import { linkedGroup } from '../../src/scene/links/instances';
import { currentScene, currentSelection, edit } from '../editor/document';
import { selectedTops } from '../editor/per-selection';
import { t } from '../ui/i18n';
import { toast } from '../ui/toast';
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
  icon: ({ link }) => (link ? Link : Folder),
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
    {
      id: 'object.link',
      title: 'Make a linked part',
      icon: Link,
      ...inMenu,
      enabled: () => currentSelection().length > 0 && !selectedTops().some((id) => linkedGroup(currentScene(), id)),
      run() {
        edit('Make a linked part', (draft) => [linkObjects(draft, currentSelection(), crypto.randomUUID())]);
        toast(t('Duplicate or paste it to make instances. A change to one then changes all.'));
      },
    },
  ],
};
