import { bodyOutline } from '../../../src/draw/placement';
import { cross, distance, rotate, subtract } from '../../../src/math/vec2';
import { addObject } from '../../../src/scene/edit';
import type { Body } from '../../../src/scene/kinds/body';
import { anchorOn } from '../../../src/scene/layout';
import { findObject, type Scene } from '../../../src/scene/scene';
import { currentScene } from '../../editor/document';
import { significant } from '../../editor/rounding';
import { bodyAt, hoverBody } from '../../tools/attaching';
import { linking } from '../../tools/linking';
import type { Gesture, Mark, Pointer, Tool } from '../../tools/tool';
import { centerOfMass } from '../body/outline';
import { addAxle, bearingOf, firstBody } from './axles';
import type { JointEditing } from './type';

/** How far the teeth at the mesh move for each unit of the body's turn or travel, signed as a gear's would be. */
function leverOf(scene: Scene, body: Body, other: Body): number {
  const bearing = bearingOf(scene, body);
  if (bearing?.type !== 'slider') return bodyOutline(body).reach || 1;
  const axis = rotate(bearing.axis, findObject(scene, bearing.a.object, 'body')?.angle ?? 0);
  return Math.sign(cross(subtract(centerOfMass(other), centerOfMass(body)), axis)) / distance(axis, [0, 0]) || 1;
}

function meshing(start: Pointer): Gesture {
  const scene = currentScene();
  const first = firstBody(start);
  let second: Body | undefined;
  let [ratio, end] = [1, start.point];
  const options = {
    label: 'Add a gear joint',
    hint: 'Go on to the other wheel. Alt makes a belt, so that both turn the same way.',
    snaps: false,
    marks: (): Mark[] => [
      ...[first, second].flatMap((body): Mark[] => (body ? [{ type: 'outline', id: body.id }] : [])),
      { type: 'line', points: [centerOfMass(first), second ? centerOfMass(second) : end], dashed: true },
    ],
    dimensions: () => (second ? [{ key: 'ratio', label: 'Ratio', unit: '', value: ratio, signed: true }] : []),
  };
  return linking(start, options, (draft, pointer) => {
    [second, end] = [bodyAt(pointer, first.id), pointer.point];
    if (!second) return undefined;
    const geared = significant(leverOf(scene, second, first) / leverOf(scene, first, second), 12);
    ratio = pointer.typed.ratio || (pointer.alt ? -geared : geared);
    // A wheel that nothing holds would fall away, so it gets an axle.
    const [jointA, jointB] = [first, second].map((body) => {
      const bearing = bearingOf(scene, body);
      if (bearing || body.motion !== 'dynamic') return bearing?.id;
      return addAxle(draft, body);
    });
    const [a, b] = [first, second].map((body) => anchorOn(scene, body, centerOfMass(body)));
    const bearings = { ...(jointA && { jointA }), ...(jointB && { jointB }) };
    return [addObject(draft, { kind: 'joint', type: 'gear', a, b, ratio, ...bearings }, 'gearing')];
  });
}

const gearJointTool: Tool = {
  id: 'gearJoint',
  title: 'Gear joint',
  hint: 'Drag from one wheel to another, so that they turn together as their sizes say.',
  icon: 'M2 9a6 6 0 1 0 12 0a6 6 0 1 0-12 0M8 9h.01M13 16.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M17 16.5h.01',
  key: 'Shift+W',
  group: 'joints',
  slot: 'joints',
  snaps: false,
  hover: hoverBody,
  press: meshing,
};

export const gearEditing: JointEditing<'gear'> = {
  tool: gearJointTool,
  handles: null,
};
