import './help.css';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Command } from '../../commands/command';
import { fullTitle, shortcutOf } from '../../commands/entries';
import { allCommands, findCommand, isEnabled, runCommand } from '../../commands/registry';
import { commandSearch } from '../../commands/search';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { type Choice, ResultList } from '../../ui/Picker';
import { openManual } from '../manual/opening';

const ASK_THE_MANUAL = 'the manual';

const choiceOf = (command: Command): Choice => ({
  id: command.id,
  label: fullTitle(command),
  detail: shortcutOf(command),
  icon: command.icon,
  disabled: !isEnabled(command),
});

function manualChoice(query: string): Choice[] {
  if (query === '' || !isEnabled(findCommand('help.manual')!)) return [];
  return [{ id: ASK_THE_MANUAL, label: t('Search the manual for “{{query}}”', { query }), icon: BookOpen }];
}

export function Palette({ onClose }: DialogProps): ReactNode {
  const [search] = useState(() =>
    commandSearch(allCommands().filter(({ keysOnly, id }) => !keysOnly && id !== 'help.palette')),
  );
  const run = (id: string, query: string): void => {
    onClose();
    // After the dialog has gone, since some commands look at what has the focus.
    setTimeout(() => (id === ASK_THE_MANUAL ? openManual({ query: query.trim() }) : runCommand(id)));
  };
  const find = (query: string): Choice[] => [...search(query).map(choiceOf), ...manualChoice(query.trim())];
  return (
    <Dialog title={t('Commands')} width={520} bare onClose={onClose}>
      <div className="palette">
        <ResultList label={t('Commands')} find={find} onChoose={run} />
      </div>
    </Dialog>
  );
}
