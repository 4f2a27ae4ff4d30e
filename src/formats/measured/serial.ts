// What a microcontroller prints to a serial monitor, as a table with the same lines.
import { readCell } from './cells';
import { MAX_COLUMNS } from './layout';

/** The Arduino monitor's own time, before each line. */
const STAMP = /^(\d\d:\d\d:\d\d[.:]\d{3}) -> ?/;
/** `time:120`, `Distance: 3.5 cm` or `x (m) = 2`. A word after the number is its unit, unless it is the next label. */
const PAIR =
  /(\p{L}[^:=,;|\t]{0,40}?) ?[:=][ \t]*([-+]?\.?\d[\d.]*(?:,\d+)?(?:e[-+]?\d+)?|nan|-?inf|ovf)( ?[^\s\d:=,;|][^\s:=,;|]*(?=$|[,;|\s])(?! ?[:=]))?[,;|\s]*/iuy;
const SAMPLE = 20_000;

function pairsOf(line: string): [label: string, value: string][] | undefined {
  const stamp = STAMP.exec(line);
  const pairs: [string, string][] = stamp ? [['Clock', stamp[1].replace(/:(?=\d{3})/, '.')]] : [];
  const rest = line.slice(stamp?.[0].length).trim();
  for (let at = 0; at < rest.length;) {
    PAIR.lastIndex = at;
    const [all, label, number, word = ''] = PAIR.exec(rest) ?? [];
    if (!all || pairs.length >= MAX_COLUMNS) return undefined;
    // In “x: 1 Wheel speed: 2”, the word starts the next label.
    const isLabel = word !== '' && !readCell(number + word) && /^[^,;|\t]*[:=]/.test(rest.slice(at + all.length));
    pairs.push([label, isLabel ? number : number + word]);
    at += isLabel ? all.lastIndexOf(word) + word.length - word.trimStart().length : all.length;
  }
  return pairs;
}

/** Each value goes under its label. Lines of another form stay, so that their fault is told, unless they are titles. */
function underLabels(lines: readonly string[]): string {
  const labels = new Map<string, number>();
  const rows = lines.map((line) => {
    const pairs = pairsOf(line);
    if (!pairs || (labels.size === 0 && pairs.length < 2)) return labels.size === 0 ? '' : line;
    const cells: string[] = [];
    for (const [label, value] of pairs) {
      // “x: 1 y: 2 x: 3” has two columns of one name.
      let key = label;
      while (cells[labels.get(key) ?? -1] !== undefined) key += ' ';
      if (!labels.has(key)) labels.set(key, labels.size);
      if (labels.get(key)! >= MAX_COLUMNS) return line;
      cells[labels.get(key)!] = value;
    }
    return cells.join('\t');
  });
  return `${[...labels.keys()].slice(0, MAX_COLUMNS).join('\t')}\n${rows.join('\n')}`;
}

/** Any other text comes back as it is. `added` is the number of rows that were put above the first line. */
export function tabulated(text: string): { text: string; added: number } {
  const sample = text
    .slice(0, SAMPLE)
    .split('\n')
    .filter((line) => /\d/.test(line));
  const isUsual = (test: (line: string) => boolean): boolean => 2 * sample.filter(test).length > sample.length;
  if (isUsual((line) => (pairsOf(line)?.length ?? 0) >= 2)) return { text: underLabels(text.split('\n')), added: 1 };
  if (!isUsual((line) => STAMP.test(line))) return { text, added: 0 };
  const usual = sample[sample.length >> 1].replace(STAMP, '');
  const delimiter = ['\t', ';', '|', ',', ' '].find((each) => usual.trim().includes(each)) ?? '\t';
  const parted = text.replace(
    new RegExp(`${STAMP.source}(?=( *[-+.]?\\d)?)`, 'gm'),
    (_, clock: string, number?: string) => (number ? clock.replace(/:(?=\d{3})/, '.') : 'Clock') + delimiter,
  );
  return { text: parted, added: 0 };
}
