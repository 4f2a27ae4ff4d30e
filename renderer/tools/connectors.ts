import { clamp } from '../../src/math/portable';
import { polylineLength } from '../../src/math/polygon';
import { add, distance, length, rotate, subtract, type Vec2 } from '../../src/math/vec2';
import { addObject, type NewObject } from '../../src/scene/edit';
import { findObject, type Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { significant, tidyPoint } from '../editor/rounding';
import { angleOf, constrainDirection } from '../editor/snapping';
import { moveObjects } from '../editor/transform';
import { type Attachment, attachmentAt, attachmentMarks, hoverAttachment } from './attaching';
import { addAxle, isLoose } from './axles';
import { loadOf, ropeMass, springStiffness } from './defaults';
import { linking } from './linking';
import type { Dimension, Gesture, Pointer, Tool } from './tool';
import { Wrapping } from './wrapping';

type Ends = [a: Attachment, b: Attachment];

const worldEnd = (point: Vec2): Attachment => ({ anchor: { point: tidyPoint(point) }, point });

/** The end that hangs from the other: the one on a body that can move, or else the second. */
const hangingSide = ([a, b]: Ends): 0 | 1 => (loadOf(a.target) !== undefined && loadOf(b.target) === undefined ? 0 : 1);

function spanOf(ends: Ends): { span: number; swing: number } {
  const side = hangingSide(ends);
  const [x, y] = subtract(ends[side].point, ends[1 - side].point);
  return { span: length([x, y]), swing: angleOf([-y, x]) };
}

/** A typed length or angle moves the hanging body there, which is how a pendulum is set up exactly. */
function applyTyped(draft: Scene, ends: Ends, { typed }: Pointer): Ends {
  if (typed.length === undefined && typed.angle === undefined) return ends;
  const side = hangingSide(ends);
  const { span, swing } = spanOf(ends);
  const point = add(ends[1 - side].point, rotate([0, -(typed.length ?? span)], typed.angle ?? swing));
  const { target } = ends[side];
  if (target) moveObjects(draft, [target.id], subtract(point, ends[side].point));
  return ends.with(side, target ? { ...ends[side], point } : worldEnd(point)) as Ends;
}

type Maker = (draft: Scene, ends: Ends, pointer: Pointer) => NewObject;

function connecting(label: string, stem: string, start: Pointer, make: Maker): Gesture {
  const first = attachmentAt(start);
  let ends: Ends | undefined;
  let isStraight = true;
  const dimensions = (): Dimension[] => {
    if (!ends || !isStraight) return [];
    const { span, swing } = spanOf(ends);
    return [
      { key: 'length', label: 'Length', unit: 'm', value: span },
      { key: 'angle', label: 'From the vertical', unit: 'rad', value: swing, signed: true },
    ];
  };
  const marks = (): ReturnType<typeof attachmentMarks> => (ends ?? [first]).flatMap(attachmentMarks);
  const hint = 'Go on to the other end. Shift keeps to 15° steps. Type a length or an angle to make it exact.';
  let held: Attachment | undefined;
  return linking(start, { label, hint, dimensions, marks }, (draft, pointer) => {
    // Once a typed value has moved the body from under the pointer, the end stays on it.
    const isTyped = Object.keys(pointer.typed).length > 0;
    if (!isTyped || !held) held = attachmentAt(pointer, first.target?.id);
    if (!held.target && pointer.shift) held = worldEnd(constrainDirection(first.point, pointer.point, pointer.pixel));
    ends = applyTyped(draft, [first, held], pointer);
    if (distance(ends[0].point, ends[1].point) === 0) return undefined;
    const made = make(draft, ends, pointer);
    isStraight = !('via' in made);
    return [addObject(draft, made, stem)];
  });
}

const anchors = ([a, b]: Ends): Record<'a' | 'b', Attachment['anchor']> => ({ a: a.anchor, b: b.anchor });
const targets = (ends: Ends): Attachment['target'][] => ends.map(({ target }) => target);

export const springTool: Tool = {
  id: 'spring',
  title: 'Spring',
  hint: 'Drag from one end to the other. Each holds the body, rope or cloth under it, or else the world.',
  icon: 'M2 12h3l2-6 3.3 12 3.4-12L17 18l2-6h3',
  key: 'S',
  group: 'connectors',
  hover: hoverAttachment,
  press: (start) =>
    connecting('Add a spring', 'spring', start, (scene, ends) => ({
      kind: 'spring',
      ...anchors(ends),
      stiffness: springStiffness(scene, spanOf(ends).span, targets(ends)),
    })),
};

export const rodTool: Tool = {
  id: 'rod',
  title: 'Rod',
  hint: 'Drag from one end to the other. A rod keeps its ends a fixed distance apart.',
  icon: 'M3 18.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M16 5.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M7.5 16.5l9-9',
  key: 'D',
  group: 'connectors',
  slot: 'links',
  hover: hoverAttachment,
  press: (start) =>
    connecting('Add a rod', 'rod', start, (_, ends) => ({ kind: 'joint', type: 'rod', ...anchors(ends) })),
};

export const stringTool: Tool = {
  id: 'string',
  title: 'String',
  hint: 'Drag from one end to the other. A string has no mass, and pulls but never pushes.',
  icon: 'M4 3h10M9 3l5 12.5M12 18.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
  key: 'Shift+D',
  group: 'connectors',
  slot: 'links',
  hover: hoverAttachment,
  press: (start) =>
    connecting('Add a string', 'string', start, (_, ends) => ({ kind: 'joint', type: 'string', ...anchors(ends) })),
};

const SEGMENT_PIXELS = 12;
const FEWEST_SEGMENTS = 8;
const MAX_SEGMENTS = 40;
const MAX_WRAPPED_SEGMENTS = 160;
/** Between two fixed points a rope gets this much slack: pulled dead straight, its tension would have no bound. */
const BRIDGE_SLACK = 1.05;

function ropeBetween(draft: Scene, ends: Ends, pointer: Pointer, wrapping: Wrapping): NewObject {
  const [a, b] = ends;
  const { via, carriers, leastRadius, thickness } = wrapping.lay(b);
  // A wheel that nothing holds would fall from under the rope.
  for (const wheel of carriers.map((id) => findObject(currentScene(), id, 'body')))
    if (wheel && isLoose(wheel)) addAxle(draft, wheel);
  const span = polylineLength([a.point, ...via, b.point]);
  const rope = { kind: 'rope', ...anchors(ends), mass: ropeMass(span, targets(ends)) } as const;
  const segments = clamp(Math.round(span / pointer.pixel / SEGMENT_PIXELS), FEWEST_SEGMENTS, MAX_SEGMENTS);
  if (via.length > 0) {
    return {
      ...rope,
      via,
      thickness,
      segments: clamp(Math.ceil((2.5 * span) / leastRadius), segments, MAX_WRAPPED_SEGMENTS),
    };
  }
  if (pointer.alt && !b.target) return { ...rope, segments, b: { ...b.anchor, free: true } };
  const isBridge = targets(ends).every((target) => loadOf(target) === undefined);
  return isBridge ? { ...rope, segments, length: significant(span * BRIDGE_SLACK) } : { ...rope, segments };
}

export const ropeTool: Tool = {
  id: 'rope',
  title: 'Rope',
  hint: 'Drag from one end to the other; go round a wheel to lay the rope over it. Alt leaves the far end free.',
  icon: 'M2.5 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17.5 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4.7 7C6 24 18 24 19.3 7',
  key: 'R',
  group: 'connectors',
  hover: hoverAttachment,
  press(start) {
    const wrapping = new Wrapping(attachmentAt(start), start.pixel);
    return connecting('Add a rope', 'rope', start, (draft, ends, pointer) =>
      ropeBetween(draft, ends, pointer, wrapping),
    );
  },
};
