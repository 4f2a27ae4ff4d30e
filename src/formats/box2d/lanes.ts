// Box2D has no lanes. A race, with one body in each, is the same as one group whose members never collide.
import { message } from '../../scene/message';
import { objectsOfKind, type Scene } from '../../scene/scene';
import type { Report } from '../report';

/** The least that 16 bits hold, which a scene's own groups are unlikely to be. */
export const LANE_GROUP = -32768;

export function reportLanes(scene: Scene, report: Report): void {
  const racers = objectsOfKind(scene, 'body').filter(({ lane }) => lane !== undefined);
  const counts = new Map<number | undefined, number>();
  for (const { lane } of racers) counts.set(lane, (counts.get(lane) ?? 0) + 1);
  for (const { id, lane, collisionGroup } of racers) {
    if (collisionGroup === 0 && counts.get(lane) === 1) continue;
    report.add(
      (v) =>
        message('Approximated: lanes, as one collision group for bodies that have none ({{count}}): {{names}}.', v),
      id,
    );
  }
}
