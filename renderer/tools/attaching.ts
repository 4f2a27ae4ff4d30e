import type { Vec2 } from '../../src/math/vec2';
import type { Anchor } from '../../src/scene/anchor';
import { kindOf, type SceneObject } from '../../src/scene/kinds';
import type { Body } from '../../src/scene/kinds/body';
import { bodyContains } from '../../src/scene/kinds/body/geometry';
import { anchorOn, anchorPoint, isConnector } from '../../src/scene/layout';
import { lookupIn } from '../../src/scene/lookup';
import { currentScene } from '../editor/document';
import { sceneIndex } from '../editor/scene-index';
import { objectsAt } from './picking';
import type { Hover, Mark, Pointer } from './tool';

/** Where an end would take hold. With no target, it holds the world. */
export interface Attachment {
  target?: SceneObject;
  anchor: Anchor;
  point: Vec2;
}

/** What an end can hold under the pointer, topmost first. What is being dragged is no target. */
export function targetsAt(pointer: Pointer, except?: string): SceneObject[] {
  const lookup = lookupIn(currentScene());
  const under = (point: Vec2): SceneObject[] =>
    objectsAt({ ...pointer, point }).filter(
      (object) =>
        object.id !== except &&
        !(isConnector(object) && sceneIndex.moving.has(object.id)) &&
        kindOf(object).anchors?.nearest(object, point, lookup) !== undefined,
    );
  const targets = under(pointer.point);
  // Snapping reaches further than picking, and an end that is drawn to a body's corner must hold that body.
  return targets.length === 0 && pointer.onObject ? under(pointer.snapped) : targets;
}

export const bodyAt = (pointer: Pointer, except?: string): Body | undefined =>
  targetsAt(pointer, except).find((target) => target.kind === 'body');

export function attachTo(target: SceneObject | undefined, pointer: Pointer): Attachment {
  const scene = currentScene();
  const isShaped = target?.kind === 'body' || target?.kind === 'softBody';
  let wanted = target && !isShaped ? pointer.point : pointer.snapped;
  if (target?.kind === 'body' && target.shapes.length === 0) wanted = target.position;
  // The grid may lead off the body.
  else if (isShaped && !bodyContains(target, wanted, pointer.pixel)) wanted = pointer.point;
  const anchor = anchorOn(scene, target, wanted);
  return { target, anchor, point: anchorPoint(scene, anchor) };
}

export const attachmentAt = (pointer: Pointer, except?: string): Attachment =>
  attachTo(targetsAt(pointer, except)[0], pointer);

export function attachmentMarks({ target, point }: Attachment): Mark[] {
  const dot: Mark = { type: 'dot', point, look: target ? 'solid' : 'round' };
  return target ? [{ type: 'outline', id: target.id }, dot] : [dot];
}

export const hoverAttachment = (pointer: Pointer): Hover => ({ marks: attachmentMarks(attachmentAt(pointer)) });

export function hoverBody(pointer: Pointer): Hover {
  const body = bodyAt(pointer);
  return body ? { marks: [{ type: 'outline', id: body.id }] } : { cursor: 'not-allowed' };
}
