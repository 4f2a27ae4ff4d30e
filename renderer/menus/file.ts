import { FilePlus, FlaskConical, FolderOpen, Maximize, Save } from 'lucide-react';
import type { Command } from '../commands/command';
import { openCopy, saveScene } from '../desktop/fileSession';
import { useFullScreen } from '../desktop/fullScreen';
import { labBench, newScene } from '../editor/new-scene';
import { chooseScenes } from '../host/scenes';
import { closeWindow, openWindow, quit, setFullScreen } from '../host/window';

const inGroup = (group: string): Pick<Command, 'menu' | 'group' | 'whileTyping'> => ({
  menu: 'file',
  group,
  whileTyping: true,
});

export const fileCommands: Command[] = [
  {
    id: 'file.new',
    title: 'New scene',
    icon: FilePlus,
    keys: ['Mod+N'],
    ...inGroup('open'),
    run: () => openCopy(newScene(), null),
  },
  {
    id: 'file.newBench',
    title: 'New lab bench',
    icon: FlaskConical,
    ...inGroup('open'),
    run: () => openCopy(labBench(), null),
  },
  { id: 'file.newWindow', title: 'New window', keys: ['Mod+Shift+N'], ...inGroup('open'), run: openWindow },
  { id: 'file.open', title: 'Open…', icon: FolderOpen, keys: ['Mod+O'], ...inGroup('open'), run: chooseScenes },
  { id: 'file.save', title: 'Save', icon: Save, keys: ['Mod+S'], ...inGroup('save'), run: () => saveScene() },
  {
    id: 'file.saveAs',
    title: 'Save as…',
    keys: ['Mod+Shift+S'],
    ...inGroup('save'),
    run: () => saveScene({ chooseFile: true }),
  },
];

/** These end their menus, so they are registered last. */
export const windowCommands: Command[] = [
  { id: 'file.close', title: 'Close window', keys: ['Mod+W'], ...inGroup('close'), run: closeWindow },
  { id: 'file.quit', title: 'Quit', keys: ['Mod+Q'], ...inGroup('close'), run: quit },
  {
    id: 'view.fullScreen',
    title: 'Full screen',
    icon: Maximize,
    menu: 'view',
    group: 'window',
    keys: ['F11'],
    checked: () => useFullScreen.getState(),
    run: () => setFullScreen(!useFullScreen.getState()),
  },
];
