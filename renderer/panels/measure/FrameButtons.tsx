import { Axis3d, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { findCommand, isEnabled, runCommand } from '../../commands/registry';
import { currentSelection } from '../../editor/document';
import { Button, IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';

/** Puts the frame of reference on the selection. Several bodies are also offered their centre of mass. */
export function FrameButtons(): ReactNode {
  const [follow, turn, center] = ['frame.follow', 'frame.turn', 'measure.centerOfMass']
    .map((id) => findCommand(id))
    .map((command) => (command && isEnabled(command) ? command : undefined));
  if (!follow) return null;
  return (
    <div className="inspector-block measure-buttons">
      {center && currentSelection().length > 1 && (
        <Button onClick={() => runCommand(center.id)}>{t(center.title)}</Button>
      )}
      <Button icon={Axis3d} aria-pressed={follow.checked?.()} onClick={() => runCommand(follow.id)}>
        {t(follow.title)}
      </Button>
      {turn && (
        <IconButton
          icon={RotateCw}
          label={t(turn.title)}
          aria-pressed={turn.checked?.()}
          onClick={() => runCommand(turn.id)}
        />
      )}
    </div>
  );
}
