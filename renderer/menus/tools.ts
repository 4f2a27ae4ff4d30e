import { createLucideIcon } from 'lucide-react';
import type { Command } from '../commands/command';
import { setTool, viewStore } from '../editor/view';
import { tools } from '../tools';

export const toolCommands: Command[] = tools.map((tool) => ({
  id: `tool.${tool.id}`,
  title: tool.title,
  menu: 'tools',
  group: tool.group,
  icon: createLucideIcon(tool.id, [['path', { d: tool.icon, key: tool.id }]]),
  keys: tool.key ? [tool.key] : undefined,
  checked: () => viewStore.getState().tool === tool.id,
  run: () => setTool(tool.id),
}));
