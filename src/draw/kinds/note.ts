import { splitTemplate } from '../../scene/formula';
import type { Note } from '../../scene/kinds/cards';
import { isMeasured } from '../../scene/kinds/plot';
import type { Moment } from '../kind';
import { answerUnit } from '../../sim/measure/answers';
import { isGone } from '../../sim/systems/formulas/gone';
import { cardDrawing, PADDING } from './card';
import { estimateWidth, formatReading, wrapText } from '../text';

export const NOTE_TINT = '#f5cf47';
const LINE_HEIGHT = 1.4;
/** Of an average letter, in text sizes. */
const LETTER_WIDTH = 0.53;

/** Braces that hold no formula that can be read are shown as they were typed. `own` are values by name, which come first. */
export function filledTemplate(text: string, { readings }: Moment, own: Record<string, number> = {}): string {
  const pieces = splitTemplate(text).map((piece, place) => {
    if (place % 2 === 0) return piece;
    if (Object.hasOwn(own, piece.trim())) return formatReading(own[piece.trim()], undefined);
    const value = readings?.values.get(piece);
    const mistake = readings?.mistakes.get(piece);
    return value === undefined || (mistake && !isGone(mistake))
      ? `{${piece}}`
      : formatReading(value, undefined, 4, piece === 't' || isMeasured(piece));
  });
  return pieces.join('');
}

export const noteText = (note: Note, moment: Moment): string => filledTemplate(note.text, moment);

const layouts = new WeakMap<Note, { text: string; lines: string[] }>();

function noteLines(note: Note, moment: Moment): string[] {
  const text = noteText(note, moment);
  let layout = layouts.get(note);
  if (layout?.text !== text)
    layouts.set(note, (layout = { text, lines: wrapText(text, note.lineLength * LETTER_WIDTH) }));
  return layout.lines;
}

/** In text sizes: the row at the foot of a note that asks for a number, and the least width that holds it. */
export const ANSWER_ROW = { height: 2, gap: PADDING, width: 15 };

export const noteDrawing = cardDrawing<Note>({
  spoken: (note, moment) => [noteText(note, moment)],
  tint: NOTE_TINT,
  size(note, moment) {
    const lines = noteLines(note, moment);
    const width = lines.reduce(
      (widest, line) => Math.max(widest, estimateWidth(line)),
      note.question ? ANSWER_ROW.width : 2,
    );
    const row = note.question ? ANSWER_ROW.height + ANSWER_ROW.gap : 0;
    return [width + 2 * PADDING, lines.length * LINE_HEIGHT + 1.1 + row];
  },
  paint(note, surface, [width, height]) {
    const { theme, scene } = surface.context;
    const style = { color: theme.ink };
    noteLines(note, surface.context).forEach((line, i) => surface.text(line, [PADDING, 1.25 + i * LINE_HEIGHT], style));
    if (!note.question) return;
    // A blank to fill in, as on a worksheet. The editor lays a form over it.
    const unit = answerUnit(note.question, scene) ?? '';
    const top = height - ANSWER_ROW.gap - ANSWER_ROW.height;
    const blank = width - 2 * PADDING - (unit ? estimateWidth(unit) + 0.5 : 0);
    surface.box([PADDING, top], [blank, ANSWER_ROW.height], 0.4, theme.paper, theme.muted);
    surface.text(unit, [PADDING + blank + 0.5, top + ANSWER_ROW.height / 2], style);
  },
});
