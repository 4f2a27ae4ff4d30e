import { PanelBottom, PanelLeft, PanelRight } from 'lucide-react';
import type { Command } from '../commands/command';
import { type Preferences, usePreferences } from '../ui/preferences';

type Behaviour = Pick<Command, 'menu' | 'group' | 'checked' | 'run'>;

function choose<Key extends 'theme' | 'language'>(key: Key, value: Preferences[Key]): Behaviour {
  return {
    menu: 'view',
    group: 'appearance',
    checked: () => usePreferences.getState()[key] === value,
    run: () => usePreferences.setState({ [key]: value }),
  };
}

function toggle(key: 'sideOpen' | 'inspectorOpen' | 'dockOpen' | 'toolNames'): Behaviour {
  return {
    menu: 'view',
    group: 'panels',
    checked: () => usePreferences.getState()[key],
    run: () => usePreferences.setState((state) => ({ [key]: !state[key] })),
  };
}

export const appearanceCommands: Command[] = [
  { id: 'view.side', title: 'Side panel', icon: PanelLeft, keys: ['Mod+Alt+1'], ...toggle('sideOpen') },
  { id: 'view.dock', title: 'Bottom panel', icon: PanelBottom, keys: ['Mod+Alt+2'], ...toggle('dockOpen') },
  { id: 'view.inspector', title: 'Inspector', icon: PanelRight, keys: ['Mod+Alt+3'], ...toggle('inspectorOpen') },
  { id: 'view.toolNames', title: 'Tool names', ...toggle('toolNames') },
  { id: 'theme.system', title: 'Follow the system', section: 'Theme', ...choose('theme', 'system') },
  { id: 'theme.light', title: 'Light', section: 'Theme', ...choose('theme', 'light') },
  { id: 'theme.dark', title: 'Dark', section: 'Theme', ...choose('theme', 'dark') },
  { id: 'language.system', title: 'Follow the system', section: 'Language', ...choose('language', 'system') },
  { id: 'language.en', title: 'English', section: 'Language', ...choose('language', 'en') },
  { id: 'language.zh', title: '简体中文', section: 'Language', ...choose('language', 'zh') },
];
