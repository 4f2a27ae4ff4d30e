import { tidyPoint } from '../../src/math/tidy';
import { add, distance, length, rotate, subtract, type Vec2 } from '../../src/math/vec2';
import type { Ends } from '../../src/scene/anchor';
import { addObject, type NewObject } from '../../src/scene/edit';
import { anchorPoint } from '../../src/scene/layout';
import { moveObjects } from '../../src/scene/operations/transform';
import type { Scene } from '../../src/scene/scene';
import { angleOf, constrainDirection } from '../editor/snapping';
import { type Attachment, attachmentAt, attachmentMarks } from './attaching';
import { loadOf } from './defaults';
import { linking } from './linking';
import type { Dimension, Gesture, Pointer } from './tool';

export type Attachments = [a: Attachment, b: Attachment];

const worldEnd = (point: Vec2): Attachment => ({ anchor: { point: tidyPoint(point) }, point });

/** The end that hangs from the other: the one on a body that can move, or else the second. */
const hangingSide = ([a, b]: Attachments): 0 | 1 =>
  loadOf(a.target) !== undefined && loadOf(b.target) === undefined ? 0 : 1;

export function spanOf(ends: Attachments): { span: number; swing: number } {
  const side = hangingSide(ends);
  const [x, y] = subtract(ends[side].point, ends[1 - side].point);
  return { span: length([x, y]), swing: angleOf([-y, x]) };
}

/** A typed length or angle moves the hanging body there, which is how a pendulum is set up exactly. */
function applyTyped(draft: Scene, ends: Attachments, { typed }: Pointer): Attachments {
  if (typed.length === undefined && typed.angle === undefined) return ends;
  const side = hangingSide(ends);
  const { span, swing } = spanOf(ends);
  const point = add(ends[1 - side].point, rotate([0, -(typed.length ?? span)], typed.angle ?? swing));
  const { target } = ends[side];
  if (target) moveObjects(draft, [target.id], subtract(point, ends[side].point));
  return ends.with(side, target ? { ...ends[side], point } : worldEnd(point)) as Attachments;
}

type Maker = (draft: Scene, ends: Attachments, pointer: Pointer) => NewObject;

export function connecting(label: string, stem: string, start: Pointer, make: Maker): Gesture {
  const first = attachmentAt(start);
  let ends: Attachments | undefined;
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

export const anchorsOf = ([a, b]: Attachments): Record<'a' | 'b', Attachment['anchor']> => ({
  a: a.anchor,
  b: b.anchor,
});
export const targetsOf = (ends: Attachments): Attachment['target'][] => ends.map(({ target }) => target);

/** The distance between a connector's ends, which is its length unless it is given another. */
export const distanceBetweenEnds = ({ a, b }: Ends, scene: Scene): number =>
  distance(anchorPoint(scene, a), anchorPoint(scene, b));
