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
/** The same for a body that has been put down by eye, and will land on the other. */
const NEAR_SHARE = 1;

function neighbours(body: Body, { scene, frame }: Moment, share: number): Body[] {
  if (frame) return objectsOfKind(scene, 'body');
  const [x, y] = body.position;
  const reach = bodyOutline(body).reach * (1 + share);
  const near = sceneIndex.search({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
  return near.sort().flatMap((id) => (scene.objects[id]?.kind === 'body' ? scene.objects[id] : []));
}

function touching(body: Body, moment: Moment, share: number): Touch[] {
  const pose = bodyPose(body, moment);
  if (!pose) return [];
  const own = bodyOutline(body).reach;
  const referrers = sceneIndex.referrersOf(body.id);
  const ownPairs = referrers.flatMap((id) => findObject(moment.scene, id, 'pair') ?? []);
  const pairs = new Map(ownPairs.map((pair) => [pair.a === body.id ? pair.b : pair.a, pair]));
  const joints = referrers.flatMap((id) => findObject(moment.scene, id, 'joint') ?? []);
  const joined = new Set(joints.flatMap(({ a, b, collide }) => (collide ? [] : [a.object, b.object])));
  return neighbours(body, moment, share).flatMap((other) => {
    if (joined.has(other.id)) return [];
    const otherPose =
      other.id !== body.id && (body.motion === 'dynamic' || other.motion === 'dynamic') && bodyPose(other, moment);
    const theirs = bodyOutline(other).reach;
    const reach = share * Math.min(own, theirs);
    if (!otherPose || distance(pose.position, otherPose.position) > own + theirs + reach) return [];
    const meeting = closestMeeting(body, other, reach, pose, otherPose);
    if (!meeting) return [];
    return { other, ...contactCoefficients(body, other, pairs.get(other.id), meeting.shapes) };
  });
}

interface Touches {
  touches: Touch[];
  /** The same, or if there are none, what it is close to. The track or the floor comes first, as it is usually meant. */
  likely: Touch[];
}

const found = new WeakMap<Subject, Touches & { tick: unknown }>();

const moves = ({ other }: Touch): number => Number(other.motion === 'dynamic');

/** Of a subject that is one body: what it touches at the moment on screen, with the coefficients in effect. */
export function useTouching(subject: Subject): Touches {
  // While it plays, once a simulated second is enough.
  const tick = usePlayback(({ status, time }) => (status === 'playing' ? Math.floor(time) : `${status} ${time}`));
  if (found.get(subject)?.tick !== tick) {
    const within = (share: number): Touch[] =>
      touching(subject.owners[0] as Body, { scene: subject.scene, frame: currentFrame() }, share);
    const touches = within(TOUCHING_SHARE);
    const likely = (touches.length > 0 ? touches : within(NEAR_SHARE)).toSorted((a, b) => moves(a) - moves(b));
    found.set(subject, { tick, touches, likely });
  }
  return found.get(subject)!;
}
