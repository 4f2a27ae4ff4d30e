// Keeps the design showing what Play will start from.
import { carrierPose } from '../../../src/draw/kinds/emitter';
import { buildCurve, emptySample } from '../../../src/math/curve';
import { tidyPoint } from '../../../src/math/tidy';
import { add, rotate, subtract, toLocal, toWorld, type Vec2 } from '../../../src/math/vec2';
import { sameData } from '../../../src/scene/field-path';
import type { Body } from '../../../src/scene/kinds/body';
import type { DriveOf } from '../../../src/scene/kinds/body/motion';
import type { Emitter } from '../../../src/scene/kinds/emitter';
import { findObject, type Scene } from '../../../src/scene/scene';
import type { Edit } from '../edit';
import { touchedOwners } from './formulas';

function startOffset({ radius, radiusY = radius, startAngle, tilt }: DriveOf<'circle'>): Vec2 {
  return rotate([radius * Math.cos(startAngle), radiusY * Math.sin(startAngle)], tilt);
}

/** Moving the body brings its circle along; changing the circle moves the body. */
function keepOnCircle(draft: Body, before: Body | undefined, after: Body, drive: DriveOf<'circle'>): void {
  const offset = startOffset(drive);
  if (before?.drive?.type !== 'circle' || !sameData(before.position, after.position)) {
    const center = tidyPoint(subtract(after.position, offset), drive.radius);
    if (!sameData(center, drive.center)) draft.drive = { ...drive, center };
  } else if (before.drive !== drive) {
    draft.position = tidyPoint(add(drive.center, offset), drive.radius);
  }
}

function settleBody(draft: Body, before: Body | undefined, after: Body, scene: Scene): void {
  const { drive, follow, control } = after;
  if (drive?.type === 'circle') keepOnCircle(draft, before, after, drive);
  if (!before) return;
  const path = findObject(scene, follow?.path, 'path');
  if (follow && path && (follow.offset !== before.follow?.offset || follow.path !== before.follow.path)) {
    const curve = buildCurve(path);
    const { x, y } = curve.sample(follow.offset * curve.length, emptySample());
    draft.position = tidyPoint([x, y]);
  }
  if (control && control.type !== before.control?.type) {
    // A character that topples at its first step is never what was meant.
    draft.fixedRotation = control.type !== 'thrust';
    if (after.motion === 'static') draft.motion = control.type === 'platformer' ? 'dynamic' : 'kinematic';
  }
}

/** An emitter stays where it is when it mounts a body or gets off. */
function settleEmitter(draft: Emitter, before: Emitter, after: Emitter, scenes: Pick<Edit, 'before' | 'after'>): void {
  const [from, to] = [carrierPose(before, scenes.before), carrierPose(after, scenes.after)];
  if (before.rides === after.rides || (from.angle === to.angle && sameData(from.position, to.position))) return;
  draft.position = tidyPoint(toLocal(to, toWorld(from, after.position)));
  draft.velocity = tidyPoint(rotate(after.velocity, from.angle - to.angle));
}

export function settleMotion(draft: Scene, edit: Edit): void {
  if (edit.inRun) return;
  for (const id of touchedOwners(edit)) {
    const body = findObject(edit.after, id, 'body');
    if (body && (body.drive ?? body.follow ?? body.control)) {
      settleBody(draft.objects[id] as Body, findObject(edit.before, id, 'body'), body, edit.after);
    }
    const [before, after] = [edit.before, edit.after].map((scene) => findObject(scene, id, 'emitter'));
    if (before && after) settleEmitter(draft.objects[id] as Emitter, before, after, edit);
  }
}
