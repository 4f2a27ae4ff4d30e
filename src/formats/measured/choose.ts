// Guesses which columns a plot should show.
import type { DataColumn } from '../../scene/kinds/data-set';
import { conversion, isKnownUnit } from '../../scene/units';
import type { ColumnChoice } from '../../sim/measure/columns';

/** What a plot has along an axis. */
export interface Wanted {
  /** Such as `t` or `vx`. */
  name: string;
  unit?: string;
}

const ERROR_MARK =
  /±|\+\/?-|[σΔ∆δ]|(?<!\p{L})(?:err(?:ors?|eur)?|unc(?:ert(?:ainty)?)?|sigma|delta|s[de]|st\.?d\.? ?(?:d?ev)?|fehler)(?!\p{L})|(?<=^.)err$|^u(?=[(_])|误差|不确定度/iu;
const TIME = /(?<!\p{L})(?:time(?:stamp)?|zeit|temps|tiempo|tempo|tijd|tid)(?!\p{L})|时间/iu;
const COUNTER = /^(?:#|n[or]\.?|index|frame|step|sample|trial|row|序号)$/i;

const isTime = (name: string): boolean => /^t( \d+)?$/.test(name) || TIME.test(name);

const squeezed = (name: string): string => name.replace(/\b(?:of|in)\b|[^\p{L}\p{N}]/gu, '');

/** The column whose uncertainty this one is, by its name: `Δx`, `x err`, `u(x)`, `dx`, or a bare `±` after it. */
function subjectOf(column: DataColumn, all: readonly DataColumn[]): DataColumn | undefined {
  const isMarked = ERROR_MARK.test(column.name);
  if (!isMarked && !/^d.$/.test(column.name)) return undefined;
  const rest = squeezed(isMarked ? column.name.replace(ERROR_MARK, '') : column.name.slice(1));
  const others = all.filter((other) => other !== column && !ERROR_MARK.test(other.name));
  // A second ± is told from the first by a number.
  if (/^\d*$/.test(rest)) return others.findLast((other) => all.indexOf(other) < all.indexOf(column));
  const named = (fold: (text: string) => string): DataColumn | undefined =>
    others.find(({ name }) => fold(squeezed(name)) === fold(rest));
  return named((text) => text) ?? named((text) => text.toLowerCase());
}

/** Above 2 if the name says so. */
function likeness({ name, unit }: DataColumn, wanted: Wanted | undefined): number {
  const counter = COUNTER.test(name) ? -1 : 0;
  if (!wanted) return counter;
  const isLike = unit && wanted.unit && conversion(unit, wanted.unit) !== undefined;
  const byUnit = isLike ? 2 : unit && wanted.unit && isKnownUnit(unit) ? -4 : 0;
  if (wanted.name === 't') return counter + byUnit + (name === 't' || TIME.test(name) ? 3 : 0);
  const words = name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const own = wanted.name.toLowerCase();
  // “Velocity y” is not vx.
  const byAxis = /[xy]$/.test(own) && words.includes(own.slice(-1)) ? 0.5 : 0;
  return counter + byUnit + (words.join('') === own ? 4 : words.includes(own) ? 3 : byAxis);
}

/** “Run 2: Time” and “Time 2” are both “Run 1: Time” again. */
const unnumbered = (name: string): string => name.replace(/[\d\s]|latest|run/gi, '').toLowerCase();

/**
 * The series with another column along y, and that column's own error bars. Loggers set several runs side by side, each
 * after its own times, so x moves to the nearest of its namesakes on the left.
 */
export function withColumn(columns: readonly DataColumn[], series: ColumnChoice, y: DataColumn): ColumnChoice {
  const errorOf = (column: DataColumn | undefined): string | undefined =>
    column && columns.find((other) => subjectOf(other, columns) === column)?.name;
  const times = columns.filter(({ name }) => isTime(series.x) && unnumbered(name) === unnumbered(series.x));
  const x = times.findLast((time) => columns.indexOf(time) < columns.indexOf(y));
  const xError = x && x.name !== series.x ? errorOf(x) : series.xError;
  const yError = errorOf(y);
  return { x: x?.name ?? series.x, y: y.name, ...(xError && { xError }), ...(yError && { yError }) };
}

/** The first column that is not shown yet, and is neither another run's times nor an uncertainty if that can be helped. */
export function spareColumn(columns: readonly DataColumn[], shown: readonly ColumnChoice[]): DataColumn | undefined {
  const taken = shown.flatMap(({ x, y, xError, yError }) => [x, y, xError, yError]);
  const spare = columns.filter(({ name }) => !taken.includes(name));
  return spare.find((column) => !isTime(column.name) && !subjectOf(column, columns)) ?? spare[0];
}

/** A series for the first of the plot's curves, and for each other one that a column is named after. */
export function chooseColumns(columns: readonly DataColumn[], along: Wanted, curves: Wanted[]): ColumnChoice[] {
  const subjects = columns.map((column) => subjectOf(column, columns));
  const plain = columns.filter((_, place) => !subjects[place]);
  const left = new Set(plain.length >= 2 ? plain : columns);
  const take = (wanted: Wanted | undefined, least = -Infinity): DataColumn | undefined => {
    const [best] = [...left].sort((a, b) => likeness(b, wanted) - likeness(a, wanted));
    return best && likeness(best, wanted) > least && left.delete(best) ? best : undefined;
  };
  const x = take(along)!;
  const named = curves.flatMap((curve) => take(curve, 2.5) ?? []);
  const xError = columns[subjects.indexOf(x)]?.name;
  return (named.length > 0 ? named : [take(curves[0])!]).map((y) =>
    plain.length >= 2 ? withColumn(columns, { x: x.name, y: y.name, xError }, y) : { x: x.name, y: y.name },
  );
}
