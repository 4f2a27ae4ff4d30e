import { carrierPose } from '../../../src/draw/kinds/emitter';
import { add, length, rotate, scale, toWorld, type Vec2 } from '../../../src/math/vec2';
import type { Body } from '../../../src/scene/kinds/body';
import type { Emitter } from '../../../src/scene/kinds/emitter';
import type { DriveOf } from '../../../src/scene/kinds/body/motion';
import type { Scene } from '../../../src/scene/scene';
import { tidyPoint } from '../../editor/rounding';
import { dragEdit } from '../gestures';
import { aimedVelocity, ARROW_STEPS } from '../effects';
import type { Dimension, Handle, HandleSource } from '../tool';

/** In pixels: where the handle of an emitter at rest waits. */
const RESTING_GAP = 28;

function aimHandle(emitter: Emitter, scene: Scene, pixel: number): Handle {
  const carrier = carrierPose(emitter, scene);
  const origin = toWorld(carrier, emitter.position);
  const arrow = scale(rotate(emitter.velocity, carrier.angle), ARROW_STEPS * scene.world.timeStep);
  const isResting = length(arrow) < pixel;
  const point = add(origin, isResting ? [RESTING_GAP * pixel, 0] : arrow);
  let dimensions: Dimension[] = [];
  return {
    id: 'aim',
    point,
    look: isResting ? 'arrow' : 'small',
    hint: 'Drag to aim the emitter.',
    marks: isResting ? [] : [{ type: 'arrow', from: origin, to: point }],
    press: () =>
      dragEdit({ label: 'Set velocity', snaps: false, dimensions: () => dimensions }, (draft, pointer) => {
        const aimed = aimedVelocity(origin, pointer);
        dimensions = aimed.dimensions;
        (draft.objects[emitter.id] as Emitter).velocity = tidyPoint(rotate(aimed.velocity, -carrier.angle));
      }),
  };
}

/** The body stays where it is, so the radius and the start angle follow the centre. */
function centerHandle(body: Body, drive: DriveOf<'circle'>): Handle {
  const moveCenter = (draft: Scene, center: Vec2): void => {
    const [x, y] = rotate([body.position[0] - center[0], body.position[1] - center[1]], -drive.tilt);
    const fitted = drive.radiusY === undefined && { radius: Math.hypot(x, y), startAngle: Math.atan2(y, x) };
    (draft.objects[body.id] as Body).drive = { ...drive, center, ...fitted };
  };
  return {
    id: 'center',
    point: drive.center,
    look: 'round',
    hint: 'Drag the centre of its circle.',
    press: () => dragEdit({ label: 'Centre' }, (draft, { snapped }) => moveCenter(draft, snapped)),
  };
}

export const effectHandles: HandleSource = (object, scene, pixel) => {
  if (object.kind === 'emitter') return [aimHandle(object, scene, pixel)];
  return object.kind === 'body' && object.drive?.type === 'circle' ? [centerHandle(object, object.drive)] : [];
};
