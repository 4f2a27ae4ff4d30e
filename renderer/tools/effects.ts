import { distance, length, rotate, subtract, toLocal, type Vec2 } from '../../src/math/vec2';
import { addObject, type NewObject } from '../../src/scene/edit';
import { worldSchema } from '../../src/scene/world';
import { currentScene } from '../editor/document';
import { significant, tidyPoint } from '../editor/rounding';
import { angleOf } from '../editor/snapping';
import { bodyAt } from './attaching';
import { draggedAngle, draggedLength, draggedRectangle, isDrag, sizeDimensions, sketching } from './bodies';
import { handySize } from './defaults';
import { dragEdit } from './gestures';
import type { Dimension, Gesture, Pointer, Tool } from './tool';

/** An emitter's arrow shows how far a particle goes in this many steps, as a body's does. */
export const ARROW_STEPS = 15;

/** The velocity that an arrow from `origin` to the pointer stands for, with the dimensions that can be typed over it. */
export function aimedVelocity(origin: Vec2, pointer: Pointer): { velocity: Vec2; dimensions: Dimension[] } {
  const arrow = subtract(pointer.point, origin);
  const speed = pointer.typed.speed ?? significant(length(arrow) / (ARROW_STEPS * currentScene().world.timeStep), 2);
  const angle = pointer.typed.angle ?? draggedAngle(angleOf(arrow), pointer);
  return {
    velocity: tidyPoint(rotate([speed, 0], angle)),
    dimensions: [
      { key: 'speed', label: 'Speed', unit: 'm/s', value: speed, signed: true },
      { key: 'angle', label: 'Angle', unit: 'rad', value: angle, signed: true },
    ],
  };
}

function placing(label: string, stem: string, make: (pointer: Pointer) => [NewObject, Dimension[]]): Gesture {
  let dimensions: Dimension[] = [];
  return dragEdit({ label, onClick: true, dimensions: () => dimensions }, (draft, pointer) => {
    const [object, sizes] = make(pointer);
    dimensions = sizes;
    return [addObject(draft, object, stem)];
  });
}

const carrierAt = (pointer: Pointer): ReturnType<typeof bodyAt> =>
  [bodyAt(pointer)].find((body) => body?.motion !== 'static');

const emitterTool: Tool = {
  id: 'emitter',
  title: 'Emitter',
  hint: 'Click for a fountain, or drag to aim it. Start on a moving body, and it rides that body.',
  icon: 'M9 21l1.5-5h3L15 21zM12 11v.01M12 4v.01M8 7v.01M16 7v.01M4 10v.01M20 10v.01M7 12.5v.01M17 12.5v.01',
  key: 'E',
  group: 'effects',
  worksInRun: true,
  hover: (pointer) => ({
    marks: [carrierAt(pointer)].flatMap((body) => (body ? { type: 'outline', id: body.id } : [])),
  }),
  press(start) {
    const carrier = carrierAt(start);
    const size = handySize(start.pixel);
    return placing('Add an emitter', 'emitter', (pointer) => {
      const point: Vec2 = isDrag(start, pointer) ? pointer.point : [start.snapped[0], start.snapped[1] + 1.75 * size];
      const { velocity, dimensions } = aimedVelocity(start.snapped, { ...pointer, point });
      const emitter: NewObject = {
        kind: 'emitter',
        position: carrier ? tidyPoint(toLocal(carrier, start.snapped)) : start.snapped,
        velocity: tidyPoint(rotate(velocity, -(carrier?.angle ?? 0))),
        rate: significant(2 / currentScene().world.timeStep, 2),
        lifetime: significant(90 * currentScene().world.timeStep, 2),
        size: significant(0.08 * size),
        spread: { speed: significant(length(velocity) / 10, 2), angle: Math.PI / 18 },
        ...(carrier && { rides: carrier.id }),
      };
      return [emitter, dimensions];
    });
  },
};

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
      if (!isDrag(start, pointer)) return [{ kind: 'field', type: 'buoyancy', position: start.snapped }, []];
      const { center, size } = draggedRectangle(start, pointer, [1, 1]);
      const region = { type: 'box', width: size[0], height: size[1] } as const;
      return [{ kind: 'field', type: 'buoyancy', position: center, region }, sizeDimensions(size)];
    }),
};

const regionTool: Tool = {
  id: 'region',
  title: 'Region',
  hint: 'Drag out a goal or a trap. It stops nothing, and a rule can tell what enters or leaves it.',
  icon: 'M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2',
  group: 'effects',
  slot: 'stage',
  press: (start) =>
    sketching('Draw a region', 'region', (pointer) => {
      const side = handySize(pointer.pixel);
      const { center, size } = draggedRectangle(start, pointer, [side, side]);
      return {
        body: {
          motion: 'static',
          sensor: true,
          position: center,
          shapes: [{ type: 'box', width: size[0], height: size[1] }],
        },
        dimensions: sizeDimensions(size),
      };
    }),
};

const edgesTool: Tool = {
  id: 'edges',
  title: 'World edges',
  hint: 'Drag out the edges of the world. The inspector says whether each side bounces, stops, wraps or removes.',
  icon: 'M3 4h18v16H3zM7 9l5 11 4.5-9M14 11.5l2.5-.5 1 2.5',
  group: 'effects',
  slot: 'stage',
  press(start) {
    let dimensions: Dimension[] = [];
    return dragEdit({ label: 'World edges', dimensions: () => dimensions }, (draft, pointer) => {
      const { center, size } = draggedRectangle(start, pointer, [1, 1]);
      dimensions = sizeDimensions(size);
      draft.world.edges = worldSchema.shape.edges.parse({
        ...draft.world.edges,
        center,
        width: size[0],
        height: size[1],
      });
      return [];
    });
  },
};

export const effectTools: readonly Tool[] = [
  emitterTool,
  fieldTool,
  attractorTool,
  vortexTool,
  waterTool,
  edgesTool,
  regionTool,
];
