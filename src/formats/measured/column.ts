import type { DataColumn } from '../../scene/kinds/data-set';
import { conversion } from '../../scene/units';
import type { DecimalMark, NumberCell } from './cells';

/** A cell, for a message about it. Rows are counted from 1, as a spreadsheet does. */
export interface Place {
  row: number;
  text: string;
}

const BLOCK = 1024;
const [HOUR, DAY] = [3600, 86_400];

/** Gathers the numbers of one column. Those whose mark is in doubt wait for what the rest of the file shows. */
export class ColumnReader {
  readonly shown = new Set<DecimalMark>();
  /** The first cell in doubt, for each mark. */
  readonly doubts = new Map<DecimalMark, Place>();
  /** Whether it has a whole number under 1000, as a column with thousands would. */
  hasSmallInteger = false;
  /** From cells such as `1.2 ± 0.1`. */
  errors?: ColumnReader;
  /** Joined as they come: a million small strings would keep the garbage collector busy. */
  private readonly blocks: string[] = [];
  private latest: string[] = [];
  private length = 0;
  private thousands: number[] = [];
  private readonly doubted: Record<DecimalMark, number[]> = { '.': [], ',': [] };
  private readonly factors = new Map<string, number | undefined>();
  private readonly converted: [index: number, factor: number][] = [];
  private firstDate?: number;
  private readonly clock = { latest: 0, days: 0 };

  /** With no unit in the heading, all of the cells must give one, or none. */
  private cellsHaveUnits?: boolean;
  private unit?: string;

  constructor(private readonly headed?: string) {
    this.unit = headed;
  }

  /** False if the cell is in a unit that the column's cannot be had from. */
  add(index: number, cell: NumberCell, row: number, text: string): boolean {
    const { factors } = this;
    const { shows, doubt, unit, error } = cell;
    while (this.length < index) this.push('');
    this.push(cell.isDate || cell.isClock ? this.secondsOf(cell).toFixed(6) : cell.digits);
    if (shows) this.shown.add(shows);
    else if (!doubt) this.hasSmallInteger ||= cell.digits.length <= 3;
    else if (this.doubted[doubt].push(index) === 1) this.doubts.set(doubt, { row, text });
    if (this.headed === undefined && cell.digits !== '0') {
      if ((this.cellsHaveUnits ??= unit !== undefined) !== (unit !== undefined)) return false;
    }
    if (unit !== undefined && unit !== (this.unit ??= unit)) {
      if (!factors.has(unit)) factors.set(unit, conversion(unit, this.unit));
      const factor = factors.get(unit);
      if (factor === undefined) return false;
      this.converted.push([index, factor]);
    }
    return !error || (this.errors ??= new ColumnReader()).add(index, error, row, text);
  }

  /** Reads the cells in doubt that have this mark as thousands. */
  takeAsThousands(mark: DecimalMark): void {
    this.thousands = this.doubted[mark];
  }

  finish(name: string): DataColumn {
    const { unit, thousands, converted } = this;
    const joined = [...this.blocks, ...this.latest].join(',');
    const cells = thousands.length + converted.length > 0 ? joined.split(',') : [joined];
    for (const index of thousands) cells[index] = cells[index].replace('.', '');
    for (const [index, factor] of converted) cells[index] = String(+(+cells[index] * factor).toPrecision(15));
    return { name, ...(unit !== undefined && { unit }), values: cells.join(',') };
  }

  /** Dates count from the first. A clock that goes from the day's last hour to its first has passed midnight. */
  private secondsOf({ digits, isDate }: NumberCell): number {
    const [seconds, clock] = [+digits, this.clock];
    if (isDate) return seconds - (this.firstDate ??= seconds);
    if (clock.latest >= DAY - HOUR && clock.latest < DAY && seconds < HOUR) clock.days++;
    clock.latest = seconds;
    return seconds + clock.days * DAY;
  }

  private push(digits: string): void {
    this.length++;
    if (this.latest.push(digits) < BLOCK) return;
    this.blocks.push(this.latest.join(','));
    this.latest = [];
  }
}
