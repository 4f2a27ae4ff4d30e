import type { Tool } from '../../tools/tool';
import { guideHandles, pinHandles } from './handles';
import { pinAt, pinning, pinThroughBodies } from './pinning';
import type { JointEditing } from './type';

const hingeTool: Tool = {
  id: 'hinge',
  title: 'Hinge',
  hint: 'Click where two bodies overlap to hinge them together, or on one to hinge it to the world.',
  icon: 'M4 16a4 4 0 1 0 8 0a4 4 0 1 0-8 0M8 16h.01M12 16h9M10 12.5L15 4',
  key: 'H',
  group: 'joints',
  ...pinning({
    label: 'Add a hinge',
    stem: 'hinge',
    find: (pointer) => pinAt(pointer, false),
    make: ({ ends }) => ({ kind: 'joint', type: 'hinge', ...ends }),
  }),
};

const weldTool: Tool = {
  id: 'weld',
  title: 'Weld',
  hint: 'Click where two bodies overlap to fix them together, or on one to fix it to the world.',
  icon: 'M5 5h14v14H5zM9 9l6 6M15 9l-6 6',
  key: 'Shift+H',
  group: 'joints',
  slot: 'joints',
  ...pinning({
    label: 'Add a weld',
    stem: 'weld',
    find: pinThroughBodies,
    make: ({ ends }) => ({ kind: 'joint', type: 'weld', ...ends }),
  }),
};

const sliderTool: Tool = {
  id: 'sliderJoint',
  title: 'Slider joint',
  hint: 'Press on a body and drag along the line that it may slide on. Shift keeps to 15° steps.',
  icon: 'M2 12h6M16 12h6M8 8h8v8H8zM2 9v6M22 9v6',
  key: 'Shift+S',
  group: 'joints',
  slot: 'joints',
  ...pinning({
    label: 'Add a slider joint',
    stem: 'slide',
    find: pinThroughBodies,
    direction: 0,
    make: ({ ends }, axis) => ({ kind: 'joint', type: 'slider', ...ends, axis }),
  }),
};

export const hingeEditing: JointEditing<'hinge'> = {
  tool: hingeTool,
  handles: (joint, context) => pinHandles(joint, context, false),
  end: () => ({ isPivot: true }),
};

export const weldEditing: JointEditing<'weld'> = {
  tool: weldTool,
  handles: pinHandles,
  end: () => ({ isPivot: true }),
};

export const sliderEditing: JointEditing<'slider'> = {
  tool: sliderTool,
  handles: guideHandles,
};
