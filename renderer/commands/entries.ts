import { t } from '../ui/i18n';
import type { MenuAction, MenuEntry } from '../ui/Menu';
import type { Command } from './command';
import { formatKeys } from './keys';
import { allCommands, isEnabled, runCommand } from './registry';

export function shortcutOf(command: Pick<Command, 'keys'> | undefined): string | undefined {
  return command?.keys?.length ? formatKeys(command.keys[0]) : undefined;
}

/** Its title where no submenu stands around it. */
export function fullTitle({ title, section }: Command): string {
  return section ? `${t(section)} › ${t(title)}` : t(title);
}

function menuAction(command: Command): MenuAction {
  return {
    label: t(command.title),
    icon: command.checked ? undefined : command.icon,
    shortcut: shortcutOf(command),
    disabled: !isEnabled(command),
    checked: command.checked?.(),
    run: () => runCommand(command.id),
  };
}

export function groupBy(commands: Command[], keyOf: (command: Command) => unknown): Command[][] {
  const groups = new Map<unknown, Command[]>();
  for (const command of commands) groups.set(keyOf(command), [...(groups.get(keyOf(command)) ?? []), command]);
  return [...groups.values()];
}

/** Lays commands out as a menu: groups between separators, and sections as submenus. */
export function menuEntries(commands: Command[]): MenuEntry[] {
  const listed = commands.filter((command) => !command.keysOnly);
  return groupBy(listed, ({ menu, group }) => `${menu} ${group}`).flatMap((group): MenuEntry[] => [
    'separator',
    ...groupBy(group, (command) => command.section ?? command).map((members) => {
      const { section } = members[0];
      return section ? { label: t(section), entries: members.map(menuAction) } : menuAction(members[0]);
    }),
  ]);
}

/** A right click offers too much for a short window, so there these groups each fold into one submenu. */
const FOLDED_GROUPS = [
  { title: 'Shapes', groups: ['shape'] },
  { title: 'Arrange', groups: ['arrange', 'order'] },
];

/** What a right click offers. Commands that cannot act on the selection are left out. */
export function contextEntries(context: 'selection' | 'canvas'): MenuEntry[] {
  const offered = allCommands().filter(
    (command) => [context, 'both'].includes(command.context ?? '') && isEnabled(command),
  );
  const foldOf = ({ group = '' }: Command): unknown => FOLDED_GROUPS.find(({ groups }) => groups.includes(group));
  const folded = FOLDED_GROUPS.map((fold) => ({
    label: t(fold.title),
    entries: menuEntries(offered.filter((command) => foldOf(command) === fold)),
  }));
  return [
    ...menuEntries(offered.filter((command) => !foldOf(command))),
    'separator',
    ...folded.filter(({ entries }) => entries.length > 0),
  ];
}
