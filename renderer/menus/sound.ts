import { AudioLines, Music, VolumeX } from 'lucide-react';
import type { Command } from '../commands/command';
import { currentScene, edit } from '../editor/document';
import { addSound, pickSound } from '../kinds/sound/files';
import { usePreferences } from '../ui/preferences';

const sound = { menu: 'run', group: 'sound' } as const;

export const soundCommands: Command[] = [
  {
    id: 'sound.mute',
    title: 'Mute',
    icon: VolumeX,
    ...sound,
    checked: () => usePreferences.getState().muted,
    run: () => usePreferences.setState(({ muted }) => ({ muted: !muted })),
  },
  {
    id: 'sound.impacts',
    title: 'Impact sounds',
    icon: AudioLines,
    editingOnly: true,
    ...sound,
    checked: () => currentScene().world.impactSounds !== undefined,
    run: () =>
      edit('Impact sounds', ({ world }) => {
        if (world.impactSounds) delete world.impactSounds;
        else world.impactSounds = { volume: 1 };
      }),
  },
  {
    id: 'sound.add',
    title: 'Add a sound…',
    icon: Music,
    editingOnly: true,
    ...sound,
    run: async () => addSound(await pickSound()),
  },
];
