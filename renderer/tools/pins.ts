// The joints that are placed at one point: each goes through the top two things there, or the top one and the world.
import { rotate, subtract, type Vec2 } from '../../src/math/vec2';
import type { Anchor } from '../../src/scene/anchor';
import { addObject, type NewObject } from '../../src/scene/edit';
import type { SceneObject } from '../../src/scene/kinds';
import { anchorOn } from '../../src/scene/layout';
import { message, PlumbError } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { significant, tidyPoint } from '../editor/rounding';
import { angleOf } from '../editor/snapping';
import { attachTo, targetsAt } from './attaching';
import { draggedAngle, isDrag } from './bodies';
import { loadOf, rimOf, springFrequency } from './defaults';
import { dragEdit } from './gestures';
import { objectsAt } from './picking';
import type { Dimension, Hover, Mark, Pointer, Tool } from './tool';

export interface Pin {
  point: Vec2;
  /** End b holds the upper one. */
  upper: SceneObject;
  lower?: SceneObject;
  ends: { a: Anchor; b: Anchor };
}

export function pinAt(pointer: Pointer, bodiesOnly: boolean): Pin | undefined {
  const [upper, lower] = targetsAt(pointer).filter(({ kind }) => !bodiesOnly || kind === 'body');
  if (!upper) return undefined;
  const { anchor, point } = attachTo(upper, pointer);
  return { point, upper, lower, ends: { a: anchorOn(currentScene(), lower, point), b: anchor } };
}

/** An axle goes through the middle of a round wheel wherever that is clicked, and holds a body that overlaps it. */
function axleAt(pointer: Pointer): Pin | undefined {
  const wheel = targetsAt(pointer).find((target) => rimOf(target) && loadOf(target) !== undefined);
  const rim = wheel && rimOf(wheel);
  if (!wheel || !rim) return pinAt(pointer, true);
  const overlapping = (reach: number): SceneObject[] =>
    objectsAt({ point: rim.center, pixel: pointer.pixel, reach }).filter(
      ({ id, kind }) => kind === 'body' && id !== wheel.id,
    );
  const lower =
    overlapping(0)[0] ??
    overlapping(rim.radius / pointer.pixel).find((other) => !rimOf(other) && loadOf(other) !== undefined);
  const [a, b] = [lower, wheel].map((target) => anchorOn(currentScene(), target, rim.center));
  return { point: rim.center, upper: wheel, lower, ends: { a, b } };
}

const pinThroughBodies = (pointer: Pointer): Pin | undefined => pinAt(pointer, true);

export function pinMarks(pin: Pin | undefined): Mark[] {
  if (!pin) return [];
  const outlines = [pin.upper, pin.lower].flatMap((object): Mark[] =>
    object ? [{ type: 'outline', id: object.id }] : [],
  );
  return [...outlines, { type: 'dot', point: pin.point, look: 'solid' }];
}

interface PinPlan {
  label: string;
  stem: string;
  find(pointer: Pointer): Pin | undefined;
  /** For a joint that travels: its direction in the world, unless a drag gives another. */
  direction?: number;
  make(pin: Pin, axis: Vec2, scene: Scene, pixel: number): NewObject;
}

function pinning({ label, stem, find, direction, make }: PinPlan): Pick<Tool, 'hover' | 'press'> {
  return {
    hover(pointer): Hover {
      const pin = find(pointer);
      return pin ? { marks: pinMarks(pin) } : { cursor: 'not-allowed' };
    },
    press(start) {
      let pin = find(start);
      if (!pin) throw new PlumbError(message('There is no body here. Click on the body that the joint should hold.'));
      let angle = direction ?? 0;
      const dimensions = (): Dimension[] =>
        direction === undefined ? [] : [{ key: 'angle', label: 'Direction', unit: 'rad', value: angle, signed: true }];
      return dragEdit({ label, onClick: true, dimensions, marks: () => pinMarks(pin) }, (draft, pointer) => {
        if (direction === undefined) pin = find(pointer);
        if (!pin) return undefined;
        const dragged = draggedAngle(angleOf(subtract(pointer.point, start.point)), { ...pointer, onObject: false });
        angle = pointer.typed.angle ?? (isDrag(start, pointer) ? dragged : (direction ?? 0));
        const axis = tidyPoint(rotate([1, 0], angle - (pin.lower?.kind === 'body' ? pin.lower.angle : 0)));
        return [addObject(draft, make(pin, axis, draft, pointer.pixel), stem)];
      });
    },
  };
}

export const hingeTool: Tool = {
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

export const weldTool: Tool = {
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

export const sliderTool: Tool = {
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

const SUSPENSION_SAG_PIXELS = 6;
const SUSPENSION_DAMPING_RATIO = 0.6;

export const wheelTool: Tool = {
  id: 'wheel',
  title: 'Wheel joint',
  hint: 'Click a wheel that overlaps its vehicle, to give it an axle and a suspension. Drag to tilt the suspension.',
  icon: 'M6 15a6 6 0 1 0 12 0a6 6 0 1 0-12 0M12 15h.01M12 9V8l3-1.5-6-2L12 3M7 3h10',
  key: 'W',
  group: 'joints',
  slot: 'joints',
  ...pinning({
    label: 'Add a wheel joint',
    stem: 'axle',
    find: axleAt,
    direction: Math.PI / 2,
    make({ ends, upper, lower }, axis, scene, pixel) {
      // Each of a vehicle's two wheels carries half of it.
      const load = loadOf(lower) === undefined ? (loadOf(upper) ?? 1) : (loadOf(lower) as number) / 2;
      const frequency = springFrequency(scene, SUSPENSION_SAG_PIXELS * pixel);
      const stiffness = significant(load * frequency ** 2, 2);
      const damping = significant(2 * SUSPENSION_DAMPING_RATIO * load * frequency, 2);
      return { kind: 'joint', type: 'wheel', ...ends, axis, spring: { stiffness, damping } };
    },
  }),
};
