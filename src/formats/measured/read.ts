// Reads CSV or TSV as spreadsheets and data loggers save it.
import { decodeText } from '../../scene/file/text';
import { type DataColumn, MAX_ROWS } from '../../scene/kinds/data-set';
import { type Message, message, PlumbError } from '../../scene/message';
import { type DecimalMark, isMissing, readCell } from './cells';
import { ColumnReader } from './column';
import { columnLetter } from './headings';
import { eachRow, isComment, type Layout, layoutOf, MAX_COLUMNS, tooFewColumns } from './layout';
import { tabulated } from './serial';

export interface Measurements {
  columns: DataColumn[];
  rowCount: number;
  /** What was left out or assumed. */
  notes: Message[];
}

/** Nothing in the file tells whether this cell's mark is a decimal one. Read it again with the user's answer. */
export class DoubtfulNumber extends PlumbError {
  constructor(
    readonly cell: string,
    readonly mark: DecimalMark,
    place: { row: number; column: string },
  ) {
    super(
      message('Row {{row}}, column {{column}}: the mark in “{{cell}}” could set off decimals or thousands.', {
        ...place,
        cell,
      }),
    );
  }
}

/** The first cell of a row that a spreadsheet's user adds under the data. */
const SUMMARY = /^(mean|average|avg|total|sum|std|s\.?d|min|max|median|mittel|moyenne|平均|合计|总计)/i;

const shortened = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Counts lines, so that nothing is parsed. */
function refuseTooManyRows(text: string, start: number): void {
  const line = /[^\n]*\n/y;
  for (let row = 0; row < start; row++) line.test(text);
  const numbers = /^[^#\d\n]*\d.*/gm;
  numbers.lastIndex = line.lastIndex;
  for (let rows = 1; numbers.test(text); rows++) {
    if (rows > MAX_ROWS) throw new PlumbError(message('It has more than the limit of 1,000,000 rows.'));
  }
}

class TableReader {
  readonly notes: Message[] = [];
  rowCount = 0;
  private readonly readers: (ColumnReader | undefined)[] = [];
  /** Words where numbers should be. They are a footer if no more numbers follow. */
  private footer?: { row: number; fault: PlumbError };
  private hasMissing = false;

  constructor(private readonly layout: Layout) {}

  add(cells: string[], row: number, isBroken: boolean): void {
    const { headings, textColumns, delimiter } = this.layout;
    if (isBroken) throw new PlumbError(message('Row {{row}} has a quotation mark that is not closed.', { row }));
    if (isComment(cells)) return;
    let fault: PlumbError | undefined;
    let numbers = 0;
    const isSummary = !textColumns.has(0) && SUMMARY.test(cells[0]);
    for (let column = 0; column < cells.length; column++) {
      const text = cells[column];
      if (text === '' || textColumns.has(column)) continue;
      const cell = readCell(text);
      if (cell && isSummary) continue;
      if (cell && column >= (headings.length || MAX_COLUMNS)) throw this.uneven(cells, row);
      if (cell) {
        numbers++;
        const reader = (this.readers[column] ??= new ColumnReader(headings[column]?.unit));
        cell.error ??= headings[column]?.error;
        if (!reader.add(this.rowCount, cell, row, text)) fault ??= this.fault(row, column, text, true);
      } else if (isMissing(text)) this.noteMissing(row, column, text);
      else if (this.readers[column] || this.layout.numeric.includes(column)) fault ??= this.fault(row, column, text);
      else textColumns.add(column);
    }
    if (numbers === 0) return void (this.footer ??= fault && { row, fault });
    if (fault ?? this.footer) throw this.footer?.fault ?? fault;
    // Spaces leave no trace of a blank cell.
    if (delimiter === ' ' && cells.filter(Boolean).length < headings.length) throw this.uneven(cells, row);
    this.rowCount++;
  }

  finish(decimal: DecimalMark | undefined): DataColumn[] {
    const { headings, textColumns } = this.layout;
    const columns: DataColumn[] = [];
    const all = this.readers.flatMap((reader) => [reader ?? [], reader?.errors ?? []].flat());
    const shown = new Set(all.flatMap((reader) => [...reader.shown]));
    const add = (reader: ColumnReader, place: number, stem: string): string => {
      this.settleDoubts(reader, place, shown, decimal);
      let name = stem;
      for (let copy = 2; columns.some((other) => other.name === name); copy++) name = `${stem} ${copy}`;
      columns.push(reader.finish(name));
      return name;
    };
    this.readers.forEach((reader, place) => {
      const name = add(reader!, place, headings[place]?.name || columnLetter(place));
      if (reader!.errors) add(reader!.errors, place, `± ${name}`);
    });
    if (textColumns.size > 0) {
      const names = [...textColumns].map((place) => this.title(place)).join(', ');
      this.notes.push(message('Left out, since they hold no numbers: column {{names}}.', { names }));
    }
    if (this.footer) this.notes.push(message('The text from row {{row}} on was left out.', { row: this.footer.row }));
    return columns;
  }

  private settleDoubts(reader: ColumnReader, place: number, inFile: Set<DecimalMark>, answer?: DecimalMark): void {
    const { delimiter } = this.layout;
    for (const [mark, { row, text }] of reader.doubts) {
      const shown = reader.shown.size > 0 ? reader.shown : inFile;
      // Spreadsheets part cells by commas where the decimal mark is a point, and by semicolons where it is a comma.
      const usual = delimiter === ',' ? '.' : delimiter === ';' ? ',' : undefined;
      // A column in which every number has three digits after a point was written to three places.
      const isLikely = mark === '.' && delimiter !== ';' && !reader.hasSmallInteger && reader.doubts.size === 1;
      const known = shown.size === 1 ? [...shown][0] : mark === usual ? mark : answer;
      const values = { row, column: this.title(place), cell: text };
      if (!known && !isLikely) throw new DoubtfulNumber(text, mark, values);
      if (known && known !== mark) reader.takeAsThousands(mark);
      if (!known) this.notes.push(message('In column {{column}}, “{{cell}}” was read with three decimals.', values));
      else if (known !== mark && reader.shown.size === 0 && !answer) {
        this.notes.push(message('In column {{column}}, “{{cell}}” was read as thousands.', values));
      }
    }
  }

  /** Such as `B (x)`. */
  private title(column: number): string {
    const name = this.layout.headings[column]?.name;
    return columnLetter(column) + (name ? ` (${shortened(name)})` : '');
  }

  private fault(row: number, column: number, text: string, isOfUnit = false): PlumbError {
    const values = { row, column: this.title(column), cell: shortened(text) };
    return new PlumbError(
      isOfUnit
        ? message('Row {{row}}, column {{column}}: the unit of “{{cell}}” does not suit the column.', values)
        : message('Row {{row}}, column {{column}}: “{{cell}}” is not a number.', values),
    );
  }

  private uneven(cells: string[], row: number): PlumbError {
    const values = { row, cells: cells.length, headings: this.layout.headings.length };
    return new PlumbError(
      this.layout.delimiter === ','
        ? message(
            'Row {{row}} has {{cells}} cells under {{headings}} headings. If its numbers hold commas, save it with semicolons or tabs between the cells.',
            values,
          )
        : message('Row {{row}} has {{cells}} cells under {{headings}} headings.', values),
    );
  }

  private noteMissing(row: number, column: number, cell: string): void {
    if (this.hasMissing) return;
    this.hasMissing = true;
    const values = { row, column: this.title(column), cell };
    this.notes.push(message('Row {{row}}, column {{column}}: “{{cell}}” and any like it were read as blank.', values));
  }
}

const ROWS_BETWEEN_REPORTS = 25_000;

/**
 * Throws a `PlumbError` that names the cause. `decimal` is the answer to a `DoubtfulNumber`. A long file tells
 * `report` now and then what share of it is read.
 */
export function readMeasurements(
  source: Uint8Array | string,
  decimal?: DecimalMark,
  report?: (done: number) => void,
): Measurements {
  const { text, added } = tabulated(decodeText(source).replace(/\r\n?/g, '\n'));
  const layout = layoutOf(text);
  refuseTooManyRows(text, layout.start);
  const table = new TableReader(layout);
  const [remark] = layout.remarks;
  if (remark !== undefined)
    table.notes.push(message('The text in row {{row}} was left out.', { row: remark + 1 - added }));
  let row = 0;
  eachRow(text, layout.delimiter, (cells, isBroken, done) => {
    if (row++ >= layout.start) table.add(cells, row - added, isBroken);
    if (row % ROWS_BETWEEN_REPORTS === 0) report?.(done);
    return true;
  });
  const columns = table.finish(decimal);
  if (columns.length < 2) throw tooFewColumns();
  return { columns, rowCount: table.rowCount, notes: table.notes };
}
