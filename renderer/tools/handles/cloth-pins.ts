import type { Vec2 } from '../../../src/math/vec2';
import { clothNode } from '../../../src/scene/kinds/cloth';
import { togglePin } from '../cloth';
import { moving } from '../moving';
import type { Handle, HandleSource } from '../tool';

/** Nodes closer together than this many pixels get no handles; the Cloth tool still reaches them. */
const MIN_SPACING = 10;
const MAX_NODES = 4000;

/** A click on a node pins or frees it, and a drag moves the cloth as it would anywhere else. */
export const clothPinHandles: HandleSource = (cloth, _scene, pixel) => {
  if (cloth.kind !== 'cloth' || cloth.columns * cloth.rows > MAX_NODES) return [];
  if (Math.min(cloth.width / (cloth.columns - 1), cloth.height / (cloth.rows - 1)) < MIN_SPACING * pixel) return [];
  return Array.from({ length: cloth.columns * cloth.rows }, (_, index): Handle => {
    const node: Vec2 = [index % cloth.columns, Math.floor(index / cloth.columns)];
    return {
      id: `node ${node}`,
      point: clothNode(cloth, ...node),
      look: 'unseen',
      hint: 'Click to pin or free this point. Drag to move the cloth.',
      press(start) {
        const drag = moving([cloth.id], cloth.id, start);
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
};
