import { nameOf } from '../../scene/kind';
import type { Body } from '../../scene/kinds/body';
import type { Ranking } from '../../scene/kinds/cards';
import { takesPart } from '../../scene/kinds/ranking';
import { type Message, message } from '../../scene/message';
import { paletteColor } from '../../scene/palette';
import { originalId, withPartCopies } from '../../scene/part-copies';
import { findObject, objectsOfKind } from '../../scene/scene';
import { RANKING_ROW } from '../../sim/blocks';
import type { Moment } from '../kind';
import { formatReading, say, shorten } from '../text';
import { withAlpha } from '../theme';
import { cardDrawing, PADDING } from './card';

const WIDTH = 15;
const TOP = 2.75;
const ROW = 1.5;
const COLUMNS = { rank: 1.9, color: 2.5, name: 4, nameWidth: 6.4 };

export interface RankingRow {
  /** Empty until it has one. */
  rank: string;
  name: string;
  color: string;
  /** Its time once it has finished, and until then its value. */
  result: string;
  hasFinished: boolean;
}

function rowOf(body: Body, rank: number, serial = 0, time = NaN, value = NaN): RankingRow {
  const hasFinished = !Number.isNaN(time);
  const hasValue = !Number.isNaN(value);
  return {
    rank: hasFinished || hasValue ? String(rank) : '',
    name: nameOf({ ...body, id: originalId(body.id) }) + (serial > 0 ? ` ${serial}` : ''),
    color: body.color ?? paletteColor(body.id),
    result: hasFinished ? `${time.toFixed(2)} s` : hasValue ? formatReading(value, undefined, 3, true) : '',
    hasFinished,
  };
}

/** In the design, those that will take part. */
export function rankingRows(ranking: Ranking, { scene, frame }: Moment): RankingRow[] {
  if (!frame?.select(ranking.id)) {
    const bodies = objectsOfKind(scene, 'body').filter((body) => takesPart(ranking, body) && !body.template);
    return bodies.slice(0, ranking.rows).map((body) => rowOf(body, 0));
  }
  const run = withPartCopies(frame.scene);
  return Array.from({ length: frame.latest(0) }, (_, row) => {
    const read = (key: keyof typeof RANKING_ROW): number => frame.latest(1 + row * RANKING_ROW.size + RANKING_ROW[key]);
    const id = run.order[read('place')];
    const body = findObject(scene, id, 'body') ?? (run.objects[id] as Body);
    return rowOf(frame.live(body), row + 1, read('serial'), read('time'), read('value'));
  });
}

const titleOf = ({ name }: Ranking, translate: (sentence: Message) => string): string =>
  name || translate(message('Ranking'));

export const rankingDrawing = cardDrawing<Ranking>({
  size: (ranking, moment) => [WIDTH, TOP + ROW * (Math.max(1, rankingRows(ranking, moment).length) - 0.25)],
  spoken: (ranking, moment, translate) => [
    titleOf(ranking, translate),
    ...rankingRows(ranking, moment).flatMap(({ rank, name, result }) => (rank ? `${rank}. ${name}: ${result}` : [])),
  ],
  paint(ranking, surface) {
    const { context } = surface;
    const { theme } = context;
    const title = titleOf(ranking, (sentence) => say(context, sentence));
    surface.text(shorten(title, (WIDTH - 2 * PADDING) / 0.9), [PADDING, 1.15], { color: theme.muted, size: 0.9 });
    rankingRows(ranking, context).forEach(({ rank, name, color, result, hasFinished }, row) => {
      const y = TOP + row * ROW;
      const style = { color: rank ? theme.ink : theme.muted, bold: hasFinished && row === 0 };
      if (style.bold) surface.box([0.4, y - ROW / 2], [WIDTH - 0.8, ROW], 0.35, withAlpha(theme.accent, 0.14));
      surface.text(rank || '–', [COLUMNS.rank, y], { ...style, align: 'right' });
      surface.box([COLUMNS.color, y - 0.48], [0.96, 0.96], 0.48, color, theme.axis);
      surface.text(shorten(name, COLUMNS.nameWidth), [COLUMNS.name, y], style);
      const ink = hasFinished ? theme.ink : theme.muted;
      surface.text(result, [WIDTH - PADDING, y], { ...style, color: ink, align: 'right' });
    });
  },
});
