import { clamp } from '../../../math/portable';
import type { Vec2 } from '../../../math/vec2';
import { MOST_PIECES } from '../../../scene/kinds/body/shatter';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import { onEach } from './acting';

/** Pieces shatter no more often than their body says, or a rule that waits for a touch would grind them to dust. */
export const shatter = onEach<ActionOf<'shatter'>>((_, { rule, run, formula }) => {
  const [pieces, speed] = [formula('pieces')!, formula('speed')!];
  return (index) => {
    const piece = run.registry.existingInstance(index)?.state.piece;
    const again = run.registry.bodyOf(index)?.shatter?.again ?? 0;
    if (piece && piece.shatterings > again) return;
    const { meeting } = rule;
    const point: Vec2 | undefined =
      meeting && [meeting.a, meeting.b].includes(index) ? [meeting.x, meeting.y] : undefined;
    run.shattering.shatter(index, { point, count: clamp(Math.round(pieces()), 2, MOST_PIECES), burst: speed() });
  };
});
