import { cracked } from '../../../math/fracture';
import { segmentDistance } from '../../../math/polygon';
import { distance, dot, normalize, subtract, toLocal } from '../../../math/vec2';
import type { Assembly } from '../../assembly';
import type { SimInput } from '../../input';
import type { InstanceRegistry } from '../../instances/registry';
import type { System } from '../../system';
import type { Pieces } from './pieces';

/** Cuts the bodies that a stroke passes right through: those that move freely, and those that can shatter. */
export class Knife implements System {
  constructor(
    private readonly assembly: Assembly,
    private readonly registry: InstanceRegistry,
    private readonly pieces: Pieces,
  ) {}

  input(event: SimInput): void {
    if (event.type !== 'slice' || distance(event.from, event.to) === 0) return;
    const { pieces, registry } = this;
    const { bodies } = this.assembly.engine;
    const along = normalize(subtract(event.to, event.from));
    const [start, end] = [event.since ?? event.from, event.to].map((point) => dot(subtract(point, event.from), along));
    const met = Array.from({ length: bodies.count }, (_, index) => index).filter((index) => {
      const body = bodies.isPresent(index) && pieces.wholeOf(index);
      if (!body || event.except?.includes(body.id) || !(bodies.isDynamic(index) || body.shatter)) return false;
      const { centerX, centerY } = bodies.motionOf(index);
      const { size, swing } = bodies.bulkOf(index);
      return segmentDistance([centerX, centerY], event.from, event.to) < size + swing;
    });
    for (const index of met) {
      const [pose, parts] = [pieces.poseOf(index), pieces.partsOf(index)];
      if (parts.length === 0) continue;
      const [from, to] = [event.from, event.to].map((point) => toLocal(pose, point));
      let isNew = false;
      const opens = (enter: number, leave: number): boolean => {
        const isThrough = enter > 0 && leave < end;
        isNew ||= isThrough && leave >= start;
        return isThrough;
      };
      const fragments = cracked(parts, { from, direction: normalize(subtract(to, from)), opens });
      if (isNew) pieces.replace(index, fragments, registry.existingInstance(index)?.state.piece?.shatterings ?? 0);
    }
    registry.finishRemovals();
  }
}
