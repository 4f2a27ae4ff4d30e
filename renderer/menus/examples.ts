import { LayoutGrid } from 'lucide-react';
import type { Command } from '../commands/command';
import { Gallery } from '../panels/gallery/Gallery';
import { openDialog } from '../ui/Dialog';

export const exampleCommands: Command[] = [
  {
    id: 'file.examples',
    title: 'Examples…',
    menu: 'file',
    group: 'open',
    icon: LayoutGrid,
    run: () => openDialog(Gallery),
  },
];
