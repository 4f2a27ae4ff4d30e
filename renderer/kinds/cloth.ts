import { paletteColor } from '../../src/draw/theme';
import { clamp } from '../../src/math/portable';
import { tidyPoint } from '../../src/math/tidy';
import { add, type Vec2 } from '../../src/math/vec2';
import { addObject } from '../../src/scene/edit';
import type { Body } from '../../src/scene/kinds/body';
import { type Cloth, clothNode, nearestClothNode } from '../../src/scene/kinds/cloth';
import { message } from '../../src/scene/message';
import { edit } from '../editor/document';
import { edgesOf, NO_OUTLINE, type Outline } from '../editor/outline';
import { significant } from '../editor/rounding';
import { handySize } from '../tools/defaults';
import { draggedRectangle, sizeDimensions } from '../tools/dragging';
import { dragEdit } from '../tools/gestures';
import { objectsAt } from '../tools/picking';
import type { Dimension, Gesture, Handle, HandleContext, Mark, Pointer, Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';
import { timesDepth } from '../../src/scene/depth';

/** In kg/m³: light beside the bodies that land on it, and heavy enough to slow them. */
const CLOTH_DENSITY = 250;
/** In N/m for each kilogram of a node: enough to drape like fabric, and not to collapse like a net. */
const SHEAR_PER_MASS = 300;
const NODE_PIXELS = 16;
const MAX_NODES_ACROSS = 25;
/** About every fourth node of the top edge is pinned. */
const PIN_SPACING = 4;

/** A body that can move, at a node's place. Pinning to a static one is pinning to the world. */
function carrierAt(point: Vec2, pixel: number): Body | undefined {
  return objectsAt({ point, pixel, reach: 2 }).find(
    (object): object is Body => object.kind === 'body' && object.motion !== 'static',
  );
}

const sameNode = (a: Vec2, b: Vec2): boolean => a[0] === b[0] && a[1] === b[1];

const isPinned = (cloth: Cloth, node: Vec2): boolean =>
  [...cloth.pins, ...(cloth.bodyPins ?? []).map((pin) => pin.node)].some((pin) => sameNode(pin, node));

/** Frees a pinned node, or pins a free one to the body behind it, or else to the world. */
function togglePin(cloth: Cloth, node: Vec2, pixel: number): void {
  const frees = isPinned(cloth, node);
  const carrier = frees ? undefined : carrierAt(clothNode(cloth, ...node), pixel);
  edit(frees ? 'Unpin cloth' : 'Pin cloth', (draft) => {
    const target = draft.objects[cloth.id] as Cloth;
    const bodyPins = (cloth.bodyPins ?? []).filter((pin) => !sameNode(pin.node, node));
    if (carrier) bodyPins.push({ node, object: carrier.id });
    target.pins = frees || carrier ? cloth.pins.filter((pin) => !sameNode(pin, node)) : [...cloth.pins, node];
    if (bodyPins.length > 0) target.bodyPins = bodyPins;
    else delete target.bodyPins;
    return [cloth.id];
  });
}

const clothAt = (pointer: Pointer): Cloth | undefined =>
  objectsAt(pointer).find((object): object is Cloth => object.kind === 'cloth' && !object.locked);

function hanging(start: Pointer): Gesture {
  let dimensions: Dimension[] = [];
  return dragEdit({ label: 'Draw a cloth', onClick: true, dimensions: () => dimensions }, (draft, pointer) => {
    const { pixel } = pointer;
    const { center, size } = draggedRectangle(start, pointer, [2 * handySize(pixel), 1.5 * handySize(pixel)]);
    const [width, height] = size;
    const spacing = Math.max(NODE_PIXELS * pixel, Math.max(width, height) / (MAX_NODES_ACROSS - 1));
    const [columns, rows] = size.map((side) => clamp(Math.round(side / spacing) + 1, 2, MAX_NODES_ACROSS));
    const position = tidyPoint(add(center, [-width / 2, height / 2]), width);
    const gaps = Math.ceil((columns - 1) / PIN_SPACING);
    const pins = Array.from({ length: gaps + 1 }, (_, index): Vec2 => [Math.round((index * (columns - 1)) / gaps), 0]);
    const held = pins.map((node) => ({
      node,
      object: carrierAt(add(position, [(width * node[0]) / (columns - 1), 0]), pixel)?.id,
    }));
    const bodyPins = held.flatMap(({ node, object }) => (object ? [{ node, object }] : []));
    const mass = significant(timesDepth(CLOTH_DENSITY, draft.world) * width * height, 2);
    const shearStiffness = significant((SHEAR_PER_MASS * mass) / (columns * rows), 1);
    dimensions = sizeDimensions(size);
    // Drawn from a body, as a sail is from its yard, it hangs from that alone.
    const pinning = bodyPins.length > 1 ? { bodyPins } : { pins };
    return [
      addObject(draft, { kind: 'cloth', position, width, height, columns, rows, mass, shearStiffness, ...pinning }),
    ];
  });
}

const clothTool: Tool = {
  id: 'cloth',
  title: 'Cloth',
  hint: 'Drag from corner to corner to hang a cloth. Click a cloth to pin or free a point.',
  icon: 'M4 4h16v15c-3 2-5 2-8 0s-5-2-8 0zM4 11c3-1.5 5-1.5 8 0s5 1.5 8 0M12 4v15',
  key: 'L',
  group: 'soft',
  press(start) {
    const cloth = clothAt(start);
    const drag = hanging(start);
    if (!cloth) return drag;
    return {
      ...drag,
      release(pointer) {
        if (pointer.dragged) return drag.release(pointer);
        drag.cancel();
        togglePin(cloth, nearestClothNode(cloth, start.point), start.pixel);
      },
    };
  },
  hover(pointer) {
    const cloth = clothAt(pointer);
    if (!cloth) return undefined;
    const node = nearestClothNode(cloth, pointer.point);
    const point = clothNode(cloth, ...node);
    const marks: Mark[] = [{ type: 'dot', point, look: 'halo' }];
    if (isPinned(cloth, node)) return { marks, cursor: 'pointer', hint: 'Click to free this point.' };
    const carrier = carrierAt(point, pointer.pixel);
    return carrier
      ? {
          marks: [{ type: 'outline', id: carrier.id }, ...marks],
          cursor: 'pointer',
          hint: 'Click to pin this point to the body behind it.',
        }
      : { marks, cursor: 'pointer', hint: 'Click to pin this point.' };
  },
};

/** Nodes closer together than this many pixels get no handles; the Cloth tool still reaches them. */
const MIN_SPACING = 10;

const MAX_NODES = 4000;

/** A click on a node pins or frees it, and a drag moves the cloth as it would anywhere else. */
function pinHandles(cloth: Cloth, { pixel, move }: HandleContext): Handle[] {
  if (cloth.columns * cloth.rows > MAX_NODES) return [];
  if (Math.min(cloth.width / (cloth.columns - 1), cloth.height / (cloth.rows - 1)) < MIN_SPACING * pixel) return [];
  return Array.from({ length: cloth.columns * cloth.rows }, (_, index): Handle => {
    const node: Vec2 = [index % cloth.columns, Math.floor(index / cloth.columns)];
    return {
      id: `node ${node}`,
      point: clothNode(cloth, ...node),
      look: 'unseen',
      hint: 'Click to pin or free this point. Drag to move the cloth.',
      press(start) {
        const drag = move(start);
        return {
          ...drag,
          release(pointer) {
            drag.release(pointer);
            if (!pointer.dragged) togglePin(cloth, node, pointer.pixel);
          },
        };
      },
    };
  });
}

function clothOutline(cloth: Cloth): Outline {
  const [right, bottom] = [cloth.columns - 1, cloth.rows - 1];
  // prettier-ignore
  const corners = [[0, 0], [right, 0], [right, bottom], [0, bottom]].map(([x, y]) => clothNode(cloth, x, y));
  return { ...NO_OUTLINE, corners, edges: edgesOf(corners, true) };
}

export const clothEditing: EditorKind<Cloth> = {
  icon: () => toolIcon(clothTool),
  tools: [clothTool],
  handles: pinHandles,
  frame: ({ position, angle, width, height }) => ({
    position,
    angle,
    box: { minX: 0, minY: -height, maxX: width, maxY: 0 },
    free: true,
    padded: true,
  }),
  outline: clothOutline,
  startFrom: () => message('Cloth starts as it was designed.'),
  leads: () => ['mass', 'width', 'height', 'stiffness', 'tearForce', 'friction', 'position', 'color'],
  fallbacks: { color: (cloth) => paletteColor(cloth.id), staticFriction: ({ friction }) => friction },
  grip: { field: 'at', option: 1, start: () => ({ at: [0.5, 1] }) },
};
