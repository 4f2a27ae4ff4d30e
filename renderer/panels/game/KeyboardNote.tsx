import './game.css';
import { Keyboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { usesKeys } from '../../../src/playback/game-input';
import { documentStore } from '../../editor/document';
import { usePlayback } from '../../playback/store';
import { t } from '../../ui/i18n';

export function KeyboardNote(): ReactNode {
  const playing = usePlayback(({ status }) => status === 'playing');
  const hasKeys = useStore(documentStore, ({ scene }) => playing && usesKeys(scene));
  return (
    hasKeys && (
      <span className="keyboard-note" role="status">
        <Keyboard size={14} />
        {t('Keys go to the scene. Esc pauses.')}
      </span>
    )
  );
}
