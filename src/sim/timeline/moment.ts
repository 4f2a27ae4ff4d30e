import { pulleyLength } from '../../math/pulley';
import { distance, type Vec2 } from '../../math/vec2';
import { deleteObjects } from '../../scene/edit';
import { editScene } from '../../scene/edit/draft';
import type { SceneObject } from '../../scene/kinds';
import type { Body } from '../../scene/kinds/body';
import type { Joint } from '../../scene/kinds/joint';
import { type Rope, ropeLength } from '../../scene/kinds/rope';
import type { Spring } from '../../scene/kinds/spring';
import { anchorPoint } from '../../scene/layout';
import { lookupIn } from '../../scene/lookup';
import { type Message, message } from '../../scene/message';
import { findObject, type Scene } from '../../scene/scene';
import { BODY_BLOCK, CONNECTOR_BLOCK, type FrameView, ROPE_NODE } from '../frame';

const MOTION_FORMULAS = /^(position|angle|velocity|angularVelocity)(\.|$)/;

/** What these do depends on the time since the start, which no field holds. */
function isScripted(object: SceneObject): boolean {
  return object.kind === 'body' && (object.follow !== undefined || object.drive !== undefined);
}

function placeBody(body: Body, frame: FrameView): void {
  const read = (name: keyof typeof BODY_BLOCK): number => frame.latest(BODY_BLOCK[name]);
  body.position = [read('x'), read('y')];
  body.angle = read('angle');
  body.velocity = [read('vx'), read('vy')];
  body.angularVelocity = read('omega');
  for (const key of Object.keys(body.formulas ?? {})) if (MOTION_FORMULAS.test(key)) delete body.formulas?.[key];
}

/** What was left to be measured from the old start must now be written down. */
function fixConnector(connector: Spring | Joint, design: Scene): void {
  const [a, b] = [anchorPoint(design, connector.a), anchorPoint(design, connector.b)];
  if (connector.kind === 'spring' || connector.type === 'rod' || connector.type === 'string') {
    connector.length ??= distance(a, b);
  } else if (connector.type === 'pulley') {
    connector.length ??= pulleyLength(connector, a, b);
  } else if (connector.type === 'hinge') {
    const [angleA, angleB] = [connector.a, connector.b].map(
      (end) => findObject(design, end.object, 'body')?.angle ?? 0,
    );
    connector.referenceAngle ??= angleB - angleA;
  }
}

function layRope(rope: Rope, design: Scene, frame: FrameView): void {
  const nodes = Array.from({ length: rope.segments + 1 }, (_, node): Vec2 => {
    return [frame.latest(node * ROPE_NODE.size + ROPE_NODE.x), frame.latest(node * ROPE_NODE.size + ROPE_NODE.y)];
  });
  rope.length ??= ropeLength(lookupIn(design), design.objects[rope.id] as Rope);
  rope.via = nodes.length > 2 ? nodes.slice(1, -1) : undefined;
  if (rope.a.free) rope.a.point = nodes[0];
  if (rope.b.free) rope.b.point = nodes[rope.segments];
}

/**
 * A design that starts where a run stands, without what the run has broken or removed. `caveat` names what a design
 * cannot hold.
 */
export function sceneAtMoment(design: Scene, frame: FrameView): { scene: Scene; caveat?: Message } {
  const gone: string[] = [];
  const [scene] = editScene(design, (draft) => {
    for (const id of design.order) {
      const source = design.objects[id];
      if (!frame.select(id) || isScripted(source)) continue;
      const object = draft.objects[id];
      if (object.kind === 'body' && !object.template) {
        if (!frame.latest(BODY_BLOCK.present)) gone.push(id);
        else if (object.motion !== 'static') placeBody(object, frame);
      } else if (object.kind === 'spring' || object.kind === 'joint') {
        if (frame.latest(CONNECTOR_BLOCK.intact)) fixConnector(object, design);
        else gone.push(id);
      } else if (object.kind === 'rope') layRope(object, design, frame);
    }
    if (gone.length > 0) deleteObjects(draft, gone);
  });
  const objects = Object.values(design.objects);
  const isPartial = objects.some((object) => isScripted(object) || ['rope', 'cloth', 'emitter'].includes(object.kind));
  const caveat = message(
    'Ropes start whole and at rest. Cloth, particles and driven bodies start as they were designed.',
  );
  return { scene, caveat: isPartial ? caveat : undefined };
}
