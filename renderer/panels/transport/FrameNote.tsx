import { Axis3d } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { frameCaption } from '../../../src/draw/reference-frame';
import { runCommand } from '../../commands/registry';
import { documentStore } from '../../editor/document';
import { Button } from '../../ui/Button';
import { t, translateMessage } from '../../ui/i18n';
import { usePresenting } from '../../ui/tabs';

/** Names the frame of reference for as long as one is in use, and is the way out of it. */
export function FrameNote(): ReactNode {
  const caption = useStore(documentStore, ({ scene }) => {
    const sentence = frameCaption(scene);
    return sentence && translateMessage(sentence);
  });
  const isPresenting = usePresenting();
  if (caption === undefined) return null;
  return (
    <div className="run-note frame" role="status">
      <Axis3d size={14} />
      <p className="ellipsis">{caption}</p>
      {!isPresenting && (
        <Button variant="quiet" onClick={() => runCommand('frame.ground')}>
          {t('Back to the ground')}
        </Button>
      )}
    </div>
  );
}
