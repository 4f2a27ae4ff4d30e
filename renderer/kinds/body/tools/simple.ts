import { tidy, tidyPoint } from '../../../../src/math/tidy';
import { add, distance, length, lerp, rotate, subtract, type Vec2 } from '../../../../src/math/vec2';
import { angleOf, snapAngle } from '../../../editor/snapping';
import { handySize } from '../../../tools/defaults';
import { draggedAngle, draggedLength, draggedRectangle, isDrag, sizeDimensions } from '../../../tools/dragging';
import type { Dimension, Tool } from '../../../tools/tool';
import { sketching } from '../sketching';
import { currentScene } from '../../../editor/document';
import { inSavedUnit, shownUnitOf } from '../../../editor/shown-units';

const angleDimension = (value: number): Dimension => ({
  key: 'angle',
  label: 'Angle',
  unit: 'rad',
  value,
  signed: true,
});

/** Lively enough that a first ball bounces. */
const BALL_RESTITUTION = 0.6;

export const circleTool: Tool = {
  id: 'circle',
  title: 'Circle',
  hint: 'Drag from the centre, or click. Type a radius to make it exact.',
  icon: 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 12h9',
  key: 'C',
  group: 'bodies',
  worksInRun: true,
  press: (start) =>
    sketching('Draw a circle', 'ball', (pointer) => {
      const dragged = draggedLength(
        distance(start.snapped, pointer.onObject ? pointer.snapped : pointer.point),
        pointer,
      );
      const radius = pointer.typed.radius ?? (isDrag(start, pointer) ? dragged : handySize(pointer.pixel) / 4);
      return {
        body: { position: start.snapped, restitution: BALL_RESTITUTION, shapes: [{ type: 'circle', radius }] },
        dimensions: [{ key: 'radius', label: 'Radius', unit: 'm', value: radius }],
      };
    }),
};

export const boxTool: Tool = {
  id: 'box',
  title: 'Box',
  hint: 'Drag from corner to corner, or click. Shift makes a square; Alt draws from the middle. Type a size to make it exact.',
  icon: 'M4 5h16v14H4z',
  key: 'B',
  group: 'bodies',
  worksInRun: true,
  press: (start) =>
    sketching('Draw a box', 'box', (pointer) => {
      const side = handySize(pointer.pixel) / 2;
      const { center, size } = draggedRectangle(start, pointer, [side, side]);
      const angle = pointer.typed.angle ?? 0;
      return {
        body: { position: center, angle, shapes: [{ type: 'box', width: size[0], height: size[1] }] },
        dimensions: [...sizeDimensions(size), angleDimension(angle)],
      };
    }),
};

const CLICKED_SLOPE = Math.PI / 6;
const GENTLEST_SLOPE = Math.PI / 180;
const STEEPEST_SLOPE = Math.PI / 2 - GENTLEST_SLOPE;

export const rampTool: Tool = {
  id: 'ramp',
  title: 'Ramp',
  hint: 'Drag along the slope, or click. Type an angle, such as 20, to make it exact.',
  icon: 'M3 19h18L3 7z',
  key: 'A',
  group: 'bodies',
  worksInRun: true,
  press: (start) =>
    sketching('Draw a ramp', 'ramp', (pointer) => {
      const { typed } = pointer;
      const clickedTop = add(
        start.snapped,
        rotate([(3 * handySize(pointer.pixel)) / Math.cos(CLICKED_SLOPE), 0], Math.PI - CLICKED_SLOPE),
      );
      const end = isDrag(start, pointer) ? pointer.snapped : clickedTop;
      // The foot stays put, so that a ramp that was drawn on the floor is still on it at any typed angle.
      const [foot, top] = end[1] >= start.snapped[1] ? [start.snapped, end] : [end, start.snapped];
      const [run, rise] = subtract(top, foot);
      const drawn = pointer.shift
        ? snapAngle(angleOf([Math.abs(run), rise]), 'always')
        : angleOf([Math.abs(run), rise]);
      const angle = typed.angle ?? Math.min(STEEPEST_SLOPE, Math.max(GENTLEST_SLOPE, drawn));
      const base = typed.length === undefined ? Math.max(Math.abs(run), pointer.pixel) : typed.length * Math.cos(angle);
      const x = tidy(run < 0 ? -base : base);
      const height = typed.angle === undefined ? tidy(base * Math.tan(angle)) : Math.abs(x) * Math.tan(angle);
      // prettier-ignore
      const points: Vec2[] = [[0, 0], [x, 0], [x, height]];
      return {
        body: { motion: 'static', position: foot, shapes: [{ type: 'polygon', points }] },
        dimensions: [
          { key: 'angle', label: 'Angle', unit: 'rad', value: angle, below: Math.PI / 2 },
          { key: 'length', label: 'Length', unit: 'm', value: base / Math.cos(angle) },
        ],
      };
    }),
};

export const capsuleTool: Tool = {
  id: 'capsule',
  title: 'Capsule',
  hint: 'Drag from end to end, or click. Shift keeps to 15° steps. Type a length to make it exact.',
  icon: 'M7 8h10a4 4 0 0 1 0 8H7a4 4 0 0 1 0-8z',
  key: 'Shift+C',
  group: 'bodies',
  slot: 'shapes',
  worksInRun: true,
  press: (start) =>
    sketching('Draw a capsule', 'capsule', (pointer) => {
      const { typed, pixel } = pointer;
      const dragged = isDrag(start, pointer);
      const span = subtract(pointer.snapped, start.snapped);
      const reach =
        typed.length ??
        (dragged ? (pointer.shift ? draggedLength(length(span), pointer) : tidy(length(span))) : handySize(pixel) / 2);
      const angle =
        typed.angle ?? (dragged ? (pointer.shift ? draggedAngle(angleOf(span), pointer) : angleOf(span)) : 0);
      const radius = typed.radius ?? tidy(handySize(pixel) * 0.15);
      const middle = lerp(start.snapped, add(start.snapped, rotate([reach, 0], angle)), dragged ? 0.5 : 0);
      return {
        body: { position: tidyPoint(middle, reach), angle, shapes: [{ type: 'capsule', length: reach, radius }] },
        dimensions: [
          { key: 'length', label: 'Length', unit: 'm', value: reach },
          angleDimension(angle),
          { key: 'radius', label: 'Radius', unit: 'm', value: radius },
        ],
      };
    }),
};

export const pointMassTool: Tool = {
  id: 'pointMass',
  title: 'Point mass',
  hint: 'Click to place a mass that has no size and collides with nothing. Type its mass to make it exact.',
  icon: 'M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M12 12h.01M12 3v3M12 18v3M3 12h3M18 12h3',
  key: 'O',
  group: 'bodies',
  slot: 'shapes',
  worksInRun: true,
  press: () =>
    sketching('Place a point mass', 'mass', ({ snapped, typed }) => {
      const grams = shownUnitOf({ unit: 'kg' }, currentScene().world);
      const value = typed.mass ?? (grams ? 100 : 1);
      return {
        body: { position: snapped, mass: grams ? inSavedUnit(value, grams) : value },
        dimensions: [{ key: 'mass', label: 'Mass', unit: grams?.unit ?? 'kg', value }],
      };
    }),
};
