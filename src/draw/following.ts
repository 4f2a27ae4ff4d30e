// How the camera goes along with a frame of reference.
import { type Pose, rotate, subtract, toLocal, toWorld } from '../math/vec2';
import { sameData } from '../scene/field-path';
import type { Camera } from './camera';
import type { Moment } from './kind';

/** The same picture, of points that are given in the coordinates of `pose`. */
export function cameraWithin(pose: Pose | undefined, camera: Camera): Camera {
  if (!pose) return camera;
  return { ...camera, center: toLocal(pose, camera.center), angle: (camera.angle ?? 0) - pose.angle };
}

/** What takes a point from where it was at the start to where the frame has carried it. */
export function frameShift({ frame }: Pick<Moment, 'frame'>): Pose | undefined {
  const pose = frame?.reference;
  return pose && { position: subtract(pose.position, rotate(pose.start, pose.angle)), angle: pose.angle };
}

/** The view as it was before a frame carried it off. */
export function cameraAtStart(camera: Camera): Camera {
  if (!camera.shift) return camera;
  return { ...camera, center: toLocal(camera.shift, camera.center), angle: undefined, shift: undefined };
}

/** What has the same place in the frame keeps its place in the picture. */
export function carriedCamera(camera: Camera, shift: Pose): Camera {
  if (camera.shift && sameData(camera.shift, shift)) return camera;
  return { ...camera, center: toWorld(shift, cameraAtStart(camera).center), angle: shift.angle, shift };
}

/** For a change of frame in mid-run: the new origin, or else the middle of the picture, stays where it is seen. */
export function handedOver(camera: Camera, moment: Moment): Camera {
  const shift = frameShift(moment);
  const pivot = moment.frame?.reference?.position ?? camera.center;
  const turn = (shift?.angle ?? 0) - (camera.angle ?? 0);
  const center = toWorld({ position: pivot, angle: turn }, subtract(camera.center, pivot));
  return { ...camera, center, angle: shift?.angle, shift };
}
