import { tidyPoint } from '../../../src/math/tidy';
import { length, rotate, toLocal, type Vec2 } from '../../../src/math/vec2';
import type { NewObject } from '../../../src/scene/edit';
import { DEFAULT_COPY_CAP } from '../../../src/scene/kinds/crowding';
import { DEFAULT_PARTICLE_CAP, type Emitter } from '../../../src/scene/kinds/emitter';
import { message } from '../../../src/scene/message';
import { currentScene } from '../../editor/document';
import { significant } from '../../editor/rounding';
import { bodyAt } from '../../tools/attaching';
import { handySize } from '../../tools/defaults';
import { isDrag } from '../../tools/dragging';
import { placing } from '../../tools/gestures';
import type { Pointer, Tool } from '../../tools/tool';
import { type EditorKind, toolIcon } from '../kind';
import { aimedVelocity, aimHandle } from './aiming';
import { spaceCopies } from './spacing';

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

export const emitterEditing: EditorKind<Emitter> = {
  icon: () => toolIcon(emitterTool),
  tools: [emitterTool],
  handles: (emitter, { scene, pixel }) => [aimHandle(emitter, scene, pixel)],
  frame: null,
  outline: null,
  startFrom: () => message('Emitters start with no particles.'),
  leads: () => ['copies', 'rate', 'velocity', 'lifetime', 'spread', 'burst', 'position', 'rides', 'color'],
  fallbacks: {
    cap: (emitter) => (emitter.copies ? DEFAULT_COPY_CAP : DEFAULT_PARTICLE_CAP),
    endSize: (emitter) => emitter.size,
  },
  afterWrite(emitter, key, scene) {
    if (key === 'copies') spaceCopies(scene, emitter);
  },
};
