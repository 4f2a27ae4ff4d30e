import { CircleHelp } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { Button, IconButton, type IconButtonProps } from '../ui/Button';
import { t } from '../ui/i18n';
import { Tooltip } from '../ui/Tooltip';
import { shortcutOf } from './entries';
import { findCommand, isEnabled, runCommand, subscribeToCommands } from './registry';

interface CommandButtonProps extends Pick<IconButtonProps, 'small' | 'side'> {
  id: string;
  /** Shows the title, not only the icon. */
  titled?: boolean;
  /** Shows a toggle as an ordinary button, where its effect is plain to see. */
  plain?: boolean;
}

export function CommandButton({ id, titled, plain, ...rest }: CommandButtonProps): ReactNode {
  const command = findCommand(id);
  const enabled = useSyncExternalStore(subscribeToCommands, () => command && isEnabled(command));
  const checked = useSyncExternalStore(subscribeToCommands, () => (plain ? undefined : command?.checked?.()));
  if (!command) return null;
  const label = t(command.title);
  const shortcut = shortcutOf(command);
  const behaviour = { disabled: !enabled, onClick: () => runCommand(id) };
  if (!titled) {
    return (
      <IconButton
        icon={command.icon ?? CircleHelp}
        label={label}
        shortcut={shortcut}
        pressed={checked}
        {...behaviour}
        {...rest}
      />
    );
  }
  return (
    <Tooltip text={shortcut && label} shortcut={shortcut}>
      <Button icon={command.icon} aria-pressed={checked} {...behaviour}>
        {label}
      </Button>
    </Tooltip>
  );
}
