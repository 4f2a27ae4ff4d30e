// Finds where the manual describes a tool, a kind or a panel, from its English title alone.
import type { MarkedToken, Tokens } from 'marked';
import { linkedPlace, PAGE_NAMES, pageOf, type Place, plainText, type Section } from './pages';

export interface Topic {
  /** In English. */
  title: string;
  isTool?: boolean;
}

/** Those whose title does not lead to the best place. */
const LINKS: Record<string, string> = {
  Select: 'guide.md#selecting-and-changing',
  Pan: 'guide.md#moving-about',
  Pair: 'organising.md#the-inspector',
  World: 'organising.md#the-inspector',
  Outline: 'organising.md#the-outline',
  Parts: 'organising.md#clipboard-and-parts',
  History: 'organising.md#problems-and-history',
  Problems: 'organising.md#problems-and-history',
  Variables: 'measuring.md#variables-and-sliders',
  'Variable slider': 'measuring.md#variables-and-sliders',
  Compare: 'measuring.md#comparing-integrators',
  Comparison: 'measuring.md#comparing-integrators',
  Timeline: 'measuring.md#time',
};

/** They list or explain, and do not tell how a thing is used. */
export const REFERENCE_PAGES = ['file-format', 'command-line', 'library', 'physics', 'accuracy', 'performance'];

const singular = (words: string): string =>
  words
    .toLowerCase()
    .replace(/^(the|an?) /, '')
    .replace(/ies$/, 'y')
    .replace(/s$/, '');

/** Whether the text is the title or its plural, or a list that holds one of those. */
function names(text: string, title: string): boolean {
  return [text, ...text.split(/, | and /)].some((part) => singular(part) === singular(title));
}

const tablesOf = ({ tokens }: Section): Tokens.Table[] => tokens.filter((token) => token.type === 'table');

type Finder = (section: Section, title: string) => Pick<Place, 'row'> | undefined;

const inRow =
  (isWanted: (table: Tokens.Table) => boolean): Finder =>
  (section, title) => {
    const row = tablesOf(section)
      .flatMap((table) => table.rows.map(([first]) => isWanted(table) && names(plainText(first.tokens), title)))
      .indexOf(true);
    return row < 0 ? undefined : { row };
  };

const inToolTable = inRow(({ header }) => header.some(({ text }) => text === 'Key'));
const inAnyTable = inRow(() => true);
const asHeading: Finder = (section, title) => (names(section.title, title) ? {} : undefined);
const inBold: Finder = ({ tokens }, title) =>
  tokens.some(({ raw }: MarkedToken) => [...raw.matchAll(/\*\*(.+?)\*\*/gs)].some(([, bold]) => names(bold, title)))
    ? {}
    : undefined;

export function placeOf({ title, isTool }: Topic): Place | undefined {
  if (title === 'Kept run') return placeOf({ title: 'Keep this run' });
  if (Object.hasOwn(LINKS, title)) return linkedPlace(LINKS[title], 'guide');
  const pages = PAGE_NAMES.filter((name) => !REFERENCE_PAGES.includes(name));
  for (const find of [...(isTool ? [inToolTable, asHeading] : [asHeading, inToolTable]), inAnyTable, inBold]) {
    for (const page of pages) {
      for (const [section, contents] of pageOf(page, 'en').sections.entries()) {
        const found = find(contents, title);
        if (found) return { page, section, ...found };
      }
    }
  }
  return undefined;
}
