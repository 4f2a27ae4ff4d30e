import { add, length, normalize, rotate, scale, subtract, type Vec2 } from '../../../src/math/vec2';
import type { Anchor, Side } from '../../../src/scene/anchor';
import type { SceneObject } from '../../../src/scene/kinds';
import type { Joint } from '../../../src/scene/kinds/joint';
import type { Protractor } from '../../../src/scene/kinds/rulers';
import { anchorOn, anchorPoint, endsOf, isPinned } from '../../../src/scene/layout';
import { findObject, type Scene } from '../../../src/scene/scene';
import { tidyPoint } from '../../editor/rounding';
import { angleOf } from '../../editor/snapping';
import { attachmentMarks, attachTo, targetsAt } from '../attaching';
import { draggedAngle } from '../bodies';
import { dragEdit } from '../gestures';
import { type Pin, pinAt, pinMarks } from '../pins';
import type { Dimension, Handle, HandleSource, Mark } from '../tool';

const AXIS_HANDLE_PIXELS = 56;

/** Only bodies can take a joint that cares about their angle. */
const needsBodies = (object: SceneObject): boolean =>
  object.kind === 'joint' && !['rod', 'string', 'hinge'].includes(object.type);

function endHandle(scene: Scene, object: SceneObject, ends: Record<Side, Anchor>, side: Side): Handle {
  const other = ends[side === 'a' ? 'b' : 'a'];
  return {
    id: `end ${side}`,
    point: anchorPoint(scene, ends[side]),
    look: 'round',
    hint: 'Drag this end to another body, rope or cloth, or to the world.',
    press() {
      let marks: Mark[] = [];
      return dragEdit({ label: 'Move an end', ignore: new Set([object.id]), marks: () => marks }, (draft, pointer) => {
        const target = targetsAt(pointer, other.object).find(
          ({ id, kind }) => id !== object.id && (kind === 'body' || !needsBodies(object)),
        );
        const attachment = attachTo(target, pointer);
        marks = attachmentMarks(attachment);
        const free = !target && ends[side].free;
        (draft.objects[object.id] as Record<Side, Anchor>)[side] = free
          ? { ...attachment.anchor, free }
          : attachment.anchor;
      });
    },
  };
}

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

function pinHandle(scene: Scene, joint: Joint): Handle {
  return {
    id: 'pin',
    point: anchorPoint(scene, joint.b),
    look: 'unseen',
    hint: 'Drag the joint to another place, or through other bodies.',
    cursor: 'move',
    press() {
      let pin: Pin | undefined;
      return dragEdit(
        { label: 'Move a joint', ignore: new Set([joint.id]), marks: () => pinMarks(pin) },
        (draft, pointer) => {
          pin = pinAt(pointer, needsBodies(joint));
          const target = draft.objects[joint.id] as Joint;
          // While it stays within its own bodies, or goes where there are none, it keeps hold of them.
          const under = new Set(targetsAt(pointer).map(({ id }) => id));
          if (pin && [joint.a, joint.b].some(({ object }) => object !== undefined && !under.has(object))) {
            Object.assign(target, pin.ends);
            return;
          }
          const point = pin?.point ?? pointer.snapped;
          for (const side of ['a', 'b'] as const)
            target[side] = anchorOn(scene, scene.objects[joint[side].object ?? ''], point);
        },
      );
    },
  };
}

function axisHandle(scene: Scene, joint: Extract<Joint, { axis: Vec2 }>, pixel: number): Handle {
  const origin = anchorPoint(scene, joint.b);
  const frame = findObject(scene, joint.a.object, 'body')?.angle ?? 0;
  const point = add(origin, scale(normalize(rotate(joint.axis, frame)), AXIS_HANDLE_PIXELS * pixel));
  return {
    id: 'axis',
    point,
    look: 'turn',
    hint: 'Drag to turn the direction of travel. Shift keeps to 15° steps.',
    marks: [{ type: 'line', points: [origin, point] }],
    press() {
      let angle = angleOf(joint.axis) + frame;
      const dimensions = (): Dimension[] => [
        { key: 'angle', label: 'Direction', unit: 'rad', value: angle, signed: true },
      ];
      return dragEdit({ label: 'Turn an axis', snaps: false, dimensions }, (draft, pointer) => {
        angle = pointer.typed.angle ?? draggedAngle(angleOf(subtract(pointer.point, origin)), pointer);
        (draft.objects[joint.id] as typeof joint).axis = tidyPoint(rotate([length(joint.axis), 0], angle - frame));
      });
    },
  };
}

function pulleyHandles(pulley: Extract<Joint, { type: 'pulley' }>): Handle[] {
  return pulley.over.map((point, index) => ({
    id: `over ${index}`,
    point,
    look: 'round',
    hint: 'Drag to move this wheel of the pulley.',
    press: () =>
      dragEdit({ label: 'Move a pulley', ignore: new Set([pulley.id]) }, (draft, { snapped }) => {
        (draft.objects[pulley.id] as typeof pulley).over[index] = snapped;
      }),
  }));
}

export const connectorHandles: HandleSource = (object, scene, pixel) => {
  const ends = endsOf(object);
  const joint = object.kind === 'joint' ? object : undefined;
  if (!ends || joint?.type === 'gear' || joint?.type === 'rail') return [];
  return [
    ...(joint && isPinned(scene, joint)
      ? [pinHandle(scene, joint)]
      : [endHandle(scene, object, ends, 'b'), endHandle(scene, object, ends, 'a')]),
    ...(joint && 'axis' in joint ? [axisHandle(scene, joint, pixel)] : []),
    ...(object.kind === 'protractor' ? [vertexHandle(scene, object)] : []),
    ...(joint?.type === 'pulley' ? pulleyHandles(joint) : []),
  ];
};
