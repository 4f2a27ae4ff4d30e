import { clamp } from '../../../math/portable';
import { MOST_PIECES } from '../../../scene/kinds/body/shatter';
import type { ActionOf } from '../../../scene/kinds/rule/actions';
import { onEach } from './acting';

/** Pieces shatter no more often than their body says, or a rule that waits for a touch would grind them to dust. */
export const shatter = onEach<ActionOf<'shatter'>>((_, { run, formula }) => {
  const [pieces, speed] = [formula('pieces')!, formula('speed')!];
  return (index) => {
    const piece = run.registry.existingInstance(index)?.state.piece;
    const again = run.pieces.wholeOf(index)?.shatter?.again ?? 0;
    if (piece && piece.shatterings > again) return;
    run.shattering.shatter(index, { count: clamp(Math.round(pieces()), 2, MOST_PIECES), burst: speed() });
  };
});
