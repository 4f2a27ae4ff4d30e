import './playback.css';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../commands/CommandButton';
import { shortcutOf } from '../../commands/entries';
import { findCommand } from '../../commands/registry';
import { togglePlay } from '../../playback/controls';
import { usePlayback } from '../../playback/store';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Tooltip } from '../../ui/Tooltip';
import { MuteButton } from './MuteButton';
import { SpeedPicker } from './SpeedPicker';

export function Transport(): ReactNode {
  const moving = usePlayback(({ status, seeking }) => status === 'playing' || seeking !== null);
  const label = moving ? t('Pause') : t('Play');
  return (
    <div className="transport" role="group" aria-label={t('Playback')}>
      <CommandButton id="playback.reset" />
      <CommandButton id="playback.stepBack" />
      <Tooltip text={label} shortcut={shortcutOf(findCommand('playback.toggle'))}>
        <Button variant="primary" className="play-button" icon={moving ? Pause : Play} onClick={togglePlay}>
          {label}
        </Button>
      </Tooltip>
      <CommandButton id="playback.step" />
      <SpeedPicker />
      <MuteButton />
    </div>
  );
}
