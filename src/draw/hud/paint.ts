import { clamp } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import type { PaintContext } from '../kind';
import { traceRoundBox } from '../kinds/card';
import { say, wrapText } from '../text';
import type { TextStyle } from '../painter';
import { withAlpha } from '../theme';
import { type Hud, hudUnit, SCORE_ROW } from './hud';
import { readHud } from './read';
import { paintVeil } from '../surroundings/rectangles';

const FLASH_OPACITY = 0.45;
const WON = { light: '#15733d', dark: '#6fd39a' };

interface HudContext extends PaintContext {
  unit: number;
}

function hudContext(context: PaintContext): HudContext {
  return { ...context, unit: hudUnit(context.camera) };
}

function paintCard({ painter, theme, unit }: HudContext, center: Vec2, width: number, height: number): void {
  traceRoundBox(painter, [center[0] - width / 2, center[1] - height / 2], [width, height], 10 * unit);
  painter.fill(withAlpha(theme.paper, 0.94));
  painter.stroke(withAlpha(theme.ink, 0.16), 1);
}

const scoreStyles = ({ theme, unit }: HudContext): Record<'label' | 'value', TextStyle> => ({
  label: { color: theme.muted, size: 12 * unit },
  value: { color: theme.ink, size: 18 * unit, bold: true },
});

type ScoreCard = Hud['scores'][number] & { left: number; y: number; width: number; labelWidth: number };

function layOutScores(hud: HudContext, scores: Hud['scores']): ScoreCard[] {
  const { painter, unit, camera } = hud;
  const styles = scoreStyles(hud);
  let [left, y] = [12 * unit, SCORE_ROW.middle * unit];
  return scores.map(({ label, value }) => {
    const labelWidth = painter.textWidth(label, styles.label);
    // Measured in zeros, so that a running number does not shake its card.
    const width = labelWidth + painter.textWidth(value.replace(/\d/g, '0'), styles.value) + 32 * unit;
    if (left + width > camera.width && left > 12 * unit) [left, y] = [12 * unit, y + 42 * unit];
    const card = { label, value, left, y, width, labelWidth };
    left += width + 8 * unit;
    return card;
  });
}

function paintScores(hud: HudContext, scores: Hud['scores']): void {
  const { painter, unit } = hud;
  const styles = scoreStyles(hud);
  for (const { label, value, left, y, width, labelWidth } of layOutScores(hud, scores)) {
    paintCard(hud, [left + width / 2, y], width, SCORE_ROW.height * unit);
    painter.text(label, left + 12 * unit, y + unit, styles.label);
    painter.text(value, left + labelWidth + 20 * unit, y + unit, styles.value);
  }
}

/** How far down the picture the score cards reach, in pixels. It is 0 when there are none. */
export function scoresBottom(context: PaintContext): number {
  const hud = hudContext(context);
  const last = layOutScores(hud, readHud(context, (sentence) => say(context, sentence)).scores).at(-1);
  return last ? last.y + (SCORE_ROW.height / 2) * hud.unit : 0;
}

/** Sizes a card for the whole text, and hands over each line with its offset into the text and its left end. */
function paintParagraph(
  hud: HudContext,
  text: string,
  style: TextStyle & { size: number },
  place: (height: number) => number,
  paintLine: (line: string, offset: number, x: number, y: number) => void,
): void {
  const { painter, camera, unit } = hud;
  const lines = wrapText(text, Math.min(camera.width - 72 * unit, 700 * unit) / style.size);
  const width = Math.max(...lines.map((line) => painter.textWidth(line, style)));
  const leading = 1.45 * style.size;
  const height = lines.length * leading + 20 * unit;
  const middle = place(height);
  paintCard(hud, [camera.width / 2, middle], width + 40 * unit, height);
  let offset = 0;
  lines.forEach((line, index) => {
    offset = text.indexOf(line, offset);
    paintLine(line, offset, (camera.width - width) / 2, middle + (index - (lines.length - 1) / 2) * leading + unit);
    offset += line.length;
  });
}

function paintMessage(hud: HudContext, { whole, shown }: NonNullable<Hud['message']>): void {
  const style = { color: hud.theme.ink, size: 17 * hud.unit };
  const place = (height: number): number => 70 * hud.unit + height / 2;
  paintParagraph(hud, whole, style, place, (line, offset, x, y) => {
    hud.painter.text(line.slice(0, Math.max(0, shown.length - offset)).trimEnd(), x, y, style);
  });
}

function paintTyping(hud: HudContext, { done, rest, mistaken }: NonNullable<Hud['typing']>): void {
  const { painter, theme, unit, camera } = hud;
  const style = { color: theme.ink, size: 22 * unit };
  const [next] = rest;
  const place = (height: number): number => camera.height - 40 * unit - height / 2;
  paintParagraph(hud, done + rest, style, place, (line, offset, x, y) => {
    const split = clamp(done.length - offset, 0, line.length);
    const cursor = x + painter.textWidth(line.slice(0, split), style);
    if (done.length >= offset && done.length <= offset + line.length) {
      const width = painter.textWidth(next, style);
      traceRoundBox(painter, [cursor - unit, y - 15 * unit], [width + 2 * unit, 28 * unit], 3 * unit);
      painter.fill(mistaken ? withAlpha(theme.danger, 0.55) : withAlpha(theme.accent, 0.25));
    }
    painter.text(line.slice(0, split), x, y, { ...style, color: theme.dark ? WON.dark : WON.light });
    painter.text(line.slice(split), cursor, y, style);
  });
}

function paintEnding(hud: HudContext, { won, title, words, hint }: NonNullable<Hud['ending']>): void {
  const { painter, theme, camera, unit } = hud;
  const wordStyle: TextStyle = { color: theme.ink, size: 16 * unit };
  const titleColor = won ? WON[theme.dark ? 'dark' : 'light'] : theme.danger;
  const wordLines = words ? wrapText(words, Math.min(camera.width / unit - 96, 520) / 16) : [];
  const rows: [text: string, style: TextStyle, height: number][] = [
    [title, { color: titleColor, size: 34 * unit, bold: true }, 52 * unit],
    ...wordLines.map((line): [string, TextStyle, number] => [line, wordStyle, 24 * unit]),
    [hint, { color: theme.muted, size: 12 * unit }, 34 * unit],
  ];
  const height = rows.reduce((sum, row) => sum + row[2], 0);
  const width = Math.max(...rows.map(([text, style]) => painter.textWidth(text, style)));
  paintVeil(hud, withAlpha(theme.background, 0.35));
  paintCard(hud, [camera.width / 2, camera.height / 2], width + 72 * unit, height + 32 * unit);
  let top = (camera.height - height) / 2;
  for (const [text, style, rowHeight] of rows) {
    painter.text(text, camera.width / 2, top + rowHeight / 2, { ...style, align: 'center' });
    top += rowHeight;
  }
}

/** What lies over every object: scores, messages, the flash and the end of the game. */
export function paintHud(context: PaintContext): void {
  const { painter, camera, theme } = context;
  const { scores, message, typing, ending, flash, notices } = readHud(context, (sentence) => say(context, sentence));
  const hud = hudContext(context);
  if (flash) paintVeil(context, withAlpha(flash.color, FLASH_OPACITY * flash.strength));
  paintScores(hud, scores);
  notices.forEach((notice, index) => {
    const style: TextStyle = { color: theme.muted, halo: theme.background, align: 'right', size: 12 * hud.unit };
    painter.text(notice, camera.width - 12 * hud.unit, camera.height - (16 + 18 * index) * hud.unit, style);
  });
  if (ending) return paintEnding(hud, ending);
  if (message) paintMessage(hud, message);
  if (typing) paintTyping(hud, typing);
}
