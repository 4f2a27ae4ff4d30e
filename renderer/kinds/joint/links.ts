import { hoverAttachment } from '../../tools/attaching';
import { anchorsOf, connecting } from '../../tools/connecting';
import { endHandles } from '../../tools/end-handles';
import type { Tool } from '../../tools/tool';
import type { JointEditing } from './type';

const rodTool: Tool = {
  id: 'rod',
  title: 'Rod',
  hint: 'Drag from one end to the other. A rod keeps its ends a fixed distance apart.',
  icon: 'M3 18.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M16 5.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7.5 16.5l9-9',
  key: 'D',
  group: 'connectors',
  slot: 'links',
  hover: hoverAttachment,
  press: (start) =>
    connecting('Add a rod', 'rod', start, (_, ends) => ({ kind: 'joint', type: 'rod', ...anchorsOf(ends) })),
};

const stringTool: Tool = {
  id: 'string',
  title: 'String',
  hint: 'Drag from one end to the other. A string has no mass, and pulls but never pushes.',
  icon: 'M4 3h10M9 3l5 12.5M12 18.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  key: 'Shift+D',
  group: 'connectors',
  slot: 'links',
  hover: hoverAttachment,
  press: (start) =>
    connecting('Add a string', 'string', start, (_, ends) => ({ kind: 'joint', type: 'string', ...anchorsOf(ends) })),
};

export const rodEditing: JointEditing<'rod'> = { tool: rodTool, handles: endHandles };

export const stringEditing: JointEditing<'string'> = { tool: stringTool, handles: endHandles };
