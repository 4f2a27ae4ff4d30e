// One cell of a table of measurements, in whatever way a spreadsheet or a person has written it.
import { isKnownUnit } from '../../scene/units';

export type DecimalMark = '.' | ',';

export interface NumberCell {
  /** As `Number` reads it. If the cell is in doubt, with its mark taken as a decimal one. */
  digits: string;
  /** The decimal mark that it shows to be in use. */
  shows?: DecimalMark;
  /** Its one mark, if that could as well part the thousands, as in 1,234. */
  doubt?: DecimalMark;
  /** Written after the number. */
  unit?: string;
  /** Written after a ±. */
  error?: NumberCell;
  /** It is a date and a time, in seconds since 1970. */
  isDate?: true;
  /** It has hours, minutes and seconds, and so may be the time of day. */
  isClock?: true;
}

/** Nearly every cell is of this form, which needs no tidying and cannot overflow. */
const PLAIN = /^-?\d+(?:([.,])\d+)?(?:[eE][-+]?\d\d?)?$/;
const DOUBTFUL = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const UNGROUPED = /^[-+]?(?:\d+\.?|\d*([.,])\d+)$/;
/** In threes, or as in India in twos and a last three. */
const GROUPED = /^[-+]?[1-9]\d{0,2}([., '’])(?:\d{2,3}\1)*\d{3}(?:(?!\1)([.,])\d+)?$/;
const PARTS = /^([-+]? ?[\d.,](?:[\d.,'’]| (?=\d))*)(?:[eE]([-+]?\d+)| ?[×x*·] ?10\^([-+]?\d+))? ?(.*)$/;
const CLOCK = /^(?:(\d+):(?=\d\d:)|(?=\d+:\d\d[.,]))(\d+):([0-5]\d(?:[.,]\d+)?)$/;
const TIMESTAMP = /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d?):(\d\d):(\d\d(?:[.,]\d+)?)(?: ?(?:Z|UTC)?[-+\d:]*)$/;

/** What programs and people write for a reading that was not taken. */
export const isMissing = (text: string): boolean => /^(nan|-?inf|ovf|#?n\/?a|#nv|null|none|[-–—−]+)$/i.test(text);

function readDigits(text: string, exponent: string | undefined): NumberCell | undefined {
  const suffix = exponent === undefined ? '' : `e${exponent}`;
  const simple = UNGROUPED.exec(text);
  if (simple) {
    const digits = text.replace(',', '.') + suffix;
    const mark = simple[1] as DecimalMark | undefined;
    return !suffix && DOUBTFUL.test(text) ? { digits, doubt: mark } : { digits, shows: mark };
  }
  const [, group, mark] = GROUPED.exec(text) ?? [];
  if (!group) return undefined;
  const shows = (mark as DecimalMark | undefined) ?? (group === '.' ? ',' : group === ',' ? '.' : undefined);
  return { digits: text.replaceAll(group, '').replace(',', '.') + suffix, shows };
}

function readTime(text: string): NumberCell | undefined {
  const numbers = (found: RegExpExecArray): number[] => found.slice(1).map((part = '0') => +part.replace(',', '.'));
  const [clock, stamp] = [CLOCK.exec(text), TIMESTAMP.exec(text)];
  if (clock)
    return {
      digits: numbers(clock)
        .reduce((sum, part) => 60 * sum + part)
        .toFixed(6),
      unit: 's',
      ...(clock[1] !== undefined && { isClock: true }),
    };
  if (!stamp) return undefined;
  const [year, month, day, hour, minute, second] = numbers(stamp);
  return { digits: (Date.UTC(year, month - 1, day, hour, minute) / 1000 + second).toFixed(6), unit: 's', isDate: true };
}

function readWritten(text: string): NumberCell | undefined {
  const [, mantissa, e, power, unit] = PARTS.exec(text) ?? [];
  const cell = mantissa && readDigits(mantissa.replace(/^([-+]) /, '$1'), e ?? power);
  if (!cell || !Number.isFinite(Number(cell.digits))) return undefined;
  if (unit === '') return cell;
  return isKnownUnit(unit) || /^(%|°[CF])$/.test(unit) ? { ...cell, unit } : undefined;
}

/** Undefined if it is no number. `text` is trimmed. */
export function readCell(text: string): NumberCell | undefined {
  if (text.length > 100) return undefined;
  const plain = PLAIN.exec(text);
  if (plain) {
    const mark = plain[1] as DecimalMark | undefined;
    const digits = mark === ',' ? text.replace(',', '.') : text;
    return mark && DOUBTFUL.test(text) ? { digits, doubt: mark } : { digits, shows: mark };
  }
  const tidy = text
    .replace(/10(?=[⁻⁰¹²³⁴-⁹])/, '10^')
    .normalize('NFKC')
    .replace(/[−–‐]/g, '-')
    // Spreadsheets mark a cell as text in these ways, and accountants a negative number in the last.
    .replace(/^'|^="(.*)"$|^"(.*)"$/, '$1$2')
    .replace(/^\(([\d.,]+)\)$/, '-$1');
  const [first, second, ...more] = tidy.split(/ ?(?:±|\+\/?-) ?/);
  if (second === undefined) return readWritten(first) ?? readTime(first);
  const [value, error] = [readWritten(first), readWritten(second)];
  if (first === '') return error;
  if (!value || !error || more.length > 0) return undefined;
  return { ...value, unit: value.unit ?? (error.unit === '%' ? undefined : error.unit), error };
}
