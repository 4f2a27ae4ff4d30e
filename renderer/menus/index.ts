import type { Command } from '../commands/command';
import { notifyCommandListeners, registerCommands } from '../commands/registry';
import { useFullScreen } from '../desktop/fullScreen';
import { documentStore } from '../editor/document';
import { viewStore } from '../editor/view';
import { allEditorKinds } from '../kinds';
import type { KindCommand } from '../kinds/kind';
import { useReadings } from '../playback/readings-store';
import { usePlayback } from '../playback/store';
import { useTraces } from '../playback/traces';
import { usePreferences } from '../ui/preferences';
import { usePresenting } from '../ui/tabs';
import { appearanceCommands } from './appearance';
import { arrangeCommands } from './arrange';
import { clipboardCommands } from './clipboard';
import { dataCommands } from './data';
import { historyCommands, selectionCommands } from './edit';
import { exampleCommands } from './examples';
import { exchangeCommands } from './exchange';
import { fileCommands, windowCommands } from './file';
import { helpCommands } from './help';
import { instrumentCommands, quantityCommands } from './instruments';
import { organiseCommands } from './organise';
import { pictureCommands } from './pictures';
import { playbackCommands } from './playback';
import { soundCommands } from './sound';
import { toolCommands } from './tools';
import { viewCommands } from './view';

function kindCommands(group: KindCommand['group']): Command[] {
  return allEditorKinds.flatMap(({ commands = [] }) => commands.filter((command) => command.group === group));
}

/** In the order of the menus. */
// prettier-ignore
const commandLists: (readonly Command[])[] = [
  fileCommands,
  exampleCommands,
  exchangeCommands,
  pictureCommands,
  historyCommands,
  clipboardCommands,
  selectionCommands,
  kindCommands('place'),
  kindCommands('groups'),
  organiseCommands,
  kindCommands('shape'),
  arrangeCommands,
  kindCommands('games'),
  playbackCommands,
  soundCommands,
  quantityCommands,
  kindCommands('measure'),
  instrumentCommands,
  dataCommands,
  toolCommands,
  viewCommands,
  appearanceCommands,
  windowCommands,
  helpCommands,
];

/** The stores that `enabled` and `checked` read, besides the document and the view. */
// prettier-ignore
const watchedStores: { subscribe(listener: () => void): unknown }[] = [
  usePlayback,
  usePreferences,
  useFullScreen,
  useReadings,
  useTraces,
  usePresenting,
];

export function installCommands(): void {
  registerCommands(commandLists.flat());
  // A drag and the pointer change these at every frame, and never what a command can do.
  documentStore.subscribe((now, before) => (now.editing && before.editing) || notifyCommandListeners());
  viewStore.subscribe((now, before) => {
    const keys = Object.keys(now) as (keyof typeof now)[];
    if (keys.some((key) => now[key] !== before[key] && !['pointer', 'camera', 'hint'].includes(key)))
      notifyCommandListeners();
  });
  for (const store of watchedStores) store.subscribe(notifyCommandListeners);
}
