import { length, rotate, type Vec2 } from '../../../src/math/vec2';
import { removeValue } from '../../../src/scene/edit';
import type { Body } from '../../../src/scene/kinds/body';
import type { DriveOf } from '../../../src/scene/kinds/body/motion';
import type { Scene } from '../../../src/scene/scene';
import { dragEdit } from '../../tools/gestures';
import type { Handle } from '../../tools/tool';

export const falls = (scene: Scene, body: Body): boolean =>
  body.motion === 'dynamic' && body.gravityScale * length(scene.world.gravity) !== 0;

/** The body stays where it is, so the radius and the start angle follow the centre. */
export function centerHandle(body: Body, drive: DriveOf<'circle'>): Handle {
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

/** A body that follows a path or has a drive is kinematic, and has only one of the two. */
export function keepOneMover(body: Body, key: string): void {
  if (key === 'follow' || key === 'drive') body.motion = 'kinematic';
  for (const mover of ['follow', 'drive'] as const) {
    const isDisplaced = body.motion !== 'kinematic' || key === (mover === 'follow' ? 'drive' : 'follow');
    if (isDisplaced && body[mover]) removeValue(body, [mover]);
  }
}
