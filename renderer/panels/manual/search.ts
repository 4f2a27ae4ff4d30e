import { allCommands } from '../../commands/registry';
import { otherWordsFor } from '../../commands/search';
import type { Language } from '../../ui/i18n';
import { keyWordsOf, patternFor } from '../../ui/words';
import { PAGE_NAMES, pageOf, type Place } from './pages';
import { placeOf, REFERENCE_PAGES } from './topics';

export interface Hit {
  place: Place;
  pageTitle: string;
  title: string;
  excerpt: string;
}

const MAX_HITS = 40;
/** In letters, before the first match and in all. */
const EXCERPT = { lead: 30, length: 130 };
const WEIGHT = { heading: 4, phrase: 2, reference: 0.4 };

/** Finds any of the query's words, for marking them. */
export const patternOfQuery = (query: string): RegExp =>
  new RegExp(keyWordsOf(query).map(patternFor).join('|') || '(?!)', 'giu');

function excerptOf(text: string, pattern: RegExp): string {
  const start = Math.max(0, text.search(pattern) - EXCERPT.lead);
  const part = text.slice(start, start + EXCERPT.length);
  return `${start > 0 ? `…${part.replace(/^[!-~]* /, '')}` : part}${start + EXCERPT.length < text.length ? '…' : ''}`;
}

/** The places of the commands that the query is another word for, as "graph" is for a plot. */
function placesMeant(query: string): Place[] {
  const wanted = keyWordsOf(query).join('');
  return allCommands()
    .filter((command) => otherWordsFor(command).some((words) => keyWordsOf(words).join('') === wanted))
    .flatMap(({ title, menu }) => placeOf({ title, isTool: menu === 'tools' }) ?? []);
}

/** The browser's dictionary takes terms such as 步长 and 受力图 apart, so Chinese neighbours are sought together too. */
function termsOf(query: string): string[] {
  const words = keyWordsOf(query);
  const pairs = words.slice(1).map((word, index) => words[index] + word);
  return [...words, ...pairs.filter((pair) => /^\p{Script=Han}+$/u.test(pair) && query.includes(pair))];
}

/** The sections that hold the most of the query's words, best first. A translated page is found by its English too. */
export function searchManual(query: string, language: Language): Hit[] {
  const patterns = termsOf(query).map((word) => new RegExp(patternFor(word), 'giu'));
  if (patterns.length === 0) return [];
  const meant = placesMeant(query);
  const sections = PAGE_NAMES.flatMap((page) => {
    const [shown, english] = [pageOf(page, language), pageOf(page, 'en')];
    return shown.sections.map((own, section) => {
      const versions = [own, ...(shown === english ? [] : english.sections.slice(section, section + 1))];
      const titles = versions.map(({ title }) => title).join('\n');
      const text = versions.map((version) => version.text).join('\n');
      const weights = patterns.map(
        (pattern) => (titles.match(pattern) ? WEIGHT.heading : 0) + Math.log1p(text.match(pattern)?.length ?? 0),
      );
      const isPhrase = `${titles}\n${text}`.toLowerCase().includes(query.trim().toLowerCase());
      const factor = (isPhrase ? WEIGHT.phrase : 1) * (REFERENCE_PAGES.includes(page) ? WEIGHT.reference : 1);
      const place = meant.find((each) => each.page === page && each.section === section);
      return { own, shown, weights, factor, place: place ?? { page, section }, isMeant: place !== undefined };
    });
  });
  // A word that few sections hold says more about them.
  const rarities = patterns.map((_, word) =>
    Math.log(1 + sections.length / (1 + sections.filter(({ weights }) => weights[word] > 0).length)),
  );
  const scored = sections.map((section) => ({
    ...section,
    held: section.weights.filter((weight) => weight > 0).length,
    score: section.factor * section.weights.reduce((sum, weight, word) => sum + weight * rarities[word], 0),
  }));
  const most = Math.max(1, ...scored.map(({ held }) => held));
  const pattern = patternOfQuery(query);
  return scored
    .filter(({ held, isMeant }) => isMeant || held === most)
    .sort((a, b) => Number(b.isMeant) - Number(a.isMeant) || b.score - a.score)
    .slice(0, MAX_HITS)
    .map(({ place, shown, own }) => ({
      place,
      pageTitle: shown.sections[0].title,
      title: own.title,
      excerpt: excerptOf(own.text, pattern),
    }));
}
