import { distance } from '../../src/math/vec2';
import type { ObjectOf } from '../../src/scene/kinds';
import { draggedLength, draggedRectangle, isDrag, sizeDimensions } from '../tools/dragging';
import { placing } from '../tools/gestures';
import { boundsFrame } from '../tools/selection-frame';
import type { Gesture, Pointer, Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';
import { timesDepth, WATER_DENSITY } from '../../src/scene/depth';
import { currentScene } from '../editor/document';

const fieldTool: Tool = {
  id: 'field',
  title: 'Force field',
  hint: 'Drag out the region in which it pushes, or click for a field that acts everywhere.',
  icon: 'M3 6h13M13 3l3 3-3 3M3 12h18M18 9l3 3-3 3M3 18h10M10 15l3 3-3 3',
  key: 'Shift+E',
  group: 'effects',
  slot: 'fields',
  worksInRun: true,
  press: (start) =>
    placing('Add a field', 'field', (pointer) => {
      if (!isDrag(start, pointer)) return [{ kind: 'field', type: 'uniform', position: start.snapped }, []];
      const { center, size } = draggedRectangle(start, pointer, [1, 1]);
      const region = { type: 'box', width: size[0], height: size[1] } as const;
      return [{ kind: 'field', type: 'uniform', position: center, region }, sizeDimensions(size)];
    }),
};

function placingRound(type: 'central' | 'vortex', start: Pointer): Gesture {
  return placing('Add a field', type === 'central' ? 'attractor' : 'vortex', (pointer) => {
    const field = { kind: 'field', type, position: start.snapped } as const;
    if (!isDrag(start, pointer)) return [field, []];
    const radius = pointer.typed.radius ?? draggedLength(distance(start.snapped, pointer.snapped), pointer);
    return [
      { ...field, region: { type: 'circle', radius } },
      [{ key: 'radius', label: 'Radius', unit: 'm', value: radius }],
    ];
  });
}

const roundField = (type: 'central' | 'vortex'): Omit<Tool, 'id' | 'title' | 'icon'> => ({
  hint: 'Click its centre for a field that acts everywhere, or drag out its reach.',
  group: 'effects',
  slot: 'fields',
  worksInRun: true,
  press: (start) => placingRound(type, start),
});

const attractorTool: Tool = {
  id: 'attractor',
  title: 'Central field',
  icon: 'M12 12h.01M12 2v6M9.5 5.5L12 8l2.5-2.5M12 22v-6M9.5 18.5L12 16l2.5 2.5M2 12h6M5.5 9.5L8 12l-2.5 2.5M22 12h-6M18.5 9.5L16 12l2.5 2.5',
  ...roundField('central'),
};

const vortexTool: Tool = {
  id: 'vortex',
  title: 'Vortex',
  icon: 'M12 12a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0M3 13a9 9 0 0 0 9 8',
  ...roundField('vortex'),
};

const waterTool: Tool = {
  id: 'water',
  title: 'Water',
  hint: 'Drag out a pool, or click its surface to flood all below. Bodies less dense than it float.',
  icon: 'M2 8c3-3 4 3 7 0s4 3 7 0 4 2 6 0M2 13c3-3 4 3 7 0s4 3 7 0 4 2 6 0M2 18c3-3 4 3 7 0s4 3 7 0 4 2 6 0',
  group: 'effects',
  slot: 'fields',
  worksInRun: true,
  press: (start) =>
    placing('Add a field', 'water', (pointer) => {
      const water = {
        kind: 'field',
        type: 'buoyancy',
        density: timesDepth(WATER_DENSITY, currentScene().world),
      } as const;
      if (!isDrag(start, pointer)) return [{ ...water, position: start.snapped }, []];
      const { center, size } = draggedRectangle(start, pointer, [1, 1]);
      const region = { type: 'box', width: size[0], height: size[1] } as const;
      return [{ ...water, position: center, region }, sizeDimensions(size)];
    }),
};

export const fieldEditing: EditorKind<ObjectOf<'field'>> = {
  icon: () => toolIcon(fieldTool),
  tools: [fieldTool, attractorTool, vortexTool, waterTool],
  handles: null,
  frame: ({ id, region }) => region && boundsFrame([id], { free: region.type === 'box' }),
  outline: null,
  startFrom: null,
};
