import { addObject } from '../../../src/scene/edit';
import type { Body } from '../../../src/scene/kinds/body';
import type { Joint } from '../../../src/scene/kinds/joint';
import { jointTypeOf } from '../../../src/scene/kinds/joint/types';
import { anchorOn } from '../../../src/scene/layout';
import { message, PlumbError } from '../../../src/scene/message';
import { findObject, type Scene } from '../../../src/scene/scene';
import { documentStore } from '../../editor/document';
import { sceneIndex } from '../../editor/scene-index';
import { bodyAt } from '../../tools/attaching';
import type { Pointer } from '../../tools/tool';
import { centerOfMass } from '../body/outline';

/** The hinge, wheel joint or slider that the body already moves on. */
export function bearingOf(scene: Scene, body: Body): Joint | undefined {
  return sceneIndex
    .referrersOf(body.id)
    .flatMap((id) => findObject(scene, id, 'joint') ?? [])
    .find((joint) => jointTypeOf(joint).geared !== null && joint.b.object === body.id);
}

export function addAxle(draft: Scene, body: Body): string {
  const [a, b] = [undefined, body].map((target) => anchorOn(draft, target, centerOfMass(body)));
  return addObject(draft, { kind: 'joint', type: 'hinge', a, b }, 'hinge');
}

/** Whether nothing holds it in the design, not counting an axle that the gesture under way has given it. */
export const isLoose = (body: Body): boolean =>
  body.motion === 'dynamic' && !bearingOf(documentStore.getState().design, body);

export function firstBody(start: Pointer): Body {
  const body = bodyAt(start);
  if (!body) throw new PlumbError(message('There is no body here. Click on the body that the joint should hold.'));
  return body;
}
