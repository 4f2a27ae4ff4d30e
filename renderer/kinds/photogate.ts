import { tidyPoint } from '../../src/math/tidy';
import { add, distance, subtract, type Vec2 } from '../../src/math/vec2';
import { addObject } from '../../src/scene/edit';
import type { Photogate } from '../../src/scene/kinds/photogate';
import { objectsOfKind } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { NO_OUTLINE } from '../editor/outline';
import { dragEdit } from '../tools/gestures';
import { linking } from '../tools/linking';
import type { Handle, Pointer, Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';

/** From a fixed end to the pointer. Shift keeps it upright or level. */
function beamTo(from: Vec2, { snapped, shift }: Pointer): Vec2 {
  const [x, y] = tidyPoint(subtract(snapped, from));
  if (!shift) return [x, y];
  return Math.abs(x) > Math.abs(y) ? [x, 0] : [0, y];
}

const photogateTool: Tool = {
  id: 'photogate',
  title: 'Photogate',
  hint: 'Drag a beam across a body’s way. Shift keeps it upright or level. Each new gate is timed from the last.',
  icon: 'M8 3h8v4H8zM8 17h8v4H8zM12 10v.5M12 13.5v.5',
  key: 'Shift+Y',
  slot: 'rulers',
  group: 'measure',
  worksInRun: true,
  press(start) {
    const position = tidyPoint(start.snapped);
    const after = objectsOfKind(currentScene(), 'photogate').at(-1)?.id;
    return linking(start, { label: 'Add a photogate' }, (draft, pointer) => [
      addObject(
        draft,
        { kind: 'photogate', position, beam: beamTo(position, pointer), ...(after && { after }) },
        'gate',
      ),
    ]);
  },
};

function endHandle({ id, position, beam }: Photogate, isFirst: boolean): Handle {
  const [moved, fixed] = isFirst ? [position, add(position, beam)] : [add(position, beam), position];
  return {
    id: isFirst ? 'first end' : 'second end',
    point: moved,
    look: 'round',
    hint: 'Drag this end of the beam. Shift keeps it upright or level.',
    press: () =>
      dragEdit({ label: 'Move an end', ignore: new Set([id]) }, (draft, pointer) => {
        const end = tidyPoint(add(fixed, beamTo(fixed, pointer)));
        if (distance(end, fixed) === 0) return;
        const [from, to] = isFirst ? [end, fixed] : [fixed, end];
        Object.assign(draft.objects[id], { position: from, beam: tidyPoint(subtract(to, from)) });
      }),
  };
}

export const photogateEditing: EditorKind<Photogate> = {
  icon: () => toolIcon(photogateTool),
  tools: [photogateTool],
  handles: (gate) => [endHandle(gate, false), endHandle(gate, true)],
  frame: null,
  outline: ({ position, beam }) => ({ ...NO_OUTLINE, centers: [position, add(position, beam)] }),
  startFrom: null,
};
