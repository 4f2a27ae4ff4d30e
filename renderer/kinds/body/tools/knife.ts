import { boundsOfPoints, type Bounds } from '../../../../src/math/bounds';
import { add, length, rotate, subtract, type Vec2 } from '../../../../src/math/vec2';
import { message, PlumbError } from '../../../../src/scene/message';
import { cutBodies } from '../../../../src/scene/operations/knife';
import { idsOutOfReach } from '../../../../src/sim/systems/grab';
import { currentScene, edit } from '../../../editor/document';
import { sceneIndex } from '../../../editor/scene-index';
import { angleOf, snapAngle } from '../../../editor/snapping';
import { sendInput } from '../../../playback/controls';
import { usePlayback } from '../../../playback/store';
import type { Pointer, Tool } from '../../../tools/tool';

function strokeEnd(from: Vec2, { snapped, shift }: Pointer): Vec2 {
  const span = subtract(snapped, from);
  return shift ? add(from, rotate([length(span), 0], snapAngle(angleOf(span), 'always'))) : snapped;
}

/** In a run the stroke is input, which leaves the design as it is. */
function cut(from: Vec2, to: Vec2): void {
  if (usePlayback.getState().status !== 'design')
    return sendInput({ type: 'slice', from, to, except: idsOutOfReach(currentScene()) });
  const { objects } = currentScene();
  const near = sceneIndex
    .search(boundsOfPoints([from, to]) as Bounds)
    .filter((id) => !objects[id].locked && !objects[id].hidden);
  edit('Cut with the knife', (draft) => {
    const pieces = cutBodies(draft, near, from, to);
    if (pieces.length === 0)
      throw new PlumbError(message('Nothing was cut. Start outside a body, and drag right through it.'));
    return pieces;
  });
}

export const knifeTool: Tool = {
  id: 'knife',
  title: 'Knife',
  hint: 'Drag right through bodies to cut them apart. Shift keeps to 15° steps.',
  icon: 'M3 21L18 4a2 2 0 0 1 3 3l-7 7 2 2c-4 4-8 5-13 5z',
  key: 'K',
  group: 'bodies',
  slot: 'strokes',
  worksInRun: true,
  press({ snapped: from }) {
    let to = from;
    return {
      move(pointer) {
        to = strokeEnd(from, pointer);
      },
      release(pointer) {
        if (pointer.dragged) cut(from, strokeEnd(from, pointer));
      },
      cancel() {},
      marks: () => [
        { type: 'line', points: [from, to], dashed: true },
        { type: 'dot', point: from, look: 'small' },
      ],
    };
  },
};
