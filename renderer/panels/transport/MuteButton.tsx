import { Volume, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { asksForSound } from '../../../src/playback/sound/cues';
import { runCommand } from '../../commands/registry';
import { documentStore } from '../../editor/document';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';

/** It also tells of a scene that has no sound, where being unmuted would promise some. */
export function MuteButton(): ReactNode {
  const muted = usePreferences((preferences) => preferences.muted);
  const isSilent = useStore(documentStore, ({ design }) => !asksForSound(design));
  return (
    <IconButton
      icon={muted ? VolumeX : isSilent ? Volume : Volume2}
      label={isSilent && !muted ? t('Mute (this scene is silent until Impact sounds is on)') : t('Mute')}
      pressed={muted}
      onClick={() => runCommand('sound.mute')}
    />
  );
}
