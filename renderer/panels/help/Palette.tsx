import './help.css';
import type { ReactNode } from 'react';
import { COMMAND_MENUS } from '../../commands/command';
import { fullTitle, shortcutOf } from '../../commands/entries';
import { allCommands, isEnabled, runCommand } from '../../commands/registry';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { type Choice, SearchList } from '../../ui/Picker';

function choices(): Choice[] {
  return allCommands()
    .filter((command) => !command.keysOnly && command.id !== 'help.palette')
    .map((command) => ({
      id: command.id,
      label: fullTitle(command),
      detail: shortcutOf(command),
      // The English title finds it in any language.
      keywords: `${command.title} ${t(COMMAND_MENUS[command.menu].title)}`,
      icon: command.icon,
      disabled: !isEnabled(command),
    }));
}

export function Palette({ onClose }: DialogProps): ReactNode {
  const run = (id: string): void => {
    onClose();
    // After the dialog has gone, since some commands look at what has the focus.
    setTimeout(() => runCommand(id));
  };
  return (
    <Dialog title={t('Commands')} width={520} bare onClose={onClose}>
      <div className="palette">
        <SearchList label={t('Commands')} choices={choices} onChoose={run} />
      </div>
    </Dialog>
  );
}
