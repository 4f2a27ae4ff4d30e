import { bodyOutline } from '../../src/draw/placement';
import { add, cross, distance, dot, rotate, scale, subtract, type Vec2 } from '../../src/math/vec2';
import { addObject } from '../../src/scene/edit';
import type { Body } from '../../src/scene/kinds/body';
import { anchorOn } from '../../src/scene/layout';
import { message, PlumbError } from '../../src/scene/message';
import { findObject, type Scene } from '../../src/scene/scene';
import { beginEdit, currentScene } from '../editor/document';
import { downward } from '../editor/flush';
import { centerOfMass, outlineOf } from '../editor/outline';
import { significant, tidyPoint } from '../editor/rounding';
import { type Attachment, attachmentMarks, attachTo, bodyAt, hoverBody } from './attaching';
import { addAxle, bearingOf, isLoose } from './axles';
import { isDrag } from './bodies';
import { handySize, loadOf, rimOf } from './defaults';
import { linking } from './linking';
import type { Gesture, Mark, Pointer, Tool } from './tool';

function firstBody(start: Pointer): Body {
  const body = bodyAt(start);
  if (!body) throw new PlumbError(message('There is no body here. Click on the body that the joint should hold.'));
  return body;
}

/** The points that a cord from `a` to `b` runs over: those clicked, a wheel's two sides, or else one above each end. */
function pulleyPoints(stops: Attachment[], a: Vec2, b: Vec2, pixel: number): [Vec2, Vec2] {
  const up = scale(downward(currentScene()), -1);
  if (stops.length === 0) {
    const height = Math.max(dot(a, up), dot(b, up)) + 2 * handySize(pixel);
    return [a, b].map((end) => tidyPoint(add(end, scale(up, height - dot(end, up))))) as [Vec2, Vec2];
  }
  const toward = Math.sign(cross(subtract(b, a), up)) || 1;
  const sideOf = ({ target, point }: Attachment, side: number): Vec2 => {
    const [wheel] = target ? outlineOf(target).discs : [];
    return wheel ? tidyPoint(add(wheel.center, scale([up[1], -up[0]], side * wheel.radius))) : point;
  };
  return [sideOf(stops[0], -toward), sideOf(stops[stops.length - 1], toward)];
}

/** A load hangs from a wheel's rim if it is below it, and no further to the side than this many radii. */
const HANGING_REACH = 1.5;

/** A round body is a wheel, and no load, if it is held in place or if the first load hangs under it. */
function isWheel({ target }: Attachment, load: Vec2): boolean {
  const rim = rimOf(target);
  if (target?.kind !== 'body' || !rim) return false;
  const [down, arm] = [downward(currentScene()), subtract(load, rim.center)];
  const isAbove = dot(arm, down) > rim.radius && Math.abs(cross(arm, down)) < HANGING_REACH * rim.radius;
  return isAbove || !isLoose(target);
}

function threading(start: Pointer): Gesture {
  const first = attachTo(firstBody(start), start);
  const stops: Attachment[] = [];
  const transaction = beginEdit('Add a pulley');
  const wheels = new Set<Attachment>();
  let next = first;
  const isLoad = (end: Attachment): boolean => loadOf(end.target) !== undefined && !wheels.has(end);
  const isLast = (): boolean => next !== first && (isLoad(next) || (stops.length === 2 && !wheels.has(next)));
  const addStop = (): void => {
    if (stops.length < 2 && (!next.target || next.target.id !== stops.at(-1)?.target?.id)) stops.push(next);
  };

  function thread(draft: Scene, pixel: number): string[] {
    // A wheel that nothing holds would fall from under the cord.
    for (const { target } of stops) if (target?.kind === 'body' && isLoose(target)) addAxle(draft, target);
    const over = pulleyPoints(stops, first.point, next.point, pixel);
    return [addObject(draft, { kind: 'joint', type: 'pulley', a: first.anchor, b: next.anchor, over }, 'pulley')];
  }

  function move(pointer: Pointer): void {
    next = attachTo(bodyAt(pointer, first.target?.id), pointer);
    if (isWheel(next, first.point)) wheels.add(next);
    if (wheels.has(next) && pointer.pressed) addStop();
    transaction.update((draft) => (isLast() ? thread(draft, pointer.pixel) : undefined));
  }

  return {
    hint: 'Go on to the other load, or first click one or two points for the cord to run over.',
    move,
    press: move,
    release(pointer) {
      if (isLast()) return transaction.commit();
      if (isDrag(start, pointer)) addStop();
      return 'continue';
    },
    back: () => void stops.pop(),
    cancel: () => transaction.cancel(),
    marks() {
      const course = [first, ...stops, next];
      const line: Mark[] = isLast() ? [] : [{ type: 'line', points: course.map(({ point }) => point), dashed: true }];
      return [...line, ...course.flatMap(attachmentMarks)];
    },
  };
}

export const pulleyTool: Tool = {
  id: 'pulley',
  title: 'Pulley',
  hint: 'Drag from one load to the other, or click a load, the points that the cord runs over, and the other load.',
  icon: 'M7 7a5 5 0 1 0 10 0a5 5 0 1 0-10 0M12 7h.01M7 7v10M17 7v7M5 17h4v4H5zM15 14h4v4h-4z',
  key: 'U',
  group: 'connectors',
  hover: hoverBody,
  press: threading,
};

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

export const gearJointTool: Tool = {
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
