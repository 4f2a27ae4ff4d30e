import type { Moment } from '../../../../src/draw/kind';
import { bodyOutline, bodyPose } from '../../../../src/draw/placement';
import type { Coefficients } from '../../../../src/math/surface';
import { distance } from '../../../../src/math/vec2';
import { closestMeeting, contactCoefficients } from '../../../../src/scene/contact';
import type { Body } from '../../../../src/scene/kinds/body';
import { findObject, objectsOfKind } from '../../../../src/scene/scene';
import { sceneIndex } from '../../../editor/scene-index';
import type { Subject } from '../../../fields/subject';
import { currentFrame, usePlayback } from '../../../playback/store';

type Touch = { other: Body } & Coefficients;

/** Bodies touch when the gap is less than this share of the smaller one's reach. */
const TOUCHING_SHARE = 0.02;

function neighbours(body: Body, { scene, frame }: Moment): Body[] {
  if (frame) return objectsOfKind(scene, 'body');
  const [x, y] = body.position;
  const reach = bodyOutline(body).reach * (1 + TOUCHING_SHARE);
  const near = sceneIndex.search({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
  return near.sort().flatMap((id) => (scene.objects[id]?.kind === 'body' ? scene.objects[id] : []));
}

function touching(body: Body, moment: Moment): Touch[] {
  const pose = bodyPose(body, moment);
  if (!pose) return [];
  const own = bodyOutline(body).reach;
  const referrers = sceneIndex.referrersOf(body.id);
  const ownPairs = referrers.flatMap((id) => findObject(moment.scene, id, 'pair') ?? []);
  const pairs = new Map(ownPairs.map((pair) => [pair.a === body.id ? pair.b : pair.a, pair]));
  const joints = referrers.flatMap((id) => findObject(moment.scene, id, 'joint') ?? []);
  const joined = new Set(joints.flatMap(({ a, b, collide }) => (collide ? [] : [a.object, b.object])));
  return neighbours(body, moment).flatMap((other) => {
    if (joined.has(other.id)) return [];
    const otherPose =
      other.id !== body.id && (body.motion === 'dynamic' || other.motion === 'dynamic') && bodyPose(other, moment);
    const theirs = bodyOutline(other).reach;
    const reach = TOUCHING_SHARE * Math.min(own, theirs);
    if (!otherPose || distance(pose.position, otherPose.position) > own + theirs + reach) return [];
    const meeting = closestMeeting(body, other, reach, pose, otherPose);
    if (!meeting) return [];
    return { other, ...contactCoefficients(body, other, pairs.get(other.id), meeting.shapes) };
  });
}

const found = new WeakMap<Subject, { tick: unknown; touches: Touch[] }>();

/** Of a subject that is one body: what it touches at the moment on screen, with the coefficients in effect. */
export function useTouching(subject: Subject): Touch[] {
  // While it plays, once a simulated second is enough.
  const tick = usePlayback(({ status, time }) => (status === 'playing' ? Math.floor(time) : `${status} ${time}`));
  if (found.get(subject)?.tick !== tick) {
    const touches = touching(subject.owners[0] as Body, { scene: subject.scene, frame: currentFrame() });
    // The track or the floor comes first, as its friction is the one that is usually meant.
    touches.sort((a, b) => Number(a.other.motion === 'dynamic') - Number(b.other.motion === 'dynamic'));
    found.set(subject, { tick, touches });
  }
  return found.get(subject)!.touches;
}
