import type { DataColumn } from '../../scene/kinds/data-set';
import { conversion } from '../../scene/units';
import type { DecimalMark, NumberCell } from './cells';

/** A cell, for a message about it. Rows are counted from 1, as a spreadsheet does. */
export interface Place {
  row: number;
  text: string;
}

/** Gathers the numbers of one column. Those whose mark is in doubt wait for what the rest of the file shows. */
export class ColumnReader {
  readonly shown = new Set<DecimalMark>();
  /** The first cell in doubt, for each mark. */
  readonly doubts = new Map<DecimalMark, Place>();
  /** Whether it has a whole number under 1000, as a column with thousands would. */
  hasSmallInteger = false;
  /** From cells such as `1.2 ± 0.1`. */
  errors?: ColumnReader;
  private readonly digits: string[] = [];
  private readonly doubted: Record<DecimalMark, number[]> = { '.': [], ',': [] };
  private readonly factors = new Map<string, number | undefined>();
  private readonly converted: [index: number, factor: number][] = [];
  private firstDate?: number;

  constructor(private unit?: string) {}

  /** False if the cell is in a unit that the column's cannot be had from. */
  add(index: number, cell: NumberCell, row: number, text: string): boolean {
    const { digits, factors } = this;
    const { shows, doubt, unit, error } = cell;
    while (digits.length < index) digits.push('');
    digits.push(cell.isDate ? (+cell.digits - (this.firstDate ??= +cell.digits)).toFixed(6) : cell.digits);
    if (shows) this.shown.add(shows);
    else if (!doubt) this.hasSmallInteger ||= cell.digits.length <= 3;
    else if (this.doubted[doubt].push(index) === 1) this.doubts.set(doubt, { row, text });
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
    for (const index of this.doubted[mark]) this.digits[index] = this.digits[index].replace('.', '');
  }

  finish(name: string): DataColumn {
    const { digits, unit } = this;
    for (const [index, factor] of this.converted) digits[index] = String(+(+digits[index] * factor).toPrecision(15));
    return { name, ...(unit !== undefined && { unit }), values: digits.join(',') };
  }
}
