import { CircleHelp, Keyboard, Search } from 'lucide-react';
import type { Command } from '../commands/command';
import { Palette } from '../panels/help/Palette';
import { ShortcutSheet } from '../panels/help/ShortcutSheet';
import { focusRegion } from '../panels/layout/regions';
import { openManualHere } from '../panels/manual/opening';
import { useOutline } from '../panels/outline/state';
import { openDialog } from '../ui/Dialog';
import { showSideTab } from '../ui/tabs';

function findObject(): void {
  showSideTab('outline');
  useOutline.setState({ wantsSearch: true });
}

export const helpCommands: Command[] = [
  {
    id: 'edit.find',
    title: 'Find an object',
    keys: ['Mod+F'],
    menu: 'edit',
    group: 'find',
    whileTyping: true,
    run: findObject,
  },
  {
    id: 'help.manual',
    title: 'Manual',
    icon: CircleHelp,
    keys: ['F1'],
    menu: 'help',
    whileTyping: true,
    editingOnly: true,
    run: openManualHere,
  },
  {
    id: 'help.palette',
    title: 'Find a command…',
    icon: Search,
    keys: ['Mod+K', 'Mod+Shift+P'],
    menu: 'help',
    whileTyping: true,
    run: () => openDialog(Palette),
  },
  {
    id: 'help.shortcuts',
    title: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?', 'Mod+/'],
    menu: 'help',
    run: () => openDialog(ShortcutSheet),
  },
  {
    id: 'view.nextRegion',
    title: 'Focus the next panel',
    keys: ['F6'],
    menu: 'view',
    keysOnly: true,
    whileTyping: true,
    run: () => focusRegion(1),
  },
  {
    id: 'view.previousRegion',
    title: 'Focus the previous panel',
    keys: ['Shift+F6'],
    menu: 'view',
    keysOnly: true,
    whileTyping: true,
    run: () => focusRegion(-1),
  },
];
