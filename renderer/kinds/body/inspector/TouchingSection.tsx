import type { ReactNode } from 'react';
import type { Moment } from '../../../../src/draw/kind';
import { bodyOutline, bodyPose } from '../../../../src/draw/placement';
import type { Coefficients } from '../../../../src/math/surface';
import { distance } from '../../../../src/math/vec2';
import { closestMeeting, contactCoefficients } from '../../../../src/scene/contact';
import type { Body } from '../../../../src/scene/kinds/body';
import { findObject, objectsOfKind } from '../../../../src/scene/scene';
import { select } from '../../../editor/document';
import { objectName } from '../../../editor/naming';
import { sceneIndex } from '../../../editor/scene-index';
import type { Subject } from '../../../fields/subject';
import { currentFrame, usePlayback } from '../../../playback/store';
import { t } from '../../../ui/i18n';
import { formatNumber } from '../../../ui/numbers';
import { Section } from '../../../ui/Section';
import { Tooltip } from '../../../ui/Tooltip';

/** Bodies touch when the gap is less than this share of the smaller one's reach. */
const TOUCHING_SHARE = 0.02;
const MAX_LISTED = 8;

function neighbours(body: Body, { scene, frame }: Moment): Body[] {
  if (frame) return objectsOfKind(scene, 'body');
  const [x, y] = body.position;
  const reach = bodyOutline(body).reach * (1 + TOUCHING_SHARE);
  const near = sceneIndex.search({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
  return near.sort().flatMap((id) => (scene.objects[id]?.kind === 'body' ? scene.objects[id] : []));
}

function touching(body: Body, moment: Moment): ({ other: Body } & Coefficients)[] {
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
      other !== body && (body.motion === 'dynamic' || other.motion === 'dynamic') && bodyPose(other, moment);
    const theirs = bodyOutline(other).reach;
    const reach = TOUCHING_SHARE * Math.min(own, theirs);
    if (!otherPose || distance(pose.position, otherPose.position) > own + theirs + reach) return [];
    const meeting = closestMeeting(body, other, reach, pose, otherPose);
    if (!meeting) return [];
    return { other, ...contactCoefficients(body, other, pairs.get(other.id), meeting.shapes) };
  });
}

/** The coefficients in effect against whatever the body touches at the moment on screen. */
export function TouchingSection({ subject }: { subject: Subject }): ReactNode {
  // While it plays, once a simulated second is enough, and the rows below hold still.
  usePlayback(({ status, time }) => (status === 'playing' ? Math.floor(time) : `${status} ${time}`));
  if (subject.owners.length > 1) return null;
  const body = subject.owners[0] as Body;
  const contacts = touching(body, { scene: subject.scene, frame: currentFrame() });
  if (contacts.length === 0) return null;
  return (
    <Section id="Touching" title={t('Touching')} startsOpen>
      <table className="contacts" aria-label={t('Touching')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('Kinetic μ')}</th>
            <th scope="col">{t('Static μ')}</th>
            <th scope="col">{t('Restitution')}</th>
          </tr>
        </thead>
        <tbody>
          {contacts.slice(0, MAX_LISTED).map(({ other, friction, staticFriction, restitution }) => (
            <tr key={other.id}>
              <th scope="row">
                <Tooltip text={t('Select both, to set their own coefficients')} side="left">
                  <button type="button" className="link ellipsis" onClick={() => select([body.id, other.id])}>
                    {objectName(other)}
                  </button>
                </Tooltip>
              </th>
              {[friction, staticFriction, restitution].map((value, column) => (
                <td key={column}>{formatNumber(value, 3)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {contacts.length > MAX_LISTED && (
        <p className="inspector-note">{t('And {{count}} more.', { count: contacts.length - MAX_LISTED })}</p>
      )}
    </Section>
  );
}
