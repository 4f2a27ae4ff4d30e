import { addObject } from '../../../src/scene/edit';
import type { Body } from '../../../src/scene/kinds/body';
import { nearestOnPath, type Path } from '../../../src/scene/kinds/path';
import type { Scene } from '../../../src/scene/scene';
import type { Tool } from '../../tools/tool';
import { pairing } from '../path/riders';
import type { JointEditing } from './type';

function threadOn(draft: Scene, body: Body, path: Path): string[] {
  const target = draft.objects[body.id] as Body;
  target.position = nearestOnPath(path, body.position);
  target.motion = 'dynamic';
  delete target.follow;
  delete target.drive;
  return [addObject(draft, { kind: 'joint', type: 'rail', a: { object: path.id }, b: { object: body.id } }, 'rail')];
}

const railTool: Tool = {
  id: 'rail',
  title: 'Rail',
  hint: 'Drag from a body to a path: the body slides freely on it, like a bead on a wire.',
  icon: 'M3 4c0 7 2 11 6 12.5M15 16.5c4-1.5 6-5.5 6-12.5M9 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  key: 'Shift+R',
  group: 'joints',
  slot: 'joints',
  ...pairing('Add a rail', threadOn),
};

export const railEditing: JointEditing<'rail'> = {
  tool: railTool,
  handles: null,
  end: (_, key) => (key === 'a' ? { track: 'path' } : {}),
};
