// The name and the unit in a column's heading.
import { isKnownUnit } from '../../scene/units';
import type { NumberCell } from './cells';

export interface Heading {
  name: string;
  unit?: string;
  /** Of every reading in the column. */
  error?: NumberCell;
}

const BRACKETED = /\(((?:[^()]|\([^()]*\))*)\)|\[([^\]]*)\]/g;
/** `u(x)` is the uncertainty of x, and its brackets hold no unit. */
const OF_ANOTHER = /^(?:[uσΔδ]|err|sd)$/;
/** After a space or an underscore, only what is hardly anything else: `x_min` is not in minutes. */
const SUFFIX = /^(.+?)[_ ]((?:[muµ]?s|sec|seconds|[mck]?m|kg|N|J|deg|rad|Hz)(?:(?:_per_|[_/p])(?:s\^?[2²]?|h))?)$/;

const tidied = (text: string): string => text.replaceAll('（', '(').replaceAll('）', ')').replace(/\s+/g, ' ').trim();

/** The uncertainty in `t (± 0.01 s)`, `t / s ± 0.01` or `x (cm) ±2%`. */
const UNCERTAINTY = /(?:±|\+\/-) ?(\d*[.,]?\d+)(?: ?(%|[\p{L}°][^\s()[\]]*))?/u;

export function readHeading(cell: string): Heading {
  // Tracker writes a subscript as v_{x}.
  const text = tidied(cell)
    .slice(0, 200)
    .replace(/_\{(\w+)\}/g, '$1');
  const [written, digits, own] = UNCERTAINTY.exec(text) ?? [];
  if (!written) return nameAndUnit(text);
  const rest = text.replace(written, '').replace(/\( ?\)|\[ ?\]/, '');
  const { name, unit } = nameAndUnit(tidied(rest).replace(/ ?[/,]$/, ''));
  const error = { digits: digits.replace(',', '.'), unit: own };
  return { name, unit: unit ?? (own === '%' ? undefined : own), error };
}

/** Reads `t (ms)`, `v [m/s]`, `Time (s) Run #1`, `x / cm`, `x in cm`, `x, cm` and `x_cm`. */
function nameAndUnit(text: string): Heading {
  const groups = [...text.matchAll(BRACKETED)]
    .filter(({ index }) => !OF_ANOTHER.test(text.slice(0, index)))
    .map((found) => ({ found, unit: (found[1] ?? found[2]).trim().replace(/^in /, '') }));
  const group =
    groups.findLast(({ unit }) => isKnownUnit(unit)) ??
    groups.findLast(({ unit }) => /^[^\d\s]\S{0,7}$|10|^°/.test(unit) && unit !== 't');
  if (group) {
    const { found, unit } = group;
    return { name: tidied(text.slice(0, found.index) + text.slice(found.index + found[0].length)), unit };
  }
  for (const { index, 0: mark } of text.matchAll(/\/| in |, /g)) {
    const unit = text.slice(index + mark.length).trim();
    const isUnit = isKnownUnit(unit) || (text.startsWith(' / ', index - 1) && unit !== '');
    if (index > 0 && isUnit) return { name: text.slice(0, index).trim(), unit };
  }
  // An Arduino's two clocks.
  if (/^(millis|micros)(\(\))?$/i.test(text)) return { name: text, unit: /^mil/i.test(text) ? 'ms' : 'µs' };
  const [, name, unit] = SUFFIX.exec(text) ?? [];
  return name ? { name, unit: unit.replace(/_per_|[_p]/, '/') } : { name: text };
}

/** A cell of a row that holds only units. */
export function bareUnit(cell: string): string | undefined {
  const unit = tidied(cell).replace(/^[([](.*)[)\]]$|^(?:\/|in) /, '$1');
  return /^[-–—1]?$/.test(unit) ? undefined : unit;
}

/** Whether these cells, none of them blank, are units and not names. `L, T` and `t, s` are names. */
export function areUnits(cells: readonly string[]): boolean {
  const isUnit = (cell: string): boolean => /^[([°%]/.test(cell) || isKnownUnit(bareUnit(cell) ?? 's');
  const units = cells.filter(isUnit);
  if (units.length === cells.length) return cells.some((cell) => !/^[ACLTVWdgh]$/.test(cell));
  const hasOwn = cells.some((cell) => !isUnit(cell) && readHeading(cell).unit !== undefined);
  return !hasOwn && 2 * units.length >= cells.length && units.some((cell) => cell.length > 1);
}

/** A, B, … Z, AA, as a spreadsheet calls its columns. */
export function columnLetter(index: number): string {
  return (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
