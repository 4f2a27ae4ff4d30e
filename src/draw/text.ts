import type { Message } from '../scene/message';
import type { PaintContext } from './kind';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const IN_KILOMETRES = new Set(['m', 'm/s']);

/** As a textbook prints it. Trailing zeros are kept if `steady`, so that a changing value keeps its width. */
export function formatReading(value: number, unit: string | undefined, digits = 4, steady = false): string {
  if (!Number.isFinite(value)) return '–';
  if (unit !== undefined && IN_KILOMETRES.has(unit) && Math.abs(value) >= 1e4) {
    return formatReading(value / 1000, `k${unit}`, digits, steady);
  }
  const trim = (text: string): string => (steady ? text : String(Number(text)));
  const [mantissa, power] = value.toExponential(digits - 1).split('e');
  const exponent = Number(power);
  const raised = String(exponent)
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
  const isCount = unit === undefined && Number.isInteger(value) && Math.abs(value) < 1e9;
  const number = isCount
    ? String(value + 0)
    : exponent < -3 || exponent > 5
      ? `${trim(mantissa)}×10${raised}`
      : trim(value.toFixed(Math.max(0, digits - 1 - exponent)));
  return number.replace('-', '−') + (unit === undefined ? '' : unit === '°' ? unit : ` ${unit}`);
}

export function say(context: PaintContext, sentence: Message): string {
  return context.translate?.(sentence) ?? sentence.text;
}

const WIDE = /[\u2e80-\ud7af\uf900-\uffef]|\p{Extended_Pictographic}/u;

function letterWidth(letter: string): number {
  if (WIDE.test(letter)) return 1.04;
  if (/[ilIj.,:;'!|]/.test(letter)) return 0.28;
  if (/[ ftr()]/.test(letter)) return 0.37;
  if (/[mwMW@%]/.test(letter)) return 0.92;
  return /[A-Z0-9=+−×]/.test(letter) ? 0.67 : 0.59;
}

/** In text sizes, a little generously. Cards are laid out without a font, so that they are picked as they are drawn. */
export function estimateWidth(text: string): number {
  let width = 0;
  for (const letter of text) width += letterWidth(letter);
  return width;
}

export function shorten(text: string, width: number): string {
  if (estimateWidth(text) <= width) return text;
  let used = 1;
  return `${[...text].filter((letter) => (used += letterWidth(letter)) <= width).join('')}…`;
}

/** A word with the spaces after it, or one Chinese character with the marks that may not start a line. */
const UNBROKEN = /(?:[\u2e80-\ud7af]|[^\s\u2e80-\ud7af]+)[，。、；：？！）”]*\s*|\s+/gu;

export function wrapText(text: string, width: number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const words = paragraph.match(UNBROKEN) ?? [];
    const lines = [''];
    for (const piece of words.flatMap((word) => (estimateWidth(word) > width ? [...word] : [word]))) {
      if (estimateWidth((lines[lines.length - 1] + piece).trimEnd()) > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}
