import { clamp } from '../../../../src/math/portable';
import { tidyPoint } from '../../../../src/math/tidy';
import { length, rotate, subtract } from '../../../../src/math/vec2';
import { angleOf } from '../../../editor/snapping';
import { handySize } from '../../../tools/defaults';
import { draggedAngle, draggedLength, isDrag } from '../../../tools/dragging';
import type { Tool } from '../../../tools/tool';
import { sketching } from '../sketching';

const MAX_SIDES = 100;

/** The next polygon has as many sides as the last. */
let sides = 6;

export const regularPolygonTool: Tool = {
  id: 'regularPolygon',
  title: 'Regular polygon',
  hint: 'Drag from the centre to a corner, or click. Type the number of sides.',
  icon: 'M12 3l9 6.5-3.4 10.5H6.4L3 9.5z',
  key: 'Shift+O',
  group: 'bodies',
  slot: 'shapes',
  worksInRun: true,
  press: (start) =>
    sketching('Draw a regular polygon', 'polygon', (pointer) => {
      const { typed, pixel } = pointer;
      const span = subtract(pointer.snapped, start.snapped);
      const dragged = isDrag(start, pointer);
      sides = clamp(Math.round(typed.sides ?? sides), 3, MAX_SIDES);
      const radius = typed.radius ?? (dragged ? draggedLength(length(span), pointer) : handySize(pixel) / 2);
      // At an angle of zero it rests on a side.
      const firstCorner = -Math.PI / 2 + Math.PI / sides;
      const step = (2 * Math.PI) / sides;
      const turn = dragged ? draggedAngle(angleOf(span), pointer) - firstCorner : 0;
      const angle = typed.angle ?? turn - step * Math.round(turn / step);
      const points = Array.from({ length: sides }, (_, corner) =>
        tidyPoint(rotate([radius, 0], firstCorner + corner * step)),
      );
      return {
        body: { position: start.snapped, angle, shapes: [{ type: 'polygon', points }] },
        dimensions: [
          { key: 'sides', label: 'Sides', unit: '', value: sides, below: MAX_SIDES + 1 },
          { key: 'radius', label: 'Radius', unit: 'm', value: radius },
          { key: 'angle', label: 'Angle', unit: 'rad', value: angle, signed: true },
        ],
      };
    }),
};
