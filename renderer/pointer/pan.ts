import { panned } from '../../src/draw/camera';
import { subtract } from '../../src/math/vec2';
import { currentCamera, setCamera } from '../editor/view';
import type { Gesture, Pointer, Tool } from '../tools/tool';

export function panning(start: Pointer): Gesture {
  let last = start.screen;
  return {
    snaps: false,
    cursor: 'grabbing',
    move({ screen }) {
      const offset = subtract(screen, last);
      last = screen;
      if (offset[0] !== 0 || offset[1] !== 0) setCamera(panned(currentCamera(), offset));
    },
    release() {},
    cancel() {},
  };
}

export const panTool: Tool = {
  id: 'pan',
  title: 'Pan',
  hint: 'Drag to move the view. With any tool, the middle button pans and the wheel zooms.',
  icon: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  key: 'M',
  group: 'pick',
  cursor: 'grab',
  snaps: false,
  worksInRun: true,
  press: panning,
};
