// The manual is the project's own docs, less the pages for those who work on Plumb itself.
import GithubSlugger from 'github-slugger';
import { lexer, type MarkedToken, type Token } from 'marked';
import type { Language } from '../../ui/i18n';

// The bundler reads these patterns and options, so they must be written out.
const sources = import.meta.glob<string>(
  ['../../../README.md', '../../../docs/*.md', '../../../docs/zh-CN/*.md', '!**/{architecture,development}.md'],
  { eager: true, query: '?raw', import: 'default' },
);

/** A heading, and what follows it as far as the next. */
export interface Section {
  title: string;
  depth: number;
  anchor: string;
  /** The heading comes first. */
  tokens: MarkedToken[];
  /** Without the heading, and without markup. */
  text: string;
}

export interface Page {
  name: string;
  language: Language;
  sections: Section[];
}

/** The same in every language, as a translation has the same headings in the same order. */
export interface Place {
  page: string;
  section: number;
  /** Counted through the tables of the section. */
  row?: number;
}

export function plainText(tokens: readonly Token[]): string {
  const textOf = (token: MarkedToken): string => {
    if (token.type === 'table')
      return token.rows.map((row) => `${row.map((cell) => plainText(cell.tokens)).join(' · ')}\n`).join('');
    if (token.type === 'list') return token.items.map((item) => `${plainText(item.tokens)}\n`).join('');
    if (token.type === 'image') return '';
    if (token.type === 'space') return '\n';
    return 'tokens' in token && token.tokens ? plainText(token.tokens) : 'text' in token ? token.text : '';
  };
  return (tokens as MarkedToken[]).map(textOf).join('');
}

/** Chinese has no spaces, and the end of a line of the source must not become one. */
const BREAK_IN_CHINESE = /(?<=[\u3000-\u9fff\uff00-\uffef])\n *(?=[\u3000-\u9fff\uff00-\uffef“])/g;

function readSections(source: string): Section[] {
  const slugger = new GithubSlugger();
  const groups: MarkedToken[][] = [];
  for (const token of lexer(source.replace(BREAK_IN_CHINESE, '')) as MarkedToken[]) {
    if (token.type === 'heading') groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups.map((tokens) => {
    const [heading, ...rest] = tokens;
    const title = plainText([heading]);
    const depth = heading.type === 'heading' ? heading.depth : 1;
    return { title, depth, anchor: slugger.slug(title), tokens, text: plainText(rest).replace(/\s+/g, ' ').trim() };
  });
}

/** In the order of the README's table of pages. */
export const PAGE_NAMES: readonly string[] = (() => {
  const rank = (name: string): number => sources['../../../README.md'].lastIndexOf(`(docs/${name}.md)`) >>> 0;
  const names = Object.keys(sources).flatMap((file) => /\/docs\/([^/]+)\.md$/.exec(file)?.[1] ?? []);
  return names.sort((a, b) => rank(a) - rank(b));
})();

const pages = new Map<string, Page>();

/** In English, if it has no translation. */
export function pageOf(name: string, wanted: Language): Page {
  const translated = `../../../docs/zh-CN/${name}.md`;
  const language = wanted === 'zh' && translated in sources ? 'zh' : 'en';
  const file = language === 'zh' ? translated : `../../../docs/${name}.md`;
  if (!pages.has(file)) pages.set(file, { name, language, sections: readSections(sources[file]) });
  return pages.get(file)!;
}

/** Where a link on the page `from` leads, by a heading in either language. Undefined if it leaves the manual. */
export function linkedPlace(href: string, from: string): Place | undefined {
  const [file, anchor] = href.split('#');
  const page = file === '' ? from : PAGE_NAMES.find((name) => file.replace(/^(\.\.|zh-CN)\//, '') === `${name}.md`);
  if (page === undefined) return undefined;
  if (!anchor) return { page, section: 0 };
  const section = (['en', 'zh'] as const)
    .map((language) => pageOf(page, language).sections.findIndex((each) => each.anchor === decodeURIComponent(anchor)))
    .find((index) => index >= 0);
  return section === undefined ? undefined : { page, section };
}
