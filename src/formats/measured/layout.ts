// Finds, from the first rows of a file, what parts its cells and where its headings and its numbers are.
import Papa from 'papaparse';
import { message, PlumbError } from '../../scene/message';
import { isKnownUnit } from '../../scene/units';
import { isMissing, readCell } from './cells';
import { areUnits, bareUnit, type Heading, readHeading } from './headings';

export interface Layout {
  /** A space stands for any run of spaces. */
  delimiter: string;
  /** Of the first row of numbers, counted from 0. */
  start: number;
  /** Rows of words between the headings and the numbers, counted from 0. */
  remarks: number[];
  /** By column. Empty if the file has none. */
  headings: Heading[];
  /** The columns that start with numbers. One that starts blank is in neither list. */
  numeric: number[];
  /** The columns of words, such as dates and remarks. */
  textColumns: Set<number>;
}

export const MAX_COLUMNS = 256;
const SAMPLE = { rows: 400, characters: 200_000 };

/** Not Excel's #N/A or #DIV/0!, which stand in a row of data. */
const COMMENT = /^(?:#(?![A-Z/0]+[!?]$|N\/?[AV]$)|\/\/|%)\s*/;

export const isComment = (row: readonly string[]): boolean => COMMENT.test(row[0]);

/** Gives each row's cells, trimmed, until `visit` answers false. `isBroken` tells of a quotation mark out of place, and `done` is the share of the text so far. */
export function eachRow(
  text: string,
  delimiter: string,
  visit: (row: string[], isBroken: boolean, done: number) => boolean,
): void {
  const isSpaced = delimiter === ' ';
  // A unit in brackets stays with its name.
  const parted = isSpaced ? text.replace(/^ +|(?<=^[#%]) +/gm, '').replace(/(?<![ /±]) +(?![ ([/±])/g, '\t') : text;
  Papa.parse<string[]>(parted, {
    delimiter: isSpaced ? '\t' : delimiter,
    newline: '\n',
    // Its fast way splits the whole text before it gives the first row.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      for (let i = 0; i < data.length; i++) data[i] = data[i].trim();
      if (!visit(data, errors.length > 0, meta.cursor / parted.length)) parser.abort();
    },
  });
}

type Sort = 'blank' | 'number' | 'text';

interface Sample {
  delimiter: string;
  rows: string[][];
  sorts: Sort[][];
  /** The rows that hold at least two numbers. */
  full: Sort[][];
}

const count = (sorts: readonly Sort[], sort: Sort): number => sorts.filter((each) => each === sort).length;
const sortOf = (cell: string): Sort => (cell === '' ? 'blank' : readCell(cell) ? 'number' : 'text');

function sampleOf(text: string, delimiter: string): Sample {
  const rows: string[][] = [];
  eachRow(text, delimiter, (row) => rows.push(row) < SAMPLE.rows);
  const sorts = rows.map((row) => row.map((cell) => (isComment(row) || isMissing(cell) ? 'blank' : sortOf(cell))));
  return { delimiter, rows, sorts, full: sorts.filter((row) => count(row, 'number') >= 2) };
}

/** The library's own guess goes by the number of cells alone, and takes decimal commas for delimiters. */
function bestSample(text: string): Sample {
  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  if (stated) return sampleOf(text, stated);
  const samples = ['\t', ';', '|', ',', '，', ' '].map((delimiter) => sampleOf(text, delimiter));
  const most = Math.max(...samples.map(({ full }) => full.length));
  // The first three are never part of a number. Commas and spaces may be, so the cleaner reading wins.
  const purity = ({ full }: Sample): number =>
    full.reduce((sum, row) => sum + count(row, 'number') / (row.length - count(row, 'blank')), 0);
  return (
    samples.slice(0, 3).find(({ full }) => 2 * full.length >= most) ??
    samples.slice(3).reduce((best, sample) => (purity(sample) > purity(best) ? sample : best))
  );
}

export const tooFewColumns = (): PlumbError =>
  new PlumbError(message('It needs two columns of numbers, parted by commas, semicolons or tabs.'));

const hasUnit = (cell: string): boolean => isKnownUnit(readHeading(cell).unit ?? '');

/** The headings in the rows above the numbers, with the place of the last row that they take. */
function findHeadings({ rows, sorts }: Sample, first: number, numeric: number[]): [Heading[], number] | undefined {
  const wordsIn = (place: number): string[] => numeric.map((column) => rows[place][column]).filter(Boolean);
  const above = rows.slice(0, first).map((_, place) => place);
  // A unit may be written as 1.
  const wordy = above.filter((place) =>
    sorts[place].every((sort, i) => sort !== 'number' || (rows[place][i] === '1' && areUnits(wordsIn(place)))),
  );
  const isRow = (place: number): boolean => !/^sep=/i.test(rows[place][0]) && sorts[place][numeric[0]] !== 'number';
  const plain = wordy.filter((place) => isRow(place) && !isComment(rows[place]) && wordsIn(place).length > 0);
  const last = plain.at(-1) ?? -1;
  const namesBefore = (end: number): number | undefined => {
    const wide = wordy.filter((place) => place < end && isRow(place) && wordsIn(place).length >= 2);
    // NumPy and gnuplot write the headings as a comment, and # also heads a column of row numbers.
    const fits = (place: number): boolean => !isComment(rows[place]) || rows[place].length === rows[first].length;
    const width = (place: number): number => wordsIn(place).length + (isComment(rows[place]) ? 0 : 0.5);
    // Of rows as wide as each other the lowest wins, unless it looks less like headings, as “n/a, n/a” does.
    const likeness = (place: number): number => {
      const words = wordsIn(place);
      if (words.some(isMissing) || new Set(words).size === 1) return 0;
      return words.filter(hasUnit).length >= 2 ? 0.2 : 0.1;
    };
    const rank = (place: number): number => width(place) + likeness(place);
    return wide.filter(fits).reduce<number | undefined>((best, place) => {
      return best === undefined || rank(place) >= rank(best) ? place : best;
    }, undefined);
  };
  const named = last >= 0 && areUnits(wordsIn(last)) ? namesBefore(last) : undefined;
  const hasUnits = named !== undefined && numeric.every((column) => !rows[last][column] || rows[named][column]);
  // Trials are often headed by their numbers: t, 1, 2, 3.
  const isNumbered = sorts[first - 1]?.length === sorts[first].length && sorts[first - 1][numeric[0]] === 'text';
  const place = hasUnits ? named : (namesBefore(first) ?? (isNumbered ? first - 1 : undefined));
  if (place === undefined) {
    // One heading with a unit, over what looked like two columns, is one column with decimal commas.
    if (last >= 0 && rows[last].length === 1 && /^\S+ ?[([].*[)\]]$|^\S$/.test(rows[last][0])) throw tooFewColumns();
    return undefined;
  }
  const headings = rows[place].map((cell, column): Heading => {
    const heading = readHeading(column === 0 ? cell.replace(COMMENT, '') || cell : cell);
    return { ...heading, unit: (hasUnits ? bareUnit(rows[last][column] ?? '') : undefined) ?? heading.unit };
  });
  return [headings, hasUnits ? last : place];
}

/** `text` has \n for every line end. */
export function layoutOf(text: string): Layout {
  const sample = bestSample(text.slice(0, SAMPLE.characters));
  const { delimiter, sorts, full } = sample;
  const width = Math.max(0, ...full.map((row) => row.lastIndexOf('number') + 1));
  if (width > MAX_COLUMNS) {
    throw new PlumbError(
      message('It has more than 256 columns. Each reading should be a row, and each quantity a column.'),
    );
  }
  const columns = Array.from({ length: width }, (_, column) => full.map((row) => row[column]));
  const isText = (column: Sort[]): boolean => count(column, 'text') > 4 * count(column, 'number');
  const numeric = columns.flatMap((column, place) => (column.includes('number') && !isText(column) ? place : []));
  if (numeric.length < 2) throw tooFewColumns();
  const isClean = (row: Sort[]): boolean => full.includes(row) && numeric.every((column) => row[column] !== 'text');
  const first = sorts.indexOf(sorts.find(isClean) ?? full[0]);
  const [headings, last] = findHeadings(sample, first, numeric) ?? [[], -1];
  // A row before the first clean one is still data, and its fault is told, if it is under the headings or starts as data does.
  const isData = (row: Sort[]): boolean =>
    last >= 0 ? row.includes('number') : row[numeric[0]] === 'number' && row.length > 1;
  const start = sorts.findIndex((row, place) => place > last && (place === first || isData(row)));
  const textColumns = new Set(columns.flatMap((column, place) => (isText(column) ? place : [])));
  const labels = sample.rows.slice(start).flatMap(([label]) => label || []);
  if (last < 0 && textColumns.has(0) && new Set(labels).size === labels.length && labels.every(hasUnit)) {
    throw new PlumbError(message('Its quantities run along rows. Transpose it, so that each is a column.'));
  }
  const remarks = sorts.flatMap((row, place) =>
    last >= 0 && place > last && place < start && row.includes('text') ? place : [],
  );
  return { delimiter, start, remarks, headings, numeric, textColumns };
}
