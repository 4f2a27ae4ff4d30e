import { bodyPose } from '../../src/draw/placement';
import { tidyPoint } from '../../src/math/tidy';
import { distance, toLocal, toWorld, type Vec2 } from '../../src/math/vec2';
import { addObject } from '../../src/scene/edit';
import type { ObjectOf } from '../../src/scene/kinds';
import type { Protractor } from '../../src/scene/kinds/rulers';
import { anchorOn, anchorPoint } from '../../src/scene/layout';
import type { Scene } from '../../src/scene/scene';
import { beginEdit, currentScene } from '../editor/document';
import { endsOutline } from '../editor/outline';
import { currentMoment } from '../playback/moment';
import { currentFrame } from '../playback/store';
import { type Attachment, attachmentAt, attachmentMarks, attachTo, bodyAt, targetsAt } from '../tools/attaching';
import { endHandles } from '../tools/end-handles';
import { dragEdit } from '../tools/gestures';
import { linking } from '../tools/linking';
import type { Handle, Hover, Pointer, Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';

/** In a run, a body is held where it now is, and anything else is left to the world. */
export function holdAt(pointer: Pointer): Attachment {
  if (!currentFrame()) return attachmentAt(pointer);
  const body = bodyAt(pointer);
  const pose = body && bodyPose(body, currentMoment());
  if (!body || !pose) return { anchor: { point: tidyPoint(pointer.point) }, point: pointer.point };
  const local = toLocal(pose, pointer.point);
  const held = distance(local, [0, 0]) < 2 * pointer.reach * pointer.pixel ? ([0, 0] as Vec2) : local;
  return { target: body, anchor: anchorOn(currentScene(), body, toWorld(body, held)), point: toWorld(pose, held) };
}

const hoverHold = (pointer: Pointer): Hover => ({ marks: attachmentMarks(holdAt(pointer)) });

const rulerTool: Tool = {
  id: 'ruler',
  title: 'Ruler',
  hint: 'Drag between two points to measure the distance. An end on a body follows it.',
  icon: 'M3 16L16 3l5 5L8 21zM7.5 11.5l2 2M10.5 8.5l2 2M13.5 5.5l2 2',
  key: 'I',
  slot: 'rulers',
  group: 'measure',
  worksInRun: true,
  hover: hoverHold,
  press(start) {
    const { anchor: a } = holdAt(start);
    return linking(start, { label: 'Add a ruler' }, (draft, pointer) => [
      addObject(draft, { kind: 'ruler', a, b: holdAt(pointer).anchor }),
    ]);
  },
};

const protractorTool: Tool = {
  id: 'protractor',
  title: 'Protractor',
  hint: 'Click the corner of an angle, then a point on each of its two sides.',
  icon: 'M21 20H3L15 4M12 20a9 9 0 0 0-3.6-7.2',
  key: 'Shift+I',
  slot: 'rulers',
  group: 'measure',
  worksInRun: true,
  hover: hoverHold,
  press(start) {
    const transaction = beginEdit('Add a protractor');
    const fixed = [holdAt(start)];
    let next = fixed[0];
    const move = (pointer: Pointer): void => {
      next = holdAt(pointer);
      const [vertex, a, b] = [...fixed, next].map(({ anchor }) => anchor);
      if (b) transaction.update((draft) => [addObject(draft, { kind: 'protractor', vertex, a, b })]);
    };
    return {
      move,
      press: move,
      release(pointer) {
        if (fixed.some(({ point }) => distance(point, next.point) < pointer.reach * pointer.pixel)) return 'continue';
        return fixed.push(next) < 3 ? 'continue' : transaction.commit();
      },
      cancel: () => transaction.cancel(),
      marks: () => [{ type: 'line', points: [fixed[0].point, next.point], guide: true }, ...attachmentMarks(next)],
    };
  },
};

function vertexHandle(scene: Scene, { id, vertex }: Protractor): Handle {
  return {
    id: 'vertex',
    point: anchorPoint(scene, vertex),
    look: 'round',
    hint: 'Drag this end to another body, rope or cloth, or to the world.',
    press: () =>
      dragEdit({ label: 'Move an end', ignore: new Set([id]) }, (draft, pointer) => {
        (draft.objects[id] as Protractor).vertex = attachTo(targetsAt(pointer)[0], pointer).anchor;
      }),
  };
}

export const rulerEditing: EditorKind<ObjectOf<'ruler'>> = {
  icon: () => toolIcon(rulerTool),
  tools: [rulerTool],
  handles: endHandles,
  frame: null,
  outline: endsOutline,
  startFrom: null,
};

export const protractorEditing: EditorKind<Protractor> = {
  icon: () => toolIcon(protractorTool),
  tools: [protractorTool],
  handles: (protractor, context) => [...endHandles(protractor, context), vertexHandle(context.scene, protractor)],
  frame: null,
  outline: endsOutline,
  startFrom: null,
};
