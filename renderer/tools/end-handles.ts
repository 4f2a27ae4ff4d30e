import type { Anchor, Side } from '../../src/scene/anchor';
import type { SceneObject } from '../../src/scene/kinds';
import { anchorPoint, type Connector } from '../../src/scene/layout';
import type { Scene } from '../../src/scene/scene';
import { attachmentMarks, attachTo, targetsAt } from './attaching';
import { dragEdit } from './gestures';
import type { Handle, HandleContext, Mark } from './tool';

type Accepts = (target: SceneObject) => boolean;

function endHandle(scene: Scene, object: Connector, side: Side, accepts: Accepts): Handle {
  const other = object[side === 'a' ? 'b' : 'a'];
  return {
    id: `end ${side}`,
    point: anchorPoint(scene, object[side]),
    look: 'round',
    hint: 'Drag this end to another body, rope or cloth, or to the world.',
    press() {
      let marks: Mark[] = [];
      return dragEdit({ label: 'Move an end', ignore: new Set([object.id]), marks: () => marks }, (draft, pointer) => {
        const target = targetsAt(pointer, other.object).find(
          (candidate) => candidate.id !== object.id && accepts(candidate),
        );
        const attachment = attachTo(target, pointer);
        marks = attachmentMarks(attachment);
        const free = !target && object[side].free;
        (draft.objects[object.id] as Record<Side, Anchor>)[side] = free
          ? { ...attachment.anchor, free }
          : attachment.anchor;
      });
    },
  };
}

export function endHandles(object: Connector, { scene }: HandleContext, accepts: Accepts = () => true): Handle[] {
  return [endHandle(scene, object, 'b', accepts), endHandle(scene, object, 'a', accepts)];
}
